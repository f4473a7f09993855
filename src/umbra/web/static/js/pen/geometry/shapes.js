// Lines, boxes and ellipses, in the map's unsteady hand.

import { boxAround, cornersOf, distance, middleOf, subdivided } from "./polygons.js";

/** @import { Place } from "./polygons.js" */
/** @typedef {(from: Place, to: Place) => Place[]} Shape What a drag between two points makes. */

const SHAKE = 0.45;
const STRIDE = 6;
const MOST_STEPS = 1500; // So that a shape as large as the colony is still one stroke.

/**
 * The waver of `umbra.art.notation`. It depends on position alone, so lines that met still meet.
 * @type {(point: Place) => Place}
 */
const wavered = ([x, y]) => [
  x + SHAKE * (Math.sin(y * 0.17 + x * 0.05) + 0.5 * Math.sin(y * 0.41 + x * 0.13)),
  y + SHAKE * (Math.sin(x * 0.13 + y * 0.07) + 0.5 * Math.sin(x * 0.37 + y * 0.11)),
];

/**
 * From corner to corner.
 * @param {Place[]} corners
 */
export function ruled(corners) {
  const length = corners.reduce((sum, corner, i) => sum + distance(corners[i - 1] ?? corner, corner), 0);
  return subdivided(corners, Math.max(STRIDE, length / MOST_STEPS)).map(wavered);
}

/** @type {Shape} */
export const line = (from, to) => ruled([from, to]);

/** @type {Shape} */
export function box(from, to) {
  const corners = cornersOf(boxAround([from, to]));
  return ruled([...corners, corners[0]]);
}

/** @type {Shape} */
export function ellipse(from, to) {
  const [x, y] = middleOf(boxAround([from, to]));
  const steps = Math.min(MOST_STEPS, 40 + Math.ceil((2 * distance(from, to)) / STRIDE));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (2 * Math.PI * (step % steps)) / steps;
    return wavered([x + (to[0] - x) * Math.cos(angle), y + (to[1] - y) * Math.sin(angle)]);
  });
}

/**
 * The nearest end that makes a square or a circle.
 * @type {(from: Place, to: Place) => Place}
 */
export function squared([x, y], [u, v]) {
  const side = Math.max(Math.abs(u - x), Math.abs(v - y));
  return [u < x ? x - side : x + side, v < y ? y - side : y + side];
}

/**
 * The nearest end that puts a line at a multiple of 15 degrees.
 * @type {(from: Place, to: Place) => Place}
 */
export function angled(from, to) {
  const notch = Math.PI / 12;
  const angle = notch * Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / notch);
  const length = distance(from, to);
  return [from[0] + length * Math.cos(angle), from[1] + length * Math.sin(angle)];
}
