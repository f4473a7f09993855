// Scrolls the side panel to each new question. On a small screen, not all of the panel fits at once.

import { all, on, shown } from "../dom.js";
import { listeners } from "./api.js";

/** @import { PageElement } from "../dom.js" */

const [side] = all(".side");
let asked = "";

/**
 * Bring things clear of the guide and the buttons, which stay put. If they cannot all be seen, the last is.
 * @param {(PageElement | undefined)[]} things
 */
export function reveal(...things) {
  const [above, below] = [".advice-cards", ".actions"].map((selector) => {
    const [part] = all(selector, side);
    return part && getComputedStyle(part).position === "sticky" ? part.getBoundingClientRect().height : 0;
  });
  side.style.scrollPaddingBlock = `${above + 8}px ${below + 8}px`;
  for (const thing of things) thing?.scrollIntoView({ block: "nearest" });
}

/** @param {string} selector */
const first = (selector) => shown(`.side :is(${selector})`).at(0);

function showTheQuestion() {
  side.scrollTop = 0;
  if (side.scrollHeight <= side.clientHeight) return;
  const answer = first(":is(.prompt:not(#orders, #troops), .forecast) :is([data-answers], input)");
  reveal(answer ?? first("#orders .heading + * .row"), first(".question, #ending h2"), first(".pointed"));
}

listeners.frame.push(({ turn }) => {
  side.classList.toggle("overriding", document.getElementById("override") !== null);
  const question = `${turn} ${all("#question, #ending h2")[0]?.textContent}`;
  // By then the page has opened its tab, and is about to be laid out anyway.
  if (question !== asked) requestAnimationFrame(showTheQuestion);
  asked = question;
});
on("click", "[data-tab]", () => requestAnimationFrame(showTheQuestion));
