// The strokes in hand. Only what differs from a moment ago is painted, so a long line is as quick as a short one.

import { grown } from "../boxes.js";
import { separatePictures } from "../sheet/tiles.js";
import { flatten, inHand } from "./flat.js";
import { blurred, LAYERS } from "./layers.js";
import { paint } from "./paint.js";
import { shapeOf } from "./shapes.js";
import { layerOf, measure } from "./strokes.js";

/** @import { Stroke } from "./strokes.js" */

// How far back a new point can bend a line: in points, and then in map units.
const [BENT_POINTS, BENT_UNITS] = [3, 4];

/** @type {Stroke[]} */
let shown = [];

/**
 * Show these in place of the last, each on its own layer. They may still be growing.
 * @param {Stroke[]} strokes
 */
export function showWet(strokes) {
  const was = shown;
  shown = strokes.flatMap((stroke) =>
    stroke.points.length ? { ...stroke, points: [...stroke.points] } : [],
  );
  for (const layer of LAYERS)
    inHand[layer] = shown.filter((stroke) => layerOf(stroke) === layer).map(paintingOf);
  if (inHand.under.length) separatePictures();
  for (let i = 0; i < Math.max(was.length, shown.length); i++) {
    const from = Math.max(0, sharedPoints(was[i], shown[i]) - BENT_POINTS);
    for (const stroke of [was[i], shown[i]]) {
      if (stroke)
        flatten(blurred(grown(measure({ ...stroke, points: stroke.points.slice(from) }), BENT_UNITS)));
    }
  }
}

/** @type {(stroke: Stroke) => import("../sheet/painter.js").Painting} */
function paintingOf(stroke) {
  const shape = shapeOf(stroke);
  return (context) => paint(context, stroke, shape);
}

/**
 * How many points at the start of two lines are painted alike.
 * @type {(one?: Stroke, other?: Stroke) => number}
 */
function sharedPoints(one, other) {
  if (!one || !other || one.kind === "fill" || styleOf(one) !== styleOf(other)) return 0;
  const parting = one.points.findIndex((point, i) =>
    point.some((value, axis) => value !== other.points[i]?.[axis]),
  );
  return parting < 0 ? one.points.length : parting;
}

/** @type {(stroke: Stroke) => string} */
const styleOf = ({ kind, layer, colour, width, breaks }) => [kind, layer, colour, width, breaks].join();
