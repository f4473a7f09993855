// What a stroke is: see umbra.model.ink. It never changes, so whatever is worked out from one is kept.
//
// The modules of this folder show ink. They save nothing, and know no tool.
//
// strokes.js  boxOf(stroke), runsOf(stroke), layerOf(stroke), crosses(stroke, box), covers(stroke, x, y, reach)
// store.js    strokes                   the site's strokes, by id; read only
//             change(erased, drawn)     ids and strokes. The screen follows
//             clear()
//             within(box, layer?)       those whose boxes meet it, from back to front, hidden or not
//             strokeAt(x, y, reach)     the topmost that can be edited, if any
//             nextOrder()               an `order` above all that there is
//             layers, setLayer(layer, {hidden?, locked?}), isOpen(layer)
//             fetchChanges(site)        resolves to how the server's ink differs: {erased, drawn, hidden, locked}
//             changeListeners           each is told the boxes in which the ink has changed
// paint.js    paint(context, stroke)    on any canvas, in map units; colourOf(colour); edgeOf(stroke), as path data
// wet.js      showWet(strokes)          what is in hand, each on its own layer; [] clears it
// lift.js     lift(strokes)             takes them off their layers as one bitmap, and returns {place(matrix), drop()}.
//                                       `place` takes a DOMMatrix in map units. Call `change` and then `drop`
// ../play/camera.js  frame(box)         fills the screen with a box; one space will do
//
// To save an edit, send {do: "redraw", id, erase: [ids], draw: [strokes]}, and for a layer
// {do: "layer", layer, hidden?, locked?}: see umbra.web.play.journal_commands.

/** @typedef {[x: number, y: number, pressure: number]} Point */
/** @typedef {"under" | "over"} Layer Under the game's pictures, or over them. */
/**
 * @typedef {object} Stroke
 * @property {number} id
 * @property {string} site
 * @property {string} colour One of the seven inks, or #rrggbb in lower case. The game's own follow the theme.
 * @property {number} width Up to 400. Only a fill's, which is its rim, may be 0.
 * @property {Point[]} points Up to 5,000.
 * @property {"pen" | "line" | "wash" | "fill"} [kind] A pen, the default, is smoothed and swells with pressure.
 *   A line is exact and even. A wash is smoothed, even and translucent. A fill is the even-odd inside of its runs.
 * @property {Layer} [layer] Over, by default.
 * @property {number} [order] The higher lies on top. It may be a fraction, and a replacement inherits it.
 * @property {number} [group] Strokes that share one, other than 0, select as one.
 * @property {number[]} [breaks] The indexes of the points at which another run starts, such as a hole.
 */

/** @type {(stroke: Stroke) => Layer} */
export const layerOf = (stroke) => stroke.layer ?? "over";

/**
 * Its unbroken lines, or a fill's edge and holes.
 * @param {Stroke} stroke
 */
export function runsOf({ points, breaks = [] }) {
  return [0, ...breaks].map((start, index) => points.slice(start, breaks[index]));
}
