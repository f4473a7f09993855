// The page is made of named parts: panels, cells, tokens. The server sends those that have changed.

import { all, shown, svg } from "../dom.js";
import * as cells from "../sheet/cells.js";
import { refill } from "./morph.js";

/**
 * @typedef {object} Part
 * @property {string} digest
 * @property {Record<string, string>} slots Markup for each `data-slot` that the part appears in.
 * @property {import("../boxes.js").Box} [reach] Only a cell has one. Its slots are the layers of the drawing.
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
  for (const [name, { digest, slots, reach }] of Object.entries(changed)) {
    const nodes = reach ? [] : Object.entries(slots).flatMap(([slot, markup]) => fill(name, slot, markup));
    held.set(name, { digest, nodes });
  }
  cells.patch(changed, gone);
  restore();
}

/**
 * Returns what must be removed when the part goes.
 * @param {string} name
 * @param {string} slotName
 * @param {string} markup
 */
function fill(name, slotName, markup) {
  const slot = slots.get(slotName);
  if (slot?.hasAttribute("data-morph")) {
    refill(slot, markup);
    return [];
  }
  const node = slot instanceof SVGElement ? svg("g") : document.createElement("div");
  node.dataset.part = name;
  node.innerHTML = markup;
  slot?.append(node);
  return [node];
}

/** Note the focus, the open folds and the scrolling, which a new copy of a panel should keep. */
function rememberPlace() {
  const focused = document.activeElement?.id;
  const open = shown("details[id][open]").map((fold) => fold.id);
  const scrolled = all("[data-keeps-scroll]").map(({ id, scrollTop }) => ({ id, scrollTop }));
  /** @param {string} id */
  const inSight = (id) => shown(`#${CSS.escape(id)}`).at(0);
  return () => {
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    // The scrolling waits until the page has hidden its closed tabs again.
    queueMicrotask(() => {
      for (const { id, scrollTop } of scrolled) if (scrollTop) inSight(id)?.scrollTo(0, scrollTop);
    });
    if (focused && focused !== document.activeElement?.id) inSight(focused)?.focus({ preventScroll: true });
  };
}
