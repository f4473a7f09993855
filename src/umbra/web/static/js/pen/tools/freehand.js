// The pen, and the translucent wash.

import { showWet } from "../../ink/wet.js";
import { distance } from "../geometry/polygons.js";
import { ruled } from "../geometry/shapes.js";
import { replaceInk } from "../history.js";
import { takesInk } from "../layers.js";
import { pixels, placeOf } from "../overlay.js";
import { newId, newStroke } from "../strokes.js";
import { gridStep, nib, snapped } from "../toolbar.js";

/** @import { Stroke } from "../../ink/strokes.js" */
/** @import { Place } from "../geometry/polygons.js" */
/** @import { Gesture, Tool } from "./index.js" */

const STEP_PIXELS = 2.5; // Samples closer than this add only bulk.
const LONGEST = 1000; // Points. A longer line goes on as another stroke, and stays quick to draw.
const WASH_WIDTH = 5; // Times the pen's.
const MAGNET = 0.4; // Of a square. Further from its corners than this, a snapping line may be cutting across.

/** @type {Tool} */
export const pen = { press: () => drawing("pen", nib().width) };
/** @type {Tool} */
export const wash = { press: () => drawing("wash", WASH_WIDTH * nib().width) };

/**
 * @param {"pen" | "wash"} kind
 * @param {number} width
 * @returns {Gesture | null}
 */
function drawing(kind, width) {
  const [style, step] = [{ ...nib(), kind, width, group: 0 }, gridStep()];
  if (!takesInk(style.layer)) return null;
  /** @type {Stroke[]} */
  const full = [];
  /** @type {Place[]} */
  let places = [];
  /** The pointer's last place, if that was too near to keep. @type {Place[]} */
  let tail = [];
  const current = () => newStroke(style, [step ? ruled(places) : [...places, ...tail]]);

  /** @param {PointerEvent} sample */
  function add(sample) {
    const [at, last] = [placeOf(sample), places.at(-1)];
    const place = snapped(at);
    if (sample.pointerType === "pen") place.push(sample.pressure);
    const isNew =
      !last || (distance(place, last) >= pixels(STEP_PIXELS) && distance(at, place) <= MAGNET * step);
    tail = isNew ? [] : [place];
    if (!isNew || places.push(place) < LONGEST) return;
    style.group ||= newId();
    full.push(current());
    places = [place];
  }

  return {
    move(event) {
      const samples = event.getCoalescedEvents?.() ?? [];
      (samples.length ? samples : [event]).forEach(add);
      showWet([...full, current()]);
    },
    finish() {
      replaceInk([], [...full, current()]);
      showWet([]);
    },
    abandon: () => showWet([]),
  };
}
