// The line, the box and the ellipse. Shift keeps a line to even angles, and makes squares and circles.

import { showWet } from "../../ink/wet.js";
import { distance } from "../geometry/polygons.js";
import * as shapes from "../geometry/shapes.js";
import { replaceInk } from "../history.js";
import { takesInk } from "../layers.js";
import { pixels, placeOf } from "../overlay.js";
import { newId, newStroke } from "../strokes.js";
import { choice, nib, snapped } from "../toolbar.js";

/** @import { Stroke } from "../../ink/strokes.js" */
/** @import { Place } from "../geometry/polygons.js" */
/** @import { Tool } from "./index.js" */

const LEAST_PIXELS = 3; // A shorter drag is a slip.

export const line = shapeTool(shapes.line, shapes.angled, outlined);
export const box = shapeTool(shapes.box, shapes.squared, filledAsChosen);
export const ellipse = shapeTool(shapes.ellipse, shapes.squared, filledAsChosen);

/** @param {Place[]} edge */
function outlined(edge) {
  return [newStroke({ ...nib(), kind: "line" }, [edge])];
}

/** @param {Place[]} edge */
function filledAsChosen(edge) {
  if (choice("filling") === "none") return outlined(edge);
  if (choice("filling") === "solid") return [newStroke({ ...nib(), kind: "fill" }, [edge])];
  // As the game's own pictures are: a colour, with plain ink round it.
  const inside = newStroke({ ...nib(), kind: "fill", width: 0, group: newId() }, [edge]);
  const order = (inside.order ?? 0) + 1;
  return [inside, newStroke({ ...nib(), kind: "line", colour: "ink", group: inside.group, order }, [edge])];
}

/**
 * @param {shapes.Shape} shape
 * @param {(from: Place, to: Place) => Place} evened
 * @param {(edge: Place[]) => Stroke[]} inked
 * @returns {Tool}
 */
function shapeTool(shape, evened, inked) {
  return {
    press(down) {
      if (!takesInk(nib().layer)) return null;
      const from = snapped(placeOf(down));
      /** @type {Stroke[]} */
      let strokes = [];
      return {
        move(event) {
          const at = snapped(placeOf(event));
          const to = event.shiftKey ? evened(from, at) : at;
          strokes = distance(from, to) < pixels(LEAST_PIXELS) ? [] : inked(shape(from, to));
          showWet(strokes);
        },
        finish() {
          replaceInk([], strokes);
          showWet([]);
        },
        abandon: () => showWet([]),
      };
    },
  };
}
