// The dialog that adds or edits an alarm. It sends only the fields that the user changed, so what
// it has no field for survives, and so does a change made elsewhere while it was open.

import { button, el, setText } from "./dom.js";
import { exceptionList } from "./exceptions.js";
import { WEEKDAYS } from "./format.js";
import { isPlain, nameOf, repeats } from "./rows.js";
import { soundFields, speakersField } from "./sound-fields.js";
import { timeField } from "./time-field.js";

const BLANK = {
  time: "07:00",
  days: [],
  exceptions: [],
  label: "",
  tone: null,
  volume: null,
  skip_holidays: false,
};

const labelled = (text, input) => el("label", { class: "field" }, el("span", {}, text), input);
const ticked = (text, input) => el("label", { class: "tick" }, input, el("span", {}, text));

const changes = (before, after) =>
  Object.fromEntries(
    Object.entries(after).filter(([key, it]) => JSON.stringify(it) !== JSON.stringify(before[key])),
  );

function daysField(format, chosen) {
  const inputs = {};
  const chips = format.week.map((day) => {
    const name = format.weekday(day, "long");
    inputs[day] = el("input", {
      type: "checkbox",
      "aria-label": name,
      checked: chosen.includes(day),
    });
    const short = el("span", { "aria-hidden": "true" }, format.weekday(day, "short"));
    return el("label", { class: "chip", title: name }, inputs[day], short);
  });
  const legend = el("legend", {}, format.say("repeat"));
  return {
    node: el("fieldset", {}, legend, el("div", { class: "week" }, ...chips)),
    value: () => WEEKDAYS.filter((day) => inputs[day].checked),
  };
}

/** The fields of an alarm, and the actions that save what was changed in them. */
function alarmFields(panel, alarm, failed) {
  const { format, now } = panel;
  const today = format.today(now);
  const weekly = alarm.time && (!repeats(alarm) || alarm.days.length > 0);
  const time = alarm.time && timeField(format, alarm.time, () => adapt());
  const days = weekly && daysField(format, alarm.days);
  const coming = alarm.date >= today ? alarm.date : "";
  const date = el("input", { type: "date", min: today, value: coming });
  const dateField = labelled(format.say("date"), date);
  const once = el("input", { type: "checkbox" });
  const onceField = ticked(format.say("next_only"), once);
  const label = el("input", { maxlength: 100, value: alarm.label, autocomplete: "off" });
  const speakers = speakersField(panel, alarm.speakers);
  const sound = soundFields(panel, alarm, failed);
  const message = el("textarea", { maxlength: 500, rows: 2 }, alarm.message);
  const holidays = el("input", { type: "checkbox", checked: alarm.skip_holidays });
  const pause = el("input", { type: "date", min: today });

  const values = () => ({
    ...(time && { time: time.value() }),
    // Ticking days hides a one-off alarm's date, which must not become its first day.
    ...(days && {
      days: days.value(),
      date: days.value().length && !repeats(alarm) ? "" : date.value,
    }),
    label: label.value,
    speakers: speakers.value(),
    ...sound.value(),
    message: message.value,
    skip_holidays: holidays.checked,
  });
  const before = values();

  function adapt() {
    const changed = changes(before, values());
    dateField.hidden = !days || days.value().length > 0;
    onceField.hidden = !(repeats(alarm) && alarm.next && changed.time && !changed.days);
  }
  adapt();

  function steps() {
    if (time && !time.value()) throw new Error(format.say("bad_time"));
    if (!alarm.id) return [["set_alarm", { ...values(), keep: true }]];
    const changed = changes(before, values());
    const planned = [];
    if (once.checked && !onceField.hidden) {
      planned.push(["update_alarm", { time: changed.time, next_only: true }]);
      delete changed.time;
    }
    // Without its days an alarm would otherwise be gone after one more ring.
    if (changed.days?.length === 0) Object.assign(changed, { keep: true, date: date.value });
    if (changed.days || changed.date) changed.enabled = true;
    if (Object.keys(changed).length) planned.push(["update_alarm", changed]);
    if (pause.value) planned.push(["skip_alarm", { until: pause.value }]);
    return planned.map(([action, data]) => [action, { alarm_id: alarm.id, ...data }]);
  }

  const more = el(
    "details",
    { open: Boolean(alarm.message || alarm.skip_holidays) },
    el("summary", {}, format.say("more")),
    labelled(format.say("message"), message),
    (panel.summary.has_holidays || alarm.skip_holidays) &&
      ticked(format.say("skip_holidays"), holidays),
    repeats(alarm) && labelled(format.say("pause_until"), pause),
  );
  const rule = alarm.id && (!weekly || !isPlain(alarm) || alarm.until) && format.schedule(alarm, now);
  const node = el(
    "div",
    { class: "fields", oninput: adapt },
    time?.node,
    onceField,
    exceptionList(panel, alarm, failed),
    rule && el("p", { class: "rule" }, rule),
    days?.node,
    dateField,
    labelled(format.say("label"), label),
    speakers.node,
    ...sound.nodes,
    more,
  );
  return { node, steps, time };
}

