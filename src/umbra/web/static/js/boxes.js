// Rectangles.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

/** @type {(a: Box, b: Box) => boolean} */
export const overlap = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** @type {(a: Box, b: Box) => Box} */
export const union = (a, b) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/** @type {(a: Box, b: Box) => Box} */
export const common = (a, b) => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

/** @type {(box: Box, margin: number) => Box} */
export const grown = ([left, top, right, bottom], margin) => [
  left - margin,
  top - margin,
  right + margin,
  bottom + margin,
];
