// Saves ink edit by edit, in order. Until the server has an edit, the browser keeps it, even across a reload.

import { byId, on, svg } from "../dom.js";
import "../ink/layers.js";
import { edgeOf } from "../ink/paint.js";
import { change, clear, fetchChanges, setLayer, strokes } from "../ink/store.js";
import { address, latest, listeners, refresh } from "../play/api.js";
import { toast } from "../play/dialogs.js";
import * as storage from "../storage.js";
import { dropStandIns, showStandIns } from "./labels.js";
import { pixels } from "./overlay.js";
import { combined, redraw } from "./redraws.js";
import { newId } from "./strokes.js";

/** @import { Layer, Stroke } from "../ink/strokes.js" */
/** @import { JournalCommand, Redraw } from "./redraws.js" */
/** @typedef {{do: "layer", layer: Layer, hidden?: boolean, locked?: boolean}} SetLayer */
/** @typedef {{kind: string, message: string, permanent: boolean}} Refusal A permanent one will not pass by itself. */
/** @typedef {{command: Redraw | SetLayer, made: number, refusal?: Refusal}} Pending */

const RETRY_MS = 2000;
const [MOST_HALOS, HALO_PIXELS] = [200, 6];
const STORAGE_PREFIX = `ink:${address}:`;
/** @type {Refusal} */
const OFFLINE = { kind: "offline", message: "UMBRA is not running. Start it again.", permanent: false };

/** By the rest of its key in storage. */
const waiting = /** @type {Map<string, Pending>} */ (new Map());
/** What the gesture under way has changed on the screen. @type {Redraw[]} */
let previews = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let retrying = 0;

/** Each is told the id of an edit that will never be saved. @type {((id: number) => void)[]} */
export const dropListeners = [];
/** Each is told what was saved with an edit. @type {((also: JournalCommand[]) => void)[]} */
export const alsoListeners = [];

/**
 * Resolves to why they were not saved, if they were not.
 * @param {JournalCommand[]} commands
 * @returns {Promise<Refusal | null>}
 */
export async function sendToJournal(commands) {
  try {
    const response = await fetch(`${address}/jottings`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ jottings: commands }),
    });
    const { message, kind } = await response.json();
    return response.ok ? null : { kind, message, permanent: response.status < 500 && kind !== "stale" };
  } catch {
    return OFFLINE;
  }
}

/**
 * Show a change, and save it. Resolves to why the first try failed, if it did.
 * @param {Redraw | SetLayer} command
 */
export async function save(command) {
  const made = Math.max(Date.now(), (inOrder().at(-1)?.[1].made ?? 0) + 1);
  /** @type {Pending} */
  const pending = { command, made };
  keep(String(newId()), pending);
  previews = [];
  show(command);
  report();
  enqueue(flush);
  await queue;
  return pending.refusal;
}

/**
 * Show a step of a gesture, and save nothing yet.
 * @param {Redraw} step
 * @param {boolean} isLast It leaves the ink as the gesture found it.
 */
export function preview(step, isLast = false) {
  if (isLast) previews = [];
  else previews.push(step);
  show(step);
}

/** @param {Redraw | SetLayer} command */
function show(command) {
  if (command.do === "layer") return setLayer(command.layer, command);
  change(command.erase, command.draw.filter(isHere));
  showStandIns(command.also);
}

/** @param {Stroke} stroke */
const isHere = (stroke) => stroke.site === latest?.site;

const inOrder = () => [...waiting].sort(([, a], [, b]) => a.made - b.made);

/** @type {(key: string, pending: Pending) => void} */
function keep(key, pending) {
  waiting.set(key, pending);
  storage.write(STORAGE_PREFIX + key, JSON.stringify(pending));
}

/** @param {string} key */
function forget(key) {
  waiting.delete(key);
  storage.remove(STORAGE_PREFIX + key);
}

/** @param {() => Promise<void>} task */
function enqueue(task) {
  queue = queue.then(task).catch(reportError);
}

async function flush() {
  clearTimeout(retrying);
  /** @type {Refusal | null} */
  let temporary = null;
  let needsFrame = false;
  for (const [key, next] of inOrder()) {
    if (next.refusal?.permanent) continue;
    if (!temporary) absorbRefused(key, next);
    /** @type {Refusal | null} */
    const refusal = temporary ?? (await sendToJournal([next.command]));
    if (refusal?.kind === "conflict" && next.command.do === "redraw") {
      toast(refusal.message);
      for (const listener of dropListeners) listener(next.command.id);
      enqueue(load);
    }
    next.refusal = refusal ?? undefined;
    if (!refusal || refusal.kind === "conflict") forget(key);
    if (!waiting.has(key) && next.command.do === "redraw" && next.command.also?.length) {
      needsFrame = true;
      if (!refusal) for (const listener of alsoListeners) listener(next.command.also);
    }
    if (refusal && !refusal.permanent) temporary = refusal;
  }
  if (needsFrame) await refresh();
  if (temporary) retrying = setTimeout(() => enqueue(flush), RETRY_MS);
  report();
}

