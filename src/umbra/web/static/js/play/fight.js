// Which Troop is selected, sending it far, and Auto-fight.

import { all, announce, byId, on, spotOf } from "../dom.js";
import { latest, listeners, send, whenReady } from "./api.js";
import { autoplay, stopAutoplay } from "./autoplay.js";
import { panTo } from "./camera.js";
import { reveal } from "./side.js";

const ROUND_MS = 450;
let selected = "";
/** The round in which that Troop was selected. @type {string | undefined} */
let round;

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
  reveal(row);
  if (row.dataset.at) panTo(spotOf(row));
  announce(row.textContent ?? "");
}

export function nextTroop() {
  const rows = readyTroops();
  pick(rows[(rows.findIndex((row) => row.dataset.select === selected) + 1) % rows.length]);
}

async function fightOn() {
  const site = latest?.site;
  // Every round after the first joins it, so that one Undo takes back the whole Auto-fight.
  let rounds = 0;
  byId("play").classList.add("auto-fighting");
  await autoplay(async () => {
    const played = await send({ do: "auto-fight", join: rounds++ > 0 });
    // A fight on the other board is another fight, and the player's to begin.
    return played && latest?.fighting === true && latest.site === site;
  }, ROUND_MS);
  byId("play").classList.remove("auto-fighting");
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
on("click", "[data-auto-fight]", () =>
  byId("play").classList.contains("auto-fighting") ? stopAutoplay() : whenReady(fightOn),
);

// Each round starts with the first Troop.
listeners.frame.push(() => {
  const ids = readyTroops().map((row) => row.dataset.select ?? "");
  const now = all("[data-round]")[0]?.dataset.round;
  select(now === round && ids.includes(selected) ? selected : (ids[0] ?? ""));
  round = now;
});
