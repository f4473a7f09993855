// Points at what to click. Whatever has `data-points-at` names an option, and perhaps a space in `data-at`.

import { all, byId, on, SPACE, simulateClick, spotOf, svg } from "../dom.js";
import { listeners } from "./api.js";
import { panTo } from "./camera.js";
import { reveal } from "./side.js";

/** @typedef {import("../dom.js").PageElement} PageElement */

const arrow = svg("g", { id: "arrow", class: "is-hidden" });
arrow.append(
  svg("rect", { x: 3, y: 3, width: 94, height: 94, rx: 9 }),
  svg("path", { d: "M104 50l26-22v13h30v18h-30v13Z" }),
);
all('[data-slot="tokens"]')[0].before(arrow); // Under the tokens, whose figures must stay legible.
let last = "";

/**
 * The controls that give an answer. One that is out of sight gives way to the tab or Troop that shows it.
 * @param {string} answer
 */
function controlsFor(answer) {
  if (!answer) return [];
  const controls = all("[data-answers]:not(.advice-card *)").filter(
    ({ dataset }) => JSON.parse(dataset.answers ?? "[]").at(-1) === answer,
  );
  const inSight = controls.filter((control) => !control.closest(".is-hidden"));
  if (inSight.length) return inSight;
  const { phase, troop } =
    /** @type {PageElement | null} */ (controls[0]?.closest(".is-hidden"))?.dataset ?? {};
  return all(`[data-tab="${phase}"]:not(.is-hidden), [data-select="${troop}"]`);
}

/** @param {string} answer */
function selectTroopFor(answer) {
  for (const row of controlsFor(answer)) if (row.dataset.select) simulateClick(row);
}

export function point() {
  for (const old of all(".pointed, .mentioned")) old.classList.remove("pointed", "mentioned");
  const source = all("[data-points-at]").at(-1);
  const { pointsAt = "", mentions = "" } = source?.dataset ?? {};
  const now = `${byId("play").dataset.revision} ${pointsAt}`;
  const fresh = now !== last;
  last = now;
  if (fresh) selectTroopFor(pointsAt);
  const controls = controlsFor(pointsAt);
  for (const control of controls) control.classList.add("pointed");
  document.getElementById(mentions)?.classList.add(pointsAt ? "mentioned" : "pointed");

  const space = source?.dataset.at ? source : controls.find((control) => control.closest("#map"));
  arrow.classList.toggle("is-hidden", !space);
  if (space) arrow.setAttribute("transform", `translate(${spotOf(space).map((side) => side * SPACE)})`);

  // Bring it into view once, and then let the player look where they like.
  if (fresh && space) panTo(spotOf(space));
  if (fresh) for (const control of controls) control.closest("details")?.setAttribute("open", "");
  const listed = controls.find((control) => control.closest(".side"));
  if (fresh && listed) reveal(listed);
}

// These wait until the page has opened its tab and selected its Troop.
listeners.frame.push(() => queueMicrotask(point));
on("click", "#play", () => document.querySelector("[data-points-at]") && requestAnimationFrame(point));
on("keyup", "body", point);
