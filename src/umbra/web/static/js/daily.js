// Keeps the home page's daily planet on the player's own day, and in step with their other tabs.

import "./daily-result.js";
import { today } from "./dates.js";
import { all, byId, on } from "./dom.js";
import { fetchPage } from "./requests.js";

const CHECK_MS = 10_000;

let shown = byId("daily-today").outerHTML;

async function refresh() {
  const day = today();
  const page = await fetchPage(`/daily/today?day=${day}`).catch(() => null);
  const fresh = page?.getElementById("daily-today");
  // Left alone if it can be, since a click may be on its way.
  if (!fresh || day !== today() || fresh.outerHTML === shown) return;
  shown = fresh.outerHTML;
  byId("daily-today").replaceWith(fresh);
  for (const note of all("#daily-link")) note.toggleAttribute("hidden", note.dataset.day === day);
}

function watchForMidnight() {
  if (byId("daily-today").dataset.day !== today()) refresh();
}

watchForMidnight();
setInterval(watchForMidnight, CHECK_MS);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());

// Midnight may have passed since the last look.
on("submit", "#daily form", (form) => {
  for (const day of all("[data-today]", form)) day.setAttribute("value", today());
});
