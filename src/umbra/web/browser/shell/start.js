// The entry point. On a first visit it installs the service worker; the game runs only under that.

import { SITE } from "./addresses.js";
import { byId, showProblem, showProgress } from "./messages.js";

const RELOADED = `reloaded ${SITE}`;

async function install() {
  let failure = "";
  new BroadcastChannel(`install ${SITE}`).onmessage = ({ data }) => {
    failure ||= data.failure ?? "";
    if (failure) return showProblem(failure.includes("Quota") ? "storage-full" : "download-failed", failure);
    const [received, total] = [data.received, data.total].map((bytes) => (bytes / 1e6).toFixed(1));
    showProgress("loading", `Downloading the game: ${received} of ${total} MB`, data.received / data.total);
  };
  const { installing } = await navigator.serviceWorker.register(`${SITE}service-worker.js`);
  installing?.addEventListener("statechange", () => {
    if (installing.state === "redundant" && !failure) showProblem("download-failed");
  });
  const { active } = await navigator.serviceWorker.ready;
  if (active?.state === "activating")
    await new Promise((done) => active.addEventListener("statechange", done));
  // This page came from the network, and perhaps from another build. The next will not.
  if (sessionStorage.getItem(RELOADED)) throw new Error("The service worker is being bypassed.");
  sessionStorage.setItem(RELOADED, "yes");
  location.reload();
}

/** @param {unknown} error */
function blocked(error) {
  showProblem("no-service-worker", error);
  sessionStorage.removeItem(RELOADED);
}

if (top !== self) {
  byId("own-tab").setAttribute("href", location.href);
  showProblem("framed");
} else if (!isSecureContext) showProblem("not-secure");
else if (!(self.WebAssembly && self.DecompressionStream && navigator.locks)) showProblem("old-browser");
else {
  try {
    if (navigator.serviceWorker.controller) {
      sessionStorage.removeItem(RELOADED);
      showProgress("loading", "Starting Python");
      await import("./shell.js").catch((error) => showProblem("crashed", error));
    } else await install();
  } catch (error) {
    blocked(error);
  }
}
