// A part of the map as pixels, each in or out. Fills are found and cut on these, and then traced.

import { newContext, releaseContext } from "../../sheet/painter.js";

/** @import { Box } from "../../boxes.js" */
/** @import { Place } from "./polygons.js" */
/** @typedef {Uint8Array} Mask Row by row, 1 for in. */
/** @typedef {Uint8Array} Cover Row by row, how much of each pixel is painted, up to FULL. */

export const FULL = 255;
const FINEST = 12; // Pixels to a map unit.

export class Raster {
  /**
   * @param {Box} box
   * @param {number} mostPixels In all.
   */
  constructor([left, top, right, bottom], mostPixels) {
    this.left = left;
    this.top = top;
    this.scale = Math.min(FINEST, Math.sqrt(mostPixels / ((right - left) * (bottom - top))));
    this.width = Math.ceil((right - left) * this.scale);
    this.height = Math.ceil((bottom - top) * this.scale);
  }

  /**
   * What a painting covers.
   * @param {(context: CanvasRenderingContext2D) => void} paint It paints in map units.
   * @returns {Cover}
   */
  cover(paint) {
    const { width, height, scale } = this;
    const context = newContext(width, height);
    context.setTransform(scale, 0, 0, scale, -this.left * scale, -this.top * scale);
    paint(context);
    const { data } = context.getImageData(0, 0, width, height);
    releaseContext(context);
    const cover = new Uint8Array(width * height);
    for (let i = 0; i < cover.length; i++) cover[i] = data[4 * i + 3];
    return cover;
  }

  /** @param {Place} point */
  pixelAt([x, y]) {
    return Math.floor((y - this.top) * this.scale) * this.width + Math.floor((x - this.left) * this.scale);
  }

  /**
   * A mask, spread through the pixels that `barred` leaves free.
   * @param {Mask} mask
   * @param {number} reach In map units. With Infinity, it floods.
   * @param {Mask} [barred]
   * @returns {Mask}
   */
  spread(mask, reach, barred) {
    const [{ width }, grown] = [this, mask.slice()];
    const queue = new Int32Array(mask.length);
    let [first, end] = [0, 0];
    for (let i = 0; i < mask.length; i++) if (mask[i]) queue[end++] = i;
    /** @param {number} pixel */
    const take = (pixel) => {
      if (grown[pixel] || barred?.[pixel]) return;
      grown[pixel] = 1;
      queue[end++] = pixel;
    };
    for (let step = 0; step < reach * this.scale && first < end; step++) {
      for (const last = end; first < last; first++) {
        const pixel = queue[first];
        if (pixel % width) take(pixel - 1);
        if ((pixel + 1) % width) take(pixel + 1);
        if (pixel >= width) take(pixel - width);
        if (pixel + width < mask.length) take(pixel + width);
      }
    }
    return grown;
  }

  /**
   * All that can be reached from one pixel.
   * @param {number} pixel
   * @param {Mask} barred
   */
  flood(pixel, barred) {
    const seed = new Uint8Array(barred.length);
    seed[pixel] = 1;
    return this.spread(seed, Infinity, barred);
  }

  /**
   * Whether a mask reaches the left, the top, the right and the bottom.
   * @param {Mask} mask
   */
  edgesReached(mask) {
    const { width, height } = this;
    /** @param {number} x */
    const inColumn = (x) => Array.from({ length: height }, (_, y) => mask[y * width + x]).includes(1);
    return [
      inColumn(0),
      mask.subarray(0, width).includes(1),
      inColumn(width - 1),
      mask.subarray(-width).includes(1),
    ];
  }
}
