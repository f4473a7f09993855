// Which of the Trade, Build and Recruit tabs is open. Looking at a tab tells the server nothing.

import { all, byId, on, shown } from "../dom.js";
import { listeners } from "./api.js";

let current = "";
let turn = 0;

/** @param {string} phase */
function open(phase) {
  current = phase;
  for (const page of all("[data-phase]:not(#orders.is-hidden *)"))
    page.classList.toggle("is-hidden", page.dataset.phase !== phase);
  for (const tab of all(".phases [data-tab]")) tab.ariaCurrent = tab.dataset.tab === phase ? "step" : null;
}

on("click", "[data-tab]", (tab) => {
  open(tab.dataset.tab ?? "");
  byId("orders").scrollTo(0, 0);
  byId("orders").focus({ preventScroll: true });
});

on("click", "[data-jump]", (link) => byId(link.dataset.jump ?? "").scrollIntoView());

listeners.frame.push((frame, { moved }) => {
  const [orders] = shown("#orders");
  const stillOpen = frame.turn === turn && all(`.phases [data-tab="${current}"]`).length > 0;
  const forced = moved && orders?.dataset.forceTab !== undefined;
  turn = frame.turn;
  open(stillOpen && !forced ? current : (orders?.dataset.opens ?? ""));
});
