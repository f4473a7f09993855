// A selection that is being dragged or resized is a bitmap, which the browser moves without painting anything.

import { common, grown, overlap, union } from "../boxes.js";
import { byId } from "../dom.js";
import { view } from "../play/camera.js";
import { newContext, paintUntil, releaseContext } from "../sheet/painter.js";
import { inPixels, wantedScale } from "../sheet/tile-grid.js";
import { grids, LAYERS, lifted, paintingOf, refresh } from "./layers.js";
import { within } from "./store.js";
import { boxOf, layerOf } from "./strokes.js";

/** @import { Layer, Stroke } from "./strokes.js" */
/** @typedef {{place: (matrix: DOMMatrix) => void, drop: () => void}} Lifted */

const MOST_PIXELS = 4e6;
const [FIRST_SLICE_MS, SLICE_MS] = [30, 4];

/**
 * Take strokes off their layers. `place` moves them, in map units, from where they lay. `drop` ends it, and goes
 * after the `change` that replaces them, if there is one.
 * @param {Stroke[]} strokes
 * @returns {Lifted}
 */
export function lift(strokes) {
  const parts = LAYERS.flatMap((layer) => {
    const mine = strokes.filter((stroke) => layerOf(stroke) === layer);
    return mine.length ? [liftFrom(layer, new Set(mine))] : [];
  });
  return {
    place(matrix) {
      for (const part of parts) part.place(matrix);
    },
    drop() {
      for (const part of parts) part.drop();
    },
  };
}

/** @type {(layer: Layer, strokes: Set<Stroke>) => Lifted} */
function liftFrom(layer, strokes) {
  const [screen, whole] = [view().box, [...strokes].map(boxOf).reduce(union)];
  // No drag brings into sight what is more than a screen away.
  const near = grown(screen, Math.max(screen[2] - screen[0], screen[3] - screen[1]));
  const box = overlap(whole, near) ? common(whole, near) : whole;
  const scale = Math.min(wantedScale(), Math.sqrt(MOST_PIXELS / ((box[2] - box[0]) * (box[3] - box[1]))));
  const [left, top, right, bottom] = grown(inPixels(box, scale), 1);
  const context = newContext(right - left, bottom - top);
  const { canvas } = context;
  const home = new DOMMatrix().scale(1 / scale).translate(left, top);
  const rest = within(box, layer)
    .filter((stroke) => strokes.has(stroke))
    .map(paintingOf)
    .values();
  let nextSlice = 0;
  context.setTransform(scale, 0, 0, scale, -left, -top);
  canvas.dataset.layer = layer;
  canvas.style.transform = String(home);

  /** A vast selection stays where it lies until its bitmap is ready. @param {number} milliseconds */
  function paintASlice(milliseconds) {
    if (!paintUntil(context, rest, performance.now() + milliseconds)) {
      nextSlice = setTimeout(paintASlice, 0, SLICE_MS);
      return;
    }
    byId("lifted-ink").append(canvas);
    for (const stroke of strokes) lifted.add(stroke);
    refresh([...strokes]);
  }

  paintASlice(FIRST_SLICE_MS);
  return {
    place(matrix) {
      canvas.style.transform = String(matrix.multiply(home));
    },
    async drop() {
      clearTimeout(nextSlice);
      refresh([...strokes].filter((stroke) => lifted.delete(stroke)));
      await grids[layer].painted();
      releaseContext(context);
    },
  };
}
