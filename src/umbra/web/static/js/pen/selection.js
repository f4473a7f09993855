// What is selected, and the frame and handles round it.

import { grown, union } from "../boxes.js";
import { all, announce, svg } from "../dom.js";
import { changeListeners, isOpen, layerListeners, strokes } from "../ink/store.js";
import { boxOf, layerOf } from "../ink/strokes.js";
import { listeners as game } from "../play/api.js";
import { moveListeners } from "../play/camera.js";
import { cornersOf, middleOf } from "./geometry/polygons.js";
import { replaceInk, reversalListeners } from "./history.js";
import { boxOfLabel, labelOnMap, movedLabel } from "./labels.js";
import { pixels, polyline, showOver } from "./overlay.js";
import { byDepth, transformed } from "./strokes.js";
import { listeners, tool } from "./toolbar.js";

/** @import { Box } from "../boxes.js" */
/** @import { Stroke } from "../ink/strokes.js" */
/** @import { Place } from "./geometry/polygons.js" */
/** @import { Label } from "./labels.js" */
/** @typedef {{at: Place, side: Place | null}} Handle Its side is -1, 0 or 1 each way. With none, it turns. */

const [MARGIN_PIXELS, HANDLE_PIXELS, STALK_PIXELS] = [5, 5, 26];
const ROOMY_PIXELS = 56; // A shorter side has no handle in its middle.

/** From back to front. @type {Stroke[]} */
export let selected = [];
/** @type {Label[]} */
export let selectedLabels = [];
/** @type {Box} */
export let selectedBox = [0, 0, 0, 0];

export const hasSelection = () => selected.length + selectedLabels.length > 0;

/**
 * @param {Stroke[]} chosen
 * @param {Label[]} labels
 */
export function setSelection(chosen, labels = []) {
  const before = selected.length + selectedLabels.length;
  selected = chosen.filter(isSelectable).sort(byDepth);
  selectedLabels = labels;
  const count = selected.length + labels.length;
  if (count) selectedBox = [...selected.map(boxOf), ...labels.map(boxOfLabel)].reduce(union);
  for (const button of all("#selection-bar [data-needs-selection]"))
    button.toggleAttribute("hidden", !(button.dataset.needsSelection === "any" ? count : selected.length));
  for (const button of all("[data-action=group]")) button.ariaPressed = String(isOneGroup());
  showFrame();
  if (count !== before) announce(count ? `${count} selected` : "Nothing selected");
}

/** @param {Stroke} stroke */
const isSelectable = (stroke) => strokes.has(stroke.id) && isOpen(layerOf(stroke));

export const isOneGroup = () => selected.every(({ group }) => group && group === selected[0].group);

/**
 * Alter all that is selected, as one edit. Whatever is returned as it is stays as it is.
 * @param {(stroke: Stroke, index: number) => Stroke} alter
 * @param {(label: Label) => Label} alterLabel
 */
export function alterSelection(alter, alterLabel = (label) => label) {
  const [after, labels] = [selected.map(alter), selectedLabels.map(alterLabel)];
  /** @type {<T>(some: T[], others: T[]) => T[]} */
  const differing = (some, others) => some.filter((one, index) => one !== others[index]);
  replaceInk(
    differing(selected, after),
    differing(after, selected),
    differing(selectedLabels, labels),
    differing(labels, selectedLabels),
  );
  setSelection(after, labels);
}

/** @param {DOMMatrix} matrix */
export function transformSelection(matrix) {
  alterSelection(
    (stroke) => transformed(stroke, matrix),
    (label) => movedLabel(label, matrix),
  );
}

/**
 * Those strokes, and the rest of their groups that may be changed.
 * @param {Stroke[]} some
 */
export function withGroups(some) {
  const groups = new Set(some.map(({ group }) => group).filter(Boolean));
  if (!groups.size) return some;
  const fellows = [...strokes.values()].filter((other) => groups.has(other.group) && isOpen(layerOf(other)));
  return [...some.filter(({ group }) => !group), ...fellows];
}

export const frameBox = () => grown(selectedBox, pixels(MARGIN_PIXELS));

/** @returns {Handle[]} */
export function handles() {
  if (!selected.length) return []; // Lettering cannot be resized or turned.
  const box = frameBox();
  const [x, y] = middleOf(box);
  const [across, down] = [x - box[0], y - box[1]];
  const ways = [across, down].map((half) => (2 * half > pixels(ROOMY_PIXELS) ? [-1, 0, 1] : [-1, 1]));
  /** @type {Handle[]} */
  const found = [{ at: [x, box[1] - pixels(STALK_PIXELS)], side: null }];
  for (const a of ways[0])
    for (const b of ways[1]) if (a || b) found.push({ at: [x + a * across, y + b * down], side: [a, b] });
  return found;
}

/** @param {DOMMatrix} [matrix] Where a drag has taken it. It has no handles meanwhile. */
export function showFrame(matrix) {
  if (!hasSelection()) return showOver("frame");
  const corners = cornersOf(frameBox());
  const size = pixels(HANDLE_PIXELS);
  const knobs = (matrix ? [] : handles()).map(({ at: [x, y], side }) =>
    svg("rect", { x: x - size, y: y - size, width: 2 * size, height: 2 * size, rx: side ? size / 3 : size }),
  );
  showOver(
    "frame",
    polyline([...corners, corners[0]], "frame", matrix && { transform: `${matrix}` }),
    ...knobs,
  );
}

/** Another window, an undo or a lock may have taken some of it away. */
function prune() {
  if (!selected.every(isSelectable)) setSelection(selected, selectedLabels);
}

changeListeners.push(() => queueMicrotask(prune));
layerListeners.push(prune);
moveListeners.push(() => hasSelection() && showFrame());
game.frame.push(() => {
  if (selectedLabels.length)
    setSelection(
      selected,
      selectedLabels.filter(({ id }) => labelOnMap(id)),
    );
});
reversalListeners.push((ink) => tool === "select" && setSelection(withGroups(ink.strokes), ink.labels));
listeners.tool.push(() => tool === "select" || setSelection([]));
