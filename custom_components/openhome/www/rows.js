// The things that the card lists. Each is built once, and `show` brings it up to date.

import { button, el, icon, iconButton, setText } from "./dom.js";

export const repeats = (alarm) => Boolean(alarm.rrule || alarm.days_on || alarm.every);
/** Whether its weekdays, or its one day, say all there is to say of its days. */
export const isPlain = (alarm) =>
  !repeats(alarm) || (/^FREQ=WEEKLY;BYDAY/.test(alarm.rrule) && !alarm.every && !alarm.days_on);
export const timeOfDay = (alarm) => alarm.time ?? alarm.next?.slice(11, 19) ?? "";
export const titleOf = (alarm) => alarm.label || alarm.message || "";

/** What a screen reader calls an alarm. */
export function nameOf(alarm, format) {
  const time = timeOfDay(alarm);
  const parts = [time && format.time(time), titleOf(alarm)];
  return parts.filter(Boolean).join(" ") || format.say("alarm");
}

/** Large digits, with a smaller half of the day. */
export function showTime(node, time, format) {
  if (node.textContent === (time ? format.time(time) : "")) return;
  const parts = time ? format.timeParts(time) : [];
  const small = (part) => part.type === "dayPeriod" || !part.value.trim();
  node.replaceChildren(...parts.map((it) => (small(it) ? el("small", {}, it.value) : it.value)));
}

export function alarmRow(panel) {
  const { format } = panel;
  let alarm;
  const act = (action, data) => panel.act(action, { alarm_id: alarm.id, ...data });
  const time = el("span", { class: "time" });
  const title = el("span", { class: "label" });
  const schedule = el("span", { class: "detail" });
  const note = el("span", { class: "note" });
  const open = button(
    { class: "open", "aria-haspopup": "dialog", onclick: () => panel.edit(alarm) },
    el("span", { class: "line" }, time, " ", title),
    " ",
    schedule,
    " ",
    note,
  );
  const skip = iconButton("debug-step-over", "", () =>
    act("skip_alarm", { undo: alarm.skip_next, next_only: true }),
  );
  const toggle = button({
    class: "switch",
    role: "switch",
    onclick: () => act("update_alarm", { enabled: !alarm.enabled }),
  });
  const node = el("li", { class: "row" }, open, skip, toggle);
  return {
    node,
    focus: () => open.focus(),
    show(latest) {
      alarm = latest;
      const name = nameOf(alarm, format);
      node.classList.toggle("off", !alarm.enabled);
      showTime(time, timeOfDay(alarm), format);
      setText(title, titleOf(alarm));
      const speakers = alarm.speakers.map((speaker) => panel.speakerName(speaker));
      setText(schedule, [format.schedule(alarm, panel.now), ...speakers].join(" · "));
      setText(note, exception(alarm, format, panel.now));
      skip.hidden = !alarm.enabled || !(repeats(alarm) || alarm.skip_next);
      skip.title = format.say(alarm.skip_next ? "undo_skip" : "skip_next");
      skip.setAttribute("aria-label", `${format.say("skip_next")}: ${name}`);
      skip.setAttribute("aria-pressed", alarm.skip_next);
      toggle.setAttribute("aria-label", name);
      toggle.setAttribute("aria-checked", alarm.enabled);
    },
  };
}

/** Says so where the next ring is not what the time and the days would lead one to expect. */
function exception(alarm, format, now) {
  if (!alarm.enabled) return "";
  if (!alarm.next) return alarm.skip_next ? format.say("skipped") : "";
  const moment = format.moment(alarm.next, now);
  if (alarm.skip_next) return format.say("skipped_until", { moment });
  const moved = alarm.time && alarm.time.slice(0, 5) !== alarm.next.slice(11, 16);
  const later = repeats(alarm) && (alarm.date ?? "") > format.today(now);
  const holidays = alarm.skip_holidays || alarm.skip_calendars.length;
  const unclear = moved || later || holidays || !isPlain(alarm);
  return unclear ? format.say("next_ring", { moment }) : "";
}

export function ringBanner(panel) {
  const { format } = panel;
  let alarm;
  const act = (action) => panel.act(action, { alarm_id: alarm.id });
  const state = el("span", { class: "detail" });
  const title = el("span", { class: "label" });
  const snooze = button(
    { class: "large", onclick: () => alarm.status === "ringing" && act("snooze") },
    format.say("snooze"),
  );
  const dismiss = button(
    { class: "large filled", onclick: () => act("dismiss") },
    format.say("dismiss"),
  );
  const node = el(
    "div",
    { class: "ring", role: "group" },
    el("div", { class: "what" }, icon("alarm"), el("div", { role: "alert" }, state, " ", title)),
    el("div", { class: "pair" }, snooze, dismiss),
  );
  return {
    node,
    show(latest) {
      alarm = latest;
      const ringing = alarm.status === "ringing";
      const name = titleOf(alarm) || (alarm.time ? nameOf(alarm, format) : format.say("alarm"));
      const time = ringing ? "" : format.time(alarm.next.slice(11));
      node.classList.toggle("ringing", ringing);
      node.setAttribute("aria-label", name);
      setText(title, name);
      setText(state, format.say(ringing ? "ringing" : "snoozed_until", { time }));
      // Snooze keeps its place, so that a second sleepy tap cannot land on Dismiss.
      snooze.setAttribute("aria-disabled", !ringing);
    },
  };
}

/** A line of warning. One with a `close` has a button for that. */
export function notice(panel) {
  let current;
  const text = el("span", { role: "alert" });
  const sign = icon("alert-outline");
  const close = iconButton("close", panel.format.say("close"), () => current.close());
  const node = el("div", {}, sign, text, close);
  return {
    node,
    show(latest) {
      current = latest;
      node.className = `notice ${current.kind}`;
      sign.setAttribute("icon", `mdi:${current.icon}`);
      setText(text, current.text);
      close.hidden = !current.close;
    },
  };
}
