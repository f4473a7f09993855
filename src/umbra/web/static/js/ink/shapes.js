// The shape that a stroke is painted as. umbra.art.strokes draws the same, and a test compares the pictures.

import { runsOf } from "./strokes.js";

/** @import { Point, Stroke } from "./strokes.js" */
/** @typedef {{path: Path2D, fill?: CanvasFillRule, width: number, opacity: number}} Shape A width of 0 has no line. */

const [FINEST, TREMOR] = [0.05, 1.2]; // A pen drops samples that are closer than its width, kept between these.
const CORNER = 0.26; // The cosine of the sharpest turn that one outline can take without pinching.
const WASH_OPACITY = 0.35;

/**
 * @param {Stroke} stroke
 * @returns {Shape}
 */
export function shapeOf(stroke) {
  const [{ kind = "pen", width, points }, path, runs] = [stroke, new Path2D(), runsOf(stroke)];
  if (kind === "pen") {
    const pieces = runs.flatMap((run) => splitAtCorners(steadied(run, width)));
    const isEven = points.every((point) => point[2] === points[0][2]);
    for (const piece of pieces) (isEven ? curve : outline)(path, piece);
    return isEven
      ? { path, width: 2 * radiusOf(width, points[0][2]), opacity: 1 }
      : { path, fill: "nonzero", width: 0, opacity: 1 };
  }
  for (const run of runs) {
    (kind === "wash" ? curve : straight)(path, run);
    if (kind === "fill") path.closePath();
  }
  return {
    path,
    fill: kind === "fill" ? "evenodd" : undefined,
    width,
    opacity: kind === "wash" ? WASH_OPACITY : 1,
  };
}

/** Half pressure gives a pen's width. @type {(width: number, pressure: number) => number} */
const radiusOf = (width, pressure) => width * (0.2 + 0.6 * pressure);

/**
 * Each point that is kept, with a radius in place of its pressure.
 * @type {(run: Point[], width: number) => Point[]}
 */
function steadied(run, width) {
  /** @type {Point[]} */
  const kept = [];
  const least = Math.min(Math.max(width, FINEST), TREMOR);
  for (const [x, y, pressure] of run) {
    const [radius, last] = [radiusOf(width, pressure), kept.at(-1)];
    if (!last) kept.push([x, y, radius]);
    else if (distance(x - last[0], y - last[1]) >= least) kept.push([x, y, (radius + last[2]) / 2]);
  }
  return kept;
}

/** @param {Point[]} nibs */
function splitAtCorners(nibs) {
  const pieces = [];
  let start = 0;
  for (let i = 1; i < nibs.length - 1; i++) {
    if (straightness(nibs[i - 1], nibs[i], nibs[i + 1]) >= CORNER) continue;
    pieces.push(nibs.slice(start, i + 1));
    start = i;
  }
  return [...pieces, nibs.slice(start)];
}

/**
 * Down one side, round the end, and back up the other.
 * @type {(path: Path2D, run: Point[]) => void}
 */
function outline(path, run) {
  const nibs = withLength(run);
  /** @type {[Point[], Point[]]} */
  const [there, back] = [[], []];
  nibs.forEach((nib, i) => {
    const [before, after] = [nibs[i - 1] ?? nib, nibs[i + 1] ?? nib];
    const [across, down] = [after[0] - before[0], after[1] - before[1]];
    // A curve cuts its corners, which would make the line thin there.
    const swell = before === nib || after === nib ? 1 : 4 / (3 + straightness(before, nib, after));
    const reach = (swell * nib[2]) / distance(across, down);
    there.push([nib[0] + reach * down, nib[1] - reach * across, 0]);
    back.push([nib[0] - reach * down, nib[1] + reach * across, 0]);
  });
  curve(path, there);
  cap(path, nibs[nibs.length - 1], there[there.length - 1]);
  curveOn(path, back.reverse());
  cap(path, nibs[0], back[back.length - 1]);
  path.closePath();
}

/** @type {(path: Path2D, nib: Point, from: Point) => void} */
function cap(path, [x, y, radius], from) {
  const angle = Math.atan2(from[1] - y, from[0] - x);
  path.arc(x, y, radius, angle, angle + Math.PI);
}

/** @type {(path: Path2D, run: Point[]) => void} */
function straight(path, run) {
  path.moveTo(run[0][0], run[0][1]);
  for (const [x, y] of withLength(run).slice(1)) path.lineTo(x, y);
}

/** @type {(path: Path2D, run: Point[]) => void} */
function curve(path, run) {
  path.moveTo(run[0][0], run[0][1]);
  curveOn(path, withLength(run));
}

/**
 * From the first point to the last, through the middle of each step.
 * @type {(path: Path2D, points: Point[]) => void}
 */
function curveOn(path, points) {
  path.lineTo((points[0][0] + points[1][0]) / 2, (points[0][1] + points[1][1]) / 2);
  for (let i = 1; i < points.length - 1; i++) {
    const [at, next] = [points[i], points[i + 1]];
    path.quadraticCurveTo(at[0], at[1], (at[0] + next[0]) / 2, (at[1] + next[1]) / 2);
  }
  path.lineTo(points[points.length - 1][0], points[points.length - 1][1]);
}

/** A line of no length would leave no dot. @type {(run: Point[]) => Point[]} */
function withLength(run) {
  const [x, y, third] = run[0];
  return run.some((point) => point[0] !== x || point[1] !== y) ? run : [run[0], [x + 0.02, y, third]];
}

/** The cosine of the turn at the middle point. @type {(a: Point, b: Point, c: Point) => number} */
function straightness(a, b, c) {
  const [x, y, u, v] = [b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1]];
  return (x * u + y * v) / (distance(x, y) * distance(u, v));
}

/** Math.hypot is several times slower. @type {(across: number, down: number) => number} */
const distance = (across, down) => Math.sqrt(across * across + down * down);
