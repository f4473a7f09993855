// The three ways to drag a selection. Each only says where a pointer takes it.

import { lift } from "../../ink/lift.js";
import { middleOf } from "../geometry/polygons.js";
import { movedLabel, previewLabels, showLabelsAsSaved } from "../labels.js";
import { pixels, placeOf } from "../overlay.js";
import { selected, selectedBox, selectedLabels, showFrame, transformSelection } from "../selection.js";
import { gridStep, snapped } from "../toolbar.js";

/** @import { Place } from "../geometry/polygons.js" */
/** @import { Gesture } from "./index.js" */

const SMALLEST_PIXELS = 6;
const NOTCH_DEGREES = 15;

/**
 * Shift keeps it level or upright.
 * @param {Place} from
 */
export function moving(from) {
  const [left, , , bottom] = selectedBox;
  return dragging(([x, y], isEven) => {
    const corner = snapped([left + x - from[0], bottom + y - from[1]]);
    const [across, down] = [corner[0] - left, corner[1] - bottom];
    const isLevel = Math.abs(across) > Math.abs(down);
    return new DOMMatrix().translate(isEven && !isLevel ? 0 : across, isEven && isLevel ? 0 : down);
  });
}

/**
 * A side stretches it. A corner keeps its proportions, unless Shift is held.
 * @param {Place} from
 * @param {Place} side
 */
export function resizing(from, side) {
  const box = selectedBox;
  const [held, fixed] = [1, -1].map((sign) =>
    [0, 1].map((axis) => box[axis + (sign * side[axis] > 0 ? 2 : 0)]),
  );
  return dragging(([x, y], isFree) => {
    const to = snapped([held[0] + x - from[0], held[1] + y - from[1]]);
    let scales = [0, 1].map((axis) => {
      const span = held[axis] - fixed[axis];
      if (!side[axis] || !span) return 1;
      return Math.max((to[axis] - fixed[axis]) / span, Math.min(1, pixels(SMALLEST_PIXELS) / Math.abs(span)));
    });
    if (side[0] && side[1] && !isFree) {
      const longer = box[2] - box[0] > box[3] - box[1] ? 0 : 1;
      scales = [scales[longer], scales[longer]];
    }
    return new DOMMatrix().scale(scales[0], scales[1], 1, fixed[0], fixed[1]);
  });
}

/**
 * Shift or snapping turns it by notches.
 * @param {Place} from
 */
export function turning(from) {
  const [x, y] = middleOf(selectedBox);
  /** @param {Place} place */
  const bearing = ([u, v]) => (Math.atan2(v - y, u - x) * 180) / Math.PI;
  return dragging((to, isEven) => {
    const notch = isEven || gridStep() ? NOTCH_DEGREES : 1;
    const degrees = notch * Math.round((bearing(to) - bearing(from)) / notch);
    return new DOMMatrix().translate(x, y).rotate(degrees).translate(-x, -y);
  });
}

/**
 * @param {(to: Place, withShift: boolean) => DOMMatrix} matrixFor
 * @returns {Gesture}
 */
function dragging(matrixFor) {
  const lifted = lift(selected);
  let matrix = new DOMMatrix();
  const drop = () => {
    lifted.drop();
    showFrame();
  };
  return {
    move(event) {
      matrix = matrixFor(placeOf(event), event.shiftKey);
      lifted.place(matrix);
      previewLabels(selectedLabels.map((label) => movedLabel(label, matrix)));
      showFrame(matrix);
    },
    finish() {
      if (!matrix.isIdentity) transformSelection(matrix);
      drop();
    },
    abandon() {
      showLabelsAsSaved();
      drop();
    },
  };
}
