// One gesture does one thing. Every page loads this first, and it stops each echo before any other script
// hears it: the second half of a double click or tap, a held key's repeats, and a form sent again.

import { closest, on } from "./dom.js";
import { isTyping, shortcutOf } from "./shortcuts.js";

const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [400, 24];
/** A control with `data-repeats` is often clicked several times running. Only a quicker click is an echo. */
const REPEAT_MS = 180;
/** A double click is the browser's own on these, if both halves land on the same one. */
const NATIVE = "input, textarea, select, label";
/** Keys that only move the view, and so may be held. */
const MAY_BE_HELD = /^(arrow\w+|[-+=n])$/;

/** The latest click that was let through. */
let last = { time: -Infinity, x: 0, y: 0, meaning: /** @type {unknown} */ (null) };
let byFinger = false;

/**
 * What a click is for. A control that the server has drawn again is still the same control.
 * @param {MouseEvent} event
 */
function meaningOf(event) {
  const control = closest(event, `[data-answers], [data-code], [data-do], button, ${NATIVE}`);
  const { answers, code, do: command } = control?.dataset ?? {};
  return answers ?? code ?? command ?? control ?? event.target;
}

/** @param {MouseEvent} event */
function isEcho(event) {
  const wait = event.timeStamp - last.time;
  const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PIXELS;
  // A mouse's double click is as slow as its owner has set it. Not every browser counts taps.
  const isSecond = byFinger ? isNear : event.detail > 1;
  if (!isSecond || (wait > DOUBLE_TAP_MS && (byFinger || event.detail > 2))) return false;
  if (meaningOf(event) !== last.meaning) return !(last.meaning instanceof HTMLLabelElement);
  // On the map, a finger's first tap only previews.
  if (closest(event, NATIVE) || (byFinger && closest(event, "#map"))) return false;
  return closest(event, "[data-repeats]") ? event.detail < 3 && wait < REPEAT_MS : true;
}

addEventListener(
  "pointerdown",
  (event) => {
    byFinger = event.pointerType !== "mouse";
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // The keyboard made it.
    if (isEcho(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = { time: event.timeStamp, x: event.clientX, y: event.clientY, meaning: meaningOf(event) };
  },
  true,
);

addEventListener(
  "keydown",
  (event) => {
    const key = event.repeat ? shortcutOf(event) : "";
    if (!key || MAY_BE_HELD.test(key)) return;
    // The browser itself would press the button, send the form or close the dialog again.
    const presses = key === "escape" || (key === "enter" && !closest(event, "textarea"));
    if (presses) event.preventDefault();
    if (presses || !isTyping(event)) event.stopImmediatePropagation();
  },
  true,
);

// A form that leaves the page is sent once, until the Back button brings the page back.
/** @type {Set<Element>} */
const sent = new Set();
on("submit", 'form[method="post"]', (form, event) =>
  sent.has(form) ? event.preventDefault() : sent.add(form),
);
addEventListener("pageshow", () => sent.clear());
