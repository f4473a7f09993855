// The rules reference: search as you type. On the play page, anything with `data-rule` opens it in a dialog.

import { closest, on } from "./dom.js";
import { fetchPage, swap } from "./requests.js";

const dialog = /** @type {HTMLDialogElement | null} */ (document.getElementById("rules"));
let requests = 0;
let shown = location.href;
/** @type {import("./dom.js").PageElement | null} */
let pointedAt = null;
/** @type {import("./dom.js").PageElement | null} */
let tapped = null;
let touching = false;

/**
 * Turn to a page of the reference, unless another is asked for before it arrives.
 * @param {string} address
 * @param {boolean} typing Leave the search box alone.
 */
async function turnTo(address, typing = false) {
  const mine = ++requests;
  const page = await fetchPage(address).catch((/** @type {Error} */ error) => error);
  if (mine !== requests) return;
  const place = document.getElementById(typing ? "rules-reading" : "reference");
  if (page instanceof Error) return place?.replaceChildren(page.message);
  const contentsAt = document.getElementById("rules-contents")?.scrollTop ?? 0;
  swap(page, ...(typing ? ["rules-contents", "rules-reading"] : ["reference"]));
  document.getElementById("rules-contents")?.scrollTo(0, contentsAt);
  shown = new URL(address, location.href).href;
  if (!dialog) history.replaceState(null, "", shown);
  // Its links are relative, so that the manual's own stay within a colony's reference.
  for (const link of document.querySelectorAll("#reference a"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", shown).href);
}

/** @param {string} topic Empty for the first page, with the search box ready. */
async function open(topic) {
  if (!dialog) return;
  await turnTo(`${dialog.dataset.root}${topic}`);
  if (!dialog.open) dialog.showModal();
  document.getElementById(topic ? "rules-reading" : "rules-query")?.focus();
}

on("input", "#rules-query", (box) => {
  const root = document.getElementById("reference")?.dataset.root;
  turnTo(`${root}?q=${encodeURIComponent(/** @type {HTMLInputElement} */ (box).value)}`, true);
});
on("submit", "#rules-search", (_, event) => event.preventDefault());

on("click", "#rules a", async (link, event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  await turnTo(link.getAttribute("href") ?? "");
  document.getElementById("rules-reading")?.focus();
});
on("click", "#rules", (_, event) => event.target === dialog && dialog?.close());
on("click", "button[data-rule]", (button) => open(button.dataset.rule ?? ""));

// Spaces and rows name their entry in `data-about`. A click on a space opens it, unless it may be a stray
// order: in a fight, while placing a room, or as half of a double click. A finger's first tap only explains.
on("click", "#map [data-about]", (space, event) => {
  const meant = touching ? space === tapped : event.detail === 1;
  tapped = space;
  const { about } = space.dataset;
  if (about && meant && !document.querySelector("#foes, #ghost")) open(about);
});
document.addEventListener("pointerdown", (event) => {
  touching = event.pointerType === "touch";
  if (closest(event, "[data-about]") !== tapped) tapped = null;
});
document.addEventListener("pointermove", (event) => {
  pointedAt = closest(event, "[data-about]");
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "i" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (closest(event, "input, textarea, dialog")) return;
  const thing = closest(event, "[data-about]") ?? underCursor() ?? pointedAt;
  if (thing?.dataset.about) open(thing.dataset.about);
});

/** The space that the keyboard's cursor is on, while the keyboard is in use. */
function underCursor() {
  const box = document.querySelector(".keyboard #cursor")?.getBoundingClientRect();
  const stack = box ? document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2) : [];
  return /** @type {SVGElement | undefined} */ (stack.find((element) => element.matches("[data-about]")));
}
