// What can be done to a selection, by a button with `data-action` or by its key.

import { overlap } from "../boxes.js";
import { announce, on } from "../dom.js";
import { nextOrder, strokes, within } from "../ink/store.js";
import { boxOf, layerOf, runsOf } from "../ink/strokes.js";
import { latest } from "../play/api.js";
import { view } from "../play/camera.js";
import { toast } from "../play/dialogs.js";
import * as storage from "../storage.js";
import { areaOf, middleOf, sizeOf } from "./geometry/polygons.js";
import { replaceInk } from "./history.js";
import { labelsIn, movedLabel } from "./labels.js";
import { currentLayer, takesInk } from "./layers.js";
import { pixels } from "./overlay.js";
import { pointerPlace } from "./pointers.js";
import {
  alterSelection,
  hasSelection,
  isOneGroup,
  selected,
  selectedBox,
  selectedLabels,
  setSelection,
  transformSelection,
} from "./selection.js";
import { altered, copiesOf, isLooseFill, newId } from "./strokes.js";
import { gridStep, listeners, pickUp } from "./toolbar.js";

/** @import { Layer } from "../ink/strokes.js" */
/** @import { Ink } from "./history.js" */

const CLIPBOARD = "clipboard:"; // In storage, so that another tab or colony can paste.
const ASIDE_PIXELS = 16;

/** Those that need something selected. @type {Record<string, () => void>} */
const ON_A_SELECTION = {
  duplicate: () => placeCopies({ strokes: selected, labels: selectedLabels }, [aside(), aside()]),
  copy() {
    const copied = { strokes: selected, labels: selectedLabels, middle: middleOf(selectedBox) };
    storage.write(`${CLIPBOARD}ink`, JSON.stringify(copied));
    announce("Copied");
  },
  cut() {
    ON_A_SELECTION.copy();
    ON_A_SELECTION.delete();
  },
  delete() {
    replaceInk(selected, [], selectedLabels);
    setSelection([]);
  },
  "flip-across": () => transformSelection(new DOMMatrix().scale(-1, 1, 1, ...middleOf(selectedBox))),
  "flip-down": () => transformSelection(new DOMMatrix().scale(1, -1, 1, ...middleOf(selectedBox))),
  front: () => restack(nextOrder(), nextOrder() + selected.length),
  back: sendBack,
  "other-layer"() {
    const [layer, order] = /** @type {const} */ ([
      layerOf(selected[0]) === "over" ? "under" : "over",
      nextOrder(),
    ]);
    if (!takesInk(layer)) return;
    alterSelection((stroke, index) => altered(stroke, { layer, order: order + index }));
    announce(`Moved ${layer} the pictures`);
  },
  group() {
    const group = isOneGroup() ? 0 : newId();
    alterSelection((stroke) => altered(stroke, { group }));
  },
};

/** @param {string} action */
export function act(action) {
  if (action === "paste") paste();
  else if (action === "select-all") {
    pickUp("select");
    setSelection([...strokes.values()], labelsIn([-Infinity, -Infinity, Infinity, Infinity]));
  } else if (hasSelection()) ON_A_SELECTION[action]?.();
}

/** @type {(across: number, down: number, isFar: boolean) => void} */
export function nudge(across, down, isFar) {
  const step = gridStep() || pixels(isFar ? 20 : 2);
  transformSelection(new DOMMatrix().translate(across * step, down * step));
}

const aside = () => gridStep() || pixels(ASIDE_PIXELS);

/** Between two orders. @type {(above: number, below: number) => void} */
function restack(above, below) {
  const step = (below - above) / (selected.length + 1);
  alterSelection((stroke, index) => altered(stroke, { order: above + step * (index + 1) }));
}

/** It stops short of a fill that would hide it, such as a room's colour. */
function sendBack() {
  if (!selected.length) return;
  const [chosen, [x, y]] = [new Set(selected), middleOf(selectedBox)];
  const near = within(selectedBox, layerOf(selected[0]));
  const beneath = near.slice(
    0,
    near.findIndex((stroke) => chosen.has(stroke)),
  );
  const last = beneath.findLastIndex(
    (stroke) =>
      isLooseFill(stroke) &&
      overlap(boxOf(stroke), [x, y, x, y]) &&
      sizeOf(boxOf(stroke)) > sizeOf(selectedBox),
  );
  const below = near[last + 1].order ?? 0;
  restack(near[last]?.order ?? below - selected.length, below);
}

/**
 * @param {Ink} ink
 * @param {[across: number, down: number]} offset
 * @param {{layer?: Layer}} [common]
 */
function placeCopies(ink, offset, common) {
  const [matrix, site] = [new DOMMatrix().translate(...offset), latest?.site ?? ""];
  const copies = copiesOf(ink.strokes, offset, common);
  const labels = ink.labels.map((label) => movedLabel({ ...label, id: newId(), site }, matrix));
  replaceInk([], copies, [], labels);
  pickUp("select");
  setSelection(copies, labels);
}

/** Under the pointer; or beside what is selected; or in the middle of the screen. */
function paste() {
  /** @type {Ink & {middle?: number[]} | undefined} */
  const copied = storage.records(CLIPBOARD).get("ink");
  if (!copied?.middle) return toast("Nothing has been copied. Select some ink, and copy it first.");
  if (!takesInk(currentLayer())) return;
  const isBeside = hasSelection() && overlap(selectedBox, view().box);
  const [x, y] =
    pointerPlace() ?? (isBeside ? middleOf(selectedBox).map((at) => at + aside()) : middleOf(view().box));
  placeCopies(copied, [x - copied.middle[0], y - copied.middle[1]], { layer: currentLayer() });
}

/** A group that has fills, such as a stamp, changes only its main colour, and so keeps its detail. */
function mainColours() {
  /** @type {Map<number | undefined, {colour: string, area: number}>} */
  const largest = new Map();
  for (const stroke of selected.filter(({ kind, group }) => group && kind === "fill")) {
    const area = Math.abs(areaOf(runsOf(stroke)[0]));
    if (area >= (largest.get(stroke.group)?.area ?? 0))
      largest.set(stroke.group, { colour: stroke.colour, area });
  }
  return largest;
}

listeners.colour.push((colour) => {
  const mains = mainColours();
  alterSelection(
    (stroke) => {
      const main = mains.get(stroke.group);
      const isDetail = main && (stroke.kind !== "fill" || stroke.colour !== main.colour);
      return isDetail || stroke.colour === colour ? stroke : altered(stroke, { colour });
    },
    (label) => (label.colour === colour ? label : { ...label, colour }),
  );
});
listeners.width.push((width) => {
  alterSelection((stroke) => {
    const isLine = stroke.kind !== "fill" && stroke.kind !== "wash";
    return isLine && stroke.width !== width ? altered(stroke, { width }) : stroke;
  });
});
on("click", "#selection-bar [data-action]", ({ dataset }) => act(dataset.action ?? ""));
