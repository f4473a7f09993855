// Carries requests to the app. One tab holds a lock and runs it; any other shares that one, until it closes.

import { appAddress, SITE, TAB, withoutFragment } from "./addresses.js";
import { startWork, startWorker, stopWork } from "./background.js";
import { byId, showProblem } from "./messages.js";

/** @typedef {{address: string, method?: string, headers?: string[][], body?: ArrayBuffer}} AppRequest */
/** @typedef {{address: string, status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Reply */
/** @typedef {{signal?: AbortSignal, progress?: (news: {share: number, doing: string}) => void}} Options */
/**
 * @typedef {object} Pending
 * @property {{head: {method: string}}} message
 * @property {string} sentTo The worker's id, once it is sent.
 * @property {(reply: Reply) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {Options["progress"]} progress
 */

const PATIENCE_MS = 6000;
const otherTabs = new BroadcastChannel(`app ${SITE}`);
/** @type {Map<string, Pending>} */
const pending = new Map();
/** @type {Worker | null} */
let ownWorker = null;
let readyWorker = "";
let count = 0;
let waiting = 0;
let persisted = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
let askedToPersist = false;

/**
 * Redirects are followed, so the reply has an address of its own.
 * @param {AppRequest} request
 * @param {Options} [options]
 * @returns {Promise<Reply>}
 */
export async function send(request, options = {}) {
  if (request.method === "POST") askToPersist();
  const reply = await exchange(request, options);
  if (reply.status === 507) byId("not-saved").hidden = false;
  const next = reply.headers.find(([name]) => name === "location")?.[1];
  if (!next) return { ...reply, address: request.address };
  const address = appAddress(new URL(next, location.origin + request.address).href) ?? "/";
  return send(reply.status >= 307 ? { ...request, address } : { address }, options);
}

/** Not before there is something to keep, because Firefox asks the player. */
async function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  persisted ||= await navigator.storage.persist().catch(() => false);
}

/** @type {(request: AppRequest, options: Options) => Promise<Reply>} */
function exchange({ address, method = "GET", headers = [], body }, { signal, progress }) {
  const id = `${TAB} ${count++}`;
  const head = { id, method, address: withoutFragment(address), headers, persisted };
  const message = { head, body: new Uint8Array(body ?? new ArrayBuffer(0)) };
  const abandon = () => {
    (ownWorker ?? otherTabs).postMessage({ abandon: id });
    settle(id)?.reject(signal?.reason);
  };
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", abandon, { once: true });
    pending.set(id, { message, sentTo: "", resolve, reject, progress });
    dispatch();
  }).finally(() => signal?.removeEventListener("abort", abandon));
}

/** @param {string} id */
function settle(id) {
  const request = pending.get(id);
  pending.delete(id);
  return request;
}

/** What went to a worker that has since gone may or may not have been done, so only a GET is sent again. */
function dispatch() {
  if (!ownWorker && pending.size)
    waiting ||= setTimeout(() => byId("other-tab").removeAttribute("hidden"), PATIENCE_MS);
  if (!readyWorker) return;
  for (const [id, request] of pending) {
    if (request.sentTo === readyWorker) continue;
    if (request.sentTo && request.message.head.method !== "GET")
      settle(id)?.reject(new TypeError("The tab that held the library has closed."));
    else (ownWorker ?? otherTabs).postMessage(request.message);
    request.sentTo = readyWorker;
  }
}

function stopWaiting() {
  clearTimeout(waiting);
  waiting = 0;
  byId("other-tab").hidden = true;
}

/** @param {MessageEvent} event */
function receive({ data }) {
  if (data.ready || data.id) stopWaiting();
  if (data.ready) {
    readyWorker = data.ready;
    dispatch();
  } else if (data.reply) settle(data.id)?.resolve(data.reply);
  else if (data.progress) pending.get(data.id)?.progress?.(data.progress);
  else if (data.problem) giveUp(data.problem, data.detail);
  else if (data.pickled)
    startWork(data.work, data.pickled, (report) => ownWorker?.postMessage({ work: data.work, report }));
  else if ("work" in data) stopWork(data.work, data.hasReturned);
}

let releaseLock = () => {};

/** @type {(problem: string, detail: unknown) => void} */
function giveUp(problem, detail) {
  showProblem(problem, detail);
  letGo();
}

function letGo() {
  ownWorker?.terminate();
  releaseLock();
}

otherTabs.onmessage = (event) => ownWorker || receive(event);
otherTabs.postMessage({ hello: true });
navigator.locks
  .request(`library ${SITE}`, () => {
    stopWaiting();
    readyWorker = "";
    ownWorker = startWorker("app");
    ownWorker.onmessage = receive;
    ownWorker.onerror = ({ message }) => giveUp("crashed", message);
    return new Promise((release) => {
      releaseLock = () => release(null);
    });
  })
  .catch((error) => showProblem("no-storage", error));

// A page that the browser keeps for its Back button must not keep the library.
addEventListener("pagehide", letGo);
addEventListener("pageshow", ({ persisted: wasKept }) => wasKept && location.reload());
