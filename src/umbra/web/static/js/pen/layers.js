// The layers' menu: which one takes new ink, and which are hidden or locked.

import { all, announce, byId, on } from "../dom.js";
import { isOpen, layerListeners, layers, within } from "../ink/store.js";
import { layerOf } from "../ink/strokes.js";
import { toast } from "../play/dialogs.js";
import { save } from "./outbox.js";

/** @import { Layer } from "../ink/strokes.js" */

export function currentLayer() {
  return /** @type {Layer} */ (
    /** @type {HTMLInputElement} */ (all("#pen-bar [name=layer]:checked")[0]).value
  );
}

/** @param {Layer} layer */
export function chooseLayer(layer) {
  /** @type {HTMLInputElement} */ (all(`#pen-bar [name=layer][value=${layer}]`)[0]).checked = true;
  showLayers();
}

/**
 * If it does not, the player is told why.
 * @param {Layer} layer
 */
export function takesInk(layer) {
  if (isOpen(layer)) return true;
  const [state, remedy] = layers[layer].hidden ? ["hidden", "Show"] : ["locked", "Unlock"];
  toast(`The layer ${layer} the pictures is ${state}. ${remedy} it in Layers to change its ink.`);
  return false;
}

/**
 * The strokes near a box that may be changed, from back to front.
 * @param {import("../boxes.js").Box} box
 */
export const editableIn = (box) => within(box).filter((stroke) => isOpen(layerOf(stroke)));

/** @param {import("../dom.js").PageElement} button */
function meaningOf({ dataset }) {
  return /** @type {{layer: Layer, state: "hidden" | "locked"}} */ ({ ...dataset });
}

function showLayers() {
  for (const button of all("#pen-layers [data-state]")) {
    const { layer, state } = meaningOf(button);
    button.ariaPressed = String(layers[layer][state]);
  }
  byId("pen-layer").textContent = currentLayer();
  byId("play").classList.toggle("closed-layer", !isOpen(currentLayer()));
}

on("click", "#pen-layers [data-state]", (button) => {
  const { layer, state } = meaningOf(button);
  save({ do: "layer", layer, [state]: !layers[layer][state] });
});
on("change", "#pen-layers [name=layer]", () => {
  showLayers();
  announce(`Drawing ${currentLayer()} the pictures`);
});
layerListeners.push(showLayers);
