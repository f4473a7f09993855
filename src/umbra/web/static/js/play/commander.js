// The commander: suggests a move, or plays some turns.

import { all, byId, closest, motionWanted, on } from "../dom.js";
import { address, latest, listeners, send } from "./api.js";
import { toast } from "./dialogs.js";
import { point } from "./highlight.js";

const TURN_MS = 300;
const delegation = byId("delegation");
/** The turns being played, or just played. @type {{from: number, played: number, stopped: boolean} | null} */
let run = null;
let playing = false;

/**
 * @param {"asking" | "playing" | "done" | ""} state
 * @param {string} news
 */
function showDelegation(state, news = "") {
  const hadFocus = delegation.contains(document.activeElement);
  delegation.classList.toggle("is-hidden", !state);
  for (const part of all("[data-state]", delegation))
    part.classList.toggle("is-hidden", part.dataset.state !== state);
  byId("delegation-news").textContent = news;
  if (hadFocus) all(`[data-state="${state}"] .primary`)[0]?.focus();
}

function dismiss() {
  byId("advice").replaceChildren();
  queueMicrotask(point);
  if (!playing) showDelegation("");
}

async function suggest() {
  if (!latest || playing) return;
  const { revision, site } = latest;
  const query = new URLSearchParams({ revision: String(revision), site });
  const headers = { "Content-Type": "application/json" }; // So that a refusal comes as JSON.
  const response = await fetch(`${address}/suggestion?${query}`, { headers }).catch(() => null);
  if (!response) return toast("The commander does not answer. Is UMBRA still running?");
  const text = await response.text();
  if (latest.revision !== revision) return;
  if (!response.ok) return toast(JSON.parse(text).message);
  dismiss();
  byId("advice").innerHTML = text;
  point();
  byId("take-advice").focus();
}

/** @param {number} turns */
async function play(turns) {
  if (!latest) return;
  run = { from: latest.turn, played: 0, stopped: false };
  playing = true;
  while (run.played < turns && !run.stopped) {
    const turn = latest.turn;
    showDelegation("playing", `Playing turn ${run.played + 1} of ${turns}.`);
    if (!(await send({ do: "play-turn" }))) break;
    run.played += 1;
    // The turn stands still if the game is over, or if what comes next is for the player to say.
    if (latest.turn === turn || run.played === turns) break;
    await new Promise((resolve) => setTimeout(resolve, motionWanted() ? TURN_MS : 0));
  }
  playing = false;
  const played = `${run.played} turn${run.played === 1 ? "" : "s"}`;
  showDelegation(run.played ? "done" : "", `Played ${played}. Undo takes back one at a time.`);
}

on("click", "#suggest", suggest);
on("click", "#delegate", () => {
  if (playing) return;
  dismiss();
  showDelegation("asking", "It plays fair, and never sees the next card. You can stop it at any time.");
  byId("delegation-turns").focus();
});
on("submit", "#delegation", (_, event) => {
  event.preventDefault();
  if (!playing) play(/** @type {HTMLInputElement} */ (byId("delegation-turns")).valueAsNumber);
});
on("click", "#take-back", () => send({ do: "take-back", turn: run?.from }));
on("click", ".advice-card [data-dismiss]", dismiss);
// Any move of the player's own takes the colony back from the commander.
document.addEventListener("click", (event) => {
  if (run && closest(event, "#stop-playing, [data-answers], [data-do], [data-auto-fight]"))
    run.stopped = true;
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  if (run) run.stopped = true;
  dismiss();
});
listeners.frame.push((_, { moved, arrived }) => (moved || arrived) && dismiss());
