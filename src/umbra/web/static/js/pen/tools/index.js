// The tools, by the names that their buttons have in `data-tool`.

import { eraser } from "./eraser.js";
import { fill } from "./fill.js";
import { pen, wash } from "./freehand.js";
import { room } from "./room.js";
import { select } from "./select.js";
import { box, ellipse, line } from "./shapes.js";
import { stamp } from "./stamp.js";
import { label, note } from "./words.js";

/** @import { Box } from "../../boxes.js" */
/** @import { Place } from "../geometry/polygons.js" */
/**
 * @typedef {object} Gesture What a pointer does between touching the map and leaving it.
 * @property {(event: PointerEvent) => void} move The press itself comes first.
 * @property {() => void} finish
 * @property {() => void} abandon It was a palm, or half of a pinch, or Esc was pressed.
 */
/**
 * @typedef {object} Tool
 * @property {(event: PointerEvent) => Gesture | null} [press] Without this, a drag moves the map.
 * @property {(place: Place) => void} [click]
 * @property {(place: Place | null) => void} [hover]
 * @property {(space: Box) => void} [enter] What Enter does to the space under the keyboard's cursor.
 */

/** @type {Record<string, Tool>} */
export const TOOLS = {
  play: {},
  select,
  pen,
  wash,
  line,
  box,
  ellipse,
  fill,
  stamp,
  erase: eraser,
  label,
  note,
  room,
};
