// The pen's own undo and redo, for strokes and labels. The game's Undo never touches either.

import { announce, byId } from "../dom.js";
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

/** @param {Edit} edit One that has been carried out. */
export function remember(edit) {
  if (![edit.added, edit.removed].some(({ strokes, labels }) => strokes.length || labels.length)) return;
  done.push(edit);
  undone.length = 0;
  showButtons();
}

/**
 * Resolves to why the labels could not be changed, or to nothing.
 * @param {Label[]} added
 * @param {Label[]} removed
 */
export async function relabel(added, removed) {
  const before = new Map(removed.map(({ id, text }) => [id, text]));
  const written = added.map((label) => ({ do: "label", label, was: before.get(label.id) ?? "" }));
  for (const { id } of added) before.delete(id);
  const refusal = await sendToJournal([{ do: "erase", ids: [...before.keys()] }, ...written]);
  if (!refusal) await refresh();
  return refusal?.message ?? "";
}

export const undo = () => reverse(done, undone, "Undone");
export const redo = () => reverse(undone, done, "Redone");

/**
 * @param {Edit[]} from
 * @param {Edit[]} to
 * @param {string} word
 */
async function reverse(from, to, word) {
  const edit = from.pop();
  if (!edit) return;
  const { added, removed } = edit;
  const problem =
    added.labels.length + removed.labels.length && (await relabel(removed.labels, added.labels));
  if (problem) {
    from.push(edit);
    return toast(problem);
  }
  for (const stroke of added.strokes) change(stroke, true);
  for (const stroke of removed.strokes) change(stroke, false);
  to.push({ added: removed, removed: added });
  announce(word);
  showButtons();
}

function showButtons() {
  byId("pen-undo").ariaDisabled = String(!done.length);
  byId("pen-redo").ariaDisabled = String(!undone.length);
}
