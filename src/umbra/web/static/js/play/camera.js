// Pan and zoom, by drag, wheel and pinch.

import { all, byId, closest, motionWanted, SPACE } from "../dom.js";

/** @import { Box } from "../boxes.js" */

const FURTHEST = 0.25;
const DRAG_PIXELS = 6;
const SETTLE_MS = 150;

const viewport = byId("map");
const world = byId("world");
const size = { width: viewport.clientWidth, height: viewport.clientHeight, clear: clearHeight() };
const camera = { x: size.width / 2 - SPACE / 2, y: 1.5 * SPACE, zoom: 1 };
/** @type {Map<number, {x: number, y: number}>} */
const pointers = new Map();
let dragged = false;
let steered = false;
let settling = 0;

/** @type {(() => void)[]} */
export const moveListeners = [];

/**
 * In spaces, its edges included.
 * @param {number} margin
 * @returns {Box}
 */
export function visibleSpaces(margin) {
  const side = SPACE * camera.zoom;
  return [
    Math.floor(-camera.x / side) - margin,
    Math.floor(-camera.y / side) - margin,
    Math.floor((size.width - camera.x) / side) + margin,
    Math.floor((size.height - camera.y) / side) + margin,
  ];
}

/** What is on the screen, in map units, and the pixels to a unit. */
export function view() {
  const { x, y, zoom } = camera;
  /** @type {Box} */
  const box = [-x / zoom, -y / zoom, (size.width - x) / zoom, (size.height - y) / zoom];
  return { box, zoom };
}

/**
 * The point of the map that is under a pointer, in map units.
 * @param {MouseEvent} event
 */
export function mapPoint(event) {
  const { x, y } = local(event);
  return { x: (x - camera.x) / camera.zoom, y: (y - camera.y) / camera.zoom };
}

/**
 * @param {MouseEvent} event
 * @returns {import("../dom.js").Spot}
 */
export function spaceUnder(event) {
  const { x, y } = mapPoint(event);
  return [Math.floor(x / SPACE), Math.floor(y / SPACE)];
}

/**
 * Show the whole of a box, or as much as stays legible.
 * @param {number[]} box Its x, y, width and height, in map units.
 * @param {number} least The smallest zoom to accept.
 */
export function fit([x, y, width, height], least = FURTHEST) {
  steered = false;
  camera.zoom = clamp(Math.min(size.width / width, size.clear / height), least, 1.15);
  camera.x = size.width / 2 - (x + width / 2) * camera.zoom;
  camera.y = -y * camera.zoom;
  apply();
}

/**
 * Fill the screen above the tool bars with a box, and stay there.
 * @param {Box} box
 */
export function frame([left, top, right, bottom]) {
  size.clear = clearHeight();
  steered = true;
  camera.zoom = clamp(
    Math.min(size.width / (right - left), size.clear / (bottom - top)),
    FURTHEST,
    closestZoom(),
  );
  camera.x = (size.width - (left + right) * camera.zoom) / 2;
  camera.y = (size.clear - (top + bottom) * camera.zoom) / 2;
  glide(apply);
}

/** Returns a function that brings the camera back to where it is. */
export function bookmark() {
  const [place, wasSteered] = [{ ...camera }, steered];
  return () => {
    Object.assign(camera, place);
    steered = wasSteered;
    glide(apply);
  };
}

/**
 * Pull back as the colony grows, until it would be illegible or the player takes the camera over.
 * @param {number[]} box As for `fit`.
 * @param {number} least
 */
export function keepInView(box, least) {
  if (steered || Math.min(size.width / box[2], size.clear / box[3]) < least) return;
  glide(() => fit(box));
}

/** @param {() => void} move */
function glide(move) {
  const from = world.style.transform;
  move();
  if (from === world.style.transform || !motionWanted()) return;
  world.animate([{ transform: from }, {}], { duration: 250, easing: "ease-out" });
}

/**
 * Pan just far enough to bring a space, and a little round it, into view.
 * @param {import("../dom.js").Spot} spot
 */
