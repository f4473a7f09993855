// Fills what ink and walls enclose. A fill is a stroke like any other, and lies beneath the lines round it.

import { all, announce, SPACE } from "../../dom.js";
import { paint } from "../../ink/paint.js";
import { layers, within } from "../../ink/store.js";
import { boxOf, covers, layerOf } from "../../ink/strokes.js";
import { toast } from "../../play/dialogs.js";
import { paintSlot } from "../../sheet/cells.js";
import { FULL, Raster } from "../geometry/masks.js";
import { distance, middleOf, sizeOf } from "../geometry/polygons.js";
import { traced } from "../geometry/tracing.js";
import { replaceInk } from "../history.js";
import { takesInk } from "../layers.js";
import { pixels, placeOf } from "../overlay.js";
import { altered, MOST_POINTS, newStroke } from "../strokes.js";
import { nib } from "../toolbar.js";

/** @import { Box } from "../../boxes.js" */
/** @import { Stroke } from "../../ink/strokes.js" */
/** @import { Cover, Mask } from "../geometry/masks.js" */
/** @import { Place } from "../geometry/polygons.js" */
/** @import { Tool } from "./index.js" */

/** How many spaces from the click to look. Each side is taken further only if the fill reaches it. */
const REACHES = [0.3, 1, 2.5, 5, 9, 16];
const MOST_SPACES = 100;
const RASTER_PIXELS = 640_000;
const GAP_PIXELS = 5; // A gap in the ink that looks no wider than this holds the fill in.
const WIDEST_GAP = 4;
const FAINTEST = 48; // The alpha of a hairline, on the coarsest raster.
const GROUND = 97;
const SLIP_PIXELS = 12;

/** @type {Tool} */
export const fill = {
  press(down) {
    const from = placeOf(down);
    let to = from;
    return {
      move(event) {
        to = placeOf(event);
      },
      finish: () => distance(from, to) <= pixels(SLIP_PIXELS) && fillAt(from),
      abandon() {},
    };
  },
  enter: (space) => fillAt(middleOf(space)),
};

/** Washes are seen through, and so neither stop a fill nor take one. @param {Box} box */
const solidIn = (box) =>
  within(box).filter((stroke) => stroke.kind !== "wash" && !layers[layerOf(stroke)].hidden);

/** @param {Place} place */
function fillAt(place) {
  const [[x, y], { colour, layer: chosen }] = [place, nib()];
  const base = solidIn([x, y, x, y]).findLast((stroke) => covers(stroke, x, y, 0));
  // Beneath ink that is over the pictures, a fill would not show.
  const layer = base && (base.kind !== "fill" || layerOf(base) === "over") ? layerOf(base) : chosen;
  if (!takesInk(chosen) || !takesInk(layer)) return;
  if (base?.colour === colour) return announce("That is this colour already");
  if (base && base.kind !== "fill") return replaceInk([base], [altered(base, { colour })]);

  const region = regionAt(place, base);
  if (typeof region === "string") return toast(region);
  const { raster, mask, cover } = region;
  const rings = traced(raster, mask, cover, MOST_POINTS);
  if (!rings.length) return toast("There is no room for a fill there. Zoom in, and try again.");
  // Its rim tucks it under the lines round it, so that no paper shows between.
  const width = Math.max(0.3, Math.round(100 / raster.scale) / 100);
  const made = newStroke({ kind: "fill", colour, layer, width }, rings);
  const beneath = base && layerOf(base) === layer ? base : undefined;
  if (beneath && region.isWhole) replaceInk([beneath], [altered(beneath, { colour })]);
  else replaceInk([], [{ ...made, order: orderAbove(beneath, made), group: beneath?.group }]);
  announce("Filled");
}

/**
 * Just above one stroke or, with none, below all that are near.
 * @param {Stroke | undefined} beneath
 * @param {Stroke} made
 */
function orderAbove(beneath, made) {
  const orders = within(boxOf(made), layerOf(made)).map(({ order = 0 }) => order);
  if (!beneath) return (orders[0] ?? made.order ?? 0) - 1;
  const { order = 0 } = beneath;
  return (order + (orders.find((other) => other > order) ?? order + 1)) / 2;
}

/**
 * What a fill would cover, or why there can be none.
 * @param {Place} place
 * @param {Stroke | undefined} base The fill that is there already. The new one keeps within it.
 * @returns {{raster: Raster, mask: Mask, cover: Cover, isWhole: boolean} | string}
 */
function regionAt(place, base) {
  const gap = Math.min(pixels(GAP_PIXELS), WIDEST_GAP);
  /** @param {number[]} steps Of REACHES: left, up, right and down. */
  const boxAt = (steps) =>
    /** @type {Box} */ (
      steps.map((step, side) => place[side % 2] + (side < 2 ? -1 : 1) * SPACE * REACHES[step])
    );
  for (let steps = [0, 0, 0, 0]; ; ) {
    const box = boxAt(steps);
    const raster = new Raster(box, RASTER_PIXELS);
    const cover = obstacles(raster, box, base);
    const barred = cover.map((alpha) => Number(alpha >= FAINTEST));
    const seed = raster.pixelAt(place);
    if (barred[seed] && !base) return "That is on a wall or a line. Choose a place to one side of it.";
    const sealed = raster.spread(barred, gap / 2);
    // A nook narrower than the gap is filled as it is.
    const flood = raster.flood(seed, sealed[seed] ? barred : sealed);
    const reached = raster.edgesReached(flood);
    const wider = steps.map((step, side) => Math.min(step + Number(reached[side]), REACHES.length - 1));
    if (wider.join() !== steps.join() && sizeOf(boxAt(wider)) <= MOST_SPACES * SPACE ** 2) {
      steps = wider;
      continue;
    }
    // A cavern or a fill may be larger than the largest raster, and is then filled that far.
    const isCut = reached.includes(true);
    if (isCut && !base && !isDug(raster, box, seed))
      return "Nothing holds a fill in there. Close the gap with ink, and try again.";
    const mask = raster.spread(flood, 2 * gap, barred);
    return { raster, mask, cover, isWhole: !isCut && count(mask) > 0.97 * (barred.length - count(barred)) };
  }
}

/** @param {Mask} mask */
const count = (mask) => mask.reduce((sum, pixel) => sum + pixel, 0);

/** @type {(raster: Raster, box: Box, pixel: number) => boolean} */
const isDug = (raster, box, pixel) => raster.cover((context) => paintSlot(context, box, "fills"))[pixel] > 0;

/**
 * All that a fill cannot enter.
 * @param {Raster} raster
 * @param {Box} box
 * @param {Stroke | undefined} base
 */
function obstacles(raster, box, base) {
  const strokes = solidIn(box);
  const cover = raster.cover((context) => {
    if (!base || layerOf(base) === "under") paintWalls(context, box);
    for (const stroke of strokes.slice(base ? strokes.indexOf(base) + 1 : 0)) paint(context, stroke);
  });
  if (!base) return cover;
  const area = raster.cover((context) => paint(context, base));
  return cover.map((alpha, pixel) => Math.max(alpha, FULL - area[pixel]));
}

/**
 * As the map draws them: every outline, less every inside.
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 */
function paintWalls(context, box) {
  if (!all("[data-dark-site]").length) context.fillRect(box[0], GROUND - 1, box[2] - box[0], 2);
  paintSlot(context, box, "outlines");
  context.globalCompositeOperation = "destination-out";
  paintSlot(context, box, "fills");
  context.globalCompositeOperation = "source-over";
  paintSlot(context, box, "thresholds");
}
