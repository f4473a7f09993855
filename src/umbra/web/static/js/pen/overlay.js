// What the tools show over the map without inking it: a lasso, a selection's frame, a room's guides.

import { byId, svg } from "../dom.js";
import { mapPoint, moveListeners, view } from "../play/camera.js";

/** @import { Place } from "./geometry/polygons.js" */

/**
 * Where a pointer is, in map units.
 * @param {MouseEvent} event
 * @returns {Place}
 */
export function placeOf(event) {
  const { x, y } = mapPoint(event);
  return [x, y];
}

/**
 * A length on the screen, in map units.
 * @param {number} count
 */
export const pixels = (count) => count / view().zoom;

/** @type {(line: Place[], className: string, more?: Record<string, string | number>) => SVGElement} */
export const polyline = (line, className, more = {}) =>
  svg("path", { class: className, d: `M${line.map(([x, y]) => `${x} ${y}`).join("L")}`, ...more });

/**
 * @param {"guides" | "frame" | "trail"} part
 * @param {Element[]} shapes In map units.
 */
export function showOver(part, ...shapes) {
  byId(`pen-${part}`).replaceChildren(...shapes);
  follow();
}

function follow() {
  const overlay = byId("pen-overlay");
  const isBlank = !overlay.querySelector("g > *");
  overlay.classList.toggle("is-hidden", isBlank);
  if (isBlank) return;
  const [left, top, right, bottom] = view().box;
  overlay.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
}

moveListeners.push(follow);
