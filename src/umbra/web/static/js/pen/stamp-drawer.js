// The drawer of stamps: the parts of the game's pictures, and the player's own.

import { all, announce, byId, on, simulateClick } from "../dom.js";
import { restoreDrafts, sendingDrafts } from "../drafts.js";
import { paint } from "../ink/paint.js";
import { listeners as game } from "../play/api.js";
import { toast } from "../play/dialogs.js";
import { fetchOrThrow, messageOf } from "../requests.js";
import { shortcutOf } from "../shortcuts.js";
import { addStamp, deleteSketch, listStamps, restoreSketch } from "../sketchbook/api.js";
import { middleOf } from "./geometry/polygons.js";
import { selected } from "./selection.js";
import { boxOfAll } from "./strokes.js";
import { listeners, pickUp, tool } from "./toolbar.js";

/** @import { Stroke } from "../ink/strokes.js" */
/** @typedef {{name: string, shelf: string, words: string, strokes: Stroke[], id?: string}} Stamp Only the player's have ids. */

const RETRY_MS = 2000;
const PICTURE_PIXELS = 52;
const MOST_ZOOM = 2.4; // So that a mug still looks smaller than a bed.

const [drawer, shelves] = [byId("stamp-drawer"), byId("stamp-shelves")];
const search = /** @type {HTMLInputElement} */ (byId("stamp-search"));
const naming = /** @type {HTMLDialogElement} */ (byId("stamp-dialog"));
const nameBox = /** @type {HTMLInputElement} */ (byId("stamp-name"));
const nameForm = /** @type {HTMLFormElement} */ (nameBox.form);
/** @type {Map<Element, Stamp>} */
const stamps = new Map();
/** @type {Promise<Stamp[]> | null} */
let ours = null;
/** @type {Stamp | null} */
export let chosen = null;
let removed = "";
let retrying = 0;

/** A picture is painted when it is first scrolled to. */
const sighting = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    sighting.unobserve(target);
    paintPicture(
      /** @type {HTMLCanvasElement} */ (target.firstElementChild),
      stamps.get(target)?.strokes ?? [],
    );
  }
});

/** @type {(canvas: HTMLCanvasElement, strokes: Stroke[]) => void} */
function paintPicture(canvas, strokes) {
  const size = Math.round(PICTURE_PIXELS * devicePixelRatio);
  const context = Object.assign(canvas, { width: size, height: size }).getContext("2d");
  if (!context || !strokes.length) return;
  const box = boxOfAll(strokes);
  const scale = Math.min(MOST_ZOOM * devicePixelRatio, size / Math.max(box[2] - box[0], box[3] - box[1]));
  const [x, y] = middleOf(box);
  context.setTransform(scale, 0, 0, scale, size / 2 - x * scale, size / 2 - y * scale);
  for (const stroke of strokes) paint(context, stroke);
}

/** With no connection it keeps what it has, and an empty one tries again for as long as it is open. */
async function stock() {
  clearTimeout(retrying);
  try {
    ours ??= fetchOrThrow("/stamps").then((response) => response.json());
    const [own, parts] = await Promise.all([listStamps(), ours]);
    shelve([...own.map((sketch) => ({ ...sketch, shelf: "Your own", words: "my mine" })), ...parts]);
  } catch (error) {
    if (stamps.size) return;
    ours = null;
    byId("stamp-status").textContent = messageOf(error);
    retrying = setTimeout(() => drawer.hidden || stock(), RETRY_MS);
  }
}

/** @param {Stamp[]} listed */
function shelve(listed) {
  sighting.disconnect();
  stamps.clear();
  /** @type {Map<string, HTMLElement>} */
  const sections = new Map();
  for (const stamp of listed) {
    const section = sections.get(stamp.shelf) ?? copyOf("stamp-shelf");
    sections.set(stamp.shelf, section);
    all("h2", section)[0].textContent = stamp.shelf;
    const button = copyOf("stamp-button");
    all("span", button)[0].textContent = stamp.name;
    button.ariaPressed = String(stamp === chosen || (stamp.id ?? "none") === chosen?.id);
    section.append(button);
    stamps.set(button, stamp);
    sighting.observe(button);
  }
  shelves.replaceChildren(...sections.values());
  filter();
}

/** @param {string} id Of a template. */
function copyOf(id) {
  return /** @type {HTMLElement} */ (
    /** @type {HTMLTemplateElement} */ (byId(id)).content.children[0].cloneNode(true)
  );
}

/** Show those that have a word beginning with each word sought. "Crates" finds a crate. */
function filter() {
  const sought = search.value
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/(?<=...)e?s$/, ""));
  for (const [button, { name, shelf, words }] of stamps) {
    const known = ` ${name} ${shelf} ${words}`.toLowerCase();
    button.toggleAttribute("hidden", !sought.every((word) => known.includes(` ${word}`)));
  }
  const found = all("[data-stamp]:not([hidden])", shelves);
  byId("stamp-status").textContent = found.length ? "" : "No stamp goes by that name.";
  return found;
}

on("click", "[data-stamp]", (button) => {
  chosen = stamps.get(button) ?? null;
  for (const other of stamps.keys()) other.ariaPressed = String(other === button);
  Object.assign(byId("stamp-remove"), { hidden: !chosen?.id, textContent: "Remove" });
  removed = "";
  pickUp("stamp");
  byId("map").focus({ preventScroll: true });
});
on("input", "#stamp-search", filter);
on("keydown", "#stamp-search", (_, event) => {
  if (shortcutOf(event) === "escape") byId("map").focus({ preventScroll: true });
  if (shortcutOf(event) !== "enter") return;
  const [found, words] = [filter(), search.value.trim().toLowerCase()];
  const best = found.find((button) => stamps.get(button)?.name.toLowerCase().startsWith(words)) ?? found[0];
  if (best) simulateClick(best);
});
on("click", "#stamp-close", () => {
  drawer.hidden = true;
  if (tool === "stamp") pickUp("select");
});
on("click", "#stamp-remove", async (button) => {
  const id = removed || (chosen?.id ?? "");
  try {
    await (removed ? restoreSketch : deleteSketch)(id);
  } catch (error) {
    return toast(messageOf(error));
  }
  removed = removed ? "" : id;
  button.textContent = removed ? "Put back" : "Remove";
  stock();
});
on("click", "#make-stamp", () => {
  byId("stamp-problem").textContent = "";
  restoreDrafts(nameForm);
  naming.showModal();
});
on("submit", "#stamp-dialog form", async (_, event) => {
  event.preventDefault();
  const saved = sendingDrafts(nameForm);
  try {
    await addStamp(nameBox.value, selected);
    saved();
  } catch (error) {
    byId("stamp-problem").textContent = messageOf(error);
    return;
  }
  naming.close();
  [search.value, drawer.hidden] = ["", false];
  await stock();
  shelves.scrollTo(0, 0);
  announce("It is in the drawer");
});
// It stays open while a stamp is being nudged into place.
listeners.tool.push(() => {
  if (tool === "stamp" && drawer.hidden) stock();
  if (tool !== "select") drawer.hidden = tool !== "stamp";
});
// The theme and the site decide what colour ink is.
game.frame.push((_, { arrived }) => arrived && !drawer.hidden && stock());
document.addEventListener("themechange", () => drawer.hidden || stock());
