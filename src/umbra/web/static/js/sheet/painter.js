// Paints the SVG that `umbra.art` draws on a canvas. It knows only what cells are made of: groups, paths,
// lettering, patterns and pictures by reference. `shapes.js` rejects the rest. A browser test compares it with SVG.

import { byId } from "../dom.js";
import { parse } from "./shapes.js";

/** @import { Shape } from "./shapes.js" */
/** @typedef {(context: CanvasRenderingContext2D) => void} Painting */
/** @typedef {Record<string, string>} Style An element's attributes, over those that it inherits. */

const BETWEEN_READS = 16;
const FONT = '"Atkinson Hyperlegible", system-ui, sans-serif';
/** @type {Record<string, CanvasTextAlign>} */
const ALIGNMENTS = { start: "left", middle: "center", end: "right" };
/** @type {Map<string, Painting>} */
const pictures = new Map();
/** @type {Map<string, CanvasPattern | null>} */
const patterns = new Map();
/** Canvases to fade groups on, each the size of a tile. @type {CanvasRenderingContext2D[]} */
const spares = [];

/**
 * Kept in main memory, so that painting takes its time at once and can be done a slice at a time.
 * @param {number} width
 * @param {number} height
 */
export function newContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no canvas to spare.");
  return Object.assign(context, { lineCap: "round", lineJoin: "round", textRendering: "geometricPrecision" });
}

/**
 * Safari holds a canvas's memory long after it has left the page, and soon refuses to make more.
 * @param {CanvasRenderingContext2D} [context]
 */
export function releaseContext(context) {
  if (context) Object.assign(context.canvas, { width: 0, height: 0 }).remove();
}

/**
 * Paint some of what is left to paint. Returns false if time ran out.
 * @type {(context: CanvasRenderingContext2D, rest: Iterator<Painting>, until: number) => boolean}
 */
export function paintUntil(context, rest, until) {
  let next = rest.next();
  for (let count = 1; !next.done; count++, next = rest.next()) {
    next.value(context);
    if (count % BETWEEN_READS) continue;
    context.getImageData(0, 0, 1, 1); // A canvas puts its work off until it is read.
    if (performance.now() > until) return false;
  }
  return true;
}

/** The next use of it reads its definition again. @param {string} href */
export function forgetPicture(href) {
  pictures.delete(href);
}

/** @param {string} markup */
export function paintingOf(markup) {
  return group(parse(markup), {});
}

/** @type {(shape: Shape, inherited: Style) => Painting} */
function read(shape, inherited) {
  const { transform, opacity, ...heritable } = shape.attributes;
  const style = { ...inherited, ...heritable };
  const alpha = Number(opacity ?? 1);
  let painting;
  if (shape.tag === "path") painting = path(style, alpha);
  else if (shape.tag === "text") painting = lettering(shape.words, style, alpha);
  else painting = faded(shape.tag === "use" ? picture(style) : group(shape, style), alpha);
  return transform ? transformed(painting, transform) : painting;
}

/** @type {(shape: Shape, style: Style) => Painting} */
function group(shape, style) {
  const children = shape.children.map((child) => read(child, style));
  return (context) => {
    for (const paint of children) paint(context);
  };
}

/** @type {(style: Style) => Painting} */
function picture({ href, ...style }) {
  const painting = pictures.get(href) ?? group(parse(byId(href.slice(1)).innerHTML), style);
  pictures.set(href, painting);
  return painting;
}

/** @type {(style: Style, alpha: number) => Painting} */
function path(style, alpha) {
  const { fill = "black", stroke = "none" } = style;
  const shape = new Path2D(style.d);
  const rule = style["fill-rule"] === "evenodd" ? "evenodd" : "nonzero";
  const width = Number(style["stroke-width"] ?? 1);
  const dashes = style["stroke-dasharray"]?.split(" ").map(Number);
  const strokeAlpha = alpha * Number(style["stroke-opacity"] ?? 1);
  return (context) => {
    if (fill !== "none") {
      context.globalAlpha = alpha;
      context.fillStyle = fill.startsWith("url(#") ? pattern(fill.slice(5, -1), context) : fill;
      context.fill(shape, rule);
    }
    if (stroke === "none" || !width) return;
    context.globalAlpha = strokeAlpha;
    context.strokeStyle = stroke;
    context.lineWidth = width;
    if (dashes) context.setLineDash(dashes);
    context.stroke(shape);
    if (dashes) context.setLineDash([]);
  };
}

/** @type {(words: string, style: Style, alpha: number) => Painting} */
function lettering(words, style, alpha) {
  const font = `${style["font-style"] ?? ""} ${style["font-weight"] ?? ""} ${style["font-size"]}px ${FONT}`;
  return (context) => {
    context.font = font;
    context.textAlign = ALIGNMENTS[style["text-anchor"] ?? "start"];
    context.globalAlpha = alpha;
    context.fillStyle = style.fill;
    context.fillText(words, Number(style.x), Number(style.y));
  };
}

/**
 * One of the page's patterns, at the scale that is being painted.
 * @param {string} id
 * @param {CanvasRenderingContext2D} context
 */
function pattern(id, context) {
  const { a, b } = context.getTransform();
  const element = byId(id);
  const size = ["width", "height"].map((side) => Number(element.getAttribute(side)));
  const [width, height] = size.map((length) => Math.max(1, Math.round(length * Math.hypot(a, b))));
  const key = `${id} ${width} ${height}`;
  if (!patterns.has(key)) {
    const repeat = newContext(width, height);
    repeat.scale(width / size[0], height / size[1]);
    paintingOf(element.innerHTML)(repeat);
    patterns.set(key, context.createPattern(repeat.canvas, "repeat"));
    patterns.get(key)?.setTransform(repeat.getTransform().inverse());
  }
  return patterns.get(key) ?? "transparent";
}

/**
 * A group fades as a whole, so that what it has in front still hides what it has behind.
 * @type {(painting: Painting, alpha: number) => Painting}
 */
function faded(painting, alpha) {
  if (alpha === 1) return painting;
  return (context) => {
    const { width, height } = context.canvas;
    const apart = spares.pop() ?? newContext(width, height);
    apart.resetTransform();
    apart.clearRect(0, 0, width, height);
    apart.setTransform(context.getTransform());
    painting(apart);
    context.save();
    context.resetTransform();
    context.globalAlpha = alpha;
    context.drawImage(apart.canvas, 0, 0);
    context.restore();
    spares.push(apart);
  };
}

/** @type {(painting: Painting, transform: string) => Painting} */
function transformed(painting, transform) {
  const matrix = new DOMMatrix();
  for (const [, kind, list] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const numbers = list.split(" ").map(Number);
    const [first, x = 0, y = 0] = numbers;
    if (kind === "translate") matrix.translateSelf(...numbers);
    else if (kind === "scale") matrix.scaleSelf(...numbers);
    else if (kind === "rotate") matrix.translateSelf(x, y).rotateSelf(first).translateSelf(-x, -y);
    else matrix.multiplySelf(new DOMMatrix(numbers));
  }
  const { a, b, c, d, e, f } = matrix;
  return (context) => {
    context.save();
    context.transform(a, b, c, d, e, f);
    painting(context);
    context.restore();
  };
}
