// A live copy of the alarms. It outlasts a lost connection and a restart of Home Assistant.

const RETRY_MS = 2000;

export class Feed {
  alarms = new Map();
  /** Undefined until all the alarms are here. */
  summary;
  /** The error with which the user, or the card's options, were refused. */
  refusal;
  #connection;
  #speakers;
  #changed;
  #skew = 0;
  #attempt;
  #retry;

  constructor(connection, speakers, changed) {
    this.#connection = connection;
    this.#speakers = speakers;
    this.#changed = changed;
    connection.addEventListener("ready", this.#subscribe);
    connection.addEventListener("disconnected", this.#forget);
    this.#subscribe();
  }

  /** Home Assistant's time, which a wall tablet's own clock may be far from. */
  get now() {
    return Date.now() + this.#skew;
  }

  close() {
    this.#connection.removeEventListener("ready", this.#subscribe);
    this.#connection.removeEventListener("disconnected", this.#forget);
    this.#attempt?.then((unsubscribe) => unsubscribe()).catch(() => {});
    this.#forget();
  }

  #forget = () => {
    clearTimeout(this.#retry);
    this.#attempt = undefined;
  };

  // The connection's own resubscribing gives up when it is back before the integration is.
  #subscribe = () => {
    this.#forget();
    const alarms = new Map();
    const message = { type: "openhome/subscribe_alarms", speakers: this.#speakers };
    const take = (event) => attempt === this.#attempt && this.#take(event, alarms);
    const attempt = this.#connection.subscribeMessage(take, message, { resubscribe: false });
    this.#attempt = attempt;
    attempt.catch((error) => {
      if (attempt !== this.#attempt) return;
      if (["invalid_format", "unauthorized"].includes(error.code)) {
        this.refusal = error;
        this.#changed();
      } else {
        this.#retry = setTimeout(this.#subscribe, RETRY_MS);
      }
    });
  };

  #take(event, alarms) {
    for (const alarm of event.alarms ?? []) alarms.set(alarm.id, alarm);
    for (const id of event.removed ?? []) alarms.delete(id);
    if (event.summary) {
      this.refusal = undefined;
      this.alarms = alarms;
      this.summary = event.summary;
      this.#skew = event.now * 1000 - Date.now();
    }
    if (alarms === this.alarms) this.#changed();
  }
}
