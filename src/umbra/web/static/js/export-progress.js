// Exports under way. The server makes each file in the background, and whichever page this tab has turned to
// shows its progress and takes delivery.

import { byId } from "./dom.js";
import { fetchOrThrow, messageOf } from "./requests.js";

/** @typedef {{colony: string, wanted: object}} Export The colony's address, and the export's options. */

export const POLL_MS = 250;

/**
 * What this tab is waiting for, by id. A window's name outlasts its pages, even where site data is blocked.
 * @returns {Record<string, Export>}
 */
function awaited() {
  return window.name.startsWith('{"exports":') ? JSON.parse(window.name).exports : {};
}

/**
 * @param {string} id
 * @param {Export} [job] None, to stop waiting.
 */
function setAwaited(id, job) {
  window.name = JSON.stringify({ exports: { ...awaited(), [id]: job } });
}

/** @param {Export} job */
export function startExport(job) {
  // The page picks the id, because the player may have left before the server replies.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  setAwaited(id, job);
  follow(id, job);
}

export function addNotice() {
  const template = /** @type {HTMLTemplateElement} */ (byId("export-slip"));
  const notice = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  const [words, button, bar] = notice.children;
  byId("exports").append(notice);
  return { notice, words, button, bar };
}

/**
 * @param {string} id
 * @param {Export} job
 */
async function follow(id, { colony, wanted }) {
  const { notice, words, button, bar } = addNotice();
  let isCancelled = false;
  button.addEventListener("click", () => {
    isCancelled = true;
    setAwaited(id);
    notice.remove();
  });
  try {
    const { address } = await (await fetchOrThrow(`${colony}/exports`, { ...wanted, id })).json();
    while (notice.isConnected) {
      const { share, doing, problem, file } = await (await fetchOrThrow(address)).json();
      if (problem) throw Object.assign(new Error(problem), { name: "export" });
      if (file && notice.isConnected) {
        setAwaited(id);
        return deliver(words, `${address}/file`, file);
      }
      if (words.textContent !== doing) words.textContent = doing;
      if (share) bar.setAttribute("value", share);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
    if (isCancelled) await fetchOrThrow(`${address}/cancel`, {});
  } catch (error) {
    // Leaving the page breaks off its requests too, so only the server's own refusal ends the wait.
    if (error instanceof Error && error.name !== "Error") setAwaited(id);
    words.textContent = messageOf(error);
    words.className = "hostile";
  } finally {
    bar.remove();
    button.textContent = "Dismiss";
  }
}

/**
 * @param {Element} words
 * @param {string} href
 * @param {string} name
 */
function deliver(words, href, name) {
  const link = Object.assign(document.createElement("a"), { href, download: name, textContent: name });
  words.replaceChildren("Ready: ", link);
  link.click();
}

function followAll() {
  byId("exports").replaceChildren();
  for (const [id, job] of Object.entries(awaited())) follow(id, job);
}

followAll();
// The Back button brings a page back with its old notices.
addEventListener("pageshow", ({ persisted }) => persisted && followAll());
