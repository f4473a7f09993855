// Makes strokes. One never changes, so to alter it is to make another with a new id.

import { union } from "../boxes.js";
import { nextOrder } from "../ink/store.js";
import { boxOf, layerOf } from "../ink/strokes.js";
import { latest } from "../play/api.js";

/** @import { Layer, Point, Stroke } from "../ink/strokes.js" */
/** @import { Place } from "./geometry/polygons.js" */

/** The limits of `umbra.model.ink`. */
export const MOST_POINTS = 5000;
const [THINNEST, WIDEST] = [0.1, 400];
const EVEN_PRESSURE = 0.5;

/** Ids are made here, so that sending something twice stores it once. */
export function newId() {
  return Math.floor(Math.random() * 2 ** 48);
}

/** @param {number} value */
const rounded = (value) => Math.round(value * 100) / 100;

/** @type {(place: Place) => Point} */
const pointAt = ([x, y, pressure = EVEN_PRESSURE]) => [rounded(x), rounded(y), rounded(pressure)];

/**
 * The `points` and `breaks` of a stroke that has these runs.
 * @param {Place[][]} runs
 */
export function along(runs) {
  const breaks = [];
  for (let i = 0, count = 0; i < runs.length - 1; i++) {
    count += runs[i].length;
    breaks.push(count);
  }
  return { points: runs.flat().map(pointAt), breaks };
}

/**
 * On the site on show and, unless it is given an order, on top.
 * @param {Omit<Stroke, "id" | "site" | "points">} style
 * @param {Place[][]} runs
 * @returns {Stroke}
 */
export function newStroke(style, runs) {
  return { id: newId(), site: latest?.site ?? "", order: nextOrder(), ...style, ...along(runs) };
}

/** @type {(stroke: Stroke, changes: Partial<Stroke>) => Stroke} */
export const altered = (stroke, changes) => ({ ...stroke, ...changes, id: newId() });

/**
 * Moved, resized, turned or flipped. Its line thickens in proportion.
 * @param {Stroke} stroke
 * @param {DOMMatrix} matrix
 */
export function transformed(stroke, { a, b, c, d, e, f }) {
  const width = rounded(stroke.width * Math.sqrt(Math.abs(a * d - b * c)));
  return altered(stroke, {
    width: stroke.width && Math.min(WIDEST, Math.max(THINNEST, width)),
    points: stroke.points.map(([x, y, pressure]) =>
      pointAt([a * x + c * y + e, b * x + d * y + f, pressure]),
    ),
  });
}

/**
 * Copies on top of all else, on the site on show, in groups of their own.
 * @param {Stroke[]} strokes From back to front.
 * @param {Place} offset
 * @param {{layer?: Layer, group?: number}} common What all the copies have.
 */
export function copiesOf(strokes, [across, down], common = {}) {
  const [matrix, order, site] = [new DOMMatrix().translate(across, down), nextOrder(), latest?.site ?? ""];
  const groups = new Map(strokes.map(({ group }) => [group, group && newId()]));
  return strokes.map((stroke, i) => {
    const group = groups.get(stroke.group);
    return transformed({ ...stroke, site, order: order + i, group, ...common }, matrix);
  });
}

/** A fill that is in no group is most often a background. @param {Stroke} stroke */
export const isLooseFill = ({ kind, group }) => kind === "fill" && !group;

/** @param {Stroke[]} strokes At least one. */
export const boxOfAll = (strokes) => strokes.map(boxOf).reduce(union);

/**
 * For sorting from back to front.
 * @type {(a: Stroke, b: Stroke) => number}
 */
export const byDepth = (a, b) =>
  Number(layerOf(a) === "over") - Number(layerOf(b) === "over") || (a.order ?? 0) - (b.order ?? 0);
