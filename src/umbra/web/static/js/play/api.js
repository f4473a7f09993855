// Talks to the server. Requests go one at a time, because each says what the page holds already.

import { byId } from "../dom.js";
import { visibleSpaces } from "./camera.js";
import { digests, patch } from "./parts.js";

/**
 * @typedef {object} MapAnimation Something that has just happened, to be shown briefly.
 * @property {string} kind
 * @property {string} text
 * @property {import("../dom.js").Spot | null} at
 * @property {import("../dom.js").Spot | null} to
 */

/**
 * @typedef {object} Frame
 * @property {number} revision
 * @property {number} turn
 * @property {string} site
 * @property {Record<string, import("./parts.js").Part>} changed
 * @property {string[]} gone
 * @property {number[]} bounds Of all that is drawn: x, y, width and height.
 * @property {import("../dom.js").Spot} focus Where the action is.
 * @property {MapAnimation[]} animations
 * @property {string} news
 * @property {boolean} fighting
 */

/** @typedef {{do: string} & Record<string, unknown>} Command One of umbra.web.play.commands. */
/** @typedef {{kind: string, message: string, command?: Command}} Failure */
/**
 * @typedef {object} FrameChange
 * @property {boolean} moved The game has moved on.
 * @property {boolean} arrived The site is a new one.
 * @property {boolean} panned The frame only brings what the camera has come near.
 */

/** Spaces fetched beyond each edge of the screen, and how few may be left before more are. */
const [MARGIN, LEAST_MARGIN] = [5, 3];
const LONG_WAIT_MS = 2000;

export const address = byId("play").dataset.address ?? "";

/** What the player has asked to see on the map, besides what is always there. */
export const screenOptions = { districts: false };

/** Listeners, for other modules to add to. */
export const listeners = {
  /** @type {(() => void)[]} */
  beforeFrame: [],
  /** @type {((frame: Frame, change: FrameChange) => void)[]} */
  frame: [],
  /** @type {((failure: Failure) => void)[]} */
  failure: [],
};

/** @type {Frame | null} */
export let latest = null;
/** @type {import("../boxes.js").Box | null} */
let loaded = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let commanding = false;
/** What the player has done while a command was on its way. @type {(() => void)[]} */
let doneAhead = [];
/** @type {Command | null} */
let likely = null;
let rehearsing = false;

/**
 * Send a command, made against what is on screen now. Resolves to whether it was carried out.
 * @param {Command} command
 */
export async function send(command) {
  if (commanding || !latest) return false;
  commanding = true;
  byId("play").ariaBusy = "true";
  const [{ revision, fighting }, sentAt] = [latest, performance.now()];
  try {
    const failure = await request("commands", { command, revision });
    // What was done ahead did not reckon with a refusal, a long wait, or a fight's start or end.
    if (failure || latest.fighting !== fighting || performance.now() - sentAt > LONG_WAIT_MS) doneAhead = [];
    if (failure) {
      if (failure.kind !== "offline") await request("frame", {});
      for (const listener of listeners.failure) listener({ ...failure, command });
    }
    return !failure;
  } finally {
    commanding = false;
    byId("play").ariaBusy = "false";
    while (!commanding && doneAhead.length) doneAhead.shift()?.();
  }
}

export const isBusy = () => commanding;

/**
 * Act on a click or a key once the last move has shown, so that quick play loses none.
 * @param {() => void} act
 */
export function whenReady(act) {
  if (commanding) doneAhead.push(act);
  else act();
}

/**
 * Have the server get ready for a command that may never come. Only the newest one is queued.
 * @param {Command} command
 */
export async function rehearse(command) {
  likely = command;
  if (rehearsing) return;
  rehearsing = true;
  await queue;
  while (likely && latest && !commanding) {
    const body = { command: likely, revision: latest.revision, screen: screenOf() };
    likely = null;
    await post("rehearsal", body).catch(() => null);
  }
  [likely, rehearsing] = [null, false];
}

/** @param {string} [site] Another site to look at. */
export async function refresh(site) {
  const failure = await request("frame", {}, site);
  if (failure) for (const listener of listeners.failure) listener(failure);
}

/** Fetch the cells that the camera has come near. */
export function loadSurroundings() {
  const [left, top, right, bottom] = visibleSpaces(LEAST_MARGIN);
  if (!loaded || (left >= loaded[0] && top >= loaded[1] && right <= loaded[2] && bottom <= loaded[3])) return;
  loaded = null;
  refresh();
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [site]
 * @returns {Promise<Failure | null>}
 */
function request(path, body, site) {
  const result = queue.then(async () => {
    const screen = screenOf(site);
    let response;
    let reply;
    try {
      response = await post(path, { ...body, screen });
      reply = await response.json();
    } catch {
      return { kind: "offline", message: "UMBRA is not running. Start it again: your colony is saved." };
    }
    if (!response.ok) return reply;
    const fetchedAhead = loaded === null;
    loaded = screen.area;
    show(reply, fetchedAhead);
    return null;
  });
  queue = result.catch(reportError);
  return result;
}

/** @param {string} [site] */
function screenOf(site) {
  const theme = document.documentElement.classList.contains("dark") ? "dark" : "paper";
  const area = visibleSpaces(MARGIN);
  return { ...screenOptions, site: site ?? latest?.site ?? "", theme, area, have: digests() };
}

/** @type {(path: string, body: object) => Promise<Response>} */
function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return fetch(`${address}/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * @param {Frame} frame
 * @param {boolean} fetchedAhead
 */
function show(frame, fetchedAhead) {
  const [moved, arrived] = [frame.revision !== latest?.revision, frame.site !== latest?.site];
  const change = { moved, arrived, panned: fetchedAhead && !moved && !arrived };
  for (const listener of listeners.beforeFrame) listener();
  patch(frame.changed, frame.gone);
  latest = frame;
  byId("play").dataset.revision = String(frame.revision);
  for (const listener of listeners.frame) listener(frame, change);
  loadSurroundings();
}
