// Reads the SVG that `umbra.art` puts in a cell, and throws on any that `painter.js` would paint wrongly.
// DOMParser takes as long over a cell as painting it does.

/** @typedef {{tag: string, attributes: Record<string, string>, children: Shape[], words: string}} Shape */

const TAG = /<(\/?)([^\s>/]*)([^>]*)>([^<]*)/g;
const ATTRIBUTE = / +([\w-]+)="([^"]*)"|[^ /]+/g;
/** All that Python's `html.escape` writes. @type {Record<string, string>} */
const ESCAPES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };

const ANY = /^/;
const NUMBER = /^-?[\d.]+$/;
const COLOUR = /^(none|#[\da-f]+)$/;
const PLACEMENT = { transform: /^((translate|scale|rotate|matrix)\([-\d.e+ ]+\) ?)+$/, opacity: NUMBER };
const INK = {
  fill: /^(none|#[\da-f]+|url\(#[\w-]+\))$/,
  "fill-rule": /^(evenodd|nonzero)$/,
  stroke: COLOUR,
  "stroke-width": NUMBER,
  "stroke-opacity": NUMBER,
  "stroke-dasharray": /^[\d.]+( [\d.]+)*$/,
  "stroke-linecap": /^round$/,
  "stroke-linejoin": /^round$/,
};
const LETTERING = {
  x: NUMBER,
  y: NUMBER,
  fill: COLOUR,
  stroke: /^none$/,
  "font-size": NUMBER,
  "font-style": /^italic$/,
  "font-weight": NUMBER,
  "text-anchor": /^(start|middle|end)$/,
};
/** Each element that can be painted, and the values that its attributes may have. */
const KNOWN = new Map(
  Object.entries({
    g: INK,
    // A card lying on the map. At its natural size, it is painted as a group.
    svg: { ...INK, xmlns: ANY, width: NUMBER, height: NUMBER, viewBox: ANY, "font-family": /^Atkinson/ },
    path: { ...INK, d: ANY },
    text: LETTERING,
    use: { href: /^#[\w-]+$/ },
  }).map(([tag, attributes]) => [tag, new Map(Object.entries({ ...PLACEMENT, ...attributes }))]),
);

/**
 * A group of all that the markup holds.
 * @param {string} markup
 * @returns {Shape}
 */
export function parse(markup) {
  /** @type {Shape[]} */
  const open = [{ tag: "g", attributes: {}, children: [], words: "" }];
  for (const [, closes, tag, inside, after] of markup.matchAll(TAG)) {
    if (closes) {
      open.pop();
      continue;
    }
    const [known, parent] = [KNOWN.get(tag), open[open.length - 1]];
    if (!known || (parent.tag !== "g" && parent.tag !== "svg"))
      throw new Error(`The painter does not know <${tag}> in <${parent.tag}>.`);
    const words = after.replace(/&[#\w]+;/g, (entity) => ESCAPES[entity] ?? entity);
    /** @type {Shape} */
    const shape = { tag, attributes: {}, children: [], words };
    for (const [written, name, value] of inside.matchAll(ATTRIBUTE)) {
      if (!known.get(name)?.test(value))
        throw new Error(`The painter does not know ${written.trim()} on <${tag}>.`);
      shape.attributes[name] = value;
    }
    const { width, height, viewBox } = shape.attributes;
    if (viewBox && viewBox !== `0 0 ${width} ${height}`)
      throw new Error("The painter does not know a viewBox that scales.");
    parent.children.push(shape);
    if (!inside.endsWith("/")) open.push(shape);
  }
  return open[0];
}
