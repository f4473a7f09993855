// With a tool in hand, these keys are the pen's and never the game's. A button names its own in `data-pen-key`.

import { all, byId, closest, SPACE, simulateClick } from "../dom.js";
import { isTyping, shortcutOf } from "../shortcuts.js";
import { redo, undo } from "./history.js";
import { isPressed, release } from "./pointers.js";
import { hasSelection, setSelection } from "./selection.js";
import { act, nudge } from "./selection-bar.js";
import { closeMenus, pickUp, tool } from "./toolbar.js";
import { TOOLS } from "./tools/index.js";

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const ACTIONS = ["copy", "cut", "paste", "duplicate", "select-all"];

/** @returns {import("../boxes.js").Box} */
function spaceAtCursor() {
  const cursor = /** @type {SVGGraphicsElement} */ (all("#cursor")[0]).transform.baseVal;
  const { e: x, f: y } = cursor.length ? cursor[0].matrix : new DOMMatrix();
  return [x, y, x + SPACE, y + SPACE];
}

/** Esc leaves one thing at a time. */
function leave() {
  if (closeMenus()) return;
  if (hasSelection()) setSelection([]);
  else pickUp("play");
}

/**
 * Returns false if the key means nothing to the pen.
 * @param {KeyboardEvent} event
 */
function handle(event) {
  const key = shortcutOf(event);
  const button = all("[data-pen-key]").find(({ dataset }) => dataset.penKey?.split(" ").includes(key));
  if (isPressed()) {
    if (key === "escape") release("abandon");
    return key !== "";
  }
  if (key === "escape") leave();
  else if (key === "undo") undo();
  else if (key === "redo") redo();
  else if (ACTIONS.includes(key)) act(key);
  else if (button) simulateClick(button);
  else if (key in ARROWS && hasSelection() && !closest(event, "input:focus-visible"))
    nudge(...ARROWS[key], event.shiftKey);
  else if (key !== "enter" && key !== " ") return false;
  else if (closest(event, ":is(button, summary, input):focus-visible, a")) return false;
  else if (key === " ") byId("blotter").classList.add("panning");
  else TOOLS[tool].enter?.(spaceAtCursor());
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
addEventListener(
  "keyup",
  (event) => shortcutOf(event) === " " && byId("blotter").classList.remove("panning"),
);
addEventListener("blur", () => byId("blotter").classList.remove("panning"));
// The keys go to the map once it is touched, and not to whichever control was used last.
byId("blotter").addEventListener("pointerup", () => byId("map").focus({ preventScroll: true }));
