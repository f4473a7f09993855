// The export dialog. The server makes the file in the background, and the page shows its progress.

import { byId, on } from "./dom.js";
import { fetchOrThrow, messageOf } from "./requests.js";

const POLL_MS = 250;
const dialog = /** @type {HTMLDialogElement} */ (byId("export"));
const form = /** @type {HTMLFormElement} */ (byId("export-form"));

function chosenOptions() {
  const fields = new FormData(form);
  const [format, layout] = String(fields.get("kind")).split(":");
  const paper = fields.get("paper") ?? undefined;
  return { format, layout, paper, theme: fields.get("theme"), outlines: fields.has("outlines") };
}

/** @param {object} wanted */
async function make(wanted) {
  const template = /** @type {HTMLTemplateElement} */ (byId("export-slip"));
  const notice = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  const [words, button, bar] = notice.children;
  byId("exports").append(notice);
  button.addEventListener("click", () => notice.remove());
  try {
    const { address } = await (await fetchOrThrow(`${dialog.dataset.address}/exports`, wanted)).json();
    while (notice.isConnected) {
      const { share, doing, problem, file } = await (await fetchOrThrow(address)).json();
      if (problem) throw new Error(problem);
      if (file) return deliver(words, `${address}/file`, file);
      if (words.textContent !== doing) words.textContent = doing;
      if (share) bar.setAttribute("value", share);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
    await fetchOrThrow(`${address}/cancel`, {});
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
  form.paper.disabled = chosenOptions().format !== "pdf";
});
on("submit", "#export-form", (_, event) => {
  event.preventDefault();
  dialog.close();
  make(chosenOptions());
});

if (location.hash === "#export") dialog.showModal();
