// The page is made of named parts: panels, cells, tokens. The server sends those that have changed.

import { all, svg } from "./dom.js";

/**
 * @typedef {object} Part
 * @property {string} digest
 * @property {Record<string, string>} slots Markup for each `data-slot` that the part appears in.
 */

/** @type {Map<string, {digest: string, nodes: Element[]}>} */
const held = new Map();
const slots = new Map(all("[data-slot]").map((slot) => [slot.dataset.slot, slot]));

export function digests() {
  return Object.fromEntries([...held].map(([name, part]) => [name, part.digest]));
}

/**
 * @param {Record<string, Part>} changed
 * @param {string[]} gone
 */
export function patch(changed, gone) {
  const restore = rememberPlace();
  for (const name of [...gone, ...Object.keys(changed)]) {
    for (const node of held.get(name)?.nodes ?? []) node.remove();
    held.delete(name);
  }
  for (const [name, part] of Object.entries(changed)) {
    const nodes = Object.entries(part.slots).map(([slot, markup]) => insert(name, slot, markup));
    held.set(name, { digest: part.digest, nodes });
  }
  restore();
}

/**
 * @param {string} name
 * @param {string} slotName
 * @param {string} markup
 */
function insert(name, slotName, markup) {
  const slot = slots.get(slotName);
  const node = slot instanceof SVGElement ? svg("g") : document.createElement("div");
  node.dataset.part = name;
  node.innerHTML = markup;
  slot?.append(node);
  return node;
}

/** Note the focus, the open folds and the scrolling, which a new copy of a panel should keep. */
function rememberPlace() {
  const focused = document.activeElement?.id;
  const open = all("details[id][open]").map((fold) => fold.id);
  const scrolled = all("[data-keeps-scroll]").map(({ id, scrollTop }) => ({ id, scrollTop }));
  return () => {
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    // The scrolling waits until the page has hidden its closed tabs again.
    queueMicrotask(() => {
      for (const { id, scrollTop } of scrolled) document.getElementById(id)?.scrollTo(0, scrollTop);
    });
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
}
