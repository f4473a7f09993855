// The export dialog. The server makes the file in the background, while a slip shows how far it has got.

import { byId, on } from "./dom.js";
import { ask, messageOf } from "./pages.js";

const POLL_MS = 250;
const dialog = /** @type {HTMLDialogElement} */ (byId("export"));
const form = /** @type {HTMLFormElement} */ (byId("export-form"));

function order() {
  const fields = new FormData(form);
  const [format, layout] = String(fields.get("kind")).split(":");
  const paper = fields.get("paper") ?? undefined;
  return { format, layout, paper, theme: fields.get("theme"), outlines: fields.has("outlines") };
}

/** @param {object} wanted */
async function make(wanted) {
  const template = /** @type {HTMLTemplateElement} */ (byId("export-slip"));
  const slip = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  const [words, button, bar] = slip.children;
  byId("exports").append(slip);
  button.addEventListener("click", () => slip.remove());
  try {
    const { address } = await (await ask(`${dialog.dataset.address}/exports`, wanted)).json();
    while (slip.isConnected) {
      const { share, doing, problem, file } = await (await ask(address)).json();
      if (problem) throw new Error(problem);
      if (file) return deliver(words, `${address}/file`, file);
      if (words.textContent !== doing) words.textContent = doing;
      if (share) bar.setAttribute("value", share);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
    await ask(`${address}/cancel`, {});
  } catch (error) {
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

on("click", "[data-export]", ({ dataset }) =>
  dataset.export ? make({ format: dataset.export }) : dialog.showModal(),
);
on("click", "#export-close", () => dialog.close());
on("change", "#export-form", () => {
  form.paper.disabled = order().format !== "pdf";
});
on("submit", "#export-form", (_, event) => {
  event.preventDefault();
  dialog.close();
  make(order());
});

if (location.hash === "#export") dialog.showModal();
