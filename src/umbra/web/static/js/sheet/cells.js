// The cells that the page holds. They are no part of the document, which would have to lay out and paint
// some ten thousand shapes after every click: `tiles.js` paints them.

import { overlap } from "../boxes.js";
import { byId } from "../dom.js";
import { forgetPicture, paintingOf } from "./painter.js";

/** @import { Box } from "../boxes.js" */
/** @import { Painting } from "./painter.js" */
/** @typedef {{reach: Box, slots: Record<string, string>, layers?: Painting[][]}} Cell */

export const LAYERS = (byId("tiles").dataset.layers ?? "").split(" ");
/** @type {Map<string, Cell>} */
const cells = new Map();
/** The last digest of each picture's definition, which changes with the player's drawing. @type {Map<string, string>} */
const definitions = new Map();

/** Each is told where the drawing has changed. @type {((box: Box) => void)[]} */
export const changeListeners = [];

/**
 * Take in those of a frame's parts that are cells.
 * @param {Record<string, import("../play/parts.js").Part>} changed
 * @param {string[]} gone
 */
export function patch(changed, gone) {
  const patches = gone.flatMap((name) => cells.get(name) ?? []).map((cell) => cell.reach);
  const rehatched = [];
  for (const name of gone) cells.delete(name);
  for (const [name, { reach, slots }] of Object.entries(changed)) {
    if (!reach) continue;
    const old = cells.get(name);
    if (old && "hatching" in slots) rehatched.push(reach);
    else patches.push(reach, old?.reach ?? reach);
    cells.set(name, { reach, slots });
  }
  patches.push(...Object.entries(changed).flatMap(([name, { digest }]) => redefine(name, digest)));
  // Digging a space changes the hatching of all eight round it, but only within its own reach.
  const unexplained = rehatched.filter((box) => !patches.some((other) => overlap(box, other)));
  for (const box of [...patches, ...unexplained]) for (const listener of changeListeners) listener(box);
}

/**
 * Returns the reach of each cell that must be painted again, if the part gives a picture another definition.
 * @type {(name: string, digest: string) => Box[]}
 */
function redefine(name, digest) {
  if (!name.startsWith("symbol:")) return [];
  const [href, was] = [name.replace("symbol:", "#"), definitions.get(name) ?? digest];
  definitions.set(name, digest);
  if (was === digest) return [];
  forgetPicture(href);
  const users = [...cells.values()].filter(({ slots }) =>
    Object.values(slots).some((it) => it.includes(href)),
  );
  for (const cell of users) cell.layers = undefined;
  return users.map((cell) => cell.reach);
}

/**
 * All that shows in a box, from back to front, of the layers from `first` up to `end`.
 * @type {(box: Box, first: number, end: number) => Painting[]}
 */
export function within(box, first, end) {
  if (first === end) return [];
  const near = [...cells.values()].filter((cell) => overlap(cell.reach, box));
  for (const cell of near)
    cell.layers ??= LAYERS.map((layer) => (cell.slots[layer] ? [paintingOf(cell.slots[layer])] : []));
  return LAYERS.slice(first, end).flatMap((_, layer) =>
    near.flatMap((cell) => cell.layers?.[first + layer] ?? []),
  );
}

/**
 * Paint one slot of the cells in a box, which need not be a layer of the drawing.
 * @type {(context: CanvasRenderingContext2D, box: Box, slot: string) => void}
 */
export function paintSlot(context, box, slot) {
  for (const { reach, slots } of cells.values())
    if (overlap(reach, box)) paintingOf(slots[slot] ?? "")(context);
}
