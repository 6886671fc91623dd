// The card's face: what rings, the next alarm, warnings and the list. It writes only by actions.

import { Keyed, button, el, icon, setText, settle } from "./dom.js";
import { Feed } from "./feed.js";
import { openForm } from "./form.js";
import { DAY, Format } from "./format.js";
import { alarmRow, nameOf, notice, ringBanner, showTime, timeOfDay, titleOf } from "./rows.js";

const DOMAIN = "openhome";
const DEFAULT_ROWS = 10;
const MORE_ROWS = 50;
const MOST_BANNERS = 3;
const SEEN_KEY = "openhome-missed-seen";

const STYLES = await Promise.all(
  ["controls", "panel", "form"].map(async (name) => {
    const response = await fetch(new URL(`${name}.css`, import.meta.url));
    return response.text();
  }),
);

const compare = (a, b) => (a > b) - (a < b);

export class Panel {
  #root;
  #loadWords;
  #config;
  #feed;
  #feedKey;
  #formatKey;
  #parts;
  #form;
  #message;
  #extraRows = 0;
  #frame;
  #timer;
  #bannerIds = "";

  constructor(root, loadWords) {
    this.#root = root;
    this.#loadWords = loadWords;
  }

  get now() {
    return this.#feed.now;
  }

  get summary() {
    return this.#feed.summary;
  }

