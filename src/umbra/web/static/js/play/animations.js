// Brief animations of what has just happened. None of them carries anything that the log lacks.

import { all, byId, motionWanted, SPACE, svg } from "../dom.js";
import { listeners } from "./api.js";

/** @typedef {import("./api.js").MapAnimation} MapAnimation */

const TOKENS = '[data-part^="troop:"], [data-part^="enemy:"], [data-part^="name:"]';
/** @type {Map<string | undefined, {x: number, y: number}>} */
let stood = new Map();

/** @param {import("../dom.js").PageElement} token */
function centreOf(token) {
  const { e: x, f: y } = /** @type {SVGGraphicsElement} */ (token.firstElementChild).transform.baseVal[0]
    .matrix;
  return { x, y };
}

/** @param {import("../dom.js").Spot} spot */
const middle = ([x, row]) => ({ x: (x + 0.5) * SPACE, y: (row + 0.5) * SPACE });

function slideTokens() {
  for (const token of all(TOKENS)) {
    const [from, to] = [stood.get(token.dataset.part), centreOf(token)];
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 8) continue;
    const start = { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` };
    token.animate([start, { transform: "none" }], { duration: 280, easing: "ease-in-out" });
  }
}

/**
 * Show an element for as long as its CSS animation runs.
 * @param {Element} element
 * @param {Element | null} parent
 */
function flash(element, parent = byId("effects")) {
  element.addEventListener("animationend", (event) => {
    if (/** @type {AnimationEvent} */ (event).animationName !== "rise") element.remove();
  });
  parent?.append(element);
}

/** @param {MapAnimation} animation */
function onMap({ kind, text, at, to }) {
  if (!at) return;
  const [from, hit] = [middle(at), middle(to ?? at)];
  if (kind === "shot") flash(svg("line", { class: "tracer", x1: from.x, y1: from.y, x2: hit.x, y2: hit.y }));
  if (kind === "shot" || kind === "melee")
    flash(svg("circle", { class: "hit", cx: hit.x, cy: hit.y, r: 42 }));
  if (!text) return;
  const figure = document.createElement("span");
  Object.assign(figure, { className: `figure ${kind}`, textContent: text, ariaHidden: "true" });
  Object.assign(figure.style, { left: `${hit.x}px`, top: `${hit.y - 20}px` });
  flash(figure, byId("world"));
}

/** @param {MapAnimation} animation */
function underSupply({ kind, text }) {
  const note = document.createElement("span");
  note.textContent = text;
  flash(note, document.querySelector(`[data-changes="${kind}"]`));
}

listeners.beforeFrame.push(() => {
  stood = new Map(all(TOKENS).map((token) => [token.dataset.part, centreOf(token)]));
});
listeners.frame.push((frame, { arrived }) => {
  const moving = motionWanted() && !arrived;
  if (moving) slideTokens();
  for (const animation of frame.animations) {
    if (!animation.at) underSupply(animation);
    else if (moving) onMap(animation);
  }
});
