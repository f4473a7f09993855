// Which pointer holds the pen. A palm is ignored, two fingers move the map, and so does one beside a stylus.

import { byId, on } from "../dom.js";
import { explain } from "../play/tips.js";
import { placeOf } from "./overlay.js";
import { listeners, tool } from "./toolbar.js";
import { TOOLS } from "./tools/index.js";

const PALM_PIXELS = 90; // Some screens report a fingertip at over 80.
const STYLUS_NEAR_MS = 500;
const STYLUS_IN_HAND_MS = 20_000;
const PINCH_MS = 300; // A second finger this soon after the first means a pinch; any later, a palm.
const ERASER_END = 32;

const map = byId("map");
/** @type {{down: PointerEvent, gesture: import("./tools/index.js").Gesture} | null} */
let held = null;
/** Touches on the map, and whether each is a palm. */
const touches = /** @type {Map<number, boolean>} */ (new Map());
let stylusSeen = -Infinity;
/** The mouse or stylus that is over the map. @type {PointerEvent | null} */
let hovering = null;

/** While Space is held, a drag moves the map whatever the tool. */
const takesDrags = () => Boolean(TOOLS[tool].press) && !byId("blotter").classList.contains("panning");

export const pointerPlace = () => hovering && placeOf(hovering);
export const isPressed = () => held !== null;

/** @param {"finish" | "abandon"} how */
export function release(how) {
  const gesture = held?.gesture;
  held = null;
  gesture?.[how]();
}

/** @param {PointerEvent} event */
function isPalm({ width, height, timeStamp }) {
  const stylusNear = held?.down.pointerType === "pen" || timeStamp - stylusSeen < STYLUS_NEAR_MS;
  return stylusNear || Math.max(width, height) > PALM_PIXELS;
}

/** @param {PointerEvent} event */
function touchDown(event) {
  const late =
    held && (held.down.pointerType !== "touch" || event.timeStamp - held.down.timeStamp > PINCH_MS);
  const palm = Boolean(late) || isPalm(event);
  const alone = ![...touches.values()].includes(false);
  touches.set(event.pointerId, palm);
  // The camera hears of every finger, in case a second one joins it.
  if (palm) event.stopPropagation();
  else if (held) release("abandon");
  else if (alone && event.timeStamp - stylusSeen > STYLUS_IN_HAND_MS) take(event);
}

/** @param {PointerEvent} event */
function take(event) {
  release("abandon"); // Whatever a stylus interrupts was the side of its hand.
  const gesture = TOOLS[event.buttons & ERASER_END ? "erase" : tool].press?.(event);
  if (!gesture) return;
  explain(null);
  held = { down: event, gesture };
  byId("blotter").setPointerCapture(event.pointerId);
  gesture.move(event);
}

/** @param {PointerEvent} event */
function down(event) {
  if (!takesDrags()) return;
  if (event.pointerType === "touch") return touchDown(event);
  if (event.button !== 0 && !(event.buttons & ERASER_END)) return;
  event.stopPropagation();
  for (const touch of touches.keys()) touches.set(touch, true);
  take(event);
}

/** @param {PointerEvent} event */
function move(event) {
  const [id, holding] = [event.pointerId, event.pointerId === held?.down.pointerId];
  if (event.pointerType === "pen") stylusSeen = event.timeStamp;
  if (touches.has(id) && isPalm(event)) touches.set(id, true);
  if (holding || touches.get(id)) event.stopPropagation();
  if (holding && touches.get(id)) release("abandon");
  else if (holding) held?.gesture.move(event);
}

/** @param {PointerEvent} event */
function up(event) {
  if (event.pointerType === "pen") stylusSeen = event.timeStamp;
  touches.delete(event.pointerId);
  // A system cancels a touch when it takes it for a palm.
  const palm = event.type === "pointercancel" && event.pointerType === "touch";
  if (event.pointerId === held?.down.pointerId) release(palm ? "abandon" : "finish");
}

map.addEventListener("pointerdown", down, true);
map.addEventListener("pointermove", move, true);
// Unless the touch itself is claimed, an iPad takes a quick Pencil stroke for handwriting, or selects text with it.
for (const type of ["touchstart", "touchmove"]) {
  byId("blotter").addEventListener(type, (event) => takesDrags() && event.preventDefault(), {
    passive: false,
  });
}
addEventListener("pointerup", up, true);
addEventListener("pointercancel", up, true);

/** @param {PointerEvent | null} event */
function hover(event) {
  hovering = event?.pointerType === "touch" ? null : event;
  if (!held) TOOLS[tool].hover?.(pointerPlace());
}

byId("blotter").addEventListener("pointermove", hover);
byId("blotter").addEventListener("pointerleave", () => hover(null));
on("click", "#blotter", (_, event) => TOOLS[tool].click?.(placeOf(event)));
listeners.tool.push(() => {
  release("finish");
  for (const other of Object.values(TOOLS)) other.hover?.(null);
});
