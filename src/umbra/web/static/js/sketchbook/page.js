// The sketchbook page. Each change is made at once, and the shelves are then fetched again.

import { all, byId, on } from "../dom.js";
import { restoreDrafts, sendingDrafts } from "../drafts.js";
import { fetchOrThrow, fetchPage, messageOf, swap } from "../requests.js";
import { deleteSketch, preferSketch, prepareDrawing, renameSketch, restoreSketch } from "./api.js";

/** @typedef {{sketch: string, entry: string, was: string}} Card */

const address = byId("sketchbook").dataset.address ?? "";
const news = byId("sketchbook-news");

/** @type {Record<string, (card: Card, name: string) => Promise<unknown>>} */
const ACTIONS = {
  use: (card) => setPicture(card, card.sketch),
  stop: (card) => setPicture(card, ""),
  keep: ({ entry }) => prepareDrawing(address, { entry }),
  prefer: ({ sketch }) => preferSketch(sketch),
  delete: ({ sketch }, name) => deleteSketch(sketch).then(() => offerToRestore(sketch, name)),
};

on("click", ".sketch [data-do]", (button) => {
  const name = button.closest(".sketch")?.querySelector("input")?.value ?? "";
  change(() => ACTIONS[button.dataset.do ?? ""](cardOf(button), name));
});

on("click", "#use-all", () =>
  change(async () => {
    for (const card of all("[data-missing]").map(cardOf)) await setPicture(card, card.sketch);
  }),
);

// The shelves stay as they are, since the click that has ended the typing may be on its way to one of them.
for (const type of /** @type {const} */ (["change", "submit"]))
  on(type, ".sketch form", (form, event) => {
    event.preventDefault();
    rename(/** @type {HTMLFormElement} */ (form)).catch(complain);
  });
showDrafts();

/** @param {HTMLFormElement} form */
async function rename(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const [name, saved] = [input.value.trim() || input.defaultValue, sendingDrafts(form)];
  await renameSketch(cardOf(form).sketch, name);
  input.defaultValue = name;
  saved();
  restoreDrafts(form);
}

function showDrafts() {
  for (const form of all(".sketch form")) restoreDrafts(/** @type {HTMLFormElement} */ (form));
}

/** @type {(element: Element) => Card} */
function cardOf(element) {
  return /** @type {Card} */ ({ .../** @type {HTMLElement} */ (element.closest(".sketch")).dataset });
}

/** @type {(card: Card, sketch: string) => Promise<unknown>} */
async function setPicture({ entry, was }, sketch) {
  const { drawing } = await prepareDrawing(address, { entry, sketch });
  return fetchOrThrow(`${address}/jottings`, { jottings: [{ do: "picture", entry, drawing, was }] });
}

/** @param {() => Promise<unknown>} act */
async function change(act) {
  news.replaceChildren();
  await act().catch(complain);
  const page = await fetchPage(`${address}/sketchbook`).catch(complain);
  const focused = document.activeElement?.id;
  if (page) swap(page, "shelves");
  showDrafts();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @type {(sketch: string, name: string) => void} */
function offerToRestore(sketch, name) {
  news.replaceChildren(/** @type {HTMLTemplateElement} */ (byId("deleted")).content.cloneNode(true));
  const [words, button] = all("bdi, button", news);
  words.textContent = name;
  button.addEventListener("click", () => change(() => restoreSketch(sketch)));
  button.focus({ preventScroll: true });
}

/** @param {unknown} error */
function complain(error) {
  const line = { className: "problem", textContent: messageOf(error) };
  news.replaceChildren(Object.assign(document.createElement("p"), line));
}
