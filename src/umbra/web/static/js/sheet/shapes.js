// Reads the SVG that `umbra.art` writes, and no other. DOMParser takes as long over a cell as painting it does.

/** @typedef {{tag: string, attributes: Record<string, string>, children: Shape[], words: string}} Shape */

const TAG = /<(\/?)(\w+)([^>]*)>([^<]*)/g;
const ATTRIBUTE = / ([\w-]+)="([^"]*)"/g;
/** All that Python's `html.escape` writes. @type {Record<string, string>} */
const ESCAPES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };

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
    const words = after.replace(/&[#\w]+;/g, (entity) => ESCAPES[entity] ?? entity);
    /** @type {Shape} */
    const shape = { tag, attributes: {}, children: [], words };
    for (const [, name, value] of inside.matchAll(ATTRIBUTE)) shape.attributes[name] = value;
    open.at(-1)?.children.push(shape);
    if (!inside.endsWith("/")) open.push(shape);
  }
  return open[0];
}
