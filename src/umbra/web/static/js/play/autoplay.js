// Auto-fight and Play for me: moves sent one after another, for as long as the player is watching.

import { closest, motionWanted } from "../dom.js";
import { latest } from "./api.js";

/** Identifies the run under way. @type {object | null} */
let running = null;
let wake = () => {};

/**
 * It waits while a dialog hides the map, and stops at any move but its own, from this window or another.
 * @param {() => Promise<boolean>} step Makes a move, and says whether there is more to do.
 * @param {number} pauseMs Between moves.
 */
export async function autoplay(step, pauseMs) {
  stopAutoplay();
  const run = {};
  running = run;
  while (running === run && (await step()) && running === run) {
    const revision = latest?.revision;
    do await pause(motionWanted() ? pauseMs : pauseMs / 3);
    while (running === run && document.querySelector("dialog[open]"));
    if (latest?.revision !== revision) break;
  }
}

export function stopAutoplay() {
  running = null;
  wake();
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => {
    wake = () => resolve(null);
    setTimeout(resolve, ms);
  });
}

document.addEventListener("click", (event) => {
  if (closest(event, "[data-answers], [data-do], .sending [data-code]")) stopAutoplay();
});
