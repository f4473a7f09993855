// The eraser. It takes whole strokes, or only the part that it touches, and any label.

import { grown, overlap, union } from "../../boxes.js";
import { announce } from "../../dom.js";
import { paint } from "../../ink/paint.js";
import { boxOf, covers, crosses, runsOf } from "../../ink/strokes.js";
import { outside } from "../geometry/cutting.js";
import { FULL, Raster } from "../geometry/masks.js";
import { boxAround, isNear, subdivided } from "../geometry/polygons.js";
import { traced } from "../geometry/tracing.js";
import { replaceInk } from "../history.js";
import { labelsIn, previewLabels, showLabelsAsSaved } from "../labels.js";
import { editableIn } from "../layers.js";
import { preview } from "../outbox.js";
import { pixels, placeOf, polyline, showOver } from "../overlay.js";
import { redraw } from "../redraws.js";
import { withGroups } from "../selection.js";
import { along, altered, isLooseFill, MOST_POINTS } from "../strokes.js";
import { choice, nib } from "../toolbar.js";

/** @import { Box } from "../../boxes.js" */
/** @import { Stroke } from "../../ink/strokes.js" */
/** @import { Place } from "../geometry/polygons.js" */
/** @import { Tool } from "./index.js" */

const RASTER_PIXELS = 1e6; // For a fill to be cut on.

/** @type {Tool} */
export const eraser = {
  press() {
    const [rubbing, isPartial] = [new Rubbing(), choice("erasing") === "part"];
    const radius = pixels(3 + 2.2 * nib().width);
    /** @type {Place[]} */
    const trail = [];
    /** @type {Set<Stroke>} */
    const fills = new Set();
    return {
      move(event) {
        const to = placeOf(event);
        // A quick hand leaves gaps between its samples.
        const dabs = subdivided([trail.at(-1) ?? to, to], radius / 2).slice(1);
        const touched = touchedBy(dabs, radius);
        const lines = touched.filter((stroke) => (isPartial ? stroke.kind !== "fill" : !isLooseFill(stroke)));
        for (const stroke of touched) if (!lines.includes(stroke)) fills.add(stroke);
        if (isPartial) rubbing.cut(lines, (line) => cutLine(line, dabs, radius));
        else rubbing.cut(withGroups(lines));
        for (const dab of dabs) rubbing.takeLabels(dabAt(dab, radius));
        trail.push(to);
        showOver("trail", polyline([...trail, to], "rubbed", { "stroke-width": 2 * radius }));
      },
      finish() {
        if (isPartial) rubbing.cut([...fills], (fill) => cutFill(fill, trail, radius));
        // A sweep that takes a line leaves the colour behind it.
        else if (!rubbing.count) rubbing.cut(topmostAlong(trail, [...fills], radius));
        rubbing.finish();
      },
      abandon: () => rubbing.abandon(),
    };
  },
  enter(space) {
    const rubbing = new Rubbing();
    rubbing.cut(withGroups(editableIn(space).filter((stroke) => crosses(stroke, space))));
    rubbing.takeLabels(space);
    announce(`Erased ${rubbing.count}`);
    rubbing.finish();
  },
};

/** All that one sweep has done, which shows at once and is saved as one edit. */
class Rubbing {
  /** @type {import("../labels.js").Label[]} */
  labels = [];
  /** @type {Set<Stroke>} */
  removed = new Set();
  /** @type {Set<Stroke>} */
  added = new Set();

  /**
   * @param {Stroke[]} touched
   * @param {(stroke: Stroke) => Stroke[] | null} remainsOf Null if it was missed after all.
   */
  cut(touched, remainsOf = () => []) {
    const remains = touched.map(remainsOf);
    const [strokes, pieces] = [touched.filter((_, i) => remains[i]), remains.flatMap((left) => left ?? [])];
    if (!strokes.length) return;
    for (const stroke of strokes) if (!this.added.delete(stroke)) this.removed.add(stroke);
    for (const piece of pieces) this.added.add(piece);
    preview(redraw(strokes, pieces));
  }

  /** @param {Box} box */
  takeLabels(box) {
    this.labels.push(...labelsIn(box));
    previewLabels([], this.labels);
  }

  get count() {
    return this.removed.size + this.labels.length;
  }

  finish() {
    showOver("trail");
    replaceInk([...this.removed], [...this.added], this.labels);
  }

  abandon() {
    showOver("trail");
    preview(redraw([...this.added], [...this.removed]), true);
    showLabelsAsSaved();
  }
}

/** @type {(dab: Place, radius: number) => Box} */
const dabAt = (dab, radius) => grown(boxAround([dab]), radius);

/** @type {(dabs: Place[], radius: number) => Stroke[]} */
function touchedBy(dabs, radius) {
  const boxes = dabs.map((dab) => dabAt(dab, radius));
  return editableIn(boxes.reduce(union)).filter((stroke) =>
    dabs.some(([x, y], i) => overlap(boxOf(stroke), boxes[i]) && covers(stroke, x, y, radius)),
  );
}

/** @type {(trail: Place[], fills: Stroke[], radius: number) => Stroke[]} */
function topmostAlong(trail, fills, radius) {
  const stacked = editableIn(grown(boxAround(trail), radius)).filter((stroke) => fills.includes(stroke));
  const tops = subdivided(trail, radius).map(([x, y]) =>
    stacked.findLast((fill) => covers(fill, x, y, radius)),
  );
  return fills.filter((fill) => tops.includes(fill));
}

/** @type {(stroke: Stroke, dabs: Place[], radius: number) => Stroke[] | null} */
function cutLine(stroke, dabs, radius) {
  const reach = radius + stroke.width / 2;
  let [pieces, isCut] = [runsOf(stroke), false];
  for (const dab of dabs) {
    // Less a hair, or the ends that a dab has left would be cut again by the next.
    if (!pieces.some((piece) => isNear(dab, piece, reach - 0.02))) continue;
    [pieces, isCut] = [pieces.flatMap((piece) => outside(piece, dab, reach)), true];
  }
  if (!isCut) return null;
  // A wash in pieces would darken where it crosses itself.
  const staysWhole = (stroke.kind === "wash" || stroke.group) && pieces.flat().length <= MOST_POINTS;
  if (staysWhole && pieces.length) return [altered(stroke, along(pieces))];
  return pieces.map((piece) => altered(stroke, along([piece])));
}

/** @type {(fill: Stroke, trail: Place[], radius: number) => Stroke[]} */
function cutFill(fill, trail, radius) {
  const raster = new Raster(grown(boxOf(fill), 1), RASTER_PIXELS);
  const left = raster.cover((context) => {
    paint(context, { ...fill, width: 0 });
    Object.assign(context, {
      globalCompositeOperation: "destination-out",
      lineWidth: 2 * radius + fill.width,
    });
    context.stroke(new Path2D(`M${trail.join("L")}l.01 0`));
  });
  const [mask, beyond] = [new Uint8Array(left.length), new Uint8Array(left.length)];
  // A typed array's `map` takes six times as long.
  for (let i = 0; i < left.length; i++) {
    mask[i] = Number(left[i] > FULL / 2);
    beyond[i] = FULL - left[i];
  }
  const rings = traced(raster, mask, beyond, MOST_POINTS);
  return rings.length ? [altered(fill, along(rings))] : [];
}
