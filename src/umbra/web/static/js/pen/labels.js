// The labels on the map. The server letters them, and a stand-in shows any change that it has yet to save.

import { overlap } from "../boxes.js";
import { all, svg } from "../dom.js";
import { colourOf } from "../ink/paint.js";
import { latest } from "../play/api.js";

/** @import { Box } from "../boxes.js" */
/** @typedef {{id: number, site: string, colour: string, x: number, y: number, text: string}} Label */

/** As in umbra.art.ink. */
const [LINE, BASELINE, LEADING] = [/\S.{0,35}(?=\s|$)|\S{1,36}/gu, 5, 19];

/** Each label as the last edit left it, with its lettering. */
function lettered(selector = ":is([data-label], [data-stand-in])") {
  return all(`[data-slot=labels] ${selector}:not(.superseded)`).map((element) => ({
    element: /** @type {SVGGraphicsElement} */ (element),
    label: /** @type {Label} */ (JSON.parse(element.dataset.label ?? element.dataset.standIn ?? "")),
  }));
}

/** @param {number} id */
const letteringOf = (id) =>
  lettered(`:is([data-label^='{"id":${id},'], [data-stand-in^='{"id":${id},'])`).at(0);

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
  return lettered().flatMap(({ element, label }) => {
    if (element.classList.contains("erased")) return [];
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

/** @param {import("./redraws.js").JournalCommand[]} commands Any that are not of labels are passed over. */
export function showStandIns(commands = []) {
  for (const { label, was } of commands.filter((command) => command.do === "label")) {
    letteringOf((label ?? was).id)?.element.classList.add("superseded");
    if (label && label.site === latest?.site) all("[data-slot=labels]")[0].append(standInFor(label));
  }
}

export function dropStandIns() {
  for (const standIn of all("[data-stand-in]")) standIn.remove();
  for (const saved of all("[data-label].superseded")) {
    saved.classList.remove("superseded", "erased");
    saved.removeAttribute("transform");
  }
}

/** @param {Label} label */
function standInFor({ id, ...rest }) {
  const group = svg("g", { "data-stand-in": JSON.stringify({ id, ...rest }), fill: colourOf(rest.colour) });
  for (const [index, line] of (rest.text.match(LINE) ?? []).entries())
    group.appendChild(svg("text", { x: rest.x, y: rest.y + BASELINE + LEADING * index })).textContent = line;
  return group;
}
