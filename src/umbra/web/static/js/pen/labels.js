// The labels on the map. The server draws them, so a change shows once it is saved.

import { overlap } from "../boxes.js";
import { all } from "../dom.js";
import { refresh } from "../play/api.js";
import { sendToJournal } from "./outbox.js";

/** @import { Box } from "../boxes.js" */
/** @typedef {{id: number, site: string, colour: string, x: number, y: number, text: string}} Label */

/** Each label as it was saved, with its lettering. */
function lettered(selector = "") {
  return all(`#map [data-label]${selector}`).map((element) => ({
    element: /** @type {SVGGraphicsElement} */ (element),
    label: /** @type {Label} */ (JSON.parse(element.dataset.label ?? "")),
  }));
}

/** @param {number} id */
const letteringOf = (id) => lettered(`[data-label^='{"id":${id},']`).at(0);

/** @param {number} id */
export const labelOnMap = (id) => letteringOf(id)?.label;

/**
 * @param {Label} label It may have moved since it was saved, or not be on the map yet.
 * @returns {Box}
 */
export function boxOfLabel({ id, x, y }) {
  const saved = letteringOf(id);
  if (!saved) return [x, y, x, y];
  const { x: left, y: top, width, height } = saved.element.getBBox();
  const [across, down] = [left + x - saved.label.x, top + y - saved.label.y];
  return [across, down, across + width, down + height];
}

/** @param {Box} box */
export function labelsIn(box) {
  return lettered(":not(.erased)").flatMap(({ element, label }) => {
    const { x, y, width, height } = element.getBBox();
    return overlap([x, y, x + width, y + height], box) ? [label] : [];
  });
}

/**
 * Its lettering stays level, and keeps its size.
 * @param {Label} label
 * @param {DOMMatrix} matrix
 */
export function movedLabel(label, matrix) {
  const { x, y } = matrix.transformPoint(label);
  return { ...label, x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
}

/**
 * Show at once where labels are going, or that they are going altogether.
 * @param {Label[]} moved
 * @param {Label[]} erased
 */
export function previewLabels(moved, erased = []) {
  for (const { id } of erased) letteringOf(id)?.element.classList.add("erased");
  for (const { id, x, y } of moved) {
    const saved = letteringOf(id);
    saved?.element.classList.remove("erased");
    saved?.element.setAttribute("transform", `translate(${x - saved.label.x} ${y - saved.label.y})`);
  }
}

export const showLabelsAsSaved = () => previewLabels(lettered().map(({ label }) => label));

/**
 * Resolves to why the labels could not be changed, if they could not.
 * @param {Label[]} added
 * @param {Label[]} removed As this page knew them.
 */
export async function relabel(added, removed) {
  const commands = [...new Set([...added, ...removed].map(({ id }) => id))].map((id) => {
    const [label, was] = [added, removed].map((labels) => labels.find((one) => one.id === id));
    return { do: "label", label, was };
  });
  const refusal = commands.length ? await sendToJournal(commands) : null;
  if (commands.length && (!refusal || refusal.kind === "conflict")) await refresh();
  return refusal;
}
