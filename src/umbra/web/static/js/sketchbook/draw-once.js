// "Use my drawing for every Barracks": the ink becomes the picture of a whole kind, as one step that can be undone.

import { grown } from "../boxes.js";
import { all, announce, byId, on, SPACE } from "../dom.js";
import { isOpen } from "../ink/store.js";
import { boxOf, crosses } from "../ink/strokes.js";
import { middleOf } from "../pen/geometry/polygons.js";
import { commit, newEdit } from "../pen/history.js";
import { editableIn, takesInk } from "../pen/layers.js";
import { alsoListeners } from "../pen/outbox.js";
import { selected, selectedBox } from "../pen/selection.js";
import { copiesOf } from "../pen/strokes.js";
import { framed } from "../pen/tools/room.js";
import { address, latest, listeners } from "../play/api.js";
import { toast } from "../play/dialogs.js";
import { fetchOrThrow, messageOf } from "../requests.js";
import { preferSketch, prepareDrawing } from "./api.js";

/** @import { Box } from "../boxes.js" */
/** @import { Stroke } from "../ink/strokes.js" */
/** @import { Request, Sketch } from "./api.js" */

const OVERHANG = 14; // Just within umbra.model.sketches.OVERHANG.
const STRAYS = "Ink that runs out of the space is no part of the picture, and stays on the map.";

const dialog = /** @type {HTMLDialogElement} */ (byId("kind-dialog"));
/** The ink that the dialog was opened for. @type {Stroke[]} */
let chosenInk = [];
let isBusy = false;

/** The id of the drawing that the page shows for an entry, if any. @type {(entry: string) => string} */
const drawingOf = (entry) => JSON.parse(all("[data-drawings]")[0]?.dataset.drawings ?? "{}")[entry] ?? "";

/** @type {Record<string, (entry: string, ink: Stroke[]) => Promise<string>>} Each resolves to what it has done. */
const ACTIONS = {
  async use(entry, strokes) {
    if (!strokes.length) throw new Error("Draw something inside the space first.");
    await change({ entry, strokes }, strokes);
    return "Your drawing is in use, and in your sketchbook";
  },
  async revert(entry) {
    await change({ entry }, []);
    return "The game's picture is back. Yours is in your sketchbook";
  },
  async edit(entry) {
    if (!framed || !latest) return "";
    const { ink, bare_at: at } = await prepareDrawing(address, {
      entry,
      lay_at: [latest.site, ...framed.spot],
    });
    const edit = newEdit();
    const layer = isOpen("under") ? "under" : "over";
    if (!takesInk(layer)) return "";
    edit.added.strokes = copiesOf(ink, [0, 0], { layer });
    if (at) [edit.added.also, edit.removed.also] = [true, false].map((on) => [{ do: "bare", at, on }]);
    commit(edit);
    return "Your drawing is ink in this space. When you have changed it, use it again";
  },
};

/**
 * The ink goes as the picture comes, so that it never shows twice.
 * @param {Request} asked
 * @param {Stroke[]} erased
 */
async function change(asked, erased) {
  const [{ entry }, was, edit] = [asked, drawingOf(asked.entry), newEdit()];
  const { drawing, replaces, bare_at: at } = await prepareDrawing(address, asked);
  /** @param {boolean} on */
  const bare = (on) => (at ? [{ do: "bare", at, on }] : []);
  edit.removed.strokes = erased;
  edit.added.also = [{ do: "picture", entry, drawing, was }, ...bare(false)];
  edit.removed.also = [{ do: "picture", entry, drawing: replaces, was: drawing?.id ?? "" }, ...bare(true)];
  commit(edit);
}

/**
 * The ink that keeps to the framed space, and how many strokes run on into others.
 * @param {string} entry A room's picture also takes any fill that runs on along its hall.
 */
function inkInFrame(entry = "") {
  if (!framed) return { ink: [], strays: 0 };
  const [x, y] = framed.spot.map((index) => index * SPACE);
  /** @type {Box} */
  const space = [x, y, x + SPACE, y + SPACE];
  const [left, top, right, bottom] = grown(space, OVERHANG);
  const near = editableIn(grown(space, -1));
  const reachesIn = near.filter((stroke) => crosses(stroke, grown(space, -OVERHANG)));
  const ink = near.filter((stroke) => {
    const box = boxOf(stroke);
    const isBackground = entry.startsWith("room.") && stroke.kind === "fill" && !stroke.group;
    const isInside = box[0] >= left && box[1] >= top && box[2] <= right && box[3] <= bottom;
    return isInside || (isBackground && reachesIn.includes(stroke));
  });
  return { ink, strays: reachesIn.filter((stroke) => !ink.includes(stroke)).length };
}

/** @type {(ink: Stroke[], spot: number[]) => Promise<void>} */
async function chooseKind(ink, spot) {
  try {
    dialog.innerHTML = await (
      await fetchOrThrow(`${address}/sites/${latest?.site}/spaces/${spot}/kinds`)
    ).text();
  } catch (error) {
    return toast(messageOf(error));
  }
  chosenInk = ink;
  showButtons();
  if (!dialog.open) dialog.showModal();
}

/** @type {(button: Element) => string} */
function entryOf(button) {
  const group = /** @type {HTMLElement} */ (button.closest("[data-kind]"));
  return group.querySelector("select")?.value ?? group.dataset.kind ?? "";
}

function showButtons() {
  for (const button of all("[data-draw-once]:not([data-draw-once=use])")) {
    const needsFrame = button.dataset.drawOnce === "edit" && !framed;
    button.toggleAttribute("hidden", needsFrame || !drawingOf(entryOf(button)));
  }
}

on("click", "[data-draw-once]", async (button) => {
  if (isBusy) return;
  isBusy = true;
  const [isInDialog, entry, action] = [
    dialog.contains(button),
    entryOf(button),
    button.dataset.drawOnce ?? "",
  ];
  const { ink, strays } = isInDialog ? { ink: chosenInk, strays: 0 } : inkInFrame(entry);
  try {
    announce(await ACTIONS[action](entry, ink));
    toast(strays && action === "use" ? STRAYS : "");
    dialog.close();
    if (!isInDialog) byId("map").focus({ preventScroll: true }); // The button may be about to go.
  } catch (error) {
    if (isInDialog) byId("kind-problem").textContent = messageOf(error);
    else toast(messageOf(error));
  }
  isBusy = false;
});
on("click", "#room-other-kind", () => framed && chooseKind(inkInFrame().ink, framed.spot));
on("click", "#make-picture", () =>
  chooseKind(
    selected,
    middleOf(selectedBox).map((length) => Math.floor(length / SPACE)),
  ),
);
on("change", "#kind-dialog select", showButtons);

listeners.frame.push(showButtons);
alsoListeners.push((commands) => {
  for (const command of commands) {
    // New colonies take the drawing that was last put to use. It is no loss if that is not noted.
    const drawing = /** @type {Sketch | undefined} */ (command.drawing);
    if (drawing) preferSketch(drawing.id).catch(() => {});
  }
});
