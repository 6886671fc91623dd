// Where and how an alarm sounds. A value that nobody touches comes back exactly as it was.

import { button, el, iconButton, setText } from "./dom.js";

// PLAY_MEDIA and ANNOUNCE. Many players list their features only while they are on.
const NEEDED_FEATURE = { media_player: 512, assist_satellite: 1 };

function canRing({ entity_id: id, state, attributes }) {
  const needed = NEEDED_FEATURE[id.split(".")[0]];
  return (
    needed && (attributes.supported_features & needed || ["off", "unavailable"].includes(state))
  );
}

export function speakersField(panel, chosen) {
  const { format, hass } = panel;
  const able = Object.values(hass.states).filter(canRing);
  const shown = able.map((state) => state.entity_id).filter((id) => !hass.entities[id]?.hidden);
  const boxes = [...new Set([...chosen, ...shown])]
    .map((id) => ({ id, name: panel.speakerName(id) }))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((it) => ({
      ...it,
      input: el("input", { type: "checkbox", checked: chosen.includes(it.id) }),
    }));
  const value = () => {
    const checked = boxes.filter((box) => box.input.checked).map((box) => box.id);
    return [...new Set([...chosen.filter((id) => checked.includes(id)), ...checked])];
  };
  const defaults = format.list(panel.summary.defaults.speakers.map((id) => panel.speakerName(id)));
  const hint = el("p", { class: "detail" });
  const explain = () => {
    const text = format.say(defaults ? "default_speakers" : "no_speaker", { speakers: defaults });
    setText(hint, value().length ? "" : text);
  };
  explain();
  const chips = boxes.map((box) =>
    el("label", { class: "chip" }, box.input, el("span", {}, box.name)),
  );
  const legend = el("legend", {}, format.say("speakers"));
  const node = el(
    "fieldset",
    { oninput: explain },
    legend,
    el("div", { class: "chips" }, ...chips),
    hint,
  );
  return { node, value };
}

/** The tone, its volume, and a preview that plays in this browser. */
export function soundFields(panel, alarm, failed) {
  const { format, hass } = panel;
  const { tones, defaults } = panel.summary;
  let volume = alarm.volume;

  const own = alarm.tone && !(alarm.tone in tones) ? [alarm.tone] : [];
  const options = ["", ...Object.keys(tones), ...own].map((tone) =>
    el("option", { value: tone, selected: tone === (alarm.tone ?? "") }),
  );
  const nameTones = (localize) => {
    const name = (tone) => localize(`component.openhome.selector.tone.options.${tone}`) || tone;
    for (const option of options) {
      if (!option.value) option.text = format.say("default_tone", { tone: name(defaults.tone) });
      else option.text = option.value in tones ? name(option.value) : format.say("own_tone");
    }
  };
  nameTones(hass.localize);
  hass.loadBackendTranslation("selector", "openhome").then(nameTones, () => {});

  const audio = el("audio", { onplay: () => showPlaying(), onpause: () => showPlaying() });
  const showPlaying = () => {
    preview.setAttribute("aria-pressed", !audio.paused);
    preview.firstChild.setAttribute("icon", audio.paused ? "mdi:play" : "mdi:stop");
  };
  async function play() {
    const tone = select.value || defaults.tone;
    try {
      const source = { type: "media_source/resolve_media", media_content_id: tone };
      const url = tone.startsWith("media-source:") ? (await hass.callWS(source)).url : tone;
      const address = tones[tone] ?? url;
      audio.src = address.startsWith("/") ? hass.hassUrl(address) : address;
      if (audio.isConnected) await audio.play();
    } catch (error) {
      audio.pause();
      if (error.name !== "AbortError") failed(format.say("no_preview"));
    }
  }
  const preview = iconButton("play", format.say("preview"), () =>
    audio.paused ? play() : audio.pause(),
  );
  const select = el("select", { id: "tone", onchange: () => audio.paused || play() }, ...options);

  const level = el("span", { class: "level", "aria-hidden": "true" });
  const slider = el("input", { id: "volume", type: "range", min: 5, max: 100 });
  const reset = button({ class: "text" }, format.say("use_default"));
  const setVolume = (share) => {
    volume = share;
    audio.volume = volume ?? defaults.volume;
    slider.value = Math.round(audio.volume * 100);
    slider.setAttribute("aria-valuetext", format.percent(audio.volume));
    setText(level, format.percent(audio.volume));
    reset.hidden = volume === null;
  };
  slider.addEventListener("input", () => setVolume(slider.value / 100));
  reset.addEventListener("click", () => {
    setVolume(null);
    slider.focus();
  });
  setVolume(volume);
  showPlaying();

  const field = (id, extra, ...controls) =>
    el(
      "div",
      { class: "field" },
      el("div", { class: "beside" }, el("label", { for: id }, format.say(id)), extra),
      el("div", { class: "beside" }, ...controls),
    );
  return {
    nodes: [field("tone", audio, select, preview), field("volume", reset, slider, level)],
    value: () => ({ tone: select.value || null, volume }),
  };
}