  /** The speakers that this card is limited to. */
  get speakers() {
    return [this.#config.speakers ?? []].flat();
  }

  /** Called at each change of any state in the house, so it mostly does nothing. */
  show(hass, config) {
    const reconfigured = config !== this.#config;
    this.hass = hass;
    this.#config = config;
    if (this.#feedKey !== this.speakers.join()) {
      this.stop();
      this.#feedKey = this.speakers.join();
      this.#feed = new Feed(hass.connection, this.speakers, this.#paintSoon);
    }
    const formatKey = JSON.stringify([hass.locale, hass.config.time_zone]);
    if (formatKey !== this.#formatKey) this.#translate((this.#formatKey = formatKey));
    if (reconfigured) this.#paintSoon();
  }

  stop() {
    this.#feed?.close();
    this.#feedKey = undefined;
    this.#form?.close();
    clearTimeout(this.#timer);
  }

  speakerName(speaker) {
    return this.hass.states[speaker]?.attributes.friendly_name ?? speaker;
  }

  edit(alarm) {
    this.#form ??= openForm(this, this.#root, alarm, () => {
      this.#form = undefined;
      settle(this.#parts.card);
      this.#paint();
      (this.#parts.rows.get(alarm?.id) ?? this.#parts.add).focus();
    });
    this.#paint();
  }

  /** Run an action, warn of speakers that it did not reach, and throw its error in words. */
  async call(action, data) {
    let response;
    try {
      const call = { type: "call_service", domain: DOMAIN, service: action, service_data: data };
      if (!this.hass.connection.connected) throw new Error();
      ({ response } = await this.hass.callWS({ ...call, return_response: true }));
    } catch (error) {
      throw new Error(await this.#explain(error));
    }
    const speakers = this.format.list(response.offline.map((one) => this.speakerName(one)));
    this.#tell(speakers && { kind: "warning", text: this.format.say("offline", { speakers }) });
    return response;
  }

  /** The same from the card's face, which shows the error. */
  act(action, data) {
    this.call(action, data).catch((error) => this.#tell({ kind: "error", text: error.message }));
  }

  toast(message) {
    const event = { detail: { message }, bubbles: true, composed: true };
    this.#root.host.dispatchEvent(new CustomEvent("hass-notification", event));
  }

  async #explain({ translation_domain: domain, translation_key: key, ...error }) {
    if (!key) return error.message || this.format.say("no_connection");
    const localize = await this.hass.loadBackendTranslation("exceptions", domain);
    const path = `component.${domain}.exceptions.${key}.message`;
    return localize(path, error.translation_placeholders) || error.message;
  }

  #tell(message) {
    const close = () => this.#tell();
    this.#message = message && { id: "message", icon: "alert-circle-outline", close, ...message };
    this.#paint();
    this.#parts.notices.get("message")?.node.scrollIntoView({ block: "nearest" });
  }

  async #translate(formatKey) {
    const { locale, config } = this.hass;
    let words;
    try {
      words = await this.#loadWords(locale.language);
    } catch {
      this.#formatKey = undefined; // The next change of state tries again.
    }
    if (formatKey !== this.#formatKey) return;
    this.format = new Format(words, locale, config.time_zone);
    this.#build();
    this.#paint();
  }

  #build() {
    const { format } = this;
    const more = () => {
      const firstNew = this.#parts.rows.node.children.length;
      this.#extraRows += MORE_ROWS;
      this.#paint();
      this.#parts.rows.node.children[firstNew].querySelector("button").focus();
    };
    const add = { class: "round filled add", title: format.say("add"), onclick: () => this.edit() };
    const parts = {
      title: el("h2"),
      banners: new Keyed(el("div", { class: "stack" }), () => ringBanner(this)),
      notices: new Keyed(el("div", { class: "stack" }), () => notice(this)),
      rows: new Keyed(el("ul", { "aria-label": format.say("alarms") }), () => alarmRow(this)),
      caption: el("div", { class: "detail" }),
      time: el("span", { class: "time" }),
      day: el("span", { class: "day" }),
      left: el("div", { class: "detail" }),
      add: button({ ...add, "aria-label": format.say("add") }, icon("plus")),
      more: button({ class: "text more", onclick: more }),
    };
    const line = el("div", { class: "line" }, parts.time, " ", parts.day);
    parts.top = el("div", {}, parts.banners.node);
    parts.card = el(
      "ha-card",
      { hidden: true },
      parts.title,
      parts.top,
      el("header", {}, el("div", { class: "next" }, parts.caption, line, parts.left), parts.add),
      parts.notices.node,
      parts.rows.node,
      parts.more,
    );
    this.#form?.close();
    this.#parts = parts;
    this.#root.replaceChildren(el("style", {}, ...STYLES), parts.card);
  }

  #paintSoon = () => {
    this.#frame ??= requestAnimationFrame(() => this.#paint());
  };

  #paint() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = undefined;
    const parts = this.#parts;
    if (!parts || !(this.summary || this.#feed.refusal)) return;
    const focused = this.#root.activeElement;
    const alarms = [...this.#feed.alarms.values()];
    parts.card.hidden = false;
    setText(parts.title, String(this.#config.title ?? ""));
    parts.add.hidden = !this.summary?.loaded;
    this.#paintBanners(alarms);
    this.#paintNext();
    parts.notices.show([this.#message, this.#risk(), ...this.#missed()].filter(Boolean));
    // A countdown that rings has no time left to list, and its banner says the rest.
    this.#paintRows(alarms.filter((alarm) => timeOfDay(alarm) || alarm.status !== "ringing"));
    if (focused && !focused.isConnected) (this.#form ?? parts.add).focus({ preventScroll: true });
  }

  #paintBanners(alarms) {
    const live = alarms.filter(({ status }) => status === "ringing" || status === "snoozed");
    live.sort((a, b) => compare(a.status, b.status) || compare(a.id, b.id));
    const { banners, top } = this.#parts;
    // A banner that is snoozed stays where it is: the next one must not slide under the finger.
    const shown = live.slice(0, MOST_BANNERS).sort((a, b) => compare(a.id, b.id));
    banners.show(shown);
    const ids = shown.map((alarm) => alarm.id).join();
    if (ids !== this.#bannerIds) settle(this.#parts.card);
    this.#bannerIds = ids;
    // An open form covers the card, and must not stand between anyone and Dismiss.
    const home = this.#form?.top ?? top;
    if (banners.node.parentNode !== home) home.append(banners.node);
  }

  #paintNext() {
    const { format, now } = this;
    const { caption, time, day, left } = this.#parts;
    const alarm = this.#feed.alarms.get(this.summary?.next);
    const next = alarm?.next;
    showTime(time, next?.slice(11), format);
    setText(
      caption,
      next ? [format.say("next_alarm"), titleOf(alarm)].filter(Boolean).join(" · ") : "",
    );
    if (next) {
      setText(day, format.sentence(format.day(next, now)));
      setText(left, format.sentence(format.timeLeft(next, now)));
    } else if (this.#feed.refusal) {
      const { refusal } = this.#feed;
      setText(day, format.say(refusal.code === "unauthorized" ? "alarms" : "option_speakers"));
      this.#explain(refusal).then((text) => setText(left, text));
    } else {
      const { loaded } = this.summary;
      setText(day, format.say(loaded ? "no_alarm" : "no_clock"));
      setText(left, format.say(loaded ? "no_alarm_hint" : "no_clock_hint"));
    }
    if (this.#feedKey !== undefined) {
      const wait = next ? Date.parse(next) - now : 0;
      const step = next && wait <= 60_000 ? 1000 : 60_000;
      const untilChange = wait > 0 ? wait % step || step : step;
      this.#timer = setTimeout(
        this.#paintSoon,
        Math.min(untilChange, 60_000 - (now % 60_000)) + 10,
      );
    }
  }

  #risk() {
    const risk = this.summary?.risk;
    const alarm = this.#feed.alarms.get(risk?.alarm_id);
    if (!alarm) return undefined;
    const name = nameOf(alarm, this.format);
    const reason = this.format.say(`risk_${risk.reason}`, {
      speaker: this.speakerName(risk.speaker),
    });
    const text = this.format.say("at_risk", { name, reason });
    return { id: "risk", kind: "warning", icon: "alert-outline", text };
  }

  /** Those of the past day that nobody has closed in this browser. */
  #missed() {
    const { format, now } = this;
    const seen = localStorage.getItem(SEEN_KEY)?.split(" ") ?? [];
    return (this.summary?.missed ?? []).flatMap(({ alarm_id: alarmId, label, due }) => {
      const id = `${alarmId}@${Date.parse(due)}`;
      if (now - Date.parse(due) > DAY || seen.includes(id)) return [];
      const values = { label, moment: format.moment(due, now) };
      const text = format.say(label ? "missed_label" : "missed", values);
      const close = () => {
        localStorage.setItem(SEEN_KEY, [...seen.slice(-20), id].join(" "));
        this.#paint();
      };
      return [{ id, kind: "error", icon: "alarm-off", text, close }];
    });
  }

  #paintRows(alarms) {
    const { rows, more } = this.#parts;
    const wanted = Number.parseInt(this.#config.rows, 10);
    const most = (wanted >= 0 ? wanted : DEFAULT_ROWS) + this.#extraRows;
    alarms.sort((a, b) => compare(timeOfDay(a), timeOfDay(b)) || compare(a.id, b.id));
    rows.show(alarms.slice(0, most));
    more.hidden = alarms.length <= most;
    setText(more, this.format.say("show_more", { count: alarms.length - most }));
  }
}
