// The strokes of the site on show, found by where they are; and which layers are hidden or locked.

import { grown, overlap } from "../boxes.js";
import { SPACE } from "../dom.js";
import { address } from "../play/api.js";
import { boxOf, covers, layerOf } from "./strokes.js";

/** @import { Box } from "../boxes.js" */
/** @import { Layer, Stroke } from "./strokes.js" */
/** @typedef {{stroke: Stroke, box: Box, order: number, arrival: number}} Entry */
/** @typedef {{erased: number[], drawn: Stroke[], hidden: Layer[], locked: Layer[]}} Changes */

const MOST_SQUARES = 64; // A stroke whose box covers more is filed under ANYWHERE.
const ANYWHERE = Number.POSITIVE_INFINITY;

/** By id. Alter it only through `change`. */
export const strokes = /** @type {Map<number, Stroke>} */ (new Map());
/** @type {Record<Layer, {hidden: boolean, locked: boolean}>} */
export const layers = { under: { hidden: false, locked: false }, over: { hidden: false, locked: false } };
/**
 * Each is told what has gone and come, and whether all that came lies above the rest.
 * @type {((erased: Stroke[], drawn: Stroke[], onTop: boolean) => void)[]}
 */
export const changeListeners = [];
/** @type {(() => void)[]} */
export const layerListeners = [];

/** @type {Map<number, Entry>} */
const entries = new Map();
/** @type {Map<number, Set<Entry>>} */
const squares = new Map();
let highest = -1;
let arrivals = 0;

/**
 * An id that is not there, or a stroke that is, is passed over.
 * @param {Iterable<number>} erased
 * @param {Stroke[]} drawn
 */
export function change(erased, drawn) {
  const gone = [...erased].flatMap(remove);
  const come = [];
  let onTop = true;
  for (const stroke of drawn) {
    if (strokes.has(stroke.id)) continue;
    onTop &&= (stroke.order ?? highest) >= highest;
    add(stroke);
    come.push(stroke);
  }
  if (gone.length || come.length) for (const listener of changeListeners) listener(gone, come, onTop);
}

export function clear() {
  change(strokes.keys(), []);
}

/** An `order` above all that there is. */
export function nextOrder() {
  return Math.floor(highest) + 1;
}

/**
 * The strokes whose boxes meet a box, from back to front, hidden or not.
 * @param {Box} box
 * @param {Layer} [layer]
 */
export function within(box, layer) {
  const keys = squaresOf(box, squares.size);
  /** @type {Set<Entry>} */
  const found = new Set();
  for (const near of keys ? [ANYWHERE, ...keys].map((key) => squares.get(key) ?? []) : [entries.values()]) {
    for (const entry of near) {
      if (overlap(entry.box, box) && (!layer || layerOf(entry.stroke) === layer)) found.add(entry);
    }
  }
  return [...found].sort(backToFront).map(({ stroke }) => stroke);
}

/**
 * The topmost stroke within reach of a point, of those that can be edited.
 * @type {(x: number, y: number, reach: number) => Stroke | undefined}
 */
export function strokeAt(x, y, reach) {
  const near = within(grown([x, y, x, y], reach));
  return near.findLast((stroke) => isOpen(layerOf(stroke)) && covers(stroke, x, y, reach));
}

/** Whether its ink may change. @param {Layer} layer */
export function isOpen(layer) {
  return !layers[layer].hidden && !layers[layer].locked;
}

/** @type {(layer: Layer, state: {hidden?: boolean, locked?: boolean}) => void} */
export function setLayer(layer, { hidden = layers[layer].hidden, locked = layers[layer].locked }) {
  Object.assign(layers[layer], { hidden, locked });
  for (const listener of layerListeners) listener();
}

/**
 * How the server's ink differs from this. Rejects if it cannot say.
 * @param {string} site
 * @returns {Promise<Changes>}
 */
export async function fetchChanges(site) {
  const response = await fetch(`${address}/sites/${site}/ink`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ have: [...strokes.keys()] }),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

/** @param {Stroke} stroke */
function add(stroke) {
  const entry = { stroke, box: boxOf(stroke), order: stroke.order ?? nextOrder(), arrival: arrivals++ };
  highest = Math.max(highest, entry.order);
  strokes.set(stroke.id, stroke);
  entries.set(stroke.id, entry);
  for (const key of squaresOf(entry.box, MOST_SQUARES) ?? [ANYWHERE])
    squares.set(key, (squares.get(key) ?? new Set()).add(entry));
}

/** @param {number} id */
function remove(id) {
  const entry = entries.get(id);
  if (!entry) return [];
  strokes.delete(id);
  entries.delete(id);
  for (const key of squaresOf(entry.box, MOST_SQUARES) ?? [ANYWHERE]) squares.get(key)?.delete(entry);
  return [entry.stroke];
}

/**
 * A key for each square that a box touches, or null if there are too many.
 * @type {(box: Box, most: number) => number[] | null}
 */
function squaresOf(box, most) {
  const [left, top, right, bottom] = box.map((edge) => Math.floor(edge / SPACE));
  if (!((right - left + 1) * (bottom - top + 1) <= most)) return null;
  const keys = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) keys.push(y * 2 ** 14 + x);
  return keys;
}

/** @type {(entry: Entry) => number} */
const heightOf = ({ stroke }) => Number(layerOf(stroke) === "over");

/** @type {(a: Entry, b: Entry) => number} */
const backToFront = (a, b) => heightOf(a) - heightOf(b) || a.order - b.order || a.arrival - b.arrival;
