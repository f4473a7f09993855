// Tells the server what the player is about to choose, so that the reply is ready when they do.

import { all, closest } from "../dom.js";
import { listeners, rehearse } from "./api.js";

const DWELL_MS = 25; // The pointer crosses much on its way.
let dwelling = 0;

/** @param {import("../dom.js").PageElement | null | undefined} element What a click, or Enter, would choose now. */
export function rehearseSoon(element) {
  clearTimeout(dwelling);
  const answers = element?.ariaDisabled === "true" ? "" : element?.dataset.answers;
  if (answers)
    dwelling = setTimeout(() => rehearse({ do: "answer", answers: JSON.parse(answers) }), DWELL_MS);
}

document.addEventListener("pointerover", (event) => {
  const dragging = event.pointerType !== "touch" && event.buttons;
  rehearseSoon(dragging ? null : closest(event, "[data-answers]"));
});
document.addEventListener("focusin", (event) => {
  const element = closest(event, "[data-answers]");
  if (element?.matches(":focus-visible")) rehearseSoon(element);
});
// A button that stays under the pointer means something new after each move.
listeners.frame.push((_, { moved }) => {
  if (moved) requestAnimationFrame(() => setTimeout(rehearseHovered));
});

function rehearseHovered() {
  const [pointedAt] = all("[data-answers]:hover");
  if (pointedAt) rehearseSoon(pointedAt);
}
