// The tool bar: which tool is in hand, and its colour and width.

import { all, announce, byId, on } from "../dom.js";

/** One of play, pen, label, erase and note. */
export let tool = "play";

/** @param {string} name */
const choice = (name) => /** @type {HTMLInputElement} */ (all(`#pen-bar [name=${name}]:checked`)[0]).value;

export function nib() {
  return { colour: choice("colour"), width: Number(choice("width")) };
}

/** @param {string} name */
export function pickUp(name) {
  tool = name;
  byId("pen-bar").dataset.currentTool = byId("blotter").dataset.currentTool = name;
  byId("blotter").hidden = name === "play";
  byId("play").classList.toggle("drawing", name !== "play");
  // Legal spaces are neither shown nor announced while they cannot be chosen.
  for (const marks of all("[data-slot=marks], [data-slot=over-tokens]"))
    marks.classList.toggle("is-hidden", name !== "play");
  for (const button of all("[data-tool]")) {
    button.ariaPressed = String(button.dataset.tool === name);
    if (button.dataset.tool === name) announce(button.dataset.tip ?? "");
  }
}

on("click", "[data-tool]", ({ dataset }) => pickUp(dataset.tool ?? "play"));
on("click", "#pen-bar input", (input) => {
  if (tool !== "pen" && (tool !== "label" || input.matches("[name=width]"))) pickUp("pen");
});
