// The commander: suggests a move, or plays some turns.

import { all, byId, on } from "../dom.js";
import { shortcutOf } from "../shortcuts.js";
import { address, latest, listeners, send, whenReady } from "./api.js";
import { autoplay, stopAutoplay } from "./autoplay.js";
import { toast } from "./dialogs.js";
import { point } from "./highlight.js";

const TURN_MS = 300;
const delegation = byId("delegation");
/** How many turns the commander has played since it last took over. */
let played = 0;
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
  let revision = latest?.revision;
  [played, playing] = [0, true];
  await autoplay(async () => {
    const turn = latest?.turn;
    showDelegation("playing", `Playing turn ${played + 1} of ${turns}.`);
    if (!(await send({ do: "play-turn" }))) return false;
    [played, revision] = [played + 1, latest?.revision];
    // The turn stands still if the game is over, or if what comes next is for the player to say.
    return latest?.turn !== turn && played < turns && !whyNot(byId("delegate"));
  }, TURN_MS);
  playing = false;
  // After any other move, the last turns in the history are no longer the commander's.
  const isLatest = played > 0 && latest?.revision === revision;
  showDelegation(isLatest ? "done" : "", `Played ${played} turn${played === 1 ? "" : "s"}.`);
}

/** @param {import("../dom.js").PageElement} button */
const whyNot = (button) => (button.getAttribute("aria-disabled") === "true" && button.dataset.tip) || "";

on("click", "#suggest", (button) => (whyNot(button) ? toast(whyNot(button)) : suggest()));
on("click", "#delegate", (button) => {
  if (playing) return;
  if (whyNot(button)) return toast(whyNot(button));
  dismiss();
  showDelegation("asking", "It plays fair, and never sees the next card. You can stop it at any time.");
  byId("delegation-turns").focus();
});
on("submit", "#delegation", (_, event) => {
  event.preventDefault();
  const turns = /** @type {HTMLInputElement} */ (byId("delegation-turns")).valueAsNumber;
  whenReady(() => playing || play(turns));
});
on("click", "#stop-playing", stopAutoplay);
on("click", "#take-back", () => send({ do: "take-back", turns: played }));
on("click", ".advice-card [data-dismiss]", dismiss);
document.addEventListener(
  "keydown",
  (event) => {
    if (shortcutOf(event) !== "escape" || document.querySelector("dialog[open]")) return;
    // This Esc is spent, and must not also cancel the order behind the card.
    if (all("#advice .advice-card, #delegation:not(.is-hidden)").length) event.preventDefault();
    stopAutoplay();
    dismiss();
  },
  true,
);
listeners.frame.push((_, { moved, arrived }) => (moved || arrived) && dismiss());
