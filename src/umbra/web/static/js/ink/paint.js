// Painting strokes on a canvas.

import { byId } from "../dom.js";
import { shapeOf } from "./shapes.js";
import { runsOf } from "./strokes.js";

/** @import { Shape } from "./shapes.js" */
/** @import { Stroke } from "./strokes.js" */

/** @type {WeakMap<Stroke, Shape>} */
const shapes = new WeakMap();
/** @type {Map<string, string>} */
const colours = new Map();

/**
 * In map units.
 * @param {CanvasRenderingContext2D} context
 * @param {Stroke} stroke A finished one, unless its shape is given.
 */
export function paint(context, stroke, shape = shapes.get(stroke)) {
  if (!shape) {
    shape = shapeOf(stroke);
    shapes.set(stroke, shape);
  }
  context.globalAlpha = shape.opacity;
  if (shape.fill) {
    context.fillStyle = colourOf(stroke.colour);
    context.fill(shape.path, shape.fill);
  }
  if (!shape.width) return;
  context.strokeStyle = colourOf(stroke.colour);
  context.lineWidth = shape.width;
  context.lineCap = context.lineJoin = "round";
  context.stroke(shape.path);
}

/**
 * As it is shown on this site, in this theme.
 * @param {string} colour
 */
export function colourOf(colour) {
  const shown =
    colours.get(colour) ??
    (getComputedStyle(byId("ink")).getPropertyValue(`--pen-${colour.replace("#", "")}`) || colour);
  colours.set(colour, shown);
  return shown;
}

/** For when the theme or the site has changed. */
export function forgetColours() {
  colours.clear();
}

/**
 * SVG path data for the middle of a stroke's line, or the edge of a fill: enough to mark it out.
 * @param {Stroke} stroke
 */
export function edgeOf(stroke) {
  const end = stroke.kind === "fill" ? "Z" : "h.01";
  return runsOf(stroke)
    .map((run) => `M${run.map(([x, y]) => `${x} ${y}`).join(" ")}${end}`)
    .join("");
}
