// Explains whatever is hovered or focused, from its `data-title`, `data-tip`, `data-odds` and `data-warning`.

import { all, byId, closest, SPACE, spotOf, svg } from "../dom.js";
import { shortcutOf } from "../shortcuts.js";
import { listeners } from "./api.js";
import { moveListeners } from "./camera.js";

/** @type {Record<string, string>} */
const SIGNS = { "♥": "heart", "♦": "diamond", "♣": "club", "♠": "spade", "⚡": "power" };
const GAP = 8;
const KEPT_CLEAR = `[data-part^="enemy:"], [data-part^="troop:"], [data-part^="name:"],
  [data-slot="routes"] text, .step, .line-of-fire, .forecast, .actions, .tools`;
const REST_MS = 350;
const tip = byId("tip");
/** @type {import("../dom.js").PageElement | null} */
let hovered = null;
let resting = 0;

/** @type {((element: import("../dom.js").PageElement | null) => void)[]} They may add its `data-odds`. */
export const explainListeners = [];

/** @param {import("../dom.js").PageElement | null} element */
export function explain(element) {
  clearTimeout(resting);
  tip.hidden = !element;
  showGhost(element);
  for (const listener of explainListeners) listener(element);
  if (!element) return;
  const { title, tip: text, odds, warning } = element.dataset;
  tip.replaceChildren(
    ...line("strong", title),
    ...line("span", text),
    ...line("b", odds),
    ...line("em", warning),
  );
  const { x, y } = clearPlace(element);
  tip.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

/**
 * Of the places round an element, the first that hides least of it and of the fight.
 * @param {import("../dom.js").PageElement} element
 */
function clearPlace(element) {
  const about = element.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  const [left, top] = [about.left + (about.width - width) / 2, about.top + (about.height - height) / 2];
  const map = byId("map").getBoundingClientRect();
  const around = [
    [left, about.bottom + GAP],
    [left, about.top - height - GAP],
    [about.right + GAP, top],
    [about.left - width - GAP, top],
  ];
  // A tip for the side panel goes beside the panel, and one for a crowded fight into the map's corner.
  if (element.closest(".side")) around.unshift([map.right - width - GAP, about.top]);
  else around.push([map.left + GAP, map.top + GAP]);
  const wanted = all(KEPT_CLEAR).map((each) => each.getBoundingClientRect());
  const places = around.map(([x, y]) => {
    const box = new DOMRect(within(x, innerWidth - width), within(y, innerHeight - height), width, height);
    return { box, hides: wanted.reduce((sum, each) => sum + overlap(box, each), 9 * overlap(box, about)) };
  });
  return places.reduce((best, place) => (place.hides < best.hides ? place : best)).box;
}

/** @type {(position: number, most: number) => number} */
const within = (position, most) => Math.max(GAP, Math.min(position, most - GAP));

/** @type {(a: DOMRect, b: DOMRect) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/**
 * The words of an element's tip, to be read aloud.
 * @param {import("../dom.js").PageElement} element
 */
export function wording({ dataset }) {
  return [dataset.title, dataset.tip, dataset.odds, dataset.warning].filter(Boolean).join(". ");
}

/**
 * Stand the ghost of the room being placed on a legal space.
 * @param {import("../dom.js").PageElement | null} element
 */
function showGhost(element) {
  const ghost = document.getElementById("ghost");
  const spot = element?.matches(".target") && spotOf(element);
  ghost?.classList.toggle("is-hidden", !spot);
  if (spot) ghost?.setAttribute("transform", `translate(${spot[0] * SPACE} ${spot[1] * SPACE})`);
}

/**
 * @param {string} tag
 * @param {string | undefined} text
 */
function line(tag, text) {
  if (!text) return [];
  const element = document.createElement(tag);
  element.append(...text.split(/([♥♦♣♠⚡])/u).map((piece) => (piece in SIGNS ? icon(SIGNS[piece]) : piece)));
  return [element];
}

/** @param {string} name */
function icon(name) {
  const picture = svg("svg", { class: "icon" });
  picture.append(svg("use", { href: `#icon-${name}` }));
  return picture;
}

document.addEventListener("pointermove", (event) => {
  const element = closest(event, "[data-tip]");
  if (event.pointerType === "touch" || event.buttons || element === hovered) return;
  hovered = element;
  // A choice is previewed at once. Anything else waits for the pointer to rest.
  explain(element?.matches(".target, .bar *") ? element : null);
  if (element && tip.hidden) resting = setTimeout(() => explain(element), REST_MS);
});
document.addEventListener("focusin", (event) => {
  // A press on the map keeps its preview up until the move shows.
  if (!closest(event, "#map:not(:focus-visible)")) explain(closest(event, "[data-tip]:focus-visible"));
});
document.addEventListener("keydown", (event) => shortcutOf(event) === "escape" && explain(null));
moveListeners.push(() => explain(null));
listeners.frame.push((_, { moved }) => moved && explain(null));
