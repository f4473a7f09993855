// A new build waits, whole, in a second service worker. When that takes over, every tab reloads.

import { SITE } from "./addresses.js";
import { byId } from "./messages.js";

const TAB_LOCK = `tab ${SITE}`;
const registration = navigator.serviceWorker.getRegistration(SITE);

async function update() {
  (await registration)?.waiting?.postMessage("take-over");
}

/**
 * Arriving at the home page, with no other tab open, interrupts nothing.
 * @param {string} address
 */
export async function updateIfBetweenGames(address) {
  if (address !== "/" || !(await registration)?.waiting) return;
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length === 1) update();
}

registration.then((found) => {
  if (!found) return;
  const watch = () => {
    if (found.waiting) byId("new-build").hidden = false;
    found.installing?.addEventListener("statechange", watch, { once: true });
  };
  found.addEventListener("updatefound", watch);
  watch();
  // An app on a home screen may stay open for weeks. Offline, there is simply no news.
  document.addEventListener("visibilitychange", () => document.hidden || found.update().catch(() => null));
});
navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(console.error);
navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
byId("update").addEventListener("click", update);
