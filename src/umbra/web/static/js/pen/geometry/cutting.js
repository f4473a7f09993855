// What is left of a line after a round eraser has touched it.

import { between, distance } from "./polygons.js";

/** @import { Place } from "./polygons.js" */

/**
 * The pieces of a line that lie outside a circle.
 * @template {Place} P
 * @param {P[]} line
 * @param {Place} centre
 * @param {number} radius
 */
export function outside(line, centre, radius) {
  /** @type {P[][]} */
  const pieces = [distance(line[0], centre) > radius ? [line[0]] : []];
  for (let i = 1; i < line.length; i++) {
    const [from, to, piece] = [line[i - 1], line[i], pieces[pieces.length - 1]];
    const [enters, leaves] = crossings(from, to, centre, radius);
    if (enters >= 1 || leaves <= 0) piece.push(to);
    else {
      if (enters > 0) piece.push(between(from, to, enters));
      pieces.push(leaves < 1 ? [between(from, to, leaves), to] : []);
    }
  }
  return pieces.filter((piece) => piece.length);
}

/**
 * The shares of the way along a segment at which its line enters and leaves a circle. A miss is at infinity.
 * @type {(from: Place, to: Place, centre: Place, radius: number) => [number, number]}
 */
function crossings(from, to, centre, radius) {
  const [across, down, x, y] = [to[0] - from[0], to[1] - from[1], from[0] - centre[0], from[1] - centre[1]];
  const [a, b, c] = [across ** 2 + down ** 2, x * across + y * down, x ** 2 + y ** 2 - radius ** 2];
  if (!a) return [c > 0 ? Infinity : -Infinity, Infinity];
  const root = Math.sqrt(b * b - a * c);
  return root > 0 ? [(-b - root) / a, (-b + root) / a] : [Infinity, Infinity];
}
