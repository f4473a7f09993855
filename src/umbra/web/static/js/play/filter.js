// A search box with `data-filters` narrows the list of that id as the player types. Enter takes the best match.

import { all, byId, on, simulateClick } from "../dom.js";
import { shortcutOf } from "../shortcuts.js";

/**
 * Those named by the search come first.
 * @param {import("../dom.js").PageElement} box
 */
function filter(box) {
  const list = byId(box.dataset.filters ?? "");
  const words = /** @type {HTMLInputElement} */ (box).value.toLowerCase().split(/\s+/);
  /** @param {string} text */
  const matches = (text) => words.every((word) => text.toLowerCase().includes(word));
  const rows = all(".row", list);
  const named = rows.filter((row) => matches(row.querySelector("b")?.textContent ?? ""));
  const found = [...named, ...rows.filter((row) => !named.includes(row) && matches(row.textContent ?? ""))];
  for (const row of rows) {
    row.classList.toggle("is-hidden", !found.includes(row));
    row.classList.toggle("name-match", named.includes(row));
  }
  all("[data-if-none]", list)[0]?.classList.toggle("is-hidden", found.length > 0);
  return found;
}

on("input", "[data-filters]", filter);
on("keydown", "[data-filters]", (box, event) => {
  if (shortcutOf(event) !== "enter" || !(/** @type {HTMLInputElement} */ (box).value.trim())) return;
  for (const best of filter(box).slice(0, 1)) simulateClick(best);
});
