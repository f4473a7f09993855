// The strokes in hand. They have a canvas to themselves, so that nothing is painted again under them.

import { grown, union } from "../boxes.js";
import { moveListeners, view } from "../play/camera.js";
import { newContext, releaseContext } from "../sheet/painter.js";
import { inPixels, wantedScale } from "../sheet/tile-grid.js";
import { holderOf, LAYERS } from "./layers.js";
import { paint } from "./paint.js";
import { shapeOf } from "./shapes.js";
import { layerOf, measure } from "./strokes.js";

/** @import { Box } from "../boxes.js" */
/** @import { Layer, Stroke } from "./strokes.js" */
/** @typedef {{context: CanvasRenderingContext2D, place: string, painted?: Box}} Sheet */

/** @type {Map<Layer, Sheet>} */
const sheets = new Map();

/**
 * Show these in place of the last, each on its own layer. They may still be growing.
 * @param {Stroke[]} strokes
 */
export function showWet(strokes) {
  for (const layer of LAYERS) {
    const mine = strokes.filter((stroke) => layerOf(stroke) === layer && stroke.points.length);
    const sheet = mine.length ? sheetFor(layer) : sheets.get(layer);
    if (!sheet) continue;
    wipe(sheet);
    for (const stroke of mine) paint(sheet.context, stroke, shapeOf(stroke));
    if (mine.length) sheet.painted = mine.map(measure).reduce(union);
  }
}

/**
 * One that covers the screen.
 * @param {Layer} layer
 */
function sheetFor(layer) {
  const scale = wantedScale();
  const [left, top, right, bottom] = inPixels(view().box, scale);
  const [old, place] = [sheets.get(layer), [scale, left, top, right, bottom].join()];
  if (old?.place === place) return old;
  releaseContext(old?.context);
  /** @type {Sheet} */
  const sheet = { context: newContext(right - left, bottom - top), place };
  const { canvas } = sheet.context;
  sheet.context.setTransform(scale, 0, 0, scale, -left, -top);
  canvas.className = "loose-ink";
  canvas.style.transform = `scale(${1 / scale}) translate(${left}px, ${top}px)`;
  holderOf(layer).append(canvas);
  sheets.set(layer, sheet);
  return sheet;
}

/** Only what was painted, since the browser draws again whatever is touched. @param {Sheet} sheet */
function wipe(sheet) {
  if (!sheet.painted) return;
  const [left, top, right, bottom] = grown(sheet.painted, 2 / sheet.context.getTransform().a);
  sheet.context.clearRect(left, top, right - left, bottom - top);
  sheet.painted = undefined;
}

// An empty sheet would only slow a pan.
moveListeners.push(() => {
  for (const [layer, { context, painted }] of sheets) {
    if (painted) continue;
    releaseContext(context);
    sheets.delete(layer);
  }
});
