// Every edit to the ink and the labels, with their own undo and redo. The game's Undo never touches either.

import { announce, byId } from "../dom.js";
import { layerOf } from "../ink/strokes.js";
import { toast } from "../play/dialogs.js";
import { previewLabels, relabel, showLabelsAsSaved } from "./labels.js";
import { takesInk } from "./layers.js";
import { dropListeners, redraw, save } from "./outbox.js";

/** @import { Stroke } from "../ink/strokes.js" */
/** @import { Label } from "./labels.js" */
/** @import { JournalCommand } from "./outbox.js" */
/** @typedef {{strokes: Stroke[], labels: Label[], also?: JournalCommand[]}} Ink `also` is done as it comes. */
/** @typedef {{added: Ink, removed: Ink, id?: number}} Edit The id is that of the command which saved its strokes. */

/** @type {Edit[]} */
const done = [];
/** @type {Edit[]} */
const undone = [];
let queue = Promise.resolve();

/** Each is told what an undo or a redo has brought back. @type {((ink: Ink) => void)[]} */
export const reversalListeners = [];

/** @returns {Edit} */
export function newEdit() {
  return { added: { strokes: [], labels: [] }, removed: { strokes: [], labels: [] } };
}

/** @param {Edit} edit */
function isEmpty({ added, removed }) {
  return ![added, removed].some(({ strokes, labels, also }) => strokes.length || labels.length || also);
}

/**
 * Put some strokes and labels in the place of others, as one step.
 * @param {Stroke[]} erased
 * @param {Stroke[]} drawn
 * @param {Label[]} unwritten
 * @param {Label[]} written
 */
export function replaceInk(erased, drawn, unwritten = [], written = []) {
  const edit = {
    added: { strokes: drawn, labels: written },
    removed: { strokes: erased, labels: unwritten },
  };
  commit(edit);
  previewLabels(written, unwritten);
  inTurn(async () => {
    const refusal = await relabel(written, unwritten);
    if (!refusal) return;
    toast(refusal.message);
    [edit.added.labels, edit.removed.labels] = [[], []];
    showLabelsAsSaved();
  });
}

/** @param {Edit} edit Its strokes are saved here. Its labels are the caller's to save. */
export function commit(edit) {
  if (isEmpty(edit)) return;
  done.push(saved(edit));
  undone.length = 0;
  showButtons();
}

/** @param {Edit} edit */
function saved(edit) {
  const command = { ...redraw(edit.removed.strokes, edit.added.strokes), also: edit.added.also };
  if (command.erase.length || command.draw.length || command.also) save(command);
  return Object.assign(edit, { id: command.id });
}

/**
 * Each waits for the one before, which may have a label to save.
 * @param {() => Promise<void>} task
 */
function inTurn(task) {
  queue = queue.then(task).catch(reportError);
}

export const undo = () => inTurn(() => reverse(done, undone, "Undone"));
export const redo = () => inTurn(() => reverse(undone, done, "Redone"));

/**
 * @param {Edit[]} from
 * @param {Edit[]} to
 * @param {string} word
 */
async function reverse(from, to, word) {
  const edit = from.pop();
  if (!edit) return;
  const { added, removed } = edit;
  if (![...added.strokes, ...removed.strokes].map(layerOf).every(takesInk)) return void from.push(edit);
  const refusal = await relabel(removed.labels, added.labels);
  if (refusal) toast(refusal.message);
  // Labels that another window has changed are no longer this one's to undo, and must not bar what lies beneath.
  if (refusal?.kind === "conflict") [added.labels, removed.labels] = [[], []];
  else if (refusal) return void from.push(edit);
  if (!isEmpty(edit)) {
    to.push(saved({ added: removed, removed: added }));
    for (const listener of reversalListeners) listener(removed);
    announce(word);
  }
  showButtons();
}

function showButtons() {
  byId("pen-undo").ariaDisabled = String(!done.length);
  byId("pen-redo").ariaDisabled = String(!undone.length);
}

// To reverse an edit that never happened would bring back what another window has erased.
dropListeners.push((id) => {
  for (const edits of [done, undone]) edits.splice(0, Infinity, ...edits.filter((edit) => edit.id !== id));
  showButtons();
});
