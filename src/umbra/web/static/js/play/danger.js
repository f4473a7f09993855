// The standing Danger readout, and the odds of whichever dig the player points at.

import { all, announce, byId, closest } from "../dom.js";
import { shortcutOf } from "../shortcuts.js";
import { listeners } from "./api.js";
import { inSlices } from "./slices.js";
import { explain, explainListeners } from "./tips.js";

/** @typedef {{panel: string, map: string, tip: string, dig: string, rough: boolean}} Readout */

const [AFTER_A_MOVE_MS, DWELL_MS] = [250, 120];
const DIGS = `#map [data-answers^='["explore:'], #map [data-answers^='["dig:']`;
const STANDING = "standing";
const UNKNOWN = "The odds could not be worked out.";
const FAILED = { panel: `<summary>${UNKNOWN}</summary>`, map: "", tip: UNKNOWN, dig: "", rough: false };
const danger = byId("danger");
const FIRST = danger.innerHTML;

/** @type {Map<string, Readout>} For this position: the standing one, and each dig's by its answer. */
const readouts = new Map();
/** @type {import("../dom.js").PageElement | null} */
let pointed = null;
/** The dig in the side panel: the last that was pointed at, or else the likeliest. */
let chosen = "";
/** Only the newest asking goes on, so that the dig under the pointer has the server to itself. */
let asking = 0;

const isCalm = () => document.getElementById("goal")?.dataset.calm === "true";

/**
 * The old words stay, greyed, until the new ones come.
 * @param {HTMLElement | null} panel
 * @param {Readout | undefined} readout
 */
function fill(panel, readout) {
  panel?.classList.toggle("stale", !readout);
  if (!panel || !readout) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.innerHTML = readout.panel;
  if (hadFocus) panel.querySelector("summary")?.focus();
}

function show() {
  fill(document.getElementById("dig-odds"), readouts.get(chosen));
  byId("danger-marks").innerHTML = readouts.get(pointed ? chosen : STANDING)?.map ?? "";
}

/** What is missing comes before what is only rough. */
function nextWanted() {
  const keys = isCalm() ? [chosen, STANDING].filter(Boolean) : [];
  return keys.find((key) => !readouts.has(key)) ?? keys.find((key) => readouts.get(key)?.rough);
}

/** @param {number} delay */
async function ask(delay) {
  const mine = ++asking;
  for (let key = nextWanted(), wait = delay; key; key = nextWanted(), wait = 0) {
    const query = { answer: key, ...(readouts.has(key) ? {} : { rough: "" }) };
    const readout = await inSlices(
      key === STANDING ? "danger" : "danger/dig",
      query,
      () => mine === asking,
      wait,
    );
    if (readout === undefined) return;
    readouts.set(key, readout ?? FAILED);
    if (key === STANDING) fill(danger, readouts.get(key));
    if (document.getElementById("dig-odds")) chosen ||= readout?.dig ?? "";
    show();
    if (!pointed || key !== chosen) continue;
    explain(pointed);
    if (byId("play").classList.contains("keyboard") && !readout?.rough) announce(pointed.dataset.odds ?? "");
  }
}

explainListeners.push((element) => {
  const before = pointed;
  pointed = element?.matches(DIGS) ? element : null;
  if (pointed) {
    [chosen] = JSON.parse(pointed.dataset.answers ?? "[]");
    pointed.dataset.odds = readouts.get(chosen)?.tip ?? "Working out the odds…";
  }
  if (pointed === before) return;
  show();
  if (pointed) ask(DWELL_MS);
});

listeners.frame.push((_, { moved, arrived }) => {
  if (moved || arrived) {
    readouts.clear();
    [pointed, chosen] = [null, ""];
    danger.hidden = !isCalm();
    if (danger.hidden) danger.innerHTML = FIRST;
    fill(danger, undefined);
    ask(AFTER_A_MOVE_MS);
  }
  show();
});

/** @param {Event} event */
function closeFolds(event) {
  if (event instanceof KeyboardEvent ? shortcutOf(event) !== "escape" : closest(event, ".outlook")) return;
  for (const fold of all(".outlook details[open]")) fold.removeAttribute("open");
}
document.addEventListener("pointerdown", closeFolds);
document.addEventListener("keydown", closeFolds);
