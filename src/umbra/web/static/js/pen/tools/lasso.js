// The lasso. A drag that hardly bends is taken for the diagonal of a box.

import { areaOf, boxAround, cornersOf, distance, encloses, simplified } from "../geometry/polygons.js";
import { labelsIn } from "../labels.js";
import { editableIn } from "../layers.js";
import { pixels, placeOf, polyline, showOver } from "../overlay.js";
import { selected, selectedLabels, setSelection, withGroups } from "../selection.js";

/** @import { Stroke } from "../../ink/strokes.js" */
/** @import { Place } from "../geometry/polygons.js" */

const SAMPLES = 16; // Of a stroke's points, which is enough to tell how much of it is inside.
const CAUGHT = 0.7; // The share of a stroke, or of a group, that must be.

/**
 * @param {Place} from
 * @param {boolean} isAdding What is selected stays so.
 * @returns {import("./index.js").Gesture}
 */
export function lassoing(from, isAdding) {
  const trail = [from];
  const loop = () => {
    const ends = [from, trail[trail.length - 1]];
    const isStraight = Math.abs(areaOf(trail)) < 0.1 * distance(ends[0], ends[1]) ** 2;
    return isStraight ? cornersOf(boxAround(ends)) : trail;
  };
  if (!isAdding) setSelection([]);
  return {
    move(event) {
      trail.push(placeOf(event));
      const ring = loop();
      showOver("trail", polyline([...ring, ring[0]], "lasso"));
    },
    finish() {
      showOver("trail");
      const ring = simplified(loop(), pixels(2));
      const labels = labelsIn(boxAround(ring)).filter(
        ({ id, x, y }) => encloses(ring, [x, y]) && !selectedLabels.some((label) => label.id === id),
      );
      setSelection([...new Set([...selected, ...caughtBy(ring)])], [...selectedLabels, ...labels]);
    },
    abandon: () => showOver("trail"),
  };
}

/** @param {Place[]} ring */
function caughtBy(ring) {
  /** @type {Map<number | Stroke, {strokes: Stroke[], inside: number, tried: number}>} */
  const things = new Map();
  for (const stroke of withGroups(editableIn(boxAround(ring)))) {
    const thing = things.get(stroke.group || stroke) ?? { strokes: [], inside: 0, tried: 0 };
    things.set(stroke.group || stroke, thing);
    thing.strokes.push(stroke);
    const { points } = stroke;
    for (let i = 0; i < points.length; i += Math.ceil(points.length / SAMPLES), thing.tried++)
      if (encloses(ring, points[i])) thing.inside++;
  }
  return [...things.values()].flatMap(({ strokes, inside, tried }) =>
    inside >= CAUGHT * tried ? strokes : [],
  );
}
