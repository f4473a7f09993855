// The map's cells, on tiles. Once there is ink to go under the pictures, those have tiles of their own.

import { all, byId } from "../dom.js";
import { changeListeners, LAYERS, within } from "./cells.js";
import { TileGrid } from "./tile-grid.js";

const FIRST_PICTURE = LAYERS.indexOf(byId("picture-tiles").dataset.firstLayer ?? "");

/** How many of the layers are on the lower tiles. */
let below = LAYERS.length;
export const ground = new TileGrid(byId("tiles"), (box) => within(box, 0, below));
export const pictures = new TileGrid(byId("picture-tiles"), (box) => within(box, below, LAYERS.length));
const grids = [ground, pictures];

/** Forget all that is painted, as when the map is of another site. */
export function startAfresh() {
  for (const grid of grids) grid.startAfresh();
}

/** Bring all that is in sight up to date at once, so that a move shows whole. */
export function paintTheScreen() {
  for (const grid of grids) grid.paintTheScreen();
}

/** Twice the tiles take longer to paint, so this waits until it is needed. */
export function separatePictures() {
  if (below === FIRST_PICTURE) return;
  below = FIRST_PICTURE;
  startAfresh();
  paintTheScreen();
}

/**
 * WebKit draws a layer at its own size and then stretches it. So, like the tiles, each SVG sheet is drawn
 * at the size that it is seen, and shrunk by as much as the camera enlarges it.
 * @param {number} zoom
 */
function sharpenSheets(zoom) {
  for (const sheet of all("#world > .sheet")) {
    sheet.setAttribute("viewBox", `0 0 ${1 / zoom} ${1 / zoom}`);
    Object.assign(sheet.style, { scale: String(1 / zoom), transformOrigin: "0 0" });
  }
}

ground.showListeners.push((scale) => sharpenSheets(scale / devicePixelRatio));
changeListeners.push((box) => {
  for (const grid of grids) grid.invalidate(box);
});
