// Fetches the odds of a fight once the player pauses, and gives up as soon as they move.

import { byId, on } from "../dom.js";
import { address, latest, listeners } from "./api.js";

const PAUSE_MS = 500;
let request = new AbortController();
let waiting = 0;
const PLACEHOLDER = "Working out the odds…";

function cancel() {
  clearTimeout(waiting);
  request.abort();
  request = new AbortController();
}

/**
 * @param {HTMLElement} odds
 * @param {string} [query]
 */
async function fill(odds, query = "") {
  const { signal } = request;
  const figures = await fetch(`${address}/odds?revision=${latest?.revision}${query}`, { signal })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => null);
  if (figures === null) return;
  odds.innerHTML = figures.trim();
  odds.classList.add("known");
}

/** The odds against enemies at large are worked out only while their fold is open. */
function fillAttacks() {
  const odds = document.querySelector("#at-large[open] #attack-odds");
  if (!(odds instanceof HTMLElement) || odds.dataset.revision === `${latest?.revision}`) return;
  odds.dataset.revision = `${latest?.revision}`;
  odds.classList.remove("known");
  odds.textContent = PLACEHOLDER;
  fill(odds, "&at-large");
}

document.addEventListener("toggle", fillAttacks, { capture: true });
// The fold is low in a list that scrolls, so it would open out of sight.
on("click", "#at-large summary", () =>
  requestAnimationFrame(() => byId("at-large").scrollIntoView({ block: "nearest" })),
);

/** Figures never outlast the position that they were worked out for. */
function refill() {
  const odds = document.getElementById("odds");
  cancel();
  document.querySelector("#attack-odds:not(.known)")?.removeAttribute("data-revision");
  fillAttacks();
  if (!odds || odds.matches(".known")) return;
  if (odds.matches(".fight")) odds.textContent = PLACEHOLDER;
  waiting = setTimeout(() => fill(odds), PAUSE_MS);
}

listeners.frame.push(refill);
new MutationObserver(() => byId("play").ariaBusy === "true" && cancel()).observe(byId("play"), {
  attributeFilter: ["aria-busy"],
});
