// The shell: the top window, which outlasts the pages. It answers the service worker, and frame.js.

import { appAddress, frameAddress, shellAddress, TAB } from "./addresses.js";
import { changeHistory, download, fetched, go, pageAt, pageLifetime, showAddressBar } from "./pages.js";
import { paint } from "./paint.js";
import { send } from "./transport.js";

const shell = { appAddress, frameAddress, shellAddress, changeHistory, download, fetched, go, send };
/** @typedef {typeof shell} Shell */
Object.assign(self, { shell });

/** @type {Promise<unknown>} */
let pictures = Promise.resolve();

/** @param {{url: string, mode: string, method: string, headers: string[][], body: ArrayBuffer}} request */
async function answer({ url, mode, method, headers, body }) {
  const address = appAddress(url) ?? "/";
  if (mode === "navigate") return pageAt(address);
  if (address.startsWith("/.paint?")) return { body: await paint(body, new URL(url).searchParams) };
  const { signal } = pageLifetime;
  const ask = () => send({ address, method, headers, body }, { signal });
  if (!new Headers(/** @type {[string, string][]} */ (headers)).get("accept")?.startsWith("image/"))
    return ask();
  // One at a time, so that a move never waits behind more than one picture.
  const reply = pictures.then(ask);
  pictures = reply.catch(() => null);
  return reply;
}

navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
  if (data.tab === TAB) port.postMessage(await answer(data).catch(() => null));
};
showAddressBar();
