// The box in which a card or a roll is typed: ready for the next one, and with any refusal beside it.

import { on } from "../dom.js";
import { listeners } from "./api.js";

const box = () => /** @type {HTMLInputElement | null} */ (document.getElementById("came-up"));

/** @param {string} reason */
function refuse(reason) {
  document.getElementById("refusal")?.replaceChildren(reason);
}

listeners.frame.push((_, { moved }) => {
  const input = box();
  if (!input || !moved) return;
  // Two draws running can ask the very same question, and then the panel is not replaced.
  input.value = "";
  refuse("");
  // On a touch screen, the keyboard would cover the picker.
  if (matchMedia("(hover: hover)").matches) input.focus({ preventScroll: true });
});
listeners.failure.push(({ kind, message, command }) => {
  if (kind !== "illegal" || command?.do !== "answer") return;
  refuse(message);
  box()?.select();
});
on("click", "[data-refusal]", (card) => refuse(card.dataset.refusal ?? ""));
on("input", "#came-up", () => refuse(""));
