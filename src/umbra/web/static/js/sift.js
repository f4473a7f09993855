// A search box with `data-sifts` narrows the list of that id as the player types. Enter takes the best match.

import { all, byId, on, press } from "./dom.js";

/**
 * Those named by the search come first.
 * @param {import("./dom.js").Node} box
 */
function sift(box) {
  const list = byId(box.dataset.sifts ?? "");
  const words = /** @type {HTMLInputElement} */ (box).value.toLowerCase().split(/\s+/);
  /** @param {string} text */
  const matches = (text) => words.every((word) => text.toLowerCase().includes(word));
  const rows = all(".row", list);
  const named = rows.filter((row) => matches(row.querySelector("b")?.textContent ?? ""));
  const found = [...named, ...rows.filter((row) => !named.includes(row) && matches(row.textContent ?? ""))];
  for (const row of rows) {
    row.classList.toggle("away", !found.includes(row));
    row.classList.toggle("named", named.includes(row));
  }
  all("[data-if-none]", list)[0]?.classList.toggle("away", found.length > 0);
  return found;
}

on("input", "[data-sifts]", sift);
on("keydown", "[data-sifts]", (box, { key, repeat }) => {
  if (key !== "Enter" || repeat || !(/** @type {HTMLInputElement} */ (box).value.trim())) return;
  for (const best of sift(box).slice(0, 1)) press(best);
});
