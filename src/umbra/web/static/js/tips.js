// Explains whatever is hovered or focused, from its `data-title`, `data-tip` and `data-warning`.

import { moveListeners } from "./camera.js";
import { listeners } from "./colony.js";
import { byId, closest, svg } from "./dom.js";

/** @type {Record<string, string>} */
const SIGNS = { "♥": "heart", "♦": "diamond", "♣": "club", "♠": "spade", "⚡": "power" };
const GAP = 8;
const REST_MS = 350;
const tip = byId("tip");
/** @type {import("./dom.js").Node | null} */
let hovered = null;
let resting = 0;

/** @param {import("./dom.js").Node | null} element */
export function explain(element) {
  clearTimeout(resting);
  tip.hidden = !element;
  showGhost(element);
  if (!element) return;
  const { title, tip: text, warning } = element.dataset;
  tip.replaceChildren(...line("strong", title), ...line("span", text), ...line("em", warning));
  const about = element.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  const beside = element.closest(".side") && about.left > width + 2 * GAP;
  const left = beside ? about.left - width - 2 * GAP : about.left + (about.width - width) / 2;
  const fitsBelow = about.bottom + height + 2 * GAP < innerHeight;
  const top = beside ? about.top : fitsBelow ? about.bottom + GAP : about.top - height - GAP;
  tip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  tip.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
}

/**
 * The words of an element's tip, to be read aloud.
 * @param {import("./dom.js").Node} element
 */
export function wording({ dataset }) {
  return [dataset.title, dataset.tip, dataset.warning].filter(Boolean).join(". ");
}

/**
 * Stand the ghost of the room being placed on a legal space.
 * @param {import("./dom.js").Node | null} element
 */
function showGhost(element) {
  const ghost = document.getElementById("ghost");
  const place = element?.matches(".target") && element.getAttribute("transform");
  ghost?.classList.toggle("away", !place);
  if (place) ghost?.setAttribute("transform", place);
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
document.addEventListener("focusin", (event) => explain(closest(event, "[data-tip]:focus-visible")));
moveListeners.push(() => explain(null));
listeners.frame.push((_, { moved }) => moved && explain(null));
