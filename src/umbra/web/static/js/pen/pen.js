// The pen's entry point, and what it does to the map while no tool is in hand.

import { byId, closest, on, spotOf } from "../dom.js";
import { latest, listeners, refresh } from "../play/api.js";
import { spaceUnder } from "../play/camera.js";
import "../sketchbook/draw-once.js";
import { editSpace } from "./forms.js";
import { redo, undo } from "./history.js";
import "./keys.js";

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
  if (arrived) byId("pen-bar").hidden = !frame.site;
});
document.addEventListener("themechange", () => refresh());
