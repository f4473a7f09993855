// The pen's entry point: clicks and keys for the tools, and keeping the ink in step with the page.

import { all, announce, byId, closest, on, SPACE, spotOf } from "../dom.js";
import { latest, listeners, refresh } from "../play/api.js";
import { mapPoint, spaceUnder } from "../play/camera.js";
import { isTyping, shortcutOf } from "../shortcuts.js";
import { repaint } from "./canvas.js";
import { editLabel, editSpace } from "./forms.js";
import { eraseWithin, labelsIn } from "./gestures.js";
import "./pointers.js";
import { redo, undo } from "./history.js";
import { newId } from "./outbox.js";
import { nib, pickUp, tool } from "./tools.js";

/** @import { Box } from "../boxes.js" */

/**
 * Edit the label that is in a box, or start one in its middle.
 * @param {Box} box
 */
function labelAt(box) {
  const [x, y] = [Math.round((box[0] + box[2]) / 2), Math.round((box[1] + box[3]) / 2)];
  const fresh = { id: newId(), site: latest?.site ?? "", colour: nib().colour, x, y, text: "" };
  editLabel(labelsIn(box).at(-1)?.label ?? fresh);
}

/** Use the tool in hand on the space under the keyboard's cursor. */
function useAtCursor() {
  const cursor = /** @type {SVGGraphicsElement} */ (all("#cursor")[0]).transform.baseVal;
  const { e: x, f: y } = cursor.length ? cursor[0].matrix : new DOMMatrix();
  /** @type {Box} */
  const box = [x, y, x + SPACE, y + SPACE];
  if (tool === "label") labelAt(box);
  else if (tool === "erase") announce(`Erased ${eraseWithin(box)}`);
  else if (tool === "note") editSpace([x / SPACE, y / SPACE]);
}

/**
 * With a tool in hand, these keys are the pen's and never the game's. Returns false for any other.
 * @param {KeyboardEvent} event
 */
function handle(event) {
  const key = shortcutOf(event);
  if (key === "escape") pickUp("play");
  else if (key === "undo") undo();
  else if (key === "redo") redo();
  else if (key !== "enter" && key !== " ") return false;
  else if (closest(event, "button:focus-visible, a, summary, input")) return false;
  else useAtCursor();
  return true;
}

addEventListener(
  "keydown",
  (event) => {
    if (tool === "play" || isTyping(event) || document.querySelector("dialog[open]") || !handle(event))
      return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

on("click", "#blotter", (_, event) => {
  const { x, y } = mapPoint(event);
  if (tool === "label") labelAt([x, y, x, y]);
  else if (tool === "note") editSpace(spaceUnder(event));
});
// A tool's key leaves the focus on the map, ready for Enter.
on("click", "[data-tool]", (_, event) => event.isTrusted || byId("map").focus({ preventScroll: true }));
on("contextmenu", "#map", (_, event) => {
  if (!latest?.site) return;
  event.preventDefault();
  if (event.button === 2 && !closest(event, "#blotter")) editSpace(spaceUnder(event));
});
on("click", "#map .pin", (pin) => editSpace(spotOf(pin)));
on("click", "#pen-undo", undo);
on("click", "#pen-redo", redo);

listeners.frame.push((frame, { arrived }) => {
  if (!arrived) return;
  byId("pen-bar").hidden = !frame.site;
  const dark = all("[data-dark-site]").length > 0;
  byId("ink").classList.toggle("dark-site", dark);
});
document.addEventListener("themechange", () => Promise.all([repaint(), refresh()]));
