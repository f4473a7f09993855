// The keyboard. A button names its own shortcut in `data-key`; the arrows walk a cursor over the map.

import { announce, byId, closest, SPACE, shown, simulateClick, spotOf } from "../dom.js";
import { isTyping, shortcutOf } from "../shortcuts.js";
import { isBusy, listeners, whenReady } from "./api.js";
import { panTo } from "./camera.js";
import { nextTroop, showForecast } from "./fight.js";
import { rehearseSoon } from "./rehearsal.js";
import { explain, wording } from "./tips.js";

/** @type {Record<string, import("../dom.js").Spot>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** @type {import("../dom.js").Spot} */
let cursor = [0, 0];
/** Which of the targets in the cursor's space is meant, where there are several. */
let layer = 0;

const targets = () => shown("#map [data-answers]");
const under = () => targets().filter((target) => target.dataset.at === cursor.join());

/** @param {import("../dom.js").Spot} spot */
function place(spot, index = 0) {
  [cursor, layer] = [spot, index];
  byId("cursor").setAttribute("transform", `translate(${spot[0] * SPACE} ${spot[1] * SPACE})`);
  if (byId("play").classList.contains("keyboard")) rehearseSoon(under()[layer]);
}

/** @param {import("../dom.js").Spot} spot */
function walkTo(spot, index = 0) {
  byId("play").classList.add("keyboard");
  place(spot, index);
  panTo(spot);
  byId("map").focus({ preventScroll: true });
  const subject = under()[layer] ?? shown(`#map [data-tip][data-at="${spot.join()}"]`)[0] ?? null;
  explain(subject);
  showForecast(subject);
  announce(subject ? wording(subject) : `Unexplored, column ${spot[0]}, row ${spot[1]}`);
}

/** @param {number} step */
function nextTarget(step) {
  const choices = targets();
  const next = choices.at((choices.indexOf(under()[layer]) + step) % choices.length);
  if (!next) return;
  walkTo(spotOf(next), choices.filter(({ dataset }) => dataset.at === next.dataset.at).indexOf(next));
}

/**
 * Returns false if the key means nothing here.
 * @param {string} key
 * @param {boolean} backwards
 */
function handle(key, backwards) {
  if (document.querySelector("dialog[open]")) return false;
  // The side panel comes last, and what it asks has the first claim on a key.
  const button = shown("[data-key]")
    .reverse()
    .find(({ dataset }) => dataset.key?.split(" ").includes(key));
  if (key in ARROWS) walkTo([cursor[0] + ARROWS[key][0], cursor[1] + ARROWS[key][1]]);
  else if (key === "enter" || key === " ") {
    const target = under()[layer] ?? shown(`.sending [data-code][data-at="${cursor.join()}"]`)[0];
    if (!target) return false;
    simulateClick(target);
  } else if (key === "n") nextTarget(backwards ? -1 : 1);
  else if (key === "x") nextTroop();
  else if (!button) return false;
  else simulateClick(button);
  return true;
}

document.addEventListener("keydown", (event) => {
  const key = shortcutOf(event);
  if (!key || event.defaultPrevented || (isTyping(event) && key !== "escape")) return;
  if (key in ARROWS && closest(event, "input")) return; // They move among a group of radio buttons.
  if (key === "enter" || key === " ") {
    byId("play").classList.add("keyboard");
    if (closest(event, "button, a, summary, input")) return;
  }
  // A key pressed before the last move has shown is for what comes next, unless that is a box to type in.
  if (isBusy()) whenReady(() => document.querySelector("input:focus") || handle(key, event.shiftKey));
  else if (handle(key, event.shiftKey)) event.preventDefault();
});
document.addEventListener("pointerdown", () => byId("play").classList.remove("keyboard"));

// The cursor waits on the legal space nearest the action, so that Enter alone carries on from there.
listeners.frame.push(({ focus }, { moved, arrived }) => {
  if (!moved && !arrived) return;
  /** @param {import("../dom.js").Spot} spot */
  const distance = ([x, row]) => Math.abs(x - focus[0]) + Math.abs(row - focus[1]);
  const safe = targets().filter(({ dataset }) => !dataset.warning);
  place(safe.map(spotOf).sort((a, b) => distance(a) - distance(b))[0] ?? focus);
  // This waits until the page has opened its tab and selected its Troop.
  if (moved && byId("play").classList.contains("keyboard")) queueMicrotask(followThePrompt);
});

/** Put the focus where the question is answered: on the map, or at the top of the list. */
function followThePrompt() {
  if (document.querySelector("dialog[open], .prompt input:focus")) return;
  const list = shown(".side .prompt")[0];
  const onTheMap = list?.id !== "orders" && shown("#map .plot").length > 0;
  const isLost = document.activeElement === document.body;
  if (onTheMap) {
    byId("map").focus({ preventScroll: true });
    explain(under()[layer] ?? null);
  } else if (list && (isLost || !targets().length) && !list.contains(document.activeElement)) {
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
  }
}
