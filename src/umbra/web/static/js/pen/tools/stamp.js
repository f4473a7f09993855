// Puts down the stamp that was chosen in the drawer. It is then selected, to be moved, resized or flipped.

import { announce, SPACE } from "../../dom.js";
import { showWet } from "../../ink/wet.js";
import { toast } from "../../play/dialogs.js";
import { boxAround, middleOf } from "../geometry/polygons.js";
import { replaceInk } from "../history.js";
import { currentLayer, takesInk } from "../layers.js";
import { placeOf } from "../overlay.js";
import { setSelection } from "../selection.js";
import { chosen } from "../stamp-drawer.js";
import { copiesOf, newId } from "../strokes.js";
import { gridStep, pickUp, snapped } from "../toolbar.js";

/** @import { Place } from "../geometry/polygons.js" */

const FLOOR = 82; // How far down a space its floor is.
const SETTLE = 5; // A stamp this near to the floor stands on it.

/** @type {import("./index.js").Tool} */
export const stamp = {
  press(down) {
    if (!canStamp()) return null;
    let place = placeOf(down);
    return {
      move(event) {
        place = placeOf(event);
        showWet(printAt(place));
      },
      finish: () => putDown(place, down.shiftKey),
      abandon: () => showWet([]),
    };
  },
  hover: (place) => showWet(place ? printAt(place) : []),
  enter: (space) => canStamp() && putDown(middleOf(space), false),
};

function canStamp() {
  if (!chosen) toast("Choose a stamp from the drawer first.");
  return chosen !== null && takesInk(currentLayer());
}

/** @param {Place} place Where its middle is wanted. */
function printAt(place) {
  if (!chosen) return [];
  const box = boxAround(chosen.strokes.flatMap(({ points }) => points));
  const [middle, half] = [middleOf(box)[0], (box[3] - box[1]) / 2];
  const [x, foot] = snapped([place[0], place[1] + half]);
  const floor = SPACE * Math.round((foot - FLOOR) / SPACE) + FLOOR;
  const y = Math.abs(foot - floor) <= (gridStep() ? 2 : SETTLE) ? floor : foot;
  return copiesOf(chosen.strokes, [x - middle, y - box[3]], { layer: currentLayer(), group: newId() });
}

/**
 * @param {Place} place
 * @param {boolean} goesOn The stamp stays in hand.
 */
function putDown(place, goesOn) {
  const print = printAt(place);
  replaceInk([], print);
  showWet([]);
  if (!goesOn) {
    pickUp("select");
    setSelection(print);
  }
  announce(`Stamped ${chosen?.name}`);
}
