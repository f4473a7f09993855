// The rules reference: search as you type. On the play page, anything with `data-rule` opens it in a dialog.

import { closest, on } from "./dom.js";
import { fetchPage, swap } from "./requests.js";
import { isTyping, shortcutOf } from "./shortcuts.js";

const dialog = /** @type {HTMLDialogElement | null} */ (document.getElementById("rules"));
let requests = 0;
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
  if (dialog && !dialog.open) dialog.showModal();
  const place = document.getElementById(typing ? "rules-reading" : "reference");
  if (page instanceof Error) return place?.replaceChildren(page.message);
  const contentsAt = document.getElementById("rules-contents")?.scrollTop ?? 0;
  swap(page, ...(typing ? ["rules-contents", "rules-reading"] : ["reference"]));
  document.getElementById("rules-contents")?.scrollTo(0, contentsAt);
  const shown = new URL(address, location.href);
  if (dialog) history.replaceState({ ...history.state, rules: address }, "");
  else history.replaceState(null, "", shown);
  // Its links are relative, so that the manual's own stay within a colony's reference.
  for (const link of document.querySelectorAll("#reference a"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", shown).href);
  if (typing) return;
  document.getElementById(address === dialog?.dataset.root ? "rules-query" : "rules-reading")?.focus();
  const passage = shown.hash ? document.getElementById(shown.hash.slice(1)) : null;
  passage?.classList.add("linked-to");
  passage?.scrollIntoView({ block: "center" });
}

/**
 * Each page read in the dialog is a step in the browser's history, so Back retraces them and then closes it.
 * @param {string} address
 */
function visit(address) {
  history.pushState({ rules: address, depth: (history.state?.depth ?? 0) + 1 }, "");
  turnTo(address);
}

/** @param {string} topic Empty for the first page, with the search box ready. */
function open(topic) {
  if (dialog) visit(`${dialog.dataset.root}${topic}`);
}

function followHistory() {
  if (history.state?.rules) return turnTo(history.state.rules);
  requests += 1;
  dialog?.close("back");
}

if (dialog) {
  addEventListener("popstate", followHistory);
  dialog.addEventListener("close", () => {
    // This comes late, and the rules may have been asked for again since Back closed them.
    const byBack = dialog.returnValue === "back";
    dialog.returnValue = "";
    if (byBack) return;
    requests += 1;
    if (history.state?.depth) history.go(-history.state.depth);
  });
  followHistory();
}

on("input", "#rules-query", (box) => {
  const root = document.getElementById("reference")?.dataset.root;
  turnTo(`${root}?q=${encodeURIComponent(/** @type {HTMLInputElement} */ (box).value)}`, true);
});
on("submit", "#rules-search", (_, event) => event.preventDefault());

on("click", "#rules a", (link, event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  visit(link.getAttribute("href") ?? "");
});
on("click", "#rules", (_, event) => event.target === dialog && dialog?.close());
on("click", "button[data-rule]", (button) => open(button.dataset.rule ?? ""));

// Spaces and rows name their entry in `data-about`. A click on a space opens it, unless it may be a stray
// order, in a fight or while placing a room. A finger's first tap only explains.
on("click", "#map [data-about]", (space, event) => {
  const meant = touching ? space === tapped : event.detail > 0;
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
  if (shortcutOf(event) !== "i" || isTyping(event) || document.querySelector("dialog[open]")) return;
  const thing = closest(event, "[data-about]") ?? underCursor() ?? pointedAt;
  if (thing?.dataset.about) open(thing.dataset.about);
});

/** The space that the keyboard's cursor is on, while the keyboard is in use. */
function underCursor() {
  const box = document.querySelector(".keyboard #cursor")?.getBoundingClientRect();
  const stack = box ? document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2) : [];
  return /** @type {SVGElement | undefined} */ (stack.find((element) => element.matches("[data-about]")));
}
