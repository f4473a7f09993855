// Every edit to the ink and the labels, with their own undo and redo. The game's Undo never touches either.

import { announce, byId } from "../dom.js";
import { layerOf } from "../ink/strokes.js";
import { takesInk } from "./layers.js";
import { discardRefused, dropListeners, save } from "./outbox.js";
import { isEmpty, redraw, relabelling } from "./redraws.js";

/** @import { Stroke } from "../ink/strokes.js" */
/** @import { Label } from "./labels.js" */
/** @import { JournalCommand } from "./redraws.js" */
/** @typedef {{strokes: Stroke[], labels: Label[], also?: JournalCommand[]}} Ink `also` is done as it comes. */
/** @typedef {{added: Ink, removed: Ink, id?: number}} Edit The id is that of the command which saved it. */

const PATIENCE_MS = 5000; // A connection may hang for minutes before it fails.

/** @type {Edit[]} */
const done = [];
/** @type {Edit[]} */
const undone = [];

/** Each is told what an undo or a redo has brought back. @type {((ink: Ink) => void)[]} */
export const reversalListeners = [];

/** @returns {Edit} */
export function newEdit() {
  return { added: { strokes: [], labels: [] }, removed: { strokes: [], labels: [] } };
}

/**
 * Put some strokes and labels in the place of others, as one step.
 * @param {Stroke[]} erased
 * @param {Stroke[]} drawn
 * @param {Label[]} unwritten
 * @param {Label[]} written
 */
export function replaceInk(erased, drawn, unwritten = [], written = []) {
  commit({ added: { strokes: drawn, labels: written }, removed: { strokes: erased, labels: unwritten } });
}

/**
 * Resolves to why the first try to save it failed, if it did.
 * @param {Edit} edit
 */
export async function commit(edit) {
  if (isEmpty(commandFor(edit))) return;
  undone.length = 0;
  return record(edit, done);
}

/**
 * For a form, which keeps what was typed: an edit that the server will never take is given up. Resolves to why.
 * @param {Edit} edit
 */
export async function commitIfAllowed(edit) {
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const refusal = await Promise.race([commit(edit), patience]);
  if (!refusal?.permanent) return;
  discardRefused(edit.id);
  return refusal;
}

/** @param {Edit} edit */
function commandFor({ removed, added }) {
  const also = [...relabelling(removed.labels, added.labels), ...(added.also ?? [])];
  return redraw(removed.strokes, added.strokes, also);
}

/**
 * @param {Edit} edit
 * @param {Edit[]} edits
 */
function record(edit, edits) {
  const command = commandFor(edit);
  edits.push(Object.assign(edit, { id: command.id }));
  showButtons();
  return save(command);
}

export const undo = () => reverse(done, undone, "Undone");
export const redo = () => reverse(undone, done, "Redone");

/**
 * @param {Edit[]} from
 * @param {Edit[]} to
 * @param {string} word
 */
function reverse(from, to, word) {
  const edit = from.at(-1);
  if (!edit) return;
  const { added, removed } = edit;
  if (![...added.strokes, ...removed.strokes].map(layerOf).every(takesInk)) return;
  from.pop();
  record({ added: removed, removed: added }, to);
  for (const listener of reversalListeners) listener(removed);
  announce(word);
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
