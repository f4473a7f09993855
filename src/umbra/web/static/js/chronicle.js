// The chronicle page: the player's own entries, and the log under each chapter.

import { byId, on } from "./dom.js";
import { fetchOrThrow, fetchPage, messageOf, swap } from "./requests.js";
import "./exports.js";
import "./replay.js";

const { address } = byId("chronicle").dataset;
const dialog = /** @type {HTMLDialogElement} */ (byId("writing"));
const turn = /** @type {HTMLInputElement} */ (byId("writing-turn"));
const text = /** @type {HTMLTextAreaElement} */ (byId("writing-text"));
/** Words that were not saved, by entry, so that closing the dialog loses nothing. A new entry's key is "". */
const drafts = new Map();
let editing = "";
let id = 0;
/** The entry as this page shows it, so that words saved in another window are not lost unseen. */
let was = "";

on("click", "[data-write]", (button) => {
  editing = button.dataset.writing ?? "";
  // The page picks the id, so that saving twice makes one entry.
  id = Number(editing) || Date.now();
  turn.value = button.dataset.write ?? "";
  turn.max = String(Math.max(Number(turn.dataset.now), Number(turn.value)));
  was = (editing && button.previousElementSibling?.textContent) || "";
  text.value = drafts.get(editing) ?? was;
  byId("writing-problem").textContent = "";
  byId("writing-delete").hidden = !editing;
  dialog.showModal();
});

/** @param {string} words None, to delete the entry. */
async function save(words) {
  try {
    const command = { do: "entry", id, turn: Number(turn.value), text: words, was };
    await fetchOrThrow(`${address}/jottings`, { jottings: [command] });
    swap(await fetchPage(`${address}/chronicle`), "story");
  } catch (error) {
    byId("writing-problem").textContent = messageOf(error);
    return;
  }
  drafts.delete(editing);
  dialog.close();
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-writing="${id}"]`))?.focus();
}

on("input", "#writing-text", () => drafts.set(editing, text.value));
on("click", "#writing-close", () => dialog.close());
on("click", "#writing-delete", () => confirm("Delete this entry for good?") && save(""));
on("submit", "#writing-form", (_, event) => {
  event.preventDefault();
  save(text.value);
});

on("click", "[data-log] > summary", async (summary) => {
  const place = /** @type {Element} */ (summary.nextElementSibling);
  try {
    place.innerHTML = await (
      await fetchOrThrow(`${address}/chronicle/log/${summary.parentElement?.dataset.log}`)
    ).text();
  } catch (error) {
    place.textContent = messageOf(error);
  }
});

if (location.hash === "#latest")
  document.querySelector(".chapter:nth-last-child(1 of .chapter)")?.scrollIntoView();
