// Points, lines through them, and the rings that they close.

/** @import { Box } from "../../boxes.js" */
/** @typedef {[x: number, y: number, ...more: number[]]} Place A stroke's point will do. */

/** @type {(a: Place, b: Place) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/**
 * Some share of the way from one point to another, pressure and all.
 * @template {Place} P
 * @param {P} from
 * @param {P} to
 * @param {number} share
 */
export function between(from, to, share) {
  return /** @type {P} */ (from.map((value, i) => value + (to[i] - value) * share));
}

/** @type {(point: Place, from: Place, to: Place) => number} */
function distanceToSegment([x, y], from, to) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * across + (y - from[1]) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(from[0] + across * share - x, from[1] + down * share - y);
}

/** @type {(point: Place, line: Place[], reach: number) => boolean} */
export const isNear = (point, line, reach) =>
  line.some((to, i) => distanceToSegment(point, line[i - 1] ?? to, to) <= reach);

/**
 * By the even-odd rule. The ring closes itself.
 * @param {Place[]} ring
 * @param {Place} point
 */
export function encloses(ring, [x, y]) {
  let inside = false;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const [a, b] = [ring[i], ring[j]];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

/**
 * Positive if the ring runs clockwise on the screen.
 * @param {Place[]} ring
 */
export function areaOf(ring) {
  const [left, top] = ring[0];
  return ring.reduce((sum, [x, y], i) => {
    const [u, v] = ring[(i + 1) % ring.length];
    return sum + ((x - left) * (v - top) - (u - left) * (y - top)) / 2;
  }, 0);
}

/** @param {Place[]} points */
export function boxAround(points) {
  /** @type {Box} */
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [box[0], box[1]] = [Math.min(box[0], x), Math.min(box[1], y)];
    [box[2], box[3]] = [Math.max(box[2], x), Math.max(box[3], y)];
  }
  return box;
}

/** @type {(box: Box) => [number, number]} */
export const middleOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/** @param {Box} box */
export const sizeOf = ([left, top, right, bottom]) => (right - left) * (bottom - top);

/** Clockwise from the top left. @type {(box: Box) => Place[]} */
export const cornersOf = ([left, top, right, bottom]) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/**
 * With points added, so that no step is longer than `stride`.
 * @template {Place} P
 * @param {P[]} line
 * @param {number} stride
 */
export function subdivided(line, stride) {
  return line.flatMap((to, i) => {
    const from = line[i - 1] ?? to;
    const steps = Math.max(1, Math.ceil(distance(from, to) / stride));
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
}

/**
 * With as few points as keep it within `tolerance`, by Douglas and Peucker's method.
 * @param {Place[]} line
 * @param {number} tolerance
 */
export function simplified(line, tolerance) {
  const kept = new Set([0, line.length - 1]);
  const spans = [[0, line.length - 1]];
  for (const [first, last] of spans) {
    let [furthest, most] = [0, tolerance];
    for (let i = first + 1; i < last; i++) {
      const away = distanceToSegment(line[i], line[first], line[last]);
      if (away > most) [furthest, most] = [i, away];
    }
    if (!furthest) continue;
    kept.add(furthest);
    spans.push([first, furthest], [furthest, last]);
  }
  return line.filter((_, i) => kept.has(i));
}
