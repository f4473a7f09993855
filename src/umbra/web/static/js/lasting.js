// A lasting slot is changed in place, so that the browser lays out only what differs. Emptied, it keeps its
// content out of sight for next time. The list of orders is several hundred elements, and much alike each turn.

const REST_MS = 150;
/** What each slot held when it last came into sight, while it is in sight. @type {Map<Element, string>} */
const opened = new Map();
/** What each slot that is out of sight has been made ready with. @type {Map<Element, string>} */
const ready = new Map();

/**
 * @param {Element} slot
 * @param {string} markup
 */
export function refill(slot, markup) {
  const first = opened.get(slot);
  if (!markup.trim()) {
    if (!first) return;
    opened.delete(slot);
    putAway(slot);
    setTimeout(() => opened.has(slot) || makeReady(slot, first), REST_MS);
    return;
  }
  if (markup === ready.get(slot)) for (const child of slot.children) child.classList.remove("away");
  else if (first || ready.has(slot)) mendChildren(slot, parsed(markup));
  else startWith(slot, markup);
  opened.set(slot, first ?? markup);
  ready.delete(slot);
}

/**
 * @param {Element} slot
 * @param {string} markup
 */
function startWith(slot, markup) {
  mendChildren(slot, parsed(markup));
  for (const child of slot.children) child.scrollTo(0, 0); // This lays it out, too.
}

/** @param {Element} slot */
function putAway(slot) {
  const focus = document.activeElement;
  if (focus instanceof HTMLElement && slot.contains(focus)) focus.blur();
  for (const child of slot.children) child.classList.add("away");
}

/**
 * The next turn's list will begin more like this turn's began than as it ended.
 * @param {Element} slot
 * @param {string} markup
 */
function makeReady(slot, markup) {
  startWith(slot, markup);
  putAway(slot);
  ready.set(slot, markup);
}

/** @param {string} markup */
function parsed(markup) {
  return Object.assign(document.createElement("div"), { innerHTML: markup });
}

/**
 * Make an element's children the same as another's, which is used up.
 * @param {Element} element
 * @param {Element} model
 */
function mendChildren(element, model) {
  const [olds, models] = [[...element.childNodes], [...model.childNodes]];
  for (const [index, child] of models.entries()) {
    if (index < olds.length) mend(olds[index], child);
    else element.append(child);
  }
  for (const extra of olds.slice(models.length)) extra.remove();
}

/**
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
function mend(node, model) {
  if (node.isEqualNode(model)) return;
  // A button that has the focus must never turn into a different one.
  const alike = node instanceof Element && model instanceof Element && node.id === model.id;
  if (!alike || node.tagName !== model.tagName) return node.replaceWith(model);
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const name of model.getAttributeNames()) {
    const value = model.getAttribute(name) ?? "";
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  mendChildren(node, model);
}
