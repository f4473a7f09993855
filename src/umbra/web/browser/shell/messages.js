// What the shell itself says. The words are in index.html.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Stop, with a message and a next step in place of the game.
 * @param {string} id
 * @param {unknown} [detail]
 */
export function showProblem(id, detail = "") {
  document.querySelector("iframe")?.remove();
  for (const each of document.querySelectorAll("section")) each.hidden = each.id !== id;
  byId("detail").textContent = String(detail);
  byId("cover").hidden = false;
}

/**
 * @param {string} id Of something with a paragraph and a progress bar.
 * @param {string} doing
 * @param {number} [share] From 0 to 1, if it is known.
 */
export function showProgress(id, doing, share) {
  const [words, bar] = byId(id).querySelectorAll("p, progress");
  words.textContent = doing;
  if (share === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(share));
}
