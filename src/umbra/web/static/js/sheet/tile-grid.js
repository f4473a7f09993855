// A picture as a grid of small canvases that ride on the map. A change repaints a patch of one or two, and a pan
// only slides them. Those that come near the screen are painted a few milliseconds at a time.

import { common, grown, overlap, union } from "../boxes.js";
import { moveListeners, view } from "../play/camera.js";
import { newContext, paintUntil, releaseContext } from "./painter.js";

/** @import { Box } from "../boxes.js" */
/** @import { Painting } from "./painter.js" */
/** @typedef {{box: Box, stale: Box | null, context?: CanvasRenderingContext2D}} Tile In its tile set's pixels. */
/** @typedef {{scale: number, holder: HTMLElement, tiles: Map<string, Tile>}} TileSet The tiles of one zoom. */
/** @typedef {{tileSet: TileSet, tile: Tile, patch: Box, rest: Iterator<Painting>}} Draft A patch, part painted. */

const [SIDE, AHEAD, KEPT] = [256, 160, 768]; // In pixels: a tile, and how far round the screen they go.
const SETTLE_MS = 120;
const SLICE_MS = 4;

/** Pixels to a map unit. */
export const wantedScale = () => view().zoom * devicePixelRatio;

export class TileGrid {
  /** Each is told the scale of a tile set that comes on show. @type {((scale: number) => void)[]} */
  showListeners = [];
  /** Each is told where the tiles on show have been painted. @type {((box: Box) => void)[]} */
  paintListeners = [];
  #element;
  #within;
  #shown = newTileSet();
  /** After a zoom, the old tile set is stretched until this one is ready. @type {TileSet | null} */
  #coming = null;
  /** A patch may take many slices, so it is painted out of sight. @type {Draft | null} */
  #draft = null;
  #easel = newContext(SIDE, SIDE);
  #nextSlice = 0;
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * @param {HTMLElement} element
   * @param {(box: Box) => Painting[]} within All that shows in a box, from back to front.
   */
  constructor(element, within) {
    this.#element = element;
    this.#within = within;
    element.append(this.#shown.holder);
    let [lastScale, settling] = [wantedScale(), 0];
    moveListeners.push(() => {
      if (lastScale !== wantedScale()) {
        lastScale = wantedScale();
        this.#prepare(null);
        clearTimeout(settling);
        settling = setTimeout(() => this.#shown.scale === wantedScale() || this.repaint(), SETTLE_MS);
      }
      this.#schedule();
    });
  }

  /** Of the tiles on show. */
  get scale() {
    return this.#shown.scale;
  }

  /**
   * Copies the tiles in a box to another canvas, pixel for pixel if that has the same scale.
   * @param {Box} box
   * @returns {Painting[]}
   */
  copies(box) {
    const { scale, tiles } = this.#shown;
    const pixels = inPixels(box, scale);
    return [...tiles.values()].flatMap(({ box: place, context }) => {
      if (!context || isEmpty(common(place, pixels))) return [];
      return (/** @type {CanvasRenderingContext2D} */ target) => {
        const { a, e, f } = target.getTransform();
        const [left, top, right, bottom] = place.map((edge, side) =>
          Math.round(edge * ratio(a, scale) + (side % 2 ? f : e)),
        );
        target.save();
        target.resetTransform();
        target.globalAlpha = 1;
        target.drawImage(context.canvas, left, top, right - left, bottom - top);
        target.restore();
      };
    });
  }

  /** Forget all that is painted, as when the map is of another site. */
  startAfresh() {
    this.#show(newTileSet());
  }

  /** Paint everything again out of sight, and then change over. */
  repaint() {
    this.#prepare(newTileSet());
    this.#schedule();
  }

  /** @param {Box} box Where the picture has changed. */
  invalidate(box) {
    for (const [tile, scale] of this.#tilesAt(box)) invalidate(tile, inPixels(box, scale));
    this.#schedule();
  }

  /**
   * Add something in front of all the rest, which is quicker than painting its box again.
   * @param {Box} box
   * @param {Painting} painting
   */
  overpaint(box, painting) {
    for (const [tile, scale, holder] of this.#tilesAt(box)) {
      if (this.#draft?.tile === tile) invalidate(tile, inPixels(box, scale));
      const context = contextOf(tile, holder);
      context.setTransform(scale, 0, 0, scale, -tile.box[0], -tile.box[1]);
      painting(context);
    }
    for (const listener of this.paintListeners) listener(box);
    this.#schedule();
  }

  /** Bring what is in sight up to date now, so that a change shows whole, unless that takes too long. */
  paintTheScreen(milliseconds = Number.POSITIVE_INFINITY) {
    this.#paint(this.#shown, 0, performance.now() + milliseconds);
  }

  /** Resolves once all that is in sight is up to date. @returns {Promise<void>} */
  painted() {
    this.#schedule();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #schedule() {
    if (this.#nextSlice) return;
    this.#element.dataset.painting = "true";
    this.#nextSlice = setTimeout(() => this.#paintASlice());
  }

  /** What is in sight comes first. */
  #paintASlice() {
    this.#nextSlice = 0;
    const [until, tileSet] = [performance.now() + SLICE_MS, this.#coming ?? this.#shown];
    if (!this.#paint(tileSet, 0, until)) return this.#schedule();
    for (const resolve of this.#waiting.splice(0)) resolve();
    if (this.#coming) return this.#show(this.#coming);
    if (tileSet.scale !== wantedScale()) return;
    if (this.#paint(tileSet, AHEAD, until)) this.#element.dataset.painting = "false";
    else this.#schedule();
  }

  /**
   * Paint the stale patches within a margin of the screen. Returns false if time ran out.
   * @type {(tileSet: TileSet, margin: number, until: number) => boolean}
   */
  #paint(tileSet, margin, until) {
    if (!this.#finishDraft(until)) return false;
    for (const tile of unpainted(tileSet, margin)) {
      if (performance.now() > until) return false;
      this.#startDraft(tileSet, tile);
      if (!this.#finishDraft(until)) return false;
    }
    return true;
  }

  /** @type {(tileSet: TileSet, tile: Tile) => void} */
  #startDraft(tileSet, tile) {
    const [{ scale }, patch, easel] = [tileSet, tile.stale ?? tile.box, this.#easel];
    const paintings = this.#within(inUnits(patch, scale));
    tile.stale = null;
    if (!tile.context && !paintings.length) return; // A tile with nothing in it needs no canvas.
    this.#draft = { tileSet, tile, patch, rest: paintings.values() };
    easel.restore(); // From the last draft's clip.
    easel.save();
    easel.beginPath();
    easel.rect(...rectangle(patch, tile));
    easel.clip();
    easel.clearRect(0, 0, SIDE, SIDE);
    easel.setTransform(scale, 0, 0, scale, -tile.box[0], -tile.box[1]);
  }

  /** @param {number} until */
  #finishDraft(until) {
    if (!this.#draft) return true;
    const { tileSet, tile, patch, rest } = this.#draft;
    if (tileSet.tiles.get(keyOf(tile.box)) === tile) {
      if (!paintUntil(this.#easel, rest, until)) return false;
      const [context, place] = [contextOf(tile, tileSet.holder), rectangle(patch, tile)];
      context.resetTransform();
      context.globalAlpha = 1;
      context.clearRect(...place);
      context.drawImage(this.#easel.canvas, ...place, ...place);
      if (tileSet === this.#shown)
        for (const listener of this.paintListeners) listener(inUnits(patch, tileSet.scale));
    }
    this.#draft = null;
    return true;
  }

  /** @type {(box: Box) => Iterable<[Tile, number, HTMLElement]>} */
  *#tilesAt(box) {
    for (const { scale, tiles, holder } of this.#coming ? [this.#shown, this.#coming] : [this.#shown]) {
      const pixels = inPixels(box, scale);
      for (const tile of tiles.values()) if (!isEmpty(common(tile.box, pixels))) yield [tile, scale, holder];
    }
  }

  /** @param {TileSet | null} tileSet */
  #prepare(tileSet) {
    release(this.#coming);
    this.#coming = tileSet;
  }

  /** @param {TileSet} tileSet */
  #show(tileSet) {
    for (const old of [this.#shown, this.#coming]) if (old !== tileSet) release(old);
    this.#shown.holder.replaceWith(tileSet.holder);
    [this.#shown, this.#coming] = [tileSet, null];
    for (const listener of this.showListeners) listener(tileSet.scale);
    this.#schedule();
  }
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
  tileSet?.tiles.clear();
}

/** @type {(tile: Tile, changed: Box) => void} */
function invalidate(tile, changed) {
  tile.stale = common(tile.box, union(changed, tile.stale ?? changed));
}

/** @type {(tile: Tile, holder: HTMLElement) => CanvasRenderingContext2D} */
function contextOf(tile, holder) {
  if (!tile.context) {
    tile.context = newContext(SIDE, SIDE);
    Object.assign(tile.context.canvas.style, { left: `${tile.box[0]}px`, top: `${tile.box[1]}px` });
    holder.append(tile.context.canvas);
  }
  return tile.context;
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
      const tile = tiles.get(keyOf(box)) ?? { box, stale: box };
      tiles.set(keyOf(box), tile);
      if (tile.stale && overlap(tile.stale, near)) stale.push(tile);
    }
  }
  return stale;
}

/** @type {(box: Box) => boolean} */
const isEmpty = ([left, top, right, bottom]) => left >= right || top >= bottom;

/** A canvas keeps its scale less exactly than we do. @type {(one: number, other: number) => number} */
const ratio = (one, other) => (Math.abs(one / other - 1) < 1e-6 ? 1 : one / other);

/**
 * A shade smaller, so that it comes back as the same pixels.
 * @type {(pixels: Box, scale: number) => Box}
 */
const inUnits = (pixels, scale) => /** @type {Box} */ (grown(pixels, -0.01).map((edge) => edge / scale));

/** @type {(box: Box) => string} */
const keyOf = ([x, y]) => `${x},${y}`;

/** @type {(patch: Box, tile: Tile) => [x: number, y: number, width: number, height: number]} */
const rectangle = ([left, top, right, bottom], { box }) => [
  left - box[0],
  top - box[1],
  right - left,
  bottom - top,
];

/**
 * Whole pixels, or a patch would leave a seam.
 * @type {(box: Box, scale: number) => Box}
 */
export const inPixels = ([left, top, right, bottom], scale) => [
  Math.floor(left * scale),
  Math.floor(top * scale),
  Math.ceil(right * scale),
  Math.ceil(bottom * scale),
];
