// The label, and "Name & note". Each opens one of the dialogs in `forms.js`.

import { SPACE } from "../../dom.js";
import { latest } from "../../play/api.js";
import { editLabel, editSpace } from "../forms.js";
import { middleOf } from "../geometry/polygons.js";
import { labelsIn } from "../labels.js";
import { newId } from "../strokes.js";
import { nib } from "../toolbar.js";

/** @import { Tool } from "./index.js" */

/** @type {Tool} */
export const label = { click: ([x, y]) => labelAt([x, y, x, y]), enter: labelAt };

/** @type {Tool} */
export const note = {
  click: ([x, y]) => editSpace([Math.floor(x / SPACE), Math.floor(y / SPACE)]),
  enter: ([x, y]) => editSpace([x / SPACE, y / SPACE]),
};

/**
 * Edit the label that is in a box, or start one in its middle.
 * @param {import("../../boxes.js").Box} box
 */
function labelAt(box) {
  const [x, y] = middleOf(box).map(Math.round);
  const fresh = { id: newId(), site: latest?.site ?? "", colour: nib().colour, x, y, text: "" };
  editLabel(labelsIn(box).at(-1) ?? fresh);
}
