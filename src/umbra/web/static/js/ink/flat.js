// With ink, the map is up to four grids of tiles, and sliding them all would take three times as long as one.
// So they are hidden, and copied in order on to a single grid, along with the strokes in hand.

import { byId } from "../dom.js";
import { TileGrid } from "../sheet/tile-grid.js";
import { ground, pictures } from "../sheet/tiles.js";
import { grids } from "./layers.js";
import { changeListeners, layerListeners, layers } from "./store.js";

/** @import { Box } from "../boxes.js" */
/** @import { Painting } from "../sheet/painter.js" */
/** @import { Layer } from "./strokes.js" */

/** @type {Box} */
const EVERYWHERE = [-1e9, -1e9, 1e9, 1e9];

/** What is in hand, above each layer's ink. @type {Record<Layer, Painting[]>} */
export const inHand = { under: [], over: [] };

let isOn = false;
let isDue = false;
const flat = new TileGrid(byId("flat-tiles"), (box) =>
  isOn ? [...ground.copies(box), ...inkIn(box, "under"), ...pictures.copies(box), ...inkIn(box, "over")] : [],
);

/** @type {(box: Box, layer: Layer) => Painting[]} */
const inkIn = (box, layer) => (layers[layer].hidden ? [] : [...grids[layer].copies(box), ...inHand[layer]]);

/**
 * Copy a box again, before the screen is next drawn.
 * @param {Box} box
 */
export function flatten(box) {
  flat.invalidate(isOn ? box : EVERYWHERE);
  isOn = true;
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    flat.paintTheScreen();
    byId("world").classList.add("flattened");
  });
}

for (const grid of [ground, pictures, grids.under, grids.over]) {
  grid.paintListeners.push((box) => isOn && flatten(box));
  grid.showListeners.push((scale) => {
    if (!isOn) return;
    if (flat.scale !== scale) flat.startAfresh();
    flatten(EVERYWHERE);
  });
}
changeListeners.push(() => isOn || flatten(EVERYWHERE));
layerListeners.push(() => isOn && flatten(EVERYWHERE));
