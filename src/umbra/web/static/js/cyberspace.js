// Switching Cyberspace on, and showing the board that goes with the open tab.

import { fit } from "./camera.js";
import { latest, listeners, refresh, send } from "./colony.js";
import { closeSheet } from "./dialogs.js";
import { on } from "./dom.js";

const CYBERSCAPE = "cyberscape";

// It is small enough to be seen whole on any screen. This waits until the page has placed its camera.
listeners.frame.push(({ site, bounds }, { arrived }) => {
  if (arrived && site === CYBERSCAPE) queueMicrotask(() => fit(bounds));
});

on("click", "[data-switch-on]", (button) => {
  closeSheet();
  send({ do: "switch-on", mode: button.dataset.switchOn });
});

on("click", "[data-tab]", ({ dataset: { tab } }) => {
  const showing = latest?.site === CYBERSCAPE;
  if (tab === "cyberspace" && !showing) refresh(CYBERSCAPE);
  else if ((tab === "build" || tab === "recruit") && showing) refresh("home");
});
