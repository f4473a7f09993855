// The workers that do long work. Python is slow to start, so one that has finished waits a while for more.

import { SITE, TAB } from "./addresses.js";

const IDLE_MS = 30_000; // It may be holding hundreds of megabytes.
/** @type {Map<number, Worker>} */
const working = new Map();
/** @type {Worker | null} */
let idle = null;
let retirement = 0;

/** @param {string} name */
export function startWorker(name) {
  return new Worker(`${SITE}workers/${name}.js`, { type: "module", name: TAB });
}

/**
 * @param {number} work
 * @param {Uint8Array} pickled
 * @param {(report: Uint8Array) => void} deliver An empty report says that the worker has died.
 */
export function startWork(work, pickled, deliver) {
  const worker = takeIdle() ?? startWorker("background");
  working.set(work, worker);
  worker.onmessage = ({ data }) => deliver(data);
  worker.onerror = () => deliver(new Uint8Array());
  worker.postMessage(pickled);
}

/**
 * @param {number} work
 * @param {boolean} hasReturned If not, it failed or is being cancelled, and its worker is not used again.
 */
export function stopWork(work, hasReturned) {
  const worker = working.get(work);
  working.delete(work);
  if (!worker || !hasReturned || idle) return worker?.terminate();
  idle = worker;
  retirement = setTimeout(() => takeIdle()?.terminate(), IDLE_MS);
}

function takeIdle() {
  const worker = idle;
  idle = null;
  clearTimeout(retirement);
  return worker;
}