export function panTo([x, row]) {
  const side = SPACE * camera.zoom;
  /** @type {(offset: number, start: number, length: number) => number} */
  const nearest = (offset, start, length) => {
    const margin = Math.min(1.1 * side, (length - side) / 2);
    return clamp(offset, margin - start, length - margin - side - start);
  };
  let [left, top] = [nearest(camera.x, x * side, size.width), nearest(camera.y, row * side, size.clear)];
  // These cards lie over the map's right side, so the space goes to the left of them, if there is room.
  for (const card of all("#inset, .advice-cards")) {
    const [box, map] = [card.getBoundingClientRect(), viewport.getBoundingClientRect()];
    const [beside, y] = [box.left - map.left - 1.8 * side, map.top + top + row * side];
    if (beside > 0 && y < box.bottom && y + side > box.top) left = Math.min(left, beside - x * side);
  }
  if (left === camera.x && top === camera.y) return;
  Object.assign(camera, { x: left, y: top });
  glide(apply);
}

/**
 * @param {number} factor
 * @param {{x: number, y: number}} about The point of the screen that stays put.
 */
export function zoom(factor, about = { x: size.width / 2, y: size.height / 2 }) {
  const ratio = clamp(camera.zoom * factor, FURTHEST, closestZoom()) / camera.zoom;
  camera.x = about.x - (about.x - camera.x) * ratio;
  camera.y = about.y - (about.y - camera.y) * ratio;
  camera.zoom *= ratio;
  steered = true;
  // While it is zoomed, the map is a bitmap that the compositor stretches; at rest it is drawn sharp again.
  world.classList.add("zooming");
  clearTimeout(settling);
  settling = setTimeout(() => world.classList.remove("zooming"), SETTLE_MS);
  apply();
}

/** @type {(across: number, down: number) => void} */
function panBy(across, down) {
  camera.x += across;
  camera.y += down;
  steered = true;
  apply();
}

/** One space fills the screen. */
function closestZoom() {
  return Math.max(size.width, size.height) / SPACE;
}

/** How much of the map's height is above the tool bars. */
function clearHeight() {
  return all(".tool-bars")[0].getBoundingClientRect().top - viewport.getBoundingClientRect().top;
}

function apply() {
  // Whole pixels let the compositor slide what it has drawn already.
  const [x, y] = [camera.x, camera.y].map(
    (offset) => Math.round(offset * devicePixelRatio) / devicePixelRatio,
  );
  world.style.transform = `translate(${x}px, ${y}px) scale(${camera.zoom})`;
  for (const listener of moveListeners) listener();
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {MouseEvent} event */
function local(event) {
  const { left, top } = viewport.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {PointerEvent} event */
function drag(event) {
  const from = pointers.get(event.pointerId);
  if (!from) return;
  const to = local(event);
  if (!dragged && Math.hypot(to.x - from.x, to.y - from.y) < DRAG_PIXELS) return;
  dragged = true;
  world.classList.add("dragged");
  steered = true;
  viewport.setPointerCapture(event.pointerId);
  const other = [...pointers.values()].find((pointer) => pointer !== from);
  pointers.set(event.pointerId, to);
  camera.x += (to.x - from.x) / pointers.size;
  camera.y += (to.y - from.y) / pointers.size;
  if (!other) return apply();
  const spread = (/** @type {typeof to} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
  zoom(spread(to) / spread(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
}

viewport.addEventListener("pointerdown", (event) => {
  if (event.button > 1 || closest(event, "button")) return;
  if (!pointers.size) dragged = false;
  pointers.set(event.pointerId, local(event));
});
viewport.addEventListener("pointermove", drag);
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => {
    pointers.delete(event.pointerId);
    if (!pointers.size) world.classList.remove("dragged");
  });
}
// The click that ends a drag chooses nothing. One made by the keyboard has no detail.
viewport.addEventListener("click", (event) => dragged && event.detail && event.stopPropagation(), true);
viewport.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const [across, down] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? 30 : 1));
    // With a tool in hand a drag draws, so scrolling pans. A trackpad's pinch comes as a wheel with Ctrl.
    if (closest(event, "#blotter") && !event.ctrlKey && !event.metaKey) return panBy(-across, -down);
    zoom(Math.exp(-clamp(down * (event.ctrlKey ? 5 : 1), -150, 150) / 600), local(event));
  },
  { passive: false },
);
new ResizeObserver(() => {
  camera.x += (viewport.clientWidth - size.width) / 2;
  Object.assign(size, { width: viewport.clientWidth, height: viewport.clientHeight, clear: clearHeight() });
  apply();
}).observe(viewport);
