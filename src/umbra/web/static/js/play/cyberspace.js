// Switching Cyberspace on, and showing the board that goes with the open tab.

import { on } from "../dom.js";
import { latest, listeners, refresh, send } from "./api.js";
import { fit } from "./camera.js";
import { closeDialog } from "./dialogs.js";

const CYBERSCAPE = "cyberscape";

// It is small enough to be seen whole on any screen. This waits until the page has placed its camera.
listeners.frame.push(({ site, bounds }, { arrived }) => {
  if (arrived && site === CYBERSCAPE) queueMicrotask(() => fit(bounds));
});

on("click", "[data-switch-on]", (button) => {
  closeDialog();
  send({ do: "switch-on", mode: button.dataset.switchOn });
});

on("click", "[data-tab]", ({ dataset: { tab } }) => {
  const showing = latest?.site === CYBERSCAPE;
  if (tab === "cyberspace" && !showing) refresh(CYBERSCAPE);
  else if ((tab === "build" || tab === "recruit") && showing) refresh("home");
});
