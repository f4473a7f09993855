// Saves ink stroke by stroke. Until the server has a stroke, the browser keeps it, even across a reload.

import { address, latest, listeners } from "../colony.js";
import { byId, on, svg } from "../dom.js";
import { add, clear, remove, repaint, strokes } from "./canvas.js";
import { outline } from "./outline.js";

/** @import { Stroke } from "./outline.js" */
/** @typedef {{do: string} & Record<string, unknown>} Jotting One of umbra.web.play.journal_commands. */
/** @typedef {{message: string, lasting: boolean}} Refusal A lasting one will not pass by itself. */
/** @typedef {{stroke: Stroke, erased: boolean, made: number, refusal?: Refusal}} Change */

const RETRY_MS = 2000;
const KEPT = `ink:${address}:`;
/** @type {Refusal} */
const OFFLINE = { message: "UMBRA is not running. Start it again.", lasting: false };

/** The last thing done to each stroke, while the server has yet to hear of it. */
const waiting = /** @type {Map<number, Change>} */ (new Map());
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let retrying = 0;
let allKept = true;

/** Ids are made here, so that sending something twice stores it once. */
export function newId() {
  return Math.floor(Math.random() * 2 ** 48);
}

/**
 * Resolves to why they were not saved, if they were not.
 * @param {Jotting[]} jottings
 * @returns {Promise<Refusal | null>}
 */
export async function jot(jottings) {
  try {
    const response = await fetch(`${address}/jottings`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ jottings }),
    });
    const { message, kind } = await response.json();
    return response.ok ? null : { message, lasting: response.status < 500 && kind !== "stale" };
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
  try {
    localStorage.setItem(KEPT + stroke.id, JSON.stringify(made));
  } catch {
    allKept = false;
  }
  if (stroke.site === latest?.site) (erased ? remove : add)(stroke);
  report();
  inTurn(flush);
}

/** @param {() => Promise<void>} task */
function inTurn(task) {
  queue = queue.then(task).catch(reportError);
}

/** Erasures go first, because they may make room. */
async function flush() {
  clearTimeout(retrying);
  const due = [...waiting.values()].filter(({ refusal }) => !refusal?.lasting);
  /** @type {Refusal | null} */
  let passing = null;
  for (const next of due.sort((a, b) => Number(b.erased) - Number(a.erased) || a.made - b.made)) {
    const { stroke, erased } = next;
    /** @type {Refusal | null} */
    const refusal =
      passing ?? (await jot([erased ? { do: "erase", ids: [stroke.id] } : { do: "draw", stroke }]));
    if (refusal) next.refusal = refusal;
    else if (waiting.get(stroke.id) === next) forget(stroke.id);
    if (refusal && !refusal.lasting) passing = refusal;
  }
  if (passing) retrying = setTimeout(() => inTurn(flush), RETRY_MS);
  report();
}

/** @param {number} id */
function forget(id) {
  waiting.delete(id);
  localStorage.removeItem(KEPT + id);
  allKept ||= !waiting.size;
}

/** Show what the server has for this site, and over that, what it has yet to hear of. */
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
  } else setTimeout(() => inTurn(load), RETRY_MS);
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
  const safety = allKept ? "This browser keeps your ink meanwhile." : "Keep this page open meanwhile.";
  const words = `${count} not saved yet. ${refusal.message} ${safety}`;
  if (byId("unsaved-text").textContent !== words) byId("unsaved-text").textContent = words;
  byId("unsaved-discard").hidden = !refusal.lasting;
}

on("click", "#unsaved-retry", () => {
  for (const { refusal } of waiting.values()) if (refusal) refusal.lasting = false;
  inTurn(flush);
});
on("click", "#unsaved-discard", () => {
  for (const [id, { refusal }] of waiting) if (refusal?.lasting) forget(id);
  inTurn(load);
});
addEventListener("beforeunload", (event) => allKept || event.preventDefault());
// Another window may have drawn meanwhile.
addEventListener("focus", () => inTurn(load));
listeners.frame.push((_, { arrived }) => {
  if (!arrived) return;
  clear();
  inTurn(load);
});

for (const [key, kept] of Object.entries(localStorage)) {
  if (!key.startsWith(KEPT)) continue;
  try {
    const made = JSON.parse(kept);
    waiting.set(made.stroke.id, made);
  } catch {
    localStorage.removeItem(key); // Damaged, and it must not keep the page from starting.
  }
}
inTurn(flush);
