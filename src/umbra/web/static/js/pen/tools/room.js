// "Draw this room": frames one space, marks its doors and ladder, and offers something to draw.

import { grown } from "../../boxes.js";
import { all, announce, byId, on, SPACE, simulateClick, spotOf, svg } from "../../dom.js";
import { isOpen, within } from "../../ink/store.js";
import { address, listeners as game, latest } from "../../play/api.js";
import { bookmark, frame } from "../../play/camera.js";
import { toast } from "../../play/dialogs.js";
import { fetchOrThrow, messageOf } from "../../requests.js";
import { commit, newEdit } from "../history.js";
import { chooseLayer, currentLayer } from "../layers.js";
import { alsoListeners } from "../outbox.js";
import { showOver } from "../overlay.js";
import { listeners, pickUp, tool } from "../toolbar.js";

/** @import { Layer } from "../../ink/strokes.js" */
/** @import { Spot } from "../../dom.js" */

const MARGIN = 6;
const FAR = 100 * SPACE;

const panel = byId("room-panel");
/** The space that is framed, and the view and the layer to go back to. @type {{spot: Spot, goBack: () => void, layer: Layer} | null} */
export let framed = null;

/** @type {import("./index.js").Tool} */
export const room = {
  click: ([x, y]) => drawRoom([Math.floor(x / SPACE), Math.floor(y / SPACE)]),
  enter: ([x, y]) => drawRoom([x / SPACE, y / SPACE]),
};

/** @param {Spot} spot */
async function drawRoom(spot) {
  try {
    const response = await fetchOrThrow(`${address}/sites/${latest?.site}/spaces/${spot}/drawing`);
    panel.innerHTML = await response.text();
  } catch (error) {
    toast(messageOf(error));
    panel.innerHTML = byId("room-offline").innerHTML;
  }
  // The game's pictures are drawn with this nib.
  if (!framed) simulateClick(all("#pen-bar .fine")[0]);
  framed = { goBack: bookmark(), layer: currentLayer(), ...framed, spot };
  suggestLayer();
  panel.hidden = false;
  byId("play").classList.add("framing");
  pickUp("pen");
  const [x, y] = spot.map((index) => index * SPACE);
  const veil = `M${x - FAR} ${y - FAR}h${2 * FAR}v${2 * FAR}h${-2 * FAR}ZM${x} ${y}v${SPACE}h${SPACE}v${-SPACE}Z`;
  showOver("guides", svg("path", { class: "veil", d: veil }), ...all("svg.guides > *", panel));
  byId("map").focus({ preventScroll: true });
  announce(
    all("h2, #room-ideas > :not([hidden])", panel)
      .map((part) => part.textContent)
      .join(". "),
  );
  await mapResized();
  frame(grown([x, y, x + SPACE, y + SPACE], MARGIN));
}

/** In an empty outline, ink goes under, so that the ladder and any damage still show. */
function suggestLayer() {
  if (!framed) return;
  const [x, y] = framed.spot.map((index) => index * SPACE);
  const isBlank = !within(grown([x, y, x + SPACE, y + SPACE], -MARGIN), "over").length;
  chooseLayer(all("#room-bare:checked").length && isBlank && isOpen("under") ? "under" : framed.layer);
}

/** The panels that come and go change the map's size, which the camera learns after the next frame. */
const mapResized = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function leave(goesBack = true) {
  if (!framed) return;
  const { goBack, layer } = framed;
  chooseLayer(layer);
  [framed, panel.hidden] = [null, true];
  byId("play").classList.remove("framing");
  showOver("guides");
  if (goesBack) goBack();
}

on("click", "[data-draw-room]", (button) => {
  button.closest("dialog")?.close();
  drawRoom(spotOf(button));
});
on("click", "#room-done", () => pickUp("play"));
on("click", "#room-another", () => {
  const ideas = all("#room-ideas > *");
  const next = (ideas.findIndex((idea) => !idea.hasAttribute("hidden")) + 1) % ideas.length;
  for (const idea of ideas) idea.toggleAttribute("hidden", idea !== ideas[next]);
  announce(ideas[next].textContent ?? "");
});
on("change", "#room-bare", (box) => {
  const [edit, at] = [newEdit(), [latest?.site, ...(framed?.spot ?? [])]];
  const { checked } = /** @type {HTMLInputElement} */ (box);
  [edit.added.also, edit.removed.also] = [checked, !checked].map((on) => [{ do: "bare", at, on }]);
  commit(edit);
  suggestLayer();
});
alsoListeners.push((commands) => {
  for (const { at, on } of commands.filter((command) => command.do === "bare"))
    if (`${at}` === `${latest?.site},${framed?.spot}`)
      for (const box of all("#room-bare:enabled")) Object.assign(box, { checked: on });
});
listeners.tool.push(() => tool === "play" && leave());
game.frame.push((_, { arrived }) => arrived && leave(false));
