// The ways from the map into Legends: a click on a token; or, while the districts are shown, on any space.

import { all, byId, closest, on, spotOf } from "../dom.js";
import * as storage from "../storage.js";
import { address, latest, refresh, screenOptions } from "./api.js";
import { closeDialog, openSheet } from "./dialogs.js";

const TOKENS = '[data-part^="enemy:"], [data-part^="residents:"]';

/** @param {boolean} wanted */
function showDistricts(wanted) {
  screenOptions.districts = wanted;
  byId("district-tools").classList.toggle("is-hidden", !wanted);
}

/** Tokens let the pointer through to their space. @param {MouseEvent} event */
function isOnToken({ clientX: x, clientY: y }) {
  const boxes = all(TOKENS, byId("map")).map((token) => token.getBoundingClientRect());
  return boxes.some((box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
}

showDistricts(storage.read("districts") === "shown");
on("click", "[data-districts]", () => {
  showDistricts(!screenOptions.districts);
  storage.write("districts", screenOptions.districts ? "shown" : "");
  closeDialog();
  refresh();
});

// In a fight, or while a room is being placed, a click on a space may be a stray order.
byId("map").addEventListener("click", (event) => {
  const space = closest(event, '[data-slot="spaces"] [data-at]');
  if (!space || document.querySelector("#foes, #ghost")) return;
  if (!screenOptions.districts && !isOnToken(event)) return;
  event.stopPropagation(); // Or the rules would open as well.
  openSheet(`${address}/sites/${latest?.site}/spaces/${spotOf(space)}/legends`);
});
