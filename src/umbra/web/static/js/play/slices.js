// Asks for slow work a slice at a time. A move stops the asking, and so stops the work.

import { byId, closest } from "../dom.js";
import { address, latest } from "./api.js";

const NOT_YET = 202;
const [BUSY_MS, LIKELY_CLICK_MS] = [100, 300];

/** A click is likeliest just after the pointer comes to an option, so no slice starts until this time. */
let clickLikelyUntil = 0;
document.addEventListener("pointerover", (event) => {
  if (closest(event, "[data-answers]")) clickLikelyUntil = performance.now() + LIKELY_CLICK_MS;
});

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Resolves to the result; to null if it is refused; and to undefined as soon as it is no longer wanted.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {() => boolean} isWanted
 * @param {number} [delay] In which a click, or its rehearsal, has the server to itself.
 */
export async function inSlices(path, query, isWanted, delay = 0) {
  const [revision, site] = [latest?.revision, latest?.site ?? ""];
  const search = new URLSearchParams({ ...query, revision: String(revision), site });
  const isStale = () => !isWanted() || latest?.revision !== revision || latest?.site !== site;
  await pause(delay);
  while (!isStale()) {
    if (byId("play").ariaBusy === "true" || document.hidden || performance.now() < clickLikelyUntil) {
      await pause(BUSY_MS);
      continue;
    }
    // The content type asks for any refusal to come as JSON, and not as a whole page.
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`${address}/${path}?${search}`, { headers }).catch(() => null);
    if (response?.status === NOT_YET) continue;
    const result = response?.ok ? await response.json().catch(() => null) : null;
    return isStale() ? undefined : result;
  }
}
