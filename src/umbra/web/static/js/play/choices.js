// Turns clicks into commands. Anything with `data-answers` answers the prompt; `data-do` is another command.

import { all, byId, closest, on } from "../dom.js";
import { listeners, refresh, send } from "./api.js";
import { askToConfirm, closeDialog } from "./dialogs.js";
import { sendSelected } from "./fight.js";
import { explain } from "./tips.js";

/** @type {import("../dom.js").PageElement | null} */
let previewed = null;
let touching = false;
/** @type {string | undefined} */
let lastMeaning;

/** @param {import("../dom.js").PageElement} element */
async function choose(element) {
  const { answers, warning, code } = element.dataset;
  if (element.getAttribute("aria-disabled") === "true") return;
  if (code) return sendSelected(code);
  if (element.dataset.do) closeDialog();
  if (warning && !(await askToConfirm("confirm", warning))) return;
  send(answers ? { do: "answer", answers: JSON.parse(answers) } : { do: element.dataset.do ?? "" });
}

document.addEventListener("pointerdown", (event) => {
  touching = event.pointerType === "touch";
});

document.addEventListener("click", (event) => {
  const element = closest(event, "[data-answers], [data-do], .sending [data-code]");
  // A finger cannot hover, so on the map its first tap previews and its second confirms.
  const previewing =
    touching && event.detail && (!element || (element.closest("#map") && element !== previewed));
  // The second half of a double click must not choose whatever has taken the first one's place.
  const { answers, code, do: command } = element?.dataset ?? {};
  const meaning = answers ?? code ?? command;
  if (!touching && event.detail > 1 && meaning !== lastMeaning) return;
  lastMeaning = meaning;
  previewed = element;
  if (previewing) explain(closest(event, "[data-tip]"));
  else if (element) choose(element);
});

on("submit", "form[data-answer-form]", (form, event) => {
  event.preventDefault();
  const typed = new FormData(/** @type {HTMLFormElement} */ (form)).get("answer");
  send({ do: "answer", answers: [`${form.dataset.answerForm}${typed}`] });
});

on("input", "form[data-labels]", (form, event) => {
  const { value } = /** @type {HTMLInputElement} */ (event.target);
  const label = JSON.parse(form.dataset.labels ?? "{}")[value];
  for (const twin of form.querySelectorAll("input")) if (twin !== event.target) twin.value = value;
  if (label) byId("amount-label").textContent = label;
});

// What is typed replaces the number on offer.
on("focusin", 'input[type="number"]', (box) => /** @type {HTMLInputElement} */ (box).select());

on("click", "[data-site]", (tab) => refresh(tab.dataset.site));

listeners.frame.push((_, { moved }) => {
  if (moved) all("[data-autofocus]")[0]?.focus({ preventScroll: true });
});
