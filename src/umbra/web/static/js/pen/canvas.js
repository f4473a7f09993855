// The pen's view of the ink on the screen.

import * as store from "../ink/store.js";
import * as wet from "../ink/wet.js";

/** @import { Stroke } from "../ink/strokes.js" */

export const strokes = /** @type {Map<number, Stroke>} */ (new Map());

/** @param {Stroke} stroke */
export function add(stroke) {
  strokes.set(stroke.id, stroke);
  store.change([], [stroke]);
}

/** @param {Stroke} stroke */
export function remove(stroke) {
  strokes.delete(stroke.id);
  store.change([stroke.id], []);
}

/** @param {Stroke | null} stroke */
export function showWet(stroke) {
  wet.showWet(stroke ? [stroke] : []);
}

export function clear() {
  strokes.clear();
  store.clear();
}

export function repaint() {
  store.change(
    [...store.strokes.keys()].filter((id) => !strokes.has(id)),
    [...strokes.values()],
  );
}
