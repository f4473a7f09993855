// From a mask back to outlines.

import { FULL } from "./masks.js";
import { areaOf, simplified } from "./polygons.js";

/** @import { Cover, Mask, Raster } from "./masks.js" */
/** @import { Place } from "./polygons.js" */

const TOLERANCE = 0.3; // In pixels.
const SPECK = 6; // An island or a hole of fewer pixels is dropped.
/** Right, down, left and up. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The rings round a mask's islands and holes, in map units.
 * @param {Raster} raster
 * @param {Mask} mask
 * @param {Cover} beyond Of what bounds the mask. It places an edge to within a part of a pixel.
 * @param {number} mostPoints For all of them together.
 * @returns {Place[][]}
 */
export function traced(raster, mask, beyond, mostPoints) {
  const { left, top, scale } = raster;
  const edges = edgesOf(raster, mask, beyond).filter((ring) => Math.abs(areaOf(ring)) >= SPECK);
  for (let tolerance = TOLERANCE; ; tolerance *= 1.5) {
    const rings = edges
      .map((ring) => simplified([...ring, ring[0]], tolerance))
      .filter((ring) => ring.length > 3);
    if (rings.flat().length <= mostPoints)
      return rings.map((ring) => ring.map(([x, y]) => [left + x / scale, top + y / scale]));
  }
}

/**
 * Walks each edge with the inside on its right.
 * @param {Raster} raster
 * @param {Mask} mask
 * @param {Cover} beyond
 */
function edgesOf({ width, height }, mask, beyond) {
  /** @type {(x: number, y: number) => number} */
  const isIn = (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? 0 : mask[y * width + x]);
  const walked = new Uint8Array(mask.length); // The top edge of each pixel.
  const rings = [];
  for (let start = 0; start < mask.length; start++) {
    if (!mask[start] || mask[start - width] || walked[start]) continue;
    let [x, y, way] = [start % width, Math.floor(start / width), 0];
    /** @type {Place[]} */
    const ring = [];
    while (way || !walked[y * width + x]) {
      if (!way) walked[y * width + x] = 1;
      const [across, down] = WAYS[way];
      const inner = (y + (down + across - 1) / 2) * width + x + (across - down - 1) / 2;
      const outer = beyond[inner + down - across * width] || FULL;
      const out = (FULL - outer - beyond[inner]) / FULL;
      ring.push([x + across / 2 + out * down, y + down / 2 - out * across]);
      [x, y] = [x + across, y + down];
      const onTheRight = isIn(x + (across - down - 1) / 2, y + (down + across - 1) / 2);
      const onTheLeft = isIn(x + (across + down - 1) / 2, y + (down - across - 1) / 2);
      way = (way + (onTheRight ? (onTheLeft ? 3 : 0) : 1)) % 4;
    }
    rings.push(ring);
  }
  return rings;
}
