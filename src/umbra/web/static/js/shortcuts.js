// What a key press means, on any keyboard. No other script reads a key's name or its modifiers.

import { closest } from "./dom.js";

/** Signs that are shortcuts themselves, and that some layouts put on the digits' keys. */
const SIGNS = ["+", "-", "=", "/", "?"];
/** @type {Record<string, string>} */
const WITH_CTRL = {
  y: "redo",
  enter: "submit",
  a: "select-all",
  c: "copy",
  d: "duplicate",
  v: "paste",
  x: "cut",
};

/**
 * A command such as "undo" or "paste", or the key's name in lower case, such as "e", "1", "?" or "arrowup".
 * It is empty for a press that belongs to the browser, or to an input method.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
  // Safari ends a composition before the key that confirms it arrives, and marks that key with this code.
  if (event.isComposing || (event.keyCode === 229 && isTyping(event))) return "";
  const key = nameOf(event);
  // Windows reports AltGr as Ctrl with Alt. It types a character, and is no command.
  if (event.getModifierState?.("AltGraph") || (event.ctrlKey && event.altKey))
    return SIGNS.includes(event.key) ? event.key : "";
  if (event.altKey) return "";
  if (!event.ctrlKey && !event.metaKey) return key;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return WITH_CTRL[key] ?? "";
}

/**
 * True if the key is meant for a field, which has its own Undo too.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  return closest(event, "input:not([type=radio], [type=checkbox]), textarea, select") !== null;
}

/**
 * A Latin letter is itself, wherever the layout puts it. Any other script's letter goes by its key's place,
 * as do the digits, which on AZERTY would need Shift.
 * @param {KeyboardEvent} event
 */
function nameOf({ key = "", code = "" }) {
  const [, letter, digit] = code.match(/^(?:Key(.)|Digit(.))$/) ?? [];
  if (digit && !SIGNS.includes(key)) return digit;
  const isOtherScript = key === "Process" || /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return (letter && isOtherScript ? letter : key).toLowerCase();
}
