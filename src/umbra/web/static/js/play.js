// The play page's entry point.

import { announce, byId, on } from "./dom.js";
import { latest, listeners, loadSurroundings, refresh } from "./play/api.js";
import { fit, keepInView, moveListeners, panTo, zoom } from "./play/camera.js";
import { paintTheScreen, startAfresh } from "./sheet/tiles.js";
import * as storage from "./storage.js";
import "./play/choices.js";
import "./play/tabs.js";
import "./play/side.js";
import "./play/fight.js";
import "./play/animations.js";
import "./play/keys.js";
import "./reference.js";
import "./exports.js";
import "./ink/flat.js";
import "./writing-prompts.js";
import "./pen/pen.js";
import "./play/commander.js";
import "./play/cyberspace.js";
import "./play/odds.js";
import "./play/danger.js";
import "./play/defeat.js";
import "./play/real-deck.js";
import "./play/filter.js";
import "./play/share.js";
import "./play/legends.js";

const LEGIBLE_ZOOM = 0.7;
let followed = "";
let framed = "";

listeners.frame.push((frame, { moved, arrived, panned }) => {
  if (arrived) fit(frame.bounds, LEGIBLE_ZOOM);
  else if (frame.bounds.join() !== framed) keepInView(frame.bounds, LEGIBLE_ZOOM);
  framed = frame.bounds.join();
  // The camera follows the action when that moves, and otherwise stays where the player put it.
  if (arrived || (moved && frame.focus.join() !== followed)) panTo(frame.focus);
  followed = frame.focus.join();
  if (moved) announce(frame.news);
  // This waits until the camera is placed.
  queueMicrotask(() => {
    if (arrived) startAfresh();
    if (!panned) paintTheScreen();
  });
});
moveListeners.push(loadSurroundings);

on("click", "[data-zoom]", (button) => zoom(Number(button.dataset.zoom)));
on("click", "[data-fit]", () => latest && fit(latest.bounds));
byId("legend").classList.toggle("is-hidden", storage.read("legend") === "away");
on("click", "[data-legend]", () => {
  storage.write("legend", byId("legend").classList.toggle("is-hidden") ? "away" : "");
});
// Another tab may have played meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

// Lettering on a canvas is not drawn again when its font comes.
Promise.allSettled([...document.fonts].map((font) => font.load())).then(async () => {
  await refresh();
  byId("play").append(/** @type {HTMLTemplateElement} */ (byId("pictures-to-come")).content);
});
