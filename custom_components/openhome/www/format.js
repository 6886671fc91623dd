// Words, times and dates in the user's language. Home Assistant sends times as its own wall clock
// shows them, so they are read and written as if in UTC, and the browser's zone plays no part.

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
export const DAY = 86_400_000;
const A_MONDAY = Date.UTC(2024, 0, 1);
const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const wallDay = (iso) => Date.parse(iso.slice(0, 10));
const wallTime = (time) => Date.parse(`2024-01-01T${time.slice(0, 5)}Z`);

function usesHalves({ language, time_format: choice }) {
  if (choice === "12" || choice === "24") return choice === "12";
  const locale = choice === "system" ? undefined : language;
  return new Intl.DateTimeFormat(locale, { hour: "numeric" }).resolvedOptions().hour12;
}

function firstWeekday({ language, first_weekday: choice = "language" }) {
  if (choice !== "language") return WEEKDAYS.indexOf(choice.slice(0, 3));
  const locale = new Intl.Locale(language);
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}

export class Format {
  #words;
  #language;
  #zone;
  #made = new Map();

  constructor(words, locale, zone) {
    this.#words = words;
    this.#language = locale.language;
    this.#zone = zone;
    this.usesHalves = usesHalves(locale);
    const first = firstWeekday(locale);
    this.week = [...WEEKDAYS.slice(first), ...WEEKDAYS.slice(0, first)];
  }

  say(key, values = {}) {
    return this.#words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  list(items) {
    return this.#intl("ListFormat", {}).format(items);
  }

  percent(share) {
    return this.#intl("NumberFormat", { style: "percent" }).format(share);
  }

  /** The parts of "07:30:00", so that the half of the day can be set smaller. */
  timeParts(time) {
    const options = this.usesHalves
      ? { hour: "numeric", minute: "2-digit", hourCycle: "h12" }
      : { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
    return this.#dates(options).formatToParts(wallTime(time));
  }

  time(time) {
    const parts = this.timeParts(time);
    return parts.map((part) => part.value).join("");
  }

  halves() {
    const half = (time) => this.timeParts(time).find((part) => part.type === "dayPeriod").value;
    return [half("09:00"), half("21:00")];
  }

  weekday(day, width) {
    return this.#dates({ weekday: width }).format(A_MONDAY + WEEKDAYS.indexOf(day) * DAY);
  }

  /** The date at an instant in Home Assistant's zone, as 2027-01-31. */
  today(now) {
    const options = { timeZone: this.#zone, year: "numeric", month: "2-digit", day: "2-digit" };
    const parts = this.#intl("DateTimeFormat", options, "en").formatToParts(now);
    const part = (type) => parts.find((one) => one.type === type).value;
    return `${part("year")}-${part("month")}-${part("day")}`;
  }

  date(iso, now) {
    const year = iso.slice(0, 4) === this.today(now).slice(0, 4) ? undefined : "numeric";
    const options = { weekday: "short", day: "numeric", month: "short", year };
    return this.#dates(options).format(wallDay(iso));
  }

  /** "tomorrow", "Tuesday" within the week, or else the date. */
  day(iso, now) {
    const ahead = (wallDay(iso) - wallDay(this.today(now))) / DAY;
    if (Math.abs(ahead) <= 1) {
      return this.#intl("RelativeTimeFormat", { numeric: "auto" }).format(ahead, "day");
    }
    if (ahead < 0 || ahead > 6) return this.date(iso, now);
    return this.#dates({ weekday: "long" }).format(wallDay(iso));
  }

  moment(iso, now) {
    return this.say("moment", { day: this.day(iso, now), time: this.time(iso.slice(11)) });
  }

  /** "in 7 hours 20 minutes". */
  timeLeft(iso, now) {
    const seconds = Math.max(Math.ceil((Date.parse(iso) - now) / 1000), 1);
    const minutes = Math.ceil(seconds / 60);
    const rounded = minutes >= 1440 ? Math.round(minutes / 60) * 3600 : minutes * 60;
    const [[unit, amount], rest] = split(seconds < 60 ? seconds : rounded);
    const first = this.#intl("RelativeTimeFormat", {}).format(amount, unit);
    return rest ? this.say("time_left", { first, rest: this.#amount(rest) }) : first;
  }

  span(seconds) {
    const parts = split(Math.round(seconds));
    return parts.map((part) => this.#amount(part)).join(" ");
  }

  sentence(text) {
    return text.charAt(0).toLocaleUpperCase(this.#language) + text.slice(1);
  }

  /** When an alarm rings, its time of day aside. */
  schedule(alarm, now) {
    let rule = this.#rule(alarm.end_time ? { ...alarm, every: null } : alarm, now);
    const weeks = alarm.days.length && alarm.rrule.match(/INTERVAL=(\d+)/)?.[1];
    if (weeks) {
      const days = alarm.days.map((day) => this.weekday(day, "short")).join(", ");
      rule = this.say("every_weeks", { days, count: weeks });
    }
    if (alarm.sun) {
      const offset = alarm.offset ?? 0;
      const side = ["before", "with", "after"][Math.sign(offset) + 1];
      rule = this.say(`${side}_${alarm.sun}`, { rule, span: this.span(Math.abs(offset)) });
    }
    if (alarm.end_time) {
      const [span, time] = [this.span(alarm.every), this.time(alarm.end_time)];
      rule = this.say("within_hours", { rule, span, time });
    }
    if (!alarm.until) return this.sentence(rule);
    return this.sentence(this.say("until", { rule, date: this.date(alarm.until, now) }));
  }

  #rule({ days, day_of_month: day, every, duration, date, next, rrule, days_on, days_off }, now) {
    if (days_on) {
      const [on, off] = [days_on, days_off].map((count) => this.#amount(["day", count]));
      return this.say("shift_cycle", { on, off });
    }
    if (rrule?.includes("BYMONTH=") || (rrule && !(days.length || day || every))) {
      return this.say("own_rule");
    }
    if (days.length === 7 || every === UNITS.day) return this.say("every_day");
    if (days.join() === WEEKDAYS.slice(0, 5).join()) return this.say("weekdays");
    if (days.join() === WEEKDAYS.slice(5).join()) return this.say("weekends");
    if (days.length) {
      const chosen = this.week.filter((one) => days.includes(one));
      if (days.length === 1) return this.say("weekly", { day: this.weekday(days[0], "long") });
      return chosen.map((one) => this.weekday(one, "short")).join(", ");
    }
    if (day) return this.say("monthly", { day });
    if (every === UNITS.minute) return this.say("every_minute");
    if (every === UNITS.hour) return this.say("every_hour");
    if (every) return this.say("every", { span: this.span(every) });
    if (duration) return this.say("countdown", { span: this.span(duration) });
    return (next ?? date) ? this.day(next ?? date, now) : this.say("once");
  }

  #amount([unit, amount]) {
    return this.#intl("NumberFormat", { style: "unit", unit, unitDisplay: "long" }).format(amount);
  }

  #dates(options) {
    return this.#intl("DateTimeFormat", { timeZone: "UTC", ...options });
  }

  /** Making a formatter costs a hundred times as much as using one. */
  #intl(kind, options, language = this.#language) {
    const key = kind + JSON.stringify(options);
    if (!this.#made.has(key)) this.#made.set(key, new Intl[kind](language, options));
    return this.#made.get(key);
  }
}

function split(seconds) {
  const parts = [];
  for (const [unit, length] of Object.entries(UNITS)) {
    if (seconds >= length) parts.push([unit, Math.floor(seconds / length)]);
    seconds %= length;
  }
  return parts;
}
