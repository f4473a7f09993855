// The switch for writing prompts. It holds for every colony in this browser.

import { all, on } from "./dom.js";
import * as storage from "./storage.js";

const KEY = "umbra-writing-prompts";

function apply() {
  const wanted = storage.read(KEY) !== "off";
  // The page hides them until this is set, so that they never flash up for someone who has refused them.
  document.documentElement.classList.toggle("with-writing-prompts", wanted);
  for (const toggle of all("#writing-prompts")) toggle.ariaPressed = String(wanted);
}

/** @param {boolean} wanted */
function choose(wanted) {
  storage.write(KEY, wanted ? "on" : "off");
  apply();
}

on("click", "#writing-prompts", (toggle) => choose(toggle.ariaPressed !== "true"));
on("click", "[data-no-prompts]", (button) => {
  // The button is about to be hidden, and the keyboard should not lose its place.
  const near = button.closest("section")?.querySelector(".chapter-tools summary, #whole-chronicle");
  choose(false);
  if (near instanceof HTMLElement) near.focus({ preventScroll: true });
});
for (const type of ["storage", "pageshow"]) addEventListener(type, apply);
apply();