/**
 * An edit that alters or undoes a refused one takes its place, since the server has nothing of the first.
 * @param {string} key
 * @param {Pending} next
 */
function absorbRefused(key, next) {
  for (const [earlierKey, { command: earlier, refusal }] of inOrder().reverse()) {
    if (!refusal?.permanent || earlier.do !== "redraw" || next.command.do !== "redraw") continue;
    const both = combined(earlier, next.command);
    if (!both) continue;
    next.command = both;
    keep(key, next);
    forget(earlierKey);
  }
}

/** Show what the server has for this site, and over that, what it has yet to save. */
async function load() {
  const site = latest?.site;
  if (!site) return;
  const saved = await fetchChanges(site).catch(() => null);
  if (site !== latest?.site) return;
  if (saved) {
    change(saved.erased, saved.drawn);
    for (const layer of /** @type {Layer[]} */ (["under", "over"]))
      setLayer(layer, { hidden: saved.hidden.includes(layer), locked: saved.locked.includes(layer) });
  } else setTimeout(() => enqueue(load), RETRY_MS);
  for (const [, { command }] of inOrder()) show(command);
  previews.forEach(show);
  report();
}

/** @param {number} [id] Of the one edit to give up. Otherwise all go that the server will not have. */
export function discardRefused(id) {
  for (const [key, { command, refusal }] of waiting) {
    const own = command.do === "redraw" ? command.id : undefined;
    if (!refusal?.permanent || (id !== undefined && id !== own)) continue;
    forget(key);
    if (own !== undefined) for (const listener of dropListeners) listener(own);
  }
  showUnsavedLabels();
  enqueue(load);
}

function showUnsavedLabels() {
  dropStandIns();
  for (const [, { command }] of inOrder()) if (command.do === "redraw") showStandIns(command.also);
}

function report() {
  const failed = [...waiting.values()].filter(({ refusal }) => refusal);
  const drawn = failed.flatMap(({ command }) => (command.do === "redraw" ? command.draw : []));
  const haloed = drawn.filter(({ id }) => strokes.has(id)).slice(-MOST_HALOS);
  const halos = haloed.map((stroke) =>
    svg("path", { d: edgeOf(stroke), "stroke-width": stroke.width + pixels(HALO_PIXELS) }),
  );
  byId("unsaved-ink").replaceChildren(...halos);
  Object.assign(byId("ink").dataset, { strokes: strokes.size, waiting: waiting.size });
  byId("unsaved").hidden = !failed.length;
  const refusal = failed.at(-1)?.refusal;
  if (!refusal) return;
  const isPlain = failed.every(
    ({ command }) => command.do === "redraw" && command.draw.length === 1 && !command.also?.length,
  );
  const count = `${failed.length} ${isPlain ? "stroke" : "edit"}${failed.length === 1 ? " is" : "s are"}`;
  const safety = storage.isLasting(STORAGE_PREFIX)
    ? "This browser keeps your ink meanwhile."
    : "Keep this page open meanwhile.";
  const words = `${count} not saved yet. ${refusal.message} ${safety}`;
  if (byId("unsaved-text").textContent !== words) byId("unsaved-text").textContent = words;
  byId("unsaved-discard").hidden = !refusal.permanent;
}

on("click", "#unsaved-retry", () => {
  for (const { refusal } of waiting.values()) if (refusal) refusal.permanent = false;
  enqueue(flush);
});
on("click", "#unsaved-discard", () => discardRefused());
addEventListener("beforeunload", (event) => storage.isLasting(STORAGE_PREFIX) || event.preventDefault());
// Another window may have drawn meanwhile.
addEventListener("focus", () => enqueue(load));
listeners.frame.push((_, { arrived }) => {
  showUnsavedLabels();
  if (!arrived) return;
  clear();
  enqueue(load);
});

// An earlier release kept single strokes under the same keys, and those must stay readable.
for (const [key, { command, stroke, erased, made }] of storage.records(STORAGE_PREFIX)) {
  if (command) waiting.set(key, { command, made });
  else if (stroke) waiting.set(key, { command: erased ? redraw([stroke], []) : redraw([], [stroke]), made });
}
enqueue(flush);
