// The drawing, as a grid of small canvases that ride on the map. A move repaints a patch of one or two, and
// a pan only slides them. Those that come near the screen are painted a few milliseconds at a time.

import { common, grown, overlap, union } from "../boxes.js";
import { all, byId } from "../dom.js";
import { moveListeners, view } from "../play/camera.js";
import { changeListeners, within } from "./cells.js";
import { newContext, releaseContext } from "./painter.js";

/** @import { Box } from "../boxes.js" */
/** @typedef {{box: Box, stale: Box | null, context?: CanvasRenderingContext2D}} Tile In its tile set's pixels. */
/** @typedef {{scale: number, holder: HTMLElement, tiles: Map<string, Tile>}} TileSet The tiles of one zoom. */

const [SIDE, AHEAD, KEPT] = [256, 160, 768]; // In pixels: a tile, and how far round the screen they go.
const SETTLE_MS = 120;
const SLICE_MS = 4;

let shown = newTileSet();
/** After a zoom, the old tile set is stretched until this one is ready. @type {TileSet | null} */
let coming = null;
let nextSlice = 0;
let settling = 0;

/** Pixels to a map unit. */
function wantedScale() {
  return view().zoom * devicePixelRatio;
}

/** Forget all that is painted, as when the map is of another site. */
export function startAfresh() {
  show(newTileSet());
}

/** Bring all that is in sight up to date at once, so that a move shows whole. */
export function paintTheScreen() {
  for (const tile of unpainted(shown, 0)) paint(shown, tile);
}

function schedule() {
  byId("tiles").dataset.painting = "true";
  nextSlice = nextSlice || setTimeout(paintASlice);
}

/** What is in sight comes first. */
function paintASlice() {
  nextSlice = 0;
  const [until, tileSet] = [performance.now() + SLICE_MS, coming ?? shown];
  const isSharp = tileSet.scale === wantedScale();
  for (const margin of isSharp && !coming ? [0, AHEAD] : [0]) {
    for (const tile of unpainted(tileSet, margin)) {
      if (performance.now() > until) return schedule();
      paint(tileSet, tile);
    }
  }
  if (coming) show(coming);
  else if (isSharp) byId("tiles").dataset.painting = "false";
}

/** @returns {TileSet} */
function newTileSet() {
  const [scale, holder] = [wantedScale(), document.createElement("div")];
  holder.style.scale = String(1 / scale);
  return { scale, holder, tiles: new Map() };
}

/** @param {TileSet | null} tileSet */
function release(tileSet) {
  for (const tile of tileSet?.tiles.values() ?? []) releaseContext(tile.context);
}

/** @param {TileSet} tileSet */
function show(tileSet) {
  for (const old of [shown, coming]) if (old !== tileSet) release(old);
  [shown, coming] = [tileSet, null];
  byId("tiles").replaceChildren(tileSet.holder);
  sharpenSheets(tileSet.scale / devicePixelRatio);
  schedule();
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

/**
 * The tiles within a margin of the screen that need painting. Those far from it are dropped.
 * @param {TileSet} tileSet
 * @param {number} margin
 */
function unpainted({ scale, tiles }, margin) {
  // Zoomed far out, the screen would take too many of this tile set's tiles. A coarser one is on its way.
  if (scale > 2 * wantedScale()) return [];
  const screen = inPixels(view().box, scale);
  for (const [key, tile] of tiles) {
    if (overlap(tile.box, grown(screen, KEPT))) continue;
    releaseContext(tile.context);
    tiles.delete(key);
  }
  const near = grown(screen, margin);
  const [left, top, right, bottom] = near.map((edge) => SIDE * Math.floor(edge / SIDE));
  const stale = [];
  for (let y = top; y <= bottom; y += SIDE) {
    for (let x = left; x <= right; x += SIDE) {
      /** @type {Box} */
      const box = [x, y, x + SIDE, y + SIDE];
      const tile = tiles.get(`${x},${y}`) ?? { box, stale: box };
      tiles.set(`${x},${y}`, tile);
      if (tile.stale && overlap(tile.stale, near)) stale.push(tile);
    }
  }
  return stale;
}

/**
 * Paint the stale patch of a tile. One with nothing in it needs no canvas.
 * @param {TileSet} tileSet
 * @param {Tile} tile
 */
function paint({ scale, holder }, tile) {
  const [x, y] = tile.box;
  const [left, top, right, bottom] = tile.stale ?? tile.box;
  const paintings = within([left / scale, top / scale, right / scale, bottom / scale]);
  tile.stale = null;
  if (!tile.context && !paintings.length) return;
  if (!tile.context) {
    tile.context = newContext(SIDE, SIDE);
    Object.assign(tile.context.canvas.style, { left: `${x}px`, top: `${y}px` });
    holder.append(tile.context.canvas);
  }
  const { context } = tile;
  context.save();
  context.translate(-x, -y);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.clearRect(left, top, right - left, bottom - top);
  context.scale(scale, scale);
  for (const painting of paintings) painting(context);
  context.restore();
  context.getImageData(0, 0, 1, 1); // A canvas puts its work off until it is read.
}

/**
 * Whole pixels, or a patch would leave a seam.
 * @type {(box: Box, scale: number) => Box}
 */
const inPixels = ([left, top, right, bottom], scale) => [
  Math.floor(left * scale),
  Math.floor(top * scale),
  Math.ceil(right * scale),
  Math.ceil(bottom * scale),
];

function sharpen() {
  release(coming);
  coming = shown.scale !== wantedScale() ? newTileSet() : null;
  schedule();
}

changeListeners.push((box) => {
  for (const { scale, tiles } of coming ? [shown, coming] : [shown]) {
    const changed = inPixels(box, scale);
    for (const tile of tiles.values()) {
      if (overlap(tile.box, changed)) tile.stale = common(tile.box, union(changed, tile.stale ?? changed));
    }
  }
  schedule();
});

let lastScale = wantedScale();
moveListeners.push(() => {
  if (lastScale !== wantedScale()) {
    release(coming);
    [lastScale, coming] = [wantedScale(), null];
    clearTimeout(settling);
    settling = setTimeout(sharpen, SETTLE_MS);
  }
  schedule();
});
