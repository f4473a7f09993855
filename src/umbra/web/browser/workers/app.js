// The one worker that runs the app and holds the library. It answers its own tab, and any other.

import { paint, SITE, startPython } from "./python.js";
import { FOLDER, isHeld, keepCopies, mount, openStore } from "./storage.js";

/** @import { Python } from "./python.js" */

const otherTabs = new BroadcastChannel(`app ${SITE}`);
const ready = { ready: crypto.randomUUID() };

/**
 * @param {string} id Of a request. It begins with its tab's.
 * @param {object} message
 */
function answer(id, message) {
  (id.startsWith(self.name) ? self : otherTabs).postMessage({ id, ...message });
}

/** `AppWorker`, in bridge.py. */
const bridge = {
  /** @type {(id: string, head: string, body: Python) => void} */
  reply: (id, head, body) => answer(id, { reply: { ...JSON.parse(head), body: body.toJs() } }),
  /** @type {(id: string, share: number, doing: string) => void} */
  progress: (id, share, doing) => answer(id, { progress: { share, doing } }),
  /** @type {(work: number, pickled: Python) => void} */
  start: (work, pickled) => postMessage({ work, pickled: pickled.toJs() }),
  /** @type {(work: number, hasReturned: boolean) => void} */
  stop: (work, hasReturned) => postMessage({ work, hasReturned }),
};

/**
 * @param {string} problem The id of a message in index.html.
 * @param {unknown} error
 */
function fail(problem, error) {
  postMessage({ problem, detail: String(error) });
}

async function start() {
  const opening = openStore(`umbra${encodeURIComponent(new URL(SITE).pathname)}`).catch((error) => {
    const full = error.name === "QuotaExceededError";
    fail(isHeld(error) ? "library-held" : full ? "storage-full" : "no-storage", error);
  });
  const python = await startPython();
  python._api.on_fatal = (/** @type {unknown} */ error) => fail("crashed", error);
  const app = python.pyimport("umbra.web.browser.app_worker");
  const store = await opening;
  if (!store) return;
  await mount(python.FS, store);
  const transport = app.start(FOLDER, SITE, bridge, paint);
  const { background } = transport;
  // As on a disk, the copy is a precaution: the upgrade itself is one transaction.
  await keepCopies(python.FS, store).catch(console.error);

  /** @param {MessageEvent} event */
  const receive = ({ data }) => {
    if (data.head) transport.receive(JSON.stringify(data.head), data.body);
    else if (data.abandon) transport.abandon(data.abandon);
    else if (data.report) background.deliver(data.work, data.report);
    else if (data.hello) otherTabs.postMessage(ready);
  };
  for (const port of [self, otherTabs]) {
    port.onmessage = receive;
    port.postMessage(ready);
  }
}

start().catch((error) => fail("crashed", error));
