// Fetches the odds of a fight once the player pauses, and gives up as soon as they move.

import { address, latest, listeners } from "./colony.js";
import { byId } from "./dom.js";

const PAUSE_MS = 500;
let asking = new AbortController();
let waiting = 0;
/** The last figures for this fight, which stay up until new ones come. */
let standing = "Working out the odds…";
const FIRST = standing;

function giveUp() {
  clearTimeout(waiting);
  asking.abort();
}

/** @param {HTMLElement} odds */
async function fill(odds) {
  asking = new AbortController();
  const figures = await fetch(`${address}/odds?revision=${latest?.revision}`, { signal: asking.signal })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => null);
  if (figures === null) return;
  odds.innerHTML = figures.trim();
  odds.classList.add("known");
  if (odds.matches(".fight")) standing = odds.innerHTML;
}

listeners.frame.push(() => {
  const odds = document.getElementById("odds");
  giveUp();
  if (!odds?.matches(".fight")) standing = FIRST;
  if (!odds || odds.matches(".known")) return;
  if (odds.matches(".fight")) odds.innerHTML = standing;
  waiting = setTimeout(() => fill(odds), PAUSE_MS);
});
new MutationObserver(() => byId("play").ariaBusy === "true" && giveUp()).observe(byId("play"), {
  attributeFilter: ["aria-busy"],
});
