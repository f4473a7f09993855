// Whatever interrupts play: messages, confirmations and the dialogs that open over the map.

import { byId, on } from "../dom.js";
import { listeners, send } from "./api.js";

const TOAST_MS = 6000;
let toastTimer = 0;

/**
 * @param {string} message
 * @param {boolean} sticky Leave it up until the game moves on.
 */
export function toast(message, sticky = false) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  if (!sticky) toastTimer = setTimeout(() => toast("", true), TOAST_MS);
}

/**
 * Open a dialog with a message. Resolves to whether the player chose to go ahead.
 * @param {string} id
 * @param {string} message
 * @returns {Promise<boolean>}
 */
export function askToConfirm(id, message) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  byId(`${id}-text`).textContent = message;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function closeDialog() {
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
}

/** @param {string} address Of what it is to show. */
export async function openSheet(address) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) return toast("That page could not be loaded. Is UMBRA still running?");
  byId("sheet-body").innerHTML = await response.text();
  /** @type {HTMLDialogElement} */ (byId("sheet")).showModal();
  byId("sheet").scrollTo(0, 0);
}

on("click", "[data-dialog]", (button) => openSheet(button.dataset.dialog ?? ""));
on("click", "#sheet", (dialog, event) => event.target === dialog && closeDialog());

listeners.frame.push((_, { moved }) => moved && toast(""));
listeners.failure.push(async ({ kind, message, command }) => {
  // A prompt with a place for refusals shows them there.
  if (kind === "illegal" && command?.do === "answer" && document.getElementById("refusal")) return;
  if (kind !== "rule" || !command || ["undo", "redo", "take-back", "abandon"].includes(command.do))
    return toast(message, ["offline", "not-saved", "bug"].includes(kind));
  if (await askToConfirm("bug", message)) send({ ...command, skip: true });
});
