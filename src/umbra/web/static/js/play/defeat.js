// The ending of a fallen colony: the last fight played again on the map, and what would have held.

import { all, byId, motionWanted, on, SPACE, svg } from "../dom.js";
import { listeners } from "./api.js";
import { panTo } from "./camera.js";
import { inSlices } from "./slices.js";

/**
 * @typedef {object} Scene
 * @property {string} text
 * @property {import("../dom.js").Spot | null} focus
 * @property {Record<string, number>} tokens Each token's place among the drawings.
 * @property {number[][]} blows From one space to another.
 */

const [SLOWEST_MS, FASTEST_MS, WHOLE_MS] = [1400, 350, 30_000];
const layer = byId("replay-tokens");

/** @type {{drawings: string[], scenes: Scene[]}} */
let replay = { drawings: [], scenes: [] };
let at = 0;
let timer = 0;
/** What the replay was drawn for, and the ending's panel that it fills. */
let [drawnFor, panel] = ["", /** @type {Element | null} */ (null)];

const last = () => replay.scenes.length - 1;

/** @param {Element} token */
function placeOf(token) {
  const drawing = /** @type {SVGGraphicsElement} */ (token.firstElementChild);
  const { e: x, f: y } = drawing.transform.baseVal[0].matrix;
  return { x, y };
}

/** @param {number} index */
function show(index, follow = true) {
  const scene = replay.scenes[index];
  if (!scene) return;
  at = index;
  const stood = new Map(all("[data-token]", layer).map((token) => [token.dataset.token, placeOf(token)]));
  layer.replaceChildren();
  for (const [name, drawing] of Object.entries(scene.tokens)) {
    const token = svg("g", { "data-token": name });
    token.innerHTML = replay.drawings[drawing];
    layer.append(token);
    const [from, to] = [stood.get(name), placeOf(token)];
    if (!from || !motionWanted()) continue;
    const start = { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` };
    token.animate([start, { transform: "none" }], { duration: 280, easing: "ease-in-out" });
  }
  for (const blow of scene.blows) {
    const [x1, y1, x2, y2] = blow.map((side) => (side + 0.5) * SPACE);
    layer.prepend(
      svg("line", { class: "blow", x1, y1, x2, y2 }),
      svg("circle", { class: "blow", cx: x2, cy: y2, r: 44 }),
    );
  }
  byId("play").classList.add("replaying");
  byId("replay-text").textContent = scene.text;
  Object.assign(byId("replay-at"), { max: last(), value: at, ariaValueText: scene.text });
  if (follow && scene.focus) panTo(scene.focus);
}

function pause() {
  clearInterval(timer);
  timer = 0;
  const button = document.getElementById("replay-play");
  if (button) button.textContent = at < last() ? "Play" : "Replay";
  document.getElementById("replay-text")?.setAttribute("aria-live", "polite");
}

function play() {
  if (last() < 0) return;
  byId("replay-text").ariaLive = "off";
  byId("replay-play").textContent = "Pause";
  if (at >= last()) show(0);
  const pace = Math.max(FASTEST_MS, Math.min(SLOWEST_MS, WHOLE_MS / replay.scenes.length));
  timer = setInterval(() => {
    show(at + 1);
    if (at >= last()) pause();
  }, pace);
}

/** @param {boolean} autoplay */
async function load(autoplay) {
  const mine = drawnFor;
  const isWanted = () => mine === drawnFor;
  if (document.getElementById("replay")) {
    const theme = document.documentElement.classList.contains("dark") ? "dark" : "paper";
    const loaded = await inSlices("last-fight", { theme }, isWanted);
    if (loaded === undefined) return;
    replay = loaded ?? replay;
    show(last(), false);
    pause();
    if (autoplay && motionWanted()) play();
  }
  const remedies = await inSlices("remedies", {}, isWanted);
  if (remedies === undefined) return;
  byId("remedies").innerHTML = remedies?.panel ?? "<p>This colony's history could not be played again.</p>";
}

listeners.frame.push(({ revision, site }, { moved }) => {
  const ending = document.getElementById("remedies");
  const now = `${revision} ${site} ${document.documentElement.className}`;
  if (ending === panel && (!ending || now === drawnFor)) return;
  pause();
  [drawnFor, panel, replay] = [ending ? now : "", ending, { drawings: [], scenes: [] }];
  layer.replaceChildren();
  byId("play").classList.remove("replaying");
  if (ending) load(moved);
});

on("click", "#replay-play", () => (timer ? pause() : play()));
on("click", "#replay [data-step]", (button) => {
  show(at + Number(button.dataset.step));
  pause();
});
on("input", "#replay-at", (slider) => {
  show(Number(/** @type {HTMLInputElement} */ (slider).value));
  pause();
});
