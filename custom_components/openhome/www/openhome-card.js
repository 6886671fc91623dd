// Every page of Home Assistant loads this file, so the card itself comes only where one is shown.

const TAG = "openhome-alarm-card";
const LANGUAGES = new URL(import.meta.url).searchParams.get("languages").split(",");
const SPEAKER_DOMAINS = ["media_player", "assist_satellite"];
const fetched = new Map();

function fetchWords(name) {
  if (!fetched.has(name)) {
    const request = fetch(new URL(`words/${name}.json`, import.meta.url));
    const words = request.then((response) => response.json());
    words.catch(() => fetched.delete(name));
    fetched.set(name, words);
  }
  return fetched.get(name);
}

/** The words of a language, with those of its regional variant laid over them. */
async function loadWords(language) {
  const names = [language.split("-")[0], language].filter((name) => LANGUAGES.includes(name));
  return Object.assign({}, ...(await Promise.all((names.length ? names : ["en"]).map(fetchWords))));
}

const pageWords = () => loadWords(document.documentElement.lang);

class AlarmCard extends HTMLElement {
  #config;
  #hass;
  #panel;

  static getStubConfig() {
    return {};
  }

  static async getConfigForm() {
    const words = await pageWords();
    return {
      schema: [
        { name: "title", selector: { text: {} } },
        { name: "speakers", selector: { entity: { domain: SPEAKER_DOMAINS, multiple: true } } },
        { name: "rows", selector: { number: { min: 0, max: 1000, mode: "box" } } },
      ],
      computeLabel: ({ name }) => words[`option_${name}`],
      computeHelper: ({ name }) => words[`option_${name}_help`],
    };
  }

  setConfig(config) {
    this.#config = config;
    this.#hand();
  }

  set hass(hass) {
    this.#hass = hass;
    this.#hand();
  }

  getCardSize() {
    return 6;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 9 };
  }

  async connectedCallback() {
    const { Panel } = await import("./panel.js");
    this.#panel ??= new Panel(this.attachShadow({ mode: "open" }), loadWords);
    this.#hand();
  }

  disconnectedCallback() {
    this.#panel?.stop();
  }

  #hand() {
    if (this.isConnected && this.#hass && this.#config) this.#panel?.show(this.#hass, this.#config);
  }
}

// The frontend replaces the registry of elements as it starts, and would not see an earlier one.
customElements.whenDefined("home-assistant").then(() => {
  // After an update of the integration, an open page is sent the new file beside the old one.
  if (customElements.get(TAG)) return;
  customElements.define(TAG, AlarmCard);
  const getEntitySuggestion = (hass, entityId) => {
    const { platform, translation_key: key } = hass.entities[entityId] ?? {};
    const suits = platform === "openhome" && ["next_alarm", "alarms"].includes(key);
    return suits ? { config: { type: `custom:${TAG}` } } : undefined;
  };
  const listing = { type: TAG, name: "OpenHome", preview: true, getEntitySuggestion };
  (window.customCards ??= []).push(listing);
  const translate = async () => {
    if (!document.documentElement.lang) return;
    const words = await pageWords().catch(() => undefined);
    if (words)
      Object.assign(listing, { name: words.card_name, description: words.card_description });
  };
  new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ["lang"] });
  translate();
});
