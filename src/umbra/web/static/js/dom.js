const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
const SPOKEN = { "♥": "Resources", "♦": "Funding", "♣": "of clubs", "♠": "of spades", "⚡": "Power" };

/** The side of a space, in map units. */
export const SPACE = 100;

/** @typedef {HTMLElement | SVGElement} PageElement */
/** @typedef {[x: number, row: number]} Spot */

/**
 * An element that the page's shell always has.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return /** @type {PageElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The matches that are on show, and not in a closed tab or fold.
 * @param {string} selector
 */
export function shown(selector) {
  return all(selector).filter(
    (element) => !element.closest(".is-hidden, details:not([open]) > :not(summary)"),
  );
}

/**
 * @param {Event} event
 * @param {string} selector
 */
export function closest(event, selector) {
  const from = event.target instanceof Element ? event.target : null;
  return /** @type {PageElement | null} */ (from?.closest(selector) ?? null);
}

/**
 * Handle an event for every match, present or to come.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: PageElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = closest(event, selector);
    if (element) handle(element, event);
  });
}

/** @param {PageElement} element */
export function simulateClick(element) {
  element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svg(tag, attributes = {}) {
  const element = /** @type {SVGGraphicsElement} */ (document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * The space that an element names in `data-at`.
 * @param {PageElement} element
 * @returns {Spot}
 */
export function spotOf(element) {
  const [x, row] = (element.dataset.at ?? "").split(",");
  return [Number(x), Number(row)];
}

export function motionWanted() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text.replace(/[♥♦♣♠⚡]/gu, (sign) => ` ${SPOKEN[sign]}`);
}
