// An alarm's skipped and moved rings and its pauses, each with a button that takes it back.

import { button, el, settle } from "./dom.js";

/**
 * @typedef {object} AlarmException A row of an alarm's `exceptions`.
 * @property {string} id
 * @property {"skipped" | "moved" | "paused" | "retimed"} type
 * @property {string} [ring]
 * @property {string | null} [due]
 * @property {string} [to]
 * @property {string | null} [from_date]
 * @property {string | null} [to_date]
 * @property {string[]} [on_days]
 * @property {string | null} [time]
 * @property {number} [shift]
 */

/**
 * The list for the form; nothing for an alarm without exceptions.
 * @param {import("./panel.js").Panel} panel
 * @param {{id: string, exceptions: AlarmException[]}} alarm
 * @param {(text: string) => void} failed
 */
export function exceptionList(panel, alarm, failed) {
  const rows = alarm.exceptions.map((exception) => {
    const text = describe(exception, panel.format, panel.now);
    const label = panel.format.say("take_back");
    const takeBack = async () => {
      const form = row.closest("form");
      settle(form);
      try {
        await panel.call("skip_alarm", { alarm_id: alarm.id, undo: true, exception: exception.id });
        // The focus would go with the row.
        form.querySelector("h2").focus();
        row.remove();
        settle(form);
      } catch (error) {
        failed(error.message);
      }
    };
    const attributes = { class: "text", "aria-label": `${label}: ${text}`, onclick: takeBack };
    const row = el("li", {}, el("span", {}, text), button(attributes, label));
    return row;
  });
  return rows.length > 0 && el("ul", { class: "exceptions" }, ...rows);
}

/**
 * @param {AlarmException} exception
 * @param {import("./format.js").Format} format
 * @param {number} now
 */
function describe({ type, ring, due, to, from_date, to_date, on_days, time, shift }, format, now) {
  if (ring) {
    const named = ring.includes("T") ? format.moment(due ?? ring, now) : format.day(ring, now);
    return format.say(`exception_${type}`, { ring: named, moment: to && format.moment(to, now) });
  }
  const parts = [
    on_days.length > 0 && format.list(on_days.map((day) => format.weekday(day, "long"))),
    from_date && format.say("from_day", { date: format.date(from_date, now) }),
    to_date && format.say("to_day", { date: format.date(to_date, now) }),
  ];
  const days = parts.filter(Boolean).join(" ");
  if (type === "paused") return format.say("exception_paused", { days });
  if (time) return format.say("exception_retimed", { time: format.time(time), days });
  const span = format.span(Math.abs(shift));
  return format.say(shift < 0 ? "exception_earlier" : "exception_later", { span, days });
}
