// Shows the app's pages, each in a new frame, so that the browser's history is the shell's alone.

import { appAddress, frameAddress, shellAddress, withoutFragment } from "./addresses.js";
import { byId, showProblem, showProgress } from "./messages.js";
import { send } from "./transport.js";
import { updateIfBetweenGames } from "./updates.js";

/** @import { AppRequest, Reply } from "./transport.js" */

const SLOW_MS = 400;
const FRAME_SCRIPT = '<script src="/static/frame.js"></script>';

/** @type {HTMLIFrameElement | null} */
let frame = null;
/** @type {Reply | null} Until its frame asks for it. */
let nextPage = null;
/** Marks the history entries of the page that is shown. An entry holds its `page`, `state` and `scroll`. */
let page = 0;
let navigation = new AbortController();
/** Aborted when the page that is shown goes. */
export let pageLifetime = new AbortController();

const shownAddress = () => frame?.contentWindow && appAddress(frame.contentWindow.location.href);

/**
 * Follow a link or send a form.
 * @param {AppRequest} request
 * @param {boolean} [isInHistory] The address bar has it already.
 */
export async function go(request, isInHistory = false) {
  const { address, method = "GET" } = request;
  navigation.abort();
  navigation = new AbortController();
  const isShown = withoutFragment(address) === withoutFragment(shownAddress() ?? "");
  if (method === "GET" && isShown && address.includes("#")) {
    const how = isInHistory || address === shownAddress() ? "replaceState" : "pushState";
    history[how]({ page }, "", shellAddress(address));
    return frame?.contentWindow?.location.replace(frameAddress(address));
  }
  if (!isInHistory && !mayLeave()) return stay();
  const reply = await withProgress(request, navigation.signal);
  const download = reply && new Headers(reply.headers).get("content-disposition");
  if (reply && download) save(reply, download);
  if (!reply || download) {
    if (download && !frame) go({ address: "/" });
    return stay();
  }
  // A form that was refused has no address to come back to.
  const isRefused = method !== "GET" && reply.address === address;
  const arrived = isRefused ? withoutFragment(shownAddress() ?? "/") : reply.address;
  const url = shellAddress(arrived);
  page = (isInHistory && history.state?.page) || Math.random();
  if (isInHistory) history.replaceState({ ...history.state, page }, "", url);
  else if (url === location.href) history.replaceState({ page }, "");
  else {
    history.replaceState({ ...history.state, scroll: frame?.contentWindow?.scrollY }, "");
    history.pushState({ page }, "", url);
  }
  show(reply, arrived);
  // Requests that are under way as the service worker changes would go to the host, and hold the change up.
  if (!isRefused) frame?.addEventListener("load", () => updateIfBetweenGames(arrived), { once: true });
}

/** The browser does not ask a frame that is being removed. */
function mayLeave() {
  const isObjected =
    frame?.contentWindow?.dispatchEvent(new Event("beforeunload", { cancelable: true })) === false;
  return !isObjected || confirm("Leave this page? Something on it is not saved.");
}

/** The page's forms become usable again, as after Back. */
function stay() {
  frame?.contentWindow?.dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
}

/**
 * A link with `download` does not cancel, and is not cancelled by, any other.
 * @param {string} address
 */
export async function download(address) {
  const reply = await send({ address });
  if (reply.status === 200) save(reply, new Headers(reply.headers).get("content-disposition") ?? "");
  else show(reply, shownAddress() ?? "/");
}

/**
 * A page's own `fetch`. If the app reports its progress, that is shown, and it can be cancelled.
 * @type {(request: AppRequest, signal: AbortSignal) => Promise<Reply>}
 */
