// The chronicle page: the player's own entries, and the log under each chapter.

import { all, byId, on, simulateClick } from "./dom.js";
import { draftsFor, restoreDrafts, sendingDrafts } from "./drafts.js";
import { fetchOrThrow, fetchPage, messageOf, swap } from "./requests.js";
import "./exports.js";
import "./replay.js";
import "./writing-prompts.js";

const { address } = byId("chronicle").dataset;
const dialog = /** @type {HTMLDialogElement} */ (byId("writing"));
const turn = /** @type {HTMLInputElement} */ (byId("writing-turn"));
const text = /** @type {HTMLTextAreaElement} */ (byId("writing-text"));
const form = /** @type {HTMLFormElement} */ (byId("writing-form"));
const ENTRIES = `${address}/entries/`;
let id = 0;
/** The entry as this page shows it, if it is a saved one. @type {{id: number, turn: number, text: string} | null} */
let was = null;

/** @param {number} entry */
function editButton(entry) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`[data-writing="${entry}"]`));
}

/** The entries that have words not yet saved, each with the turn that it is for. */
function drafts() {
  const kept = draftsFor(ENTRIES);
  return [...kept].flatMap(([key, draft]) => {
    if (!key.endsWith("#text") || !draft.text.trim()) return [];
    const entry = Number.parseInt(key, 10);
    const when = kept.get(`${entry}#turn`)?.text || editButton(entry)?.dataset.write || turn.dataset.now;
    return [{ entry, when: when ?? "" }];
  });
}

/** A draft's turn may by now lie inside a long chapter, so each has a button of its own. */
function listDrafts() {
  const buttons = drafts().map(({ entry, when }) => {
    const button = Object.assign(document.createElement("button"), { className: "button" });
    button.textContent = `Go on with your draft for turn ${when}`;
    button.addEventListener("click", () => edit(entry, when));
    return button;
  });
  byId("drafts").replaceChildren(...buttons);
}

/**
 * @param {number} entry
 * @param {string} when Its turn, unless it is saved or drafted with another.
 * @param {string} question The writing prompt that it answers.
 */
function edit(entry, when, question = "") {
  const button = editButton(entry);
  const words = button?.previousElementSibling?.textContent ?? "";
  [id, was] = [entry, button && { id: entry, turn: Number(button.dataset.write), text: words }];
  // A new entry has no saved turn, so its draft keeps the one that is shown.
  [turn.defaultValue, text.defaultValue] = [button?.dataset.write ?? "", words];
  form.dataset.draft = ENTRIES + id;
  restoreDrafts(form);
  turn.value ||= when;
  turn.max = String(Math.max(Number(turn.dataset.now), was?.turn ?? 0));
  byId("writing-question").textContent = question;
  byId("writing-problem").textContent = "";
  byId("writing-delete").hidden = !was;
  if (!dialog.open) dialog.showModal();
}

/** @param {string} words None, to delete the entry. */
async function save(words) {
  const deleting = was && !words.trim();
  if (deleting && !confirm("Delete this entry for good?")) return;
  const command = { do: "entry", id, turn: Number(turn.value), text: deleting ? "" : words || " ", was };
  const dropDrafts = sendingDrafts(form);
  const showStory = async () => swap(await fetchPage(`${address}/chronicle`), "story");
  try {
    await fetchOrThrow(`${address}/jottings`, { jottings: [command] });
    dropDrafts();
    await showStory();
  } catch (error) {
    if (error instanceof Error && error.name === "conflict")
      await showStory().then(() => edit(id, turn.value));
    byId("writing-problem").textContent = messageOf(error);
    return;
  }
  dialog.close();
  editButton(id)?.focus();
}

on("click", "[data-write]", ({ dataset: { write = "", writing, question } }) => {
  const begun = drafts().find(({ entry, when }) => when === write && !editButton(entry));
  // The page picks a new entry's id, so that saving twice makes one entry.
  edit(Number(writing ?? begun?.entry ?? Date.now()), write, question);
});
on("click", "#writing-close", () => dialog.close());
on("click", "#writing-delete", () => save(""));
on("submit", "#writing-form", (_, event) => {
  event.preventDefault();
  save(text.value);
});
dialog.addEventListener("close", listDrafts);
listDrafts();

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
// A turn may lie inside a chapter that began earlier.
if (location.hash.startsWith("#turn-"))
  all(".chapter")
    .find(({ dataset }) => Number(dataset.last) >= Number(location.hash.slice("#turn-".length)))
    ?.scrollIntoView();
// The play page links straight to a prompt's form.
const asked = location.hash.match(/^#answer-(\d+)$/)?.[1];
if (asked) {
  document.getElementById(`turn-${asked}`)?.scrollIntoView();
  for (const button of all(`#turn-${asked} [data-question]`)) simulateClick(button);
}
