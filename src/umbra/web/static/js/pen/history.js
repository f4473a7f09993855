// The pen's own undo and redo, for strokes and labels. The game's Undo never touches either.

import { all, announce, byId } from "../dom.js";
import { refresh } from "../play/api.js";
import { toast } from "../play/dialogs.js";
import { change, sendToJournal } from "./outbox.js";

/** @import { Stroke } from "./outline.js" */
/** @typedef {{id: number, site: string, colour: string, x: number, y: number, text: string}} Label */
/** @typedef {{strokes: Stroke[], labels: Label[]}} Ink */
/** @typedef {{added: Ink, removed: Ink}} Edit */

/** @type {Edit[]} */
const done = [];
/** @type {Edit[]} */
const undone = [];

/** @returns {Edit} */
export function newEdit() {
  return { added: { strokes: [], labels: [] }, removed: { strokes: [], labels: [] } };
}

/** @param {Edit} edit */
function isEmpty({ added, removed }) {
  return ![added, removed].some(({ strokes, labels }) => strokes.length || labels.length);
}

/** @param {Edit} edit One that has been carried out. */
export function remember(edit) {
  if (isEmpty(edit)) return;
  done.push(edit);
  undone.length = 0;
  showButtons();
}

/**
 * @param {number} id
 * @returns {Label | undefined}
 */
export function labelOnMap(id) {
  const labels = all("#map [data-label]").map(({ dataset }) => JSON.parse(dataset.label ?? ""));
  return labels.find((label) => label.id === id);
}

/**
 * Resolves to why the labels could not be changed, if they could not.
 * @param {Label[]} added
 * @param {Label[]} removed As this page knew them.
 */
export async function relabel(added, removed) {
  const commands = [...new Set([...added, ...removed].map(({ id }) => id))].map((id) => {
    const [label, was] = [added, removed].map((labels) => labels.find((one) => one.id === id));
    return { do: "label", label, was };
  });
  const refusal = commands.length ? await sendToJournal(commands) : null;
  if (commands.length && (!refusal || refusal.kind === "conflict")) await refresh();
  return refusal;
}

/** Each waits for the one before, which may have a label to save. */
let reversing = Promise.resolve();

export function undo() {
  reversing = reversing.then(() => reverse(done, undone, "Undone")).catch(reportError);
}

export function redo() {
  reversing = reversing.then(() => reverse(undone, done, "Redone")).catch(reportError);
}

/**
 * @param {Edit[]} from
 * @param {Edit[]} to
 * @param {string} word
 */
async function reverse(from, to, word) {
  const edit = from.pop();
  if (!edit) return;
  const { added, removed } = edit;
  const refusal = await relabel(removed.labels, added.labels);
  if (refusal) toast(refusal.message);
  // Labels that another window has changed are no longer this one's to undo, and must not bar what lies beneath.
  if (refusal?.kind === "conflict") [added.labels, removed.labels] = [[], []];
  else if (refusal) return void from.push(edit);
  for (const stroke of added.strokes) change(stroke, true);
  for (const stroke of removed.strokes) change(stroke, false);
  if (!isEmpty(edit)) {
    to.push({ added: removed, removed: added });
    announce(word);
  }
  showButtons();
}

function showButtons() {
  byId("pen-undo").ariaDisabled = String(!done.length);
  byId("pen-redo").ariaDisabled = String(!undone.length);
}
