// Turns clicks into commands. Anything with `data-answers` answers the prompt; `data-do` is another command.

import { all, byId, closest, on, shown } from "../dom.js";
import { isBusy, listeners, refresh, send, whenReady } from "./api.js";
import { askToConfirm, closeDialog, toast } from "./dialogs.js";
import { sendSelected } from "./fight.js";
import { explain } from "./tips.js";

/** @import { PageElement } from "../dom.js" */

const CHOICES = "[data-answers], [data-do], .sending [data-code]";

/** @type {PageElement | null} */
let previewed = null;
let touching = false;
/** @type {string | undefined} */
let lastChosen;

/** @param {PageElement} element */
const meaningOf = ({ dataset }) => dataset.answers ?? dataset.code ?? dataset.do;

/** @param {PageElement} element */
async function choose(element) {
  if (isBusy()) return chooseNext(element);
  const { answers, warning, code, tip = "" } = element.dataset;
  if (element.getAttribute("aria-disabled") === "true") return element.dataset.do && toast(tip);
  lastChosen = meaningOf(element);
  if (code) return sendSelected(code);
  if (element.dataset.do) closeDialog();
  if (warning && !(await askToConfirm("confirm", warning))) return;
  send(answers ? { do: "answer", answers: JSON.parse(answers) } : { do: element.dataset.do ?? "" });
}

/**
 * A choice made while a move is on its way counts if it is still on offer, unless it is that move again.
 * @param {PageElement} element
 */
function chooseNext(element) {
  const meaning = meaningOf(element);
  if (meaning === lastChosen && !("repeats" in element.dataset)) return;
  whenReady(() => {
    const same = shown(CHOICES).find((choice) => meaningOf(choice) === meaning);
    if (same) choose(same);
  });
}

document.addEventListener("pointerdown", (event) => {
  touching = event.pointerType === "touch";
});

document.addEventListener("click", (event) => {
  const element = closest(event, CHOICES);
  // A finger cannot hover, so on the map its first tap previews and its second confirms.
  const previewing =
    touching && event.detail && (!element || (element.closest("#map") && element !== previewed));
  previewed = previewing ? element : null;
  if (previewing) explain(closest(event, "[data-tip]"));
  else if (element) choose(element);
});

on("submit", "form[data-answer-form]", (form, event) => {
  event.preventDefault();
  const typed = wordsIn(/** @type {HTMLInputElement} */ (all("[name=answer]", form)[0]));
  send({ do: "answer", answers: [`${form.dataset.answerForm}${typed}`] });
});

on("input", "form[data-labels]", (form, event) => {
  const value = wordsIn(/** @type {HTMLInputElement} */ (event.target));
  const label = JSON.parse(form.dataset.labels ?? "{}")[value];
  for (const twin of form.querySelectorAll("input")) if (twin !== event.target) twin.value = value;
  if (label) byId("amount-label").textContent = label;
});

/**
 * A number box also accepts "007", "7.0" and "7e0".
 * @param {HTMLInputElement} box
 */
function wordsIn(box) {
  return Number.isNaN(box.valueAsNumber) ? box.value : String(box.valueAsNumber);
}

// What is typed replaces the number on offer.
on("focusin", 'input[type="number"]', (box) => /** @type {HTMLInputElement} */ (box).select());

on("click", "[data-site]", (tab) => refresh(tab.dataset.site));

listeners.frame.push((_, { moved }) => {
  if (moved) all("[data-autofocus]")[0]?.focus({ preventScroll: true });
});
