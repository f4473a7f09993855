// The two layers of ink, each on tiles of its own, so that a pan or a move costs the same however much there is.

import { grown, union } from "../boxes.js";
import { all, byId } from "../dom.js";
import { listeners } from "../play/api.js";
import { TileGrid, wantedScale } from "../sheet/tile-grid.js";
import { separatePictures } from "../sheet/tiles.js";
import { forgetColours, paint } from "./paint.js";
import { changeListeners, within } from "./store.js";
import { boxOf, layerOf } from "./strokes.js";

/** @import { Box } from "../boxes.js" */
/** @import { Painting } from "../sheet/painter.js" */
/** @import { Layer, Stroke } from "./strokes.js" */

/** @type {Layer[]} */
export const LAYERS = ["under", "over"];
const AT_ONCE_MS = 8; // An edit that takes longer to paint is finished in slices.
const MOST_OVERPAINTED = 40;
const MANY = 500; // Strokes, which are then painted again as one box.

/** Strokes that are shown some other way for now. */
export const lifted = /** @type {Set<Stroke>} */ (new Set());

/** @type {Set<Layer>} */
const due = new Set();
const elements = { under: byId("under-ink"), over: byId("ink") };
export const grids = { under: gridOf("under"), over: gridOf("over") };

/** @type {(stroke: Stroke) => Painting} */
export const paintingOf = (stroke) => (context) => paint(context, stroke);

/**
 * Paint again wherever these strokes are, or were.
 * @param {Stroke[]} strokes
 */
export function refresh(strokes) {
  for (const layer of LAYERS) {
    const boxes = strokes.filter((stroke) => layerOf(stroke) === layer).map(boxOf);
    for (const box of boxes.length > MANY ? [boxes.reduce(union)] : boxes)
      grids[layer].invalidate(blurred(box));
    if (!boxes.length || due.has(layer)) continue;
    // One sweep of the eraser may make many changes.
    due.add(layer);
    queueMicrotask(() => due.delete(layer) && grids[layer].paintTheScreen(AT_ONCE_MS));
  }
}

/** @param {Layer} layer */
function gridOf(layer) {
  return new TileGrid(elements[layer], (box) =>
    within(blurred(box), layer)
      .filter((stroke) => !lifted.has(stroke))
      .map(paintingOf),
  );
}

/** A line's soft edge goes a pixel beyond it. @type {(box: Box) => Box} */
export const blurred = (box) => grown(box, 1 / wantedScale());

changeListeners.push((erased, drawn, onTop) => {
  if (drawn.some((stroke) => layerOf(stroke) === "under")) separatePictures();
  if (!onTop || drawn.length > MOST_OVERPAINTED) return refresh([...erased, ...drawn]);
  for (const stroke of drawn) grids[layerOf(stroke)].overpaint(blurred(boxOf(stroke)), paintingOf(stroke));
  refresh(erased);
});
listeners.frame.push((_, { arrived }) => {
  if (!arrived) return;
  const isDark = all("[data-dark-site]").length > 0;
  elements.over.classList.toggle("dark-site", isDark);
  byId("play").classList.toggle("on-dark-site", isDark);
  forgetColours();
  // This waits until the camera is placed.
  queueMicrotask(() => {
    for (const layer of LAYERS) grids[layer].startAfresh();
  });
});
document.addEventListener("themechange", () => {
  forgetColours();
  for (const layer of LAYERS) grids[layer].repaint();
});
