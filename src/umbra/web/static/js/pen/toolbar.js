// The tool bar: which tool is in hand, and what it is set to.

import { all, announce, byId, closest, on } from "../dom.js";
import { view } from "../play/camera.js";
import { currentLayer } from "./layers.js";

/** @import { Place } from "./geometry/polygons.js" */

/** "play", or a name in `tools/index.js`. */
export let tool = "play";
let colour = "ink";

export const listeners = {
  /** @type {(() => void)[]} */
  tool: [],
  /** @type {((colour: string) => void)[]} */
  colour: [],
  /** @type {((width: number) => void)[]} */
  width: [],
};

/** @param {string} name Of a group of radio buttons. */
export const choice = (name) =>
  /** @type {HTMLInputElement} */ (all(`#pen-bar [name=${name}]:checked`)[0]).value;

export const nib = () => ({ colour, width: Number(choice("width")), layer: currentLayer() });

/** The side of the squares that ink snaps to, or 0. The graph paper's are halved as the map is zoomed in. */
export function gridStep() {
  const { zoom } = view();
  return byId("pen-snap").ariaPressed !== "true" ? 0 : zoom < 2 ? 20 : zoom < 5 ? 10 : 5;
}

/** @type {(place: Place) => Place} */
export function snapped([x, y]) {
  const step = gridStep();
  return step ? [step * Math.round(x / step), step * Math.round(y / step)] : [x, y];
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
  for (const option of all("[data-for]"))
    option.toggleAttribute("hidden", !option.dataset.for?.split(" ").includes(name));
  for (const button of all("[data-tool]")) {
    button.ariaPressed = String(button.dataset.tool === name);
    if (button.dataset.tool === name) announce(button.dataset.tip ?? "");
  }
  for (const listener of listeners.tool) listener();
}

/** Returns whether one was open. */
export function closeMenus() {
  const open = all("#pen-bar details[open]");
  for (const menu of open) menu.removeAttribute("open");
  return open.length > 0;
}

/** @type {(swatch: import("../dom.js").PageElement, hex: string) => void} */
const tint = (swatch, hex) => swatch.style.setProperty("--swatch", `var(--pen-${hex.slice(1)}, ${hex})`);

/** @param {string} chosen */
function setColour(chosen) {
  colour = chosen;
  const radios = /** @type {HTMLInputElement[]} */ (all("#pen-bar [name=colour]"));
  for (const radio of radios) radio.checked = radio.value === chosen;
  byId("pen-more-colours").classList.toggle("chosen", chosen.startsWith("#"));
  if (chosen.startsWith("#")) {
    tint(byId("pen-more-colours"), chosen);
    /** @type {HTMLInputElement} */ (byId("pen-any-colour")).value = chosen;
  }
  for (const listener of listeners.colour) listener(chosen);
}

/** @param {import("../dom.js").PageElement} input */
const valueIn = (input) => /** @type {HTMLInputElement} */ (input).value;

for (const swatch of all("#pen-more-colours [name=colour]")) tint(swatch, valueIn(swatch));
on("click", "[data-tool]", ({ dataset }) => pickUp(dataset.tool ?? "play"));
on("click", "#pen-bar [name=colour]", (radio, event) => {
  setColour(valueIn(radio));
  if (event.detail) closeMenus();
});
on("change", "#pen-any-colour", (picker) => setColour(valueIn(picker)));
on("click", "#pen-bar [name=width]", () => {
  for (const listener of listeners.width) listener(nib().width);
});
on("click", "#pen-snap", (button) => {
  button.ariaPressed = String(button.ariaPressed !== "true");
  announce(gridStep() ? "Snapping to the grid" : "Not snapping");
});
addEventListener("pointerdown", (event) => closest(event, "#pen-bar details") || closeMenus(), true);
