// The backup forms work without this. It names the file by the player's day, and says how the backup went.

import { showLocalDates, today } from "./dates.js";
import { byId, on } from "./dom.js";

const KEEP_FILE_MS = 60_000;
const UNREACHABLE = "No backup was made. Is UMBRA still running?";

on("click", "#backup button", async (button, event) => {
  event.preventDefault();
  const [form, label] = [byId("backup"), button.textContent];
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  button.textContent = "Backing up…";
  const problem = await backUp().catch(({ name }) => (name === "AbortError" ? "" : UNREACHABLE));
  await showStatus(problem);
  form.removeAttribute("aria-busy");
  button.textContent = label;
});

/** Resolves to whatever went wrong, if anything did. */
async function backUp() {
  const response = await fetch("/backup", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
  });
  if (!response.ok) return String((await response.json()).message);
  const href = URL.createObjectURL(await response.blob());
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
  const download = name.replace(/\d{4}-\d\d-\d\d/, today());
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  return "";
}

/** @param {string} problem */
async function showStatus(problem) {
  const status = byId("backup-status");
  if (problem) {
    const line = Object.assign(document.createElement("p"), { className: "problem", textContent: problem });
    return status.replaceChildren(line);
  }
  const response = await fetch("/backup/status").catch(() => null);
  if (response?.ok) status.innerHTML = await response.text();
  showLocalDates(status);
}

// The app would refuse it too, but only once the browser had read it all.
on("change", "#backup-file", (element) => {
  const input = /** @type {HTMLInputElement} */ (element);
  const isTooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.mostBytes);
  input.setCustomValidity(isTooLarge ? (input.dataset.tooLarge ?? "") : "");
});
