// Whatever interrupts play: messages, confirmations and the sheets that open over the map.

import { listeners, send } from "./colony.js";
import { byId, on } from "./dom.js";

const TOAST_MS = 6000;
let toastTimer = 0;

/**
 * @param {string} message
 * @param {boolean} lasting Leave it up until the game moves on.
 */
export function toast(message, lasting = false) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  if (!lasting) toastTimer = setTimeout(() => toast("", true), TOAST_MS);
}

/**
 * Open a dialog with a message. Resolves to whether the player chose to go ahead.
 * @param {string} id
 * @param {string} message
 * @returns {Promise<boolean>}
 */
export function ask(id, message) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  byId(`${id}-text`).textContent = message;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function closeSheet() {
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
}

on("click", "[data-sheet]", async (button) => {
  const response = await fetch(button.dataset.sheet ?? "").catch(() => null);
  if (!response?.ok) return toast("That page could not be loaded. Is UMBRA still running?");
  byId("sheet-body").innerHTML = await response.text();
  /** @type {HTMLDialogElement} */ (byId("sheet")).showModal();
  byId("sheet").scrollTo(0, 0);
});
on("click", "#sheet", (sheet, event) => event.target === sheet && closeSheet());

listeners.frame.push((_, { moved }) => moved && toast(""));
listeners.trouble.push(async ({ kind, message, command }) => {
  // A prompt with a place for refusals shows them there.
  if (kind === "illegal" && command?.do === "answer" && document.getElementById("refusal")) return;
  if (kind !== "rule" || !command || ["undo", "abandon"].includes(command.do))
    return toast(message, ["offline", "not-saved", "bug"].includes(kind));
  if (await ask("bug", message)) send({ ...command, skip: true });
});
