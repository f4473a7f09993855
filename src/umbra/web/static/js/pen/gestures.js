// What a pointer does between touching the map and leaving it: draw a line, or rub some out.

import { overlap } from "../boxes.js";
import { all } from "../dom.js";
import { latest } from "../play/api.js";
import { mapPoint, view } from "../play/camera.js";
import { toast } from "../play/dialogs.js";
import { showWet, strokes } from "./canvas.js";
import { newEdit, relabel, remember } from "./history.js";
import { change, newId } from "./outbox.js";
import { crosses } from "./outline.js";

/** @import { Label, Edit } from "./history.js" */
/** @import { Box } from "../boxes.js" */
/** @import { Point, Stroke } from "./outline.js" */
/** @typedef {{move: (event: PointerEvent) => void, finish: () => void, abandon: () => void}} Gesture */

const STEP_PIXELS = 2.5; // Samples closer than this add only bulk.
const LONGEST = 1000; // Points. A longer line goes on as another stroke, and stays quick to draw.
const ERASER_PIXELS = 9;
const EVEN_PRESSURE = 0.5;

/** @type {(value: number, parts: number) => number} */
const rounded = (value, parts) => Math.round(value * parts) / parts;

/**
 * @param {{colour: string, width: number}} nib
 * @returns {Gesture}
 */
export function drawing(nib) {
  const [edit, { zoom }, site] = [newEdit(), view(), latest?.site ?? ""];
  /** @type {Stroke} */
  let stroke = { id: newId(), site, ...nib, points: [] };
  /** @type {Point | null} */
  let tail = null;
  const keep = () => {
    edit.added.strokes.push(stroke);
    change(stroke, false);
  };
  return {
    move(event) {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const sample of samples.length ? samples : [event]) {
        const [{ x, y }, last] = [mapPoint(sample), stroke.points.at(-1)];
        const pressure = sample.pointerType === "pen" ? sample.pressure : EVEN_PRESSURE;
        tail = [rounded(x, 10), rounded(y, 10), rounded(pressure, 100)];
        if (last && Math.hypot(x - last[0], y - last[1]) * zoom < STEP_PIXELS) continue;
        if (stroke.points.push(tail) === LONGEST) {
          keep();
          stroke = { ...stroke, id: newId(), points: [tail] };
        }
        tail = null;
      }
      showWet(stroke);
    },
    finish() {
      if (tail) stroke.points.push(tail);
      keep();
      remember(edit);
      showWet(null);
    },
    abandon() {
      for (const kept of edit.added.strokes) change(kept, true);
      showWet(null);
    },
  };
}

/** @returns {Gesture} */
export function erasing() {
  const [edit, reach] = [newEdit(), ERASER_PIXELS / view().zoom];
  /** @type {{x: number, y: number} | null} */
  let last = null;
  return {
    move(event) {
      const to = mapPoint(event);
      const from = last ?? to;
      // A quick hand leaves gaps between its samples.
      const dabs = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / reach));
      for (let dab = 1; dab <= dabs; dab++) {
        const [x, y] = [from.x + ((to.x - from.x) * dab) / dabs, from.y + ((to.y - from.y) * dab) / dabs];
        rub([x - reach, y - reach, x + reach, y + reach], edit);
      }
      last = to;
    },
    finish: () => finishErasing(edit),
    abandon() {
      for (const stroke of edit.removed.strokes) change(stroke, false);
      showLabels();
    },
  };
}

/**
 * Erase all that passes through a box. Returns how many strokes and labels that was.
 * @param {Box} box
 */
export function eraseWithin(box) {
  const edit = newEdit();
  rub(box, edit);
  const count = edit.removed.strokes.length + edit.removed.labels.length;
  finishErasing(edit);
  return count;
}

/** @param {Box} box */
export function labelsIn(box) {
  return all("#map [data-label]:not(.erased)").flatMap((element) => {
    const { x, y, width, height } = /** @type {SVGGraphicsElement} */ (element).getBBox();
    if (!overlap([x, y, x + width, y + height], box)) return [];
    return [{ element, label: /** @type {Label} */ (JSON.parse(element.dataset.label ?? "")) }];
  });
}

/** @type {(box: Box, edit: Edit) => void} */
function rub(box, { removed }) {
  for (const stroke of strokes.values()) {
    if (!crosses(stroke, box)) continue;
    removed.strokes.push(stroke);
    change(stroke, true);
  }
  for (const { element, label } of labelsIn(box)) {
    removed.labels.push(label);
    element.classList.add("erased");
  }
}

/** @param {Edit} edit */
async function finishErasing(edit) {
  remember(edit);
  const refusal = await relabel([], edit.removed.labels);
  if (!refusal) return;
  toast(refusal.message);
  edit.removed.labels = [];
  showLabels();
}

function showLabels() {
  for (const element of all("#map .erased")) element.classList.remove("erased");
}
