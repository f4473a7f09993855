// The slider that replays the map's growth. Turns that it passes while a map is on its way are left out.

import { byId, on } from "./dom.js";
import { fetchOrThrow, messageOf } from "./requests.js";

/** A whole replay takes about this long, or less for a young colony. */
const REPLAY_MS = 20_000;
const SLOWEST_TURN_MS = 400;

const slider = /** @type {HTMLInputElement | null} */ (document.getElementById("replay-turn"));
let shown = "";
let fetching = false;
let timer = 0;

/** @param {number} turn */
function goTo(turn) {
  if (!slider) return;
  slider.value = String(turn);
  const now = slider.valueAsNumber;
  byId("replay-when").textContent = slider.ariaValueText = now ? `Turn ${now}` : "Arrival";
  byId("replay-fork").setAttribute("value", String(now + 1));
  draw();
}

async function draw() {
  const site = /** @type {HTMLSelectElement} */ (byId("replay-site")).value;
  const wanted = `${site}/${slider?.value}${document.documentElement.matches(".dark") ? "?dark" : ""}`;
  if (fetching || wanted === shown) return;
  fetching = true;
  const map = byId("replay-map");
  try {
    const drawing = await (
      await fetchOrThrow(`${byId("chronicle").dataset.address}/chronicle/map/${wanted}`)
    ).text();
    map.innerHTML = drawing || "Not reached yet.";
  } catch (error) {
    map.textContent = messageOf(error);
  }
  map.dataset.shown = shown = wanted;
  fetching = false;
  draw();
}

/** @param {boolean} running */
function run(running) {
  clearInterval(timer);
  byId("replay-run").ariaPressed = String(running);
  if (!running || !slider) return;
  const last = Number(slider.max);
  if (slider.valueAsNumber === last) goTo(0);
  const step = () => (slider.valueAsNumber < last ? goTo(slider.valueAsNumber + 1) : run(false));
  timer = setInterval(step, Math.min(SLOWEST_TURN_MS, REPLAY_MS / last));
}

if (slider) {
  on("input", "#replay-turn, #replay-site", () => {
    run(false);
    goTo(slider.valueAsNumber);
  });
  on("click", "#replay-run", (button) => run(button.ariaPressed !== "true"));
  on("click", "[data-replay]", (button) => {
    run(false);
    goTo(Number(button.dataset.replay));
    slider.scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("themechange", draw);
  goTo(slider.valueAsNumber);
}
