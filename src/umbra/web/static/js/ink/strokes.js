// What a stroke is: see umbra.model.ink. It never changes, so whatever is worked out from one is kept.
// The modules of this folder show ink. They save nothing, and know no tool.

import { grown, overlap } from "../boxes.js";

/** @import { Box } from "../boxes.js" */
/** @typedef {[x: number, y: number, pressure: number]} Point */
/** @typedef {"under" | "over"} Layer Under the game's pictures, or over them. */
/**
 * @typedef {object} Stroke
 * @property {number} id
 * @property {string} site
 * @property {string} colour One of the seven inks, or #rrggbb in lower case. The game's own follow the theme.
 * @property {number} width Up to 400. Only a fill's, which is its rim, may be 0.
 * @property {Point[]} points Up to 5,000.
 * @property {"pen" | "line" | "wash" | "fill"} [kind] A pen, the default, is smoothed and swells with pressure.
 *   A line is exact and even. A wash is smoothed, even and translucent. A fill is the even-odd inside of its runs.
 * @property {Layer} [layer] Over, by default.
 * @property {number} [order] The higher lies on top. It may be a fraction, and a replacement inherits it.
 * @property {number} [group] Strokes that share one, other than 0, select as one.
 * @property {number[]} [breaks] The indexes of the points at which another run starts, such as a hole.
 */

/** @type {(stroke: Stroke) => Layer} */
export const layerOf = (stroke) => stroke.layer ?? "over";

/**
 * Its unbroken lines, or a fill's edge and holes.
 * @param {Stroke} stroke
 */
export function runsOf({ points, breaks = [] }) {
  return [0, ...breaks].map((start, index) => points.slice(start, breaks[index]));
}

/** @type {WeakMap<Stroke, Box>} */
const boxes = new WeakMap();

/**
 * All that a finished stroke paints on.
 * @param {Stroke} stroke
 */
export function boxOf(stroke) {
  const box = boxes.get(stroke) ?? measure(stroke);
  boxes.set(stroke, box);
  return box;
}

/**
 * As `boxOf`, for a stroke that is still growing.
 * @param {Stroke} stroke
 */
export function measure({ points, width, kind = "pen" }) {
  let [left, top] = points[0];
  let [right, bottom] = [left, top];
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return grown([left, top, right, bottom], kind === "pen" ? width : width / 2);
}

/**
 * Whether any of a stroke is in a box.
 * @param {Stroke} stroke
 * @param {Box} box
 */
export function crosses(stroke, box) {
  if (!overlap(boxOf(stroke), box)) return false;
  const wide = grown(box, stroke.width / 2);
  const passes = stepsOf(stroke).some(([[x, y], [u, v]]) => {
    if (!overlap([Math.min(x, u), Math.min(y, v), Math.max(x, u), Math.max(y, v)], wide)) return false;
    const sides = [wide[0], wide[2]].flatMap((a) =>
      [wide[1], wide[3]].map((b) => (u - x) * (b - y) - (v - y) * (a - x)),
    );
    return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
  });
  return passes || encloses(stroke, box[0], box[1]);
}

/**
 * Whether any of a stroke is within reach of a point.
 * @type {(stroke: Stroke, x: number, y: number, reach: number) => boolean}
 */
export function covers(stroke, x, y, reach) {
  const passes = stepsOf(stroke).some(([[a, b], [c, d]]) => {
    const along = ((x - a) * (c - a) + (y - b) * (d - b)) / ((c - a) ** 2 + (d - b) ** 2 || 1);
    const share = Math.min(Math.max(along, 0), 1);
    return Math.hypot(a + share * (c - a) - x, b + share * (d - b) - y) <= reach + stroke.width / 2;
  });
  return passes || encloses(stroke, x, y);
}

/** @type {(stroke: Stroke, x: number, y: number) => boolean} */
function encloses(stroke, x, y) {
  if (stroke.kind !== "fill") return false;
  const toTheRight = stepsOf(stroke).filter(
    ([[a, b], [c, d]]) => b > y !== d > y && x < a + ((c - a) * (y - b)) / (d - b),
  );
  return toTheRight.length % 2 === 1;
}

/**
 * Each point with the one before it. A fill's runs are closed.
 * @type {(stroke: Stroke) => Point[][]}
 */
const stepsOf = (stroke) =>
  runsOf(stroke).flatMap((run) =>
    run.map((point, index) => [run[index - 1] ?? run[stroke.kind === "fill" ? run.length - 1 : 0], point]),
  );
