// The shape of a stroke. umbra.art.ink draws the same shape in exports, and a test holds the two together.

import { overlap } from "../boxes.js";

/** @import { Box } from "../boxes.js" */
/** @typedef {[x: number, y: number, pressure: number]} Point */
/** @typedef {{id: number, site: string, colour: string, width: number, points: Point[]}} Stroke */
/** @typedef {[x: number, y: number, radius: number]} Nib */

const TREMOR = 1.2;
const CORNER = 0.26; // The cosine of the sharpest turn that one outline can take without pinching.

/** @type {WeakMap<Stroke, Box>} */
const boxes = new WeakMap();

/**
 * SVG path data for a filled outline, smoothed, that swells with the pen's pressure.
 * @param {Stroke} stroke
 */
export function outline(stroke) {
  return runs(steadied(stroke)).map(smoothed).map(edge).join("");
}

/** @param {Stroke} stroke A finished one. */
export function boxOf(stroke) {
  let box = boxes.get(stroke);
  if (!box) {
    const [xs, ys] = [0, 1].map((axis) => stroke.points.map((point) => point[axis]));
    const rim = stroke.width;
    box = [Math.min(...xs) - rim, Math.min(...ys) - rim, Math.max(...xs) + rim, Math.max(...ys) + rim];
    boxes.set(stroke, box);
  }
  return box;
}

/**
 * Whether a stroke's line passes through a box.
 * @param {Stroke} stroke
 * @param {Box} box
 */
export function crosses(stroke, box) {
  if (!overlap(boxOf(stroke), box)) return false;
  const rim = stroke.width / 2;
  const [left, top, right, bottom] = [box[0] - rim, box[1] - rim, box[2] + rim, box[3] + rim];
  return stroke.points.some(([x, y], index) => {
    const [u, v] = stroke.points[index - 1] ?? [x, y];
    if (
      !overlap([Math.min(x, u), Math.min(y, v), Math.max(x, u), Math.max(y, v)], [left, top, right, bottom])
    )
      return false;
    const sides = [left, right].flatMap((a) =>
      [top, bottom].map((b) => (u - x) * (b - y) - (v - y) * (a - x)),
    );
    return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
  });
}

/** @param {Stroke} stroke */
function steadied({ points, width }) {
  /** @type {Nib[]} */
  const kept = [];
  for (const [x, y, pressure] of points) {
    const [radius, last] = [width * (0.2 + 0.6 * pressure), kept.at(-1)];
    if (!last) kept.push([x, y, radius]);
    else if (Math.hypot(x - last[0], y - last[1]) >= TREMOR) kept.push([x, y, (radius + last[2]) / 2]);
  }
  return kept;
}

/** @param {Nib[]} nibs */
function runs(nibs) {
  const pieces = [];
  let start = 0;
  for (let i = 1; i < nibs.length - 1; i++) {
    if (Math.cos(heading(nibs[i], nibs[i + 1]) - heading(nibs[i - 1], nibs[i])) >= CORNER) continue;
    pieces.push(nibs.slice(start, i + 1));
    start = i;
  }
  return [...pieces, nibs.slice(start)];
}

/**
 * Chaikin's corner cutting.
 * @param {Nib[]} nibs
 */
function smoothed(nibs) {
  if (nibs.length < 3) return nibs;
  const cut = nibs.slice(1).flatMap((to, i) => [between(nibs[i], to, 0.25), between(nibs[i], to, 0.75)]);
  return [nibs[0], ...cut.slice(1, -1), nibs[nibs.length - 1]];
}

/**
 * Down one side, round the end, and back up the other.
 * @param {Nib[]} run
 */
function edge(run) {
  /** @type {Nib[]} */
  const nibs = run.length > 1 ? run : [run[0], [run[0][0] + 0.1, run[0][1], run[0][2]]];
  const ways = nibs.map((nib, i) => heading(nibs[i - 1] ?? nib, nibs[i + 1] ?? nib));
  /** @type {(sign: number) => Nib[]} */
  const side = (sign) =>
    nibs.map(([x, y, r], i) => [x + sign * r * Math.sin(ways[i]), y - sign * r * Math.cos(ways[i]), 0]);
  const [there, back, cap] = [side(1), side(-1).reverse(), "A.01 .01 0 0 1 "];
  return `M${curve(there)}${cap}${curve(back)}${cap}${pair(there[0])}Z`;
}

/** @param {Nib[]} points */
function curve(points) {
  const bends = points.slice(1, -1).map((at, i) => `${pair(at)} ${pair(between(at, points[i + 2], 0.5))}`);
  return `${pair(points[0])}${bends.length ? "Q" : ""}${bends.join(" ")}L${pair(points[points.length - 1])}`;
}

/** @type {(from: Nib, to: Nib) => number} */
const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @type {(from: Nib, to: Nib, share: number) => Nib} */
const between = ([x, y, r], [u, v, s], share) => [
  x + (u - x) * share,
  y + (v - y) * share,
  r + (s - r) * share,
];

/** @type {(point: Nib) => string} */
const pair = ([x, y]) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
