// Finished strokes are one bitmap that rides on the map, so thousands cost a pan or a move no more than one.

import { overlap, union } from "../boxes.js";
import { byId } from "../dom.js";
import { moveListeners, view } from "../play/camera.js";
import { releaseContext } from "../sheet/painter.js";
import { boxOf, outline } from "./outline.js";

/** @import { Box } from "../boxes.js" */
/** @import { Stroke } from "./outline.js" */
/** @typedef {{context: CanvasRenderingContext2D, box: Box, scale: number, inks: Map<string, string>}} Bitmap */

const MARGIN = 0.3; // Of the screen, painted beyond each edge.
const MOST_PIXELS = 12e6;
const SLICE_MS = 6;
const SETTLE_MS = 120;

/** The strokes of the site on show, by id. */
export const strokes = /** @type {Map<number, Stroke>} */ (new Map());

const holder = byId("ink");
/** @type {WeakMap<Stroke, Path2D>} */
const shapes = new WeakMap();
/** @type {Bitmap | null} */
let shown = null;
/** @type {Bitmap | null} */
let coming = null;
let settling = 0;
/** @type {Box[]} */
const erased = [];

/** @param {Stroke} stroke */
export function add(stroke) {
  strokes.set(stroke.id, stroke);
  if (shown) paint(shown, stroke);
  else repaint();
}

/** @param {Stroke} stroke */
export function remove(stroke) {
  strokes.delete(stroke.id);
  if (erased.push(boxOf(stroke)) > 1) return;
  // One sweep of the eraser may take many strokes, and they are repainted as one patch.
  queueMicrotask(() => {
    const patch = erased.splice(0).reduce(union);
    for (const bitmap of [shown, coming]) if (bitmap) repaintPatch(bitmap, patch);
  });
}

/**
 * Show the line that is being drawn. It has a canvas to itself, so that the map is not painted again under it.
 * @param {Stroke | null} stroke
 */
export function showWet(stroke) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("wet-ink"));
  const context = canvas.getContext("2d");
  const { box, zoom } = view();
  const scale = zoom * devicePixelRatio;
  const [width, height] = [box[2] - box[0], box[3] - box[1]].map((length) => Math.round(length * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context?.resetTransform();
  context?.clearRect(0, 0, width, height);
  if (!context || !stroke) return;
  context.setTransform(scale, 0, 0, scale, -box[0] * scale, -box[1] * scale);
  context.fillStyle = inkOf(stroke);
  context.fill(new Path2D(outline(stroke)));
}

/** @type {(stroke: Stroke) => string} */
const inkOf = ({ colour }) => getComputedStyle(holder).getPropertyValue(`--pen-${colour}`);

export function clear() {
  strokes.clear();
  repaint();
}

/** Paint afresh out of sight, a few milliseconds at a time, and then change over. */
export async function repaint() {
  const bitmap = strokes.size ? blank() : null;
  releaseContext(coming?.context);
  coming = bitmap;
  holder.dataset.painting = "true";
  if (bitmap) {
    let [until, count] = [performance.now() + SLICE_MS, 0];
    // A Map's iterator meets whatever is added meanwhile.
    for (const stroke of strokes.values()) {
      if (!paint(bitmap, stroke) || ++count % 8) continue;
      bitmap.context.getImageData(0, 0, 1, 1); // A canvas puts its work off until it is read.
      if (performance.now() < until) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (coming !== bitmap) return;
      until = performance.now() + SLICE_MS;
    }
  }
  releaseContext(shown?.context);
  [shown, coming] = [bitmap, null];
  holder.replaceChildren(...(bitmap ? [bitmap.context.canvas] : []));
  holder.dataset.painting = "false";
}

/** @returns {Bitmap | null} */
function blank() {
  const { box, zoom } = view();
  const [across, down] = [box[2] - box[0], box[3] - box[1]];
  const [left, top] = [box[0] - MARGIN * across, box[1] - MARGIN * down];
  const [width, height] = [across, down].map((length) => length * (1 + 2 * MARGIN));
  const scale = Math.min(zoom * devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  canvas.style.transform = `translate(${left}px, ${top}px) scale(${1 / scale})`;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  return context && { context, box: [left, top, left + width, top + height], scale, inks: new Map() };
}

/**
 * Returns false if the stroke lies outside the box.
 * @param {Bitmap} bitmap
 * @param {Stroke} stroke
 */
function paint({ context, box, inks }, stroke, within = box) {
  if (!overlap(boxOf(stroke), within)) return false;
  const shape = shapes.get(stroke) ?? new Path2D(outline(stroke));
  const ink = inks.get(stroke.colour) ?? inkOf(stroke);
  shapes.set(stroke, shape);
  inks.set(stroke.colour, ink);
  context.fillStyle = ink;
  context.fill(shape);
  return true;
}

/**
 * Paint one patch again. Its edges fall on whole pixels, or they would leave a seam.
 * @param {Bitmap} bitmap
 * @param {Box} box
 */
function repaintPatch(bitmap, box) {
  const { context, scale } = bitmap;
  const patch = /** @type {Box} */ (
    box.map((edge, side) => {
      const origin = bitmap.box[side % 2];
      return origin + (Math.round((edge - origin) * scale) + (side < 2 ? -2 : 2)) / scale;
    })
  );
  const [width, height] = [patch[2] - patch[0], patch[3] - patch[1]];
  context.save();
  context.beginPath();
  context.rect(patch[0], patch[1], width, height);
  context.clip();
  context.clearRect(patch[0], patch[1], width, height);
  for (const stroke of strokes.values()) paint(bitmap, stroke, patch);
  context.restore();
}

moveListeners.push(() => {
  if (!strokes.size) return;
  clearTimeout(settling);
  settling = setTimeout(repaint, SETTLE_MS);
  const { box } = view();
  const covered = shown?.box.every((edge, side) => (side < 2 ? edge <= box[side] : edge >= box[side]));
  if (!covered && !coming) repaint();
});