/** Opens on an alarm or, without one, on a new one. */
export function openForm(panel, root, existing, closed) {
  const { format } = panel;
  const alarm = existing ?? { ...BLANK, speakers: panel.speakers };
  const problem = el("p", { class: "notice error", role: "alert" });
  const failed = (text) => setText(problem, text);
  const fields = alarmFields(panel, alarm, failed);
  let busy = false;

  async function run(steps) {
    if (busy) return;
    busy = true;
    failed("");
    try {
      let saved;
      for (const [action, data] of steps()) ({ alarm: saved } = await panel.call(action, data));
      dialog.close();
      // A snooze that comes first is not what was saved.
      const next = saved?.next_scheduled ?? saved?.next;
      if (next) {
        const left = format.timeLeft(next, panel.now);
        panel.toast(format.say("saved", { moment: format.moment(next, panel.now), left }));
      }
    } catch (error) {
      failed(error.message);
    }
    busy = false;
  }

  const text = (key, onclick, look = "text") => button({ class: look, onclick }, format.say(key));
  const ask = (asking) => {
    [actions.hidden, question.hidden] = [asking, !asking];
    (asking ? keep : remove).focus();
  };
  const remove = existing && text("delete", () => ask(true), "text danger");
  const keep = text("keep", () => ask(false));
  const actions = el(
    "footer",
    {},
    el("span", {}, remove),
    text("cancel", () => dialog.close()),
    el("button", { class: "filled" }, format.say("save")),
  );
  // The button that deletes is far from the one that asks, so a double tap cannot do both.
  const question = el(
    "footer",
    { hidden: true, role: "group", "aria-labelledby": "question" },
    el("span", { id: "question" }, format.say("delete_question", { name: nameOf(alarm, format) })),
    keep,
    text("delete", () => run(() => [["cancel_alarm", { alarm_id: alarm.id }]]), "filled danger"),
  );

  const top = el("div");
  const heading = el("h2", { id: "heading", tabindex: -1 }, format.say(existing ? "edit" : "new"));
  const onsubmit = (event) => {
    event.preventDefault();
    if (question.hidden) run(fields.steps);
  };
  const dialog = el(
    "dialog",
    {
      "aria-labelledby": "heading",
      // Single letters are Home Assistant's shortcuts.
      onkeydown: (event) => event.stopPropagation(),
      onclose() {
        dialog.remove();
        closed();
      },
    },
    el("form", { onsubmit }, top, heading, fields.node, problem, actions, question),
  );
  root.append(dialog);
  dialog.showModal();
  // On a phone, focus in a field would cover half the form with the keyboard.
  const first = (matchMedia("(pointer: coarse)").matches ? undefined : fields.time) ?? heading;
  first.focus();
  return { top, close: () => dialog.close(), focus: () => heading.focus() };
}
