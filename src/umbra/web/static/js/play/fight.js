// Which Troop is selected, sending it far, and Auto-fight.

import { all, announce, byId, closest, motionWanted, on, spotOf } from "../dom.js";
import { latest, listeners, send } from "./api.js";
import { panTo } from "./camera.js";

const ROUND_MS = 450;
let selected = "";
/** Identifies the Auto-fight under way. @type {object | null} */
let autoFight = null;

const readyTroops = () => all("[data-select]");

/** @param {string} troop */
function select(troop) {
  selected = troop;
  for (const part of all("[data-troop]")) part.classList.toggle("is-hidden", part.dataset.troop !== troop);
  const ready = new Set(readyTroops().map((row) => `troop:${row.dataset.select}`));
  for (const token of all('[data-part^="troop:"]')) {
    token.classList.toggle("ready", ready.has(token.dataset.part ?? ""));
    token.classList.toggle("selected", token.dataset.part === `troop:${troop}`);
  }
  for (const row of readyTroops()) row.ariaPressed = String(row.dataset.select === troop);
  byId("map").classList.toggle("sending", marchingOrder() !== undefined);
}

const marchingOrder = () => readyTroops().find((row) => row.dataset.select === selected)?.dataset.send;

/** @param {string} to A space, as answers spell it. */
export function sendSelected(to) {
  send({ do: "send", order: marchingOrder(), to });
}

/** @param {import("../dom.js").PageElement | undefined} row */
function pick(row) {
  if (!row) return;
  select(row.dataset.select ?? "");
  row.scrollIntoView({ block: "nearest" });
  if (row.dataset.at) panTo(spotOf(row));
  announce(row.textContent ?? "");
}

export function nextTroop() {
  const rows = readyTroops();
  pick(rows[(rows.findIndex((row) => row.dataset.select === selected) + 1) % rows.length]);
}

/** @param {object | null} run */
function setAutoFight(run) {
  autoFight = run;
  byId("play").classList.toggle("auto-fighting", run !== null);
}

async function fightOn() {
  const run = {};
  setAutoFight(run);
  // Every round after the first joins it, so that one Undo takes back the whole Auto-fight.
  for (let join = false; autoFight === run; join = true) {
    const site = latest?.site;
    if (!(await send({ do: "auto-fight", join })) || !latest?.fighting) return setAutoFight(null);
    // A fight on the other board is another fight, and the player's to begin.
    if (latest.site !== site) return setAutoFight(null);
    await new Promise((resolve) => setTimeout(resolve, motionWanted() ? ROUND_MS : ROUND_MS / 3));
  }
}

/**
 * The forecast follows whichever shot or attack is pointed at.
 * @param {import("../dom.js").PageElement | null} choice
 */
export function showForecast(choice) {
  const exchanges = all(`.forecast[data-troop="${selected}"] [data-exchange]`);
  const meant = exchanges.find(({ dataset }) => dataset.exchange === choice?.dataset.forecast);
  if (meant) for (const exchange of exchanges) exchange.classList.toggle("is-hidden", exchange !== meant);
}

on("pointerover", "[data-forecast]", showForecast);
on("focusin", "[data-forecast]", showForecast);
on("click", "[data-select]", pick);
on("click", '.ready[data-part^="troop:"]', (token) => select(token.dataset.part?.split(":")[1] ?? ""));
on("click", "[data-auto-fight]", () => (autoFight ? setAutoFight(null) : fightOn()));
document.addEventListener("click", (event) => {
  if (closest(event, "[data-answers], [data-do], .sending [data-code]")) setAutoFight(null);
});

listeners.frame.push(() => {
  const ids = readyTroops().map((row) => row.dataset.select ?? "");
  select(ids.includes(selected) ? selected : (ids[0] ?? ""));
});
