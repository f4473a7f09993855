// A slot marked `data-morph` is changed in place, so that the browser lays out only what differs. Emptied, it
// keeps its content hidden for next time: the list of orders is hundreds of elements, and much alike each turn.
import { Idiomorph } from "../../vendor/idiomorph/idiomorph.esm.js";

const PREPARE_AFTER_MS = 150;

/** What each visible slot held when it was last shown. @type {Map<Element, string>} */
const opened = new Map();
/** What each hidden slot has been prepared with. @type {Map<Element, string>} */
const prepared = new Map();

/**
 * @param {Element} slot
 * @param {string} markup
 */
export function refill(slot, markup) {
  const first = opened.get(slot);
  if (!markup.trim()) {
    if (!first) return;
    opened.delete(slot);
    hide(slot);
    setTimeout(() => opened.has(slot) || prepare(slot, first), PREPARE_AFTER_MS);
    return;
  }
  if (markup === prepared.get(slot)) for (const child of slot.children) child.classList.remove("is-hidden");
  else if (first || prepared.has(slot)) morph(slot, markup);
  else startWith(slot, markup);
  opened.set(slot, first ?? markup);
  prepared.delete(slot);
}

/**
 * @param {Element} slot
 * @param {string} markup
 */
function startWith(slot, markup) {
  morph(slot, markup);
  for (const child of slot.children) child.scrollTo(0, 0); // This lays it out, too.
}

/** @param {Element} slot */
function hide(slot) {
  const focus = document.activeElement;
  if (focus instanceof HTMLElement && slot.contains(focus)) focus.blur();
  for (const child of slot.children) child.classList.add("is-hidden");
}

/**
 * The next turn's list will be more like this turn's first than its last.
 * @param {Element} slot
 * @param {string} markup
 */
function prepare(slot, markup) {
  startWith(slot, markup);
  hide(slot);
  prepared.set(slot, markup);
}

/**
 * @param {Element} slot
 * @param {string} markup
 */
function morph(slot, markup) {
  Idiomorph.morph(slot, markup, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
}

/**
 * Returns false to skip a subtree that has not changed.
 * @param {Element} old
 * @param {Node} fresh
 */
function beforeNodeMorphed(old, fresh) {
  // Idiomorph may turn a button that has no id into any other, and Enter must not then press that one.
  const hasFocus = old === document.activeElement && old instanceof HTMLElement;
  if (hasFocus && fresh instanceof Element && old.id !== fresh.id) old.blur();
  return !old.isEqualNode(fresh);
}
