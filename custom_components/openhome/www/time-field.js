// The browser's own time field follows the browser's 12 or 24 hours, not Home Assistant's.

import { button, el, icon } from "./dom.js";

const pad = (number) => String(number).padStart(2, "0");

/** `value()` is "07:30", or undefined while a part is empty or out of range. */
export function timeField(format, time, changed) {
  const halves = format.usesHalves;
  const [hour, minute] = time.split(":").map(Number);
  const radios = (halves ? format.halves() : []).map((name, index) => {
    const checked = index === Math.floor(hour / 12);
    const input = el("input", { type: "radio", name: "half", checked });
    return { input, node: el("label", { class: "chip" }, input, el("span", {}, name)) };
  });

  // Hours count from 0 to 23 inside, so stepping past 11 changes the half of the day.
  const hours = dial(format.say("hour"), 24, {
    read(typed) {
      if (!halves || typed > 12 || typed === 0) return typed;
      return (typed % 12) + (radios[1].input.checked ? 12 : 0);
    },
    write(number) {
      if (!halves) return pad(number);
      radios[Math.floor(number / 12)].input.checked = true;
      return String(number % 12 || 12);
    },
    full: (text) => text.length === 2 || text > "2",
    next: () => minutes.input.focus(),
  });
  const minutes = dial(format.say("minute"), 60, { read: (typed) => typed, write: pad });

  function dial(label, count, { read, write, full, next }) {
    const value = () => {
      const number = /^\d\d?$/.test(input.value) ? read(Number(input.value)) : count;
      return number < count ? number : undefined;
    };
    const set = (number) => {
      if (number !== undefined) input.value = write(number);
      describe();
    };
    const describe = () => {
      input.setAttribute("aria-invalid", value() === undefined);
      input.setAttribute("aria-valuenow", Number(input.value));
    };
    const step = (by) => {
      set(((value() ?? 0) + by + count) % count);
      changed();
    };
    const input = el("input", {
      role: "spinbutton",
      inputmode: "numeric",
      maxlength: 2,
      autocomplete: "off",
      "aria-label": label,
      "aria-valuemin": 0,
      "aria-valuemax": count - 1,
      onfocus: () => input.select(),
      onclick: () => input.select(),
      onblur: () => set(value()),
      oninput() {
        // People type "7:30" or "7.30" in one go.
        const separated = /\d\D/.test(input.value);
        input.value = input.value.replace(/\D/g, "");
        describe();
        if (value() !== undefined && (separated || full?.(input.value))) next?.();
      },
      onkeydown(event) {
        const by = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
        if (!by) return;
        event.preventDefault();
        step(by);
        input.select();
      },
    });
    // For fingers; a keyboard or a screen reader steps the field itself.
    const arrow = (name, by) =>
      button({ tabindex: -1, "aria-hidden": "true", onclick: () => step(by) }, icon(name));
    const node = el(
      "div",
      { class: "dial" },
      arrow("chevron-up", 1),
      input,
      arrow("chevron-down", -1),
    );
    return { node, input, value, set };
  }

  hours.set(hour);
  minutes.set(minute);
  const half = { class: "halves", role: "radiogroup", "aria-label": format.say("half") };
  return {
    node: el(
      "div",
      { class: "clock", role: "group", "aria-label": format.say("time") },
      hours.node,
      el("span", { "aria-hidden": "true" }, ":"),
      minutes.node,
      halves && el("div", half, ...radios.map((radio) => radio.node)),
    ),
    focus: () => hours.input.focus(),
    value() {
      const parts = [hours.value(), minutes.value()];
      return parts.includes(undefined) ? undefined : parts.map(pad).join(":");
    },
  };
}
