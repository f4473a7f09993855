// The home page works without this. It keeps drafts, dates colonies, and stops a form being sent twice.

import { all, on } from "./dom.js";
import "./drafts.js";

// Only the browser knows the player's day.
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(undefined, { dateStyle: "medium" });
}

on("submit", "form", (form, event) => {
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  for (const button of all("[data-busy-label]", form)) swapLabel(button);
});

// The Back button brings the page back as it was left.
addEventListener("pageshow", () => {
  for (const button of all("[aria-busy] [data-busy-label]")) swapLabel(button);
  for (const form of all("form[aria-busy]")) form.ariaBusy = null;
});

/** @param {import("./dom.js").PageElement} button */
function swapLabel(button) {
  [button.textContent, button.dataset.busyLabel] = [button.dataset.busyLabel ?? "", button.textContent ?? ""];
}
