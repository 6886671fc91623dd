// The card builds nodes and never parses markup, so a label can only ever be text.

export function el(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const icon = (name) => el("ha-icon", { icon: `mdi:${name}`, "aria-hidden": "true" });

export const button = (properties, ...children) =>
  el("button", { type: "button", ...properties }, ...children);

export const iconButton = (name, label, onclick) =>
  button({ class: "round", "aria-label": label, title: label, onclick }, icon(name));

/** Write only what changed: a screen reader repeats a live region each time that it is written. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Keeps one view a key in a parent, so that an update takes away nobody's focus. */
export class Keyed {
  #views = new Map();
  #make;

  constructor(node, make) {
    this.node = node;
    this.#make = make;
  }

  get(key) {
    return this.#views.get(key);
  }

  show(items, keyOf = (item) => item.id) {
    const focused = this.node.getRootNode().activeElement;
    const before = this.#views;
    this.#views = new Map(items.map((it) => [keyOf(it), before.get(keyOf(it)) ?? this.#make()]));
    for (const [key, view] of before) if (!this.#views.has(key)) view.node.remove();
    let place = this.node.firstChild;
    for (const item of items) {
      const view = this.#views.get(keyOf(item));
      view.show(item);
      if (view.node === place) place = place.nextSibling;
      else this.node.insertBefore(view.node, place);
    }
    this.node.hidden = !items.length;
    if (this.node.contains(focused)) focused.focus({ preventScroll: true });
  }
}

const SETTLE_MS = 600;
const settling = new WeakMap();

/** Deafens a node whose contents move, so that the second half of a double tap hits nothing. */
export function settle(node) {
  node.classList.add("settling");
  clearTimeout(settling.get(node));
  settling.set(node, setTimeout(() => node.classList.remove("settling"), SETTLE_MS));
}
