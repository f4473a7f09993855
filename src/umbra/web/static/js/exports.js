// The export dialog.

import { byId, on } from "./dom.js";
import { startExport } from "./export-progress.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("export"));
const form = /** @type {HTMLFormElement} */ (byId("export-form"));

function chosenOptions() {
  const fields = new FormData(form);
  const [format, layout] = String(fields.get("kind")).split(":");
  const paper = fields.get("paper") ?? undefined;
  const audience = fields.get("audience") ?? undefined;
  return { format, layout, paper, audience, theme: fields.get("theme"), outlines: fields.has("outlines") };
}

/** @param {object} wanted */
function make(wanted) {
  startExport({ colony: dialog.dataset.address ?? "", wanted });
}

on("click", "[data-export]", ({ dataset }) =>
  dataset.export ? make({ format: dataset.export }) : dialog.showModal(),
);
on("click", "#export-close", () => dialog.close());
on("change", "#export-form", () => {
  form.paper.disabled = chosenOptions().format !== "pdf";
});
on("submit", "#export-form", (_, event) => {
  event.preventDefault();
  dialog.close();
  make(chosenOptions());
});

if (location.hash === "#export") dialog.showModal();

// The home page asks for an adventure this way. A reload must not ask again.
const [, paper] = location.hash.match(/^#adventure-(\w+)$/) ?? [];
if (paper) {
  history.replaceState(null, "", `${dialog.dataset.address}/chronicle`);
  make({ format: "pdf", layout: "adventure", paper });
}
