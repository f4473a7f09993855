// From a mask back to outlines.

import { areaOf, simplified } from "./polygons.js";

/** @import { Mask, Raster } from "./masks.js" */
/** @import { Place } from "./polygons.js" */

const TOLERANCE = 0.35; // In pixels.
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
 * @param {number} mostPoints For all of them together.
 * @returns {Place[][]}
 */
export function traced(raster, mask, mostPoints) {
  const { left, top, scale } = raster;
  const edges = edgesOf(raster, mask)
    .filter((ring) => Math.abs(areaOf(ring)) >= SPECK)
    .map(softened)
    .map(softened);
  for (let tolerance = TOLERANCE; ; tolerance *= 1.5) {
    const rings = edges
      .map((ring) => simplified([...ring, ring[0]], tolerance))
      .filter((ring) => ring.length > 3);
    if (rings.flat().length <= mostPoints)
      return rings.map((ring) => ring.map(([x, y]) => [left + x / scale, top + y / scale]));
  }
}

/**
 * Without the pixels' steps.
 * @type {(ring: Place[]) => Place[]}
 */
const softened = (ring) =>
  ring.map(([x, y], i) => {
    const [before, after] = [ring[(i || ring.length) - 1], ring[(i + 1) % ring.length]];
    return [(before[0] + x + after[0]) / 3, (before[1] + y + after[1]) / 3];
  });

/**
 * Walks each edge with the inside on its right.
 * @param {Raster} raster
 * @param {Mask} mask
 */
function edgesOf({ width, height }, mask) {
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
      ring.push([x + across / 2, y + down / 2]);
      [x, y] = [x + across, y + down];
      const onTheRight = isIn(x + (across - down - 1) / 2, y + (down + across - 1) / 2);
      const onTheLeft = isIn(x + (across + down - 1) / 2, y + (down - across - 1) / 2);
      way = (way + (onTheRight ? (onTheLeft ? 3 : 0) : 1)) % 4;
    }
    rings.push(ring);
  }
  return rings;
}
