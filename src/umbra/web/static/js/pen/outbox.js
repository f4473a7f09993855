// Saves ink stroke by stroke. Until the server has a stroke, the browser keeps it, even across a reload.

import { byId, on, svg } from "../dom.js";
import { address, latest, listeners } from "../play/api.js";
import * as storage from "../storage.js";
import { add, clear, remove, repaint, strokes } from "./canvas.js";
import { outline } from "./outline.js";

/** @import { Stroke } from "./outline.js" */
/** @typedef {{do: string} & Record<string, unknown>} JournalCommand One of umbra.web.play.journal_commands. */
/** @typedef {{kind: string, message: string, permanent: boolean}} Refusal A permanent one will not pass by itself. */
/** @typedef {{stroke: Stroke, erased: boolean, made: number, refusal?: Refusal}} PendingStroke */

const RETRY_MS = 2000;
const STORAGE_PREFIX = `ink:${address}:`;
/** @type {Refusal} */
const OFFLINE = { kind: "offline", message: "UMBRA is not running. Start it again.", permanent: false };

/** The last thing done to each stroke, until the server has saved it. */
const waiting = /** @type {Map<number, PendingStroke>} */ (new Map());
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let retrying = 0;

/** Ids are made here, so that sending something twice stores it once. */
export function newId() {
  return Math.floor(Math.random() * 2 ** 48);
}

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
 * Draw a stroke or erase it.
 * @param {Stroke} stroke
 * @param {boolean} erased
 */
export function change(stroke, erased) {
  const made = { stroke, erased, made: Date.now() };
  waiting.set(stroke.id, made);
  storage.write(STORAGE_PREFIX + stroke.id, JSON.stringify(made));
  if (stroke.site === latest?.site) (erased ? remove : add)(stroke);
  report();
  enqueue(flush);
}

/** @param {() => Promise<void>} task */
function enqueue(task) {
  queue = queue.then(task).catch(reportError);
}

/** Erasures go first, because they may make room. */
async function flush() {
  clearTimeout(retrying);
  const due = [...waiting.values()].filter(({ refusal }) => !refusal?.permanent);
  /** @type {Refusal | null} */
  let temporary = null;
  for (const next of due.sort((a, b) => Number(b.erased) - Number(a.erased) || a.made - b.made)) {
    const { stroke, erased } = next;
    /** @type {Refusal | null} */
    const refusal =
      temporary ??
      (await sendToJournal([erased ? { do: "erase", ids: [stroke.id] } : { do: "draw", stroke }]));
    if (refusal) next.refusal = refusal;
    else if (waiting.get(stroke.id) === next) forget(stroke.id);
    if (refusal && !refusal.permanent) temporary = refusal;
  }
  if (temporary) retrying = setTimeout(() => enqueue(flush), RETRY_MS);
  report();
}

/** @param {number} id */
function forget(id) {
  waiting.delete(id);
  storage.remove(STORAGE_PREFIX + id);
}

/** Show what the server has for this site, and over that, what it has yet to save. */
async function load() {
  const site = latest?.site;
  if (!site) return;
  /** @type {Stroke[] | null} */
  const saved = await fetch(`${address}/sites/${site}/strokes`)
    .then((response) => response.json())
    .catch(() => null);
  if (site !== latest?.site) return;
  if (saved) {
    const known = new Map(strokes); // Their shapes are worked out already.
    strokes.clear();
    for (const stroke of saved) strokes.set(stroke.id, known.get(stroke.id) ?? stroke);
  } else setTimeout(() => enqueue(load), RETRY_MS);
  for (const { stroke, erased } of waiting.values()) {
    if (erased) strokes.delete(stroke.id);
    else if (stroke.site === site) strokes.set(stroke.id, stroke);
  }
  repaint();
  report();
}

function report() {
  const failed = [...waiting.values()].filter(({ refusal }) => refusal);
  const here = failed.filter(({ stroke, erased }) => !erased && stroke.site === latest?.site);
  byId("unsaved-ink").replaceChildren(...here.map(({ stroke }) => svg("path", { d: outline(stroke) })));
  Object.assign(byId("ink").dataset, { strokes: strokes.size, waiting: waiting.size });
  byId("unsaved").hidden = !failed.length;
  const refusal = failed.at(-1)?.refusal;
  if (!refusal) return;
  const count = failed.length === 1 ? "1 stroke is" : `${failed.length} strokes are`;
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
on("click", "#unsaved-discard", () => {
  for (const [id, { refusal }] of waiting) if (refusal?.permanent) forget(id);
  enqueue(load);
});
addEventListener("beforeunload", (event) => storage.isLasting(STORAGE_PREFIX) || event.preventDefault());
// Another window may have drawn meanwhile.
addEventListener("focus", () => enqueue(load));
listeners.frame.push((_, { arrived }) => {
  if (!arrived) return;
  clear();
  enqueue(load);
});

// An earlier release may have left these, so their keys and their form must stay readable.
for (const made of storage.records(STORAGE_PREFIX).values())
  if (made.stroke) waiting.set(made.stroke.id, made);
enqueue(flush);
