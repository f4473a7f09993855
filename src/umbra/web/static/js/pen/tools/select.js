// Selects by click or lasso. A drag moves the selection or, by a handle, resizes or turns it.

import { overlap } from "../../boxes.js";
import { byId } from "../../dom.js";
import { strokeAt } from "../../ink/store.js";
import { crosses } from "../../ink/strokes.js";
import { boxAround, distance } from "../geometry/polygons.js";
import { labelsIn } from "../labels.js";
import { editableIn } from "../layers.js";
import { pixels, placeOf } from "../overlay.js";
import {
  frameBox,
  handles,
  hasSelection,
  selected,
  selectedLabels,
  setSelection,
  withGroups,
} from "../selection.js";
import { isLooseFill } from "../strokes.js";
import { moving, resizing, turning } from "./dragging.js";
import { lassoing } from "./lasso.js";

/** @import { Place } from "../geometry/polygons.js" */
/** @import { Gesture, Tool } from "./index.js" */

/** How near is near enough, and how far a press may slip and still be a click. */
const [MOUSE_PIXELS, FINGER_PIXELS] = [4, 10];
const CURSORS = ["nwse-resize", "ns-resize", "nesw-resize", "ew-resize"];

/** @type {Tool} */
export const select = {
  press(down) {
    const from = placeOf(down);
    const reach = pixels(down.pointerType === "touch" ? FINGER_PIXELS : MOUSE_PIXELS);
    const [handle, before, labelsBefore] = [handleAt(from, reach), selected, selectedLabels];
    const hit = inkAt(from, reach);
    /** @type {Gesture | null} */
    let drag = null;

    function startDrag() {
      if (handle) return handle.side ? resizing(from, handle.side) : turning(from);
      if (down.shiftKey) return lassoing(from, true);
      if (isInFrame(from)) return moving(from);
      // A room's background is everywhere, and must leave somewhere for a lasso to start.
      if (!hit.labels.length && hit.strokes.every(isLooseFill)) return lassoing(from, false);
      setSelection(hit.strokes, hit.labels);
      return moving(from);
    }

    return {
      move(event) {
        if (distance(from, placeOf(event)) > reach) drag ??= startDrag();
        drag?.move(event);
      },
      finish() {
        if (drag) drag.finish();
        else if (down.shiftKey)
          setSelection(toggled(selected, hit.strokes), toggled(selectedLabels, hit.labels));
        else if (!handle) setSelection(hit.strokes, hit.labels);
      },
      abandon() {
        drag?.abandon();
        setSelection(before, labelsBefore);
      },
    };
  },
  hover(place) {
    byId("blotter").style.cursor = place ? cursorAt(place) : "";
  },
  enter(space) {
    setSelection(withGroups(editableIn(space).filter((stroke) => crosses(stroke, space))), labelsIn(space));
  },
};

/**
 * What a click would select. A near miss counts, unless it lands on something smaller than a background.
 * @param {Place} place
 * @param {number} reach
 */
function inkAt([x, y], reach) {
  const labels = labelsIn([x, y, x, y]).slice(-1);
  const exact = strokeAt(x, y, 0);
  const stroke = exact && !isLooseFill(exact) ? exact : strokeAt(x, y, reach);
  return { labels, strokes: stroke && !labels.length ? withGroups([stroke]) : [] };
}

/** @type {<T extends {id: number}>(chosen: T[], clicked: T[]) => T[]} */
function toggled(chosen, clicked) {
  const ids = new Set(clicked.map(({ id }) => id));
  const others = chosen.filter(({ id }) => !ids.has(id));
  return others.length < chosen.length ? others : [...others, ...clicked];
}

/** @param {Place} place */
const isInFrame = (place) => hasSelection() && overlap(frameBox(), boxAround([place]));

/**
 * Inside the frame a handle is smaller, so that even a tiny selection can be moved.
 * @param {Place} place
 * @param {number} reach
 */
function handleAt(place, reach) {
  const radius = isInFrame(place) ? pixels(7) : pixels(6) + 1.5 * reach;
  const near = handles().filter(({ at }) => distance(at, place) <= radius);
  return near.sort((a, b) => distance(a.at, place) - distance(b.at, place)).at(0);
}

/** @param {Place} place */
function cursorAt(place) {
  const handle = handleAt(place, pixels(MOUSE_PIXELS));
  if (!handle) return isInFrame(place) ? "move" : "";
  if (!handle.side) return "grab";
  const [across, down] = handle.side;
  return CURSORS[across && down ? 1 - across * down : across ? 3 : 1];
}