export async function fetched(request, signal) {
  const wanted = new AbortController();
  const cancel = () => wanted.abort(signal.reason);
  signal.throwIfAborted();
  signal.addEventListener("abort", cancel);
  let isShown = false;
  try {
    return await send(request, {
      signal: wanted.signal,
      progress: ({ share, doing }) => {
        showProgress("busy", doing, share);
        byId("cancel").addEventListener("click", cancel);
        [isShown, byId("busy").hidden] = [true, false];
      },
    });
  } finally {
    signal.removeEventListener("abort", cancel);
    byId("cancel").removeEventListener("click", cancel);
    if (isShown) byId("busy").hidden = true;
  }
}

/** @type {(request: AppRequest, signal: AbortSignal) => Promise<Reply | null>} */
async function withProgress(request, signal) {
  showProgress("busy", "Working");
  const slow = setTimeout(() => frame && byId("busy").removeAttribute("hidden"), SLOW_MS);
  try {
    return await send(request, {
      signal,
      progress: ({ share, doing }) => showProgress("busy", doing, share),
    });
  } catch (error) {
    if (!signal.aborted) showProblem("crashed", error);
    return null;
  } finally {
    clearTimeout(slow);
    byId("busy").hidden = true;
  }
}

/**
 * What the page's own `pushState` and `replaceState` do.
 * @type {(how: "pushState" | "replaceState", state: unknown, address: string) => void}
 */
export function changeHistory(how, state, address) {
  history[how]({ page, state }, "", shellAddress(address));
  relabelFrame(address);
}

/** @param {string} address */
function relabelFrame(address) {
  History.prototype.replaceState.call(frame?.contentWindow?.history, null, "", frameAddress(address));
}

/** @type {(reply: Reply, address: string) => void} */
function show(reply, address) {
  pageLifetime.abort();
  pageLifetime = new AbortController();
  nextPage = reply;
  const name = frame?.contentWindow?.name ?? ""; // A window's name outlasts its pages, and lists its exports.
  frame?.remove();
  frame = document.createElement("iframe");
  Object.assign(frame, { name, src: frameAddress(address), title: "UMBRA" });
  const scroll = history.state?.scroll;
  frame.addEventListener("load", () => {
    const loaded = frame?.contentDocument;
    if (!loaded?.body) return;
    document.title = loaded.title;
    document.body.style.background = getComputedStyle(loaded.body).backgroundColor;
    if (scroll) loaded.defaultView?.scrollTo(0, scroll);
  });
  document.body.prepend(frame);
  byId("cover").hidden = true;
}

/**
 * What a frame is to show, with the script that ties it to the shell.
 * @param {string} address
 * @returns {Promise<Reply>}
 */
export async function pageAt(address) {
  const reply = nextPage ?? (await send({ address })); // The page may have reloaded itself.
  nextPage = null;
  const headers = new Headers(reply.headers);
  if (!headers.get("content-type")?.startsWith("text/html")) return reply;
  const policy = headers.get("content-security-policy") ?? "";
  headers.set("content-security-policy", policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'"));
  headers.delete("content-length");
  const html = new TextDecoder().decode(reply.body).replace(/<head>|^(?![\s\S]*<head>)/, `$&${FRAME_SCRIPT}`);
  return { ...reply, headers: [...headers], body: new TextEncoder().encode(html) };
}

/**
 * Chromium's own downloads pass the service worker by.
 * @type {(reply: Reply, disposition: string) => void}
 */
function save({ body, headers }, disposition) {
  const href = URL.createObjectURL(
    new Blob([body], { type: new Headers(headers).get("content-type") ?? "" }),
  );
  const name = decodeURIComponent(disposition.split("UTF-8''")[1] ?? "");
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function showAddressBar() {
  go({ address: appAddress(location.href) ?? "/" }, true);
}

addEventListener("popstate", ({ state: entry }) => {
  if (entry?.page !== page) return showAddressBar();
  navigation.abort();
  relabelFrame(appAddress(location.href) ?? "/");
  frame?.contentWindow?.dispatchEvent(new PopStateEvent("popstate", { state: entry.state }));
});
byId("cancel").addEventListener("click", () => navigation.abort());
