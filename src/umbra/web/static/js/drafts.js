// Whatever is typed in a form with `data-draft` is kept, key by key, until it is saved or discarded.
// That attribute says what the form is for now (a space, an entry), and a field's default value is what is saved.

import { all, on } from "./dom.js";
import * as storage from "./storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/** @typedef {{text: string, was: string}} Draft `was` is the saved text that it was typed over. */

const PREFIX = "draft:";
const SENT = "draft-sent";
const FIELDS = "textarea[name], input[name]:is(:not([type]), [type=number])";

/** The draft that each field last stored or took up. Any other under its key is another window's. */
const own = /** @type {WeakMap<Field, string | undefined>} */ (new WeakMap());

/** @type {(form: HTMLFormElement) => Field[]} */
const fieldsOf = (form) => /** @type {Field[]} */ (all(FIELDS, form));
/** @type {(form: HTMLFormElement) => string} */
const prefixOf = (form) => `${PREFIX}${form.dataset.draft}#`;

/**
 * The drafts of each form whose `data-draft` starts so, by the rest of it, "#" and the field's name.
 * @param {string} start
 * @returns {Map<string, Draft>}
 */
export function draftsFor(start) {
  return new Map([...storage.records(PREFIX + start)].filter(([, { text }]) => typeof text === "string"));
}

/** @param {HTMLFormElement} form */
function keep(form) {
  const stored = draftsFor(`${form.dataset.draft}#`);
  for (const field of fieldsOf(form)) {
    const text = field.value === field.defaultValue ? undefined : field.value;
    if (text === own.get(field)) continue;
    const [key, other] = [prefixOf(form) + field.name, stored.get(field.name)];
    if (other && other.text !== own.get(field)) storage.write(`${key} ${Date.now()}`, JSON.stringify(other));
    if (text === undefined) storage.remove(key);
    else storage.write(key, JSON.stringify({ text, was: field.defaultValue }));
    own.set(field, text);
  }
}

/**
 * Fill a form with what is saved, and over that its drafts. Words that have no field to go in are shown too.
 * @param {HTMLFormElement} form
 */
export function restoreDrafts(form) {
  const drafts = draftsFor(`${form.dataset.draft}#`);
  const lines = [];
  let restored = false;
  for (const field of fieldsOf(form)) {
    const [draft, saved] = [drafts.get(field.name), field.defaultValue];
    // The server tidies the spaces in a name, and so the name that it saved may not be quite what was typed.
    const differs =
      draft && saved !== (field.type === "text" ? draft.text.trim().replace(/\s+/g, " ") : draft.text);
    drafts.delete(field.name);
    own.set(field, differs ? draft.text : undefined);
    field.value = own.get(field) ?? saved;
    if (!differs) {
      storage.remove(prefixOf(form) + field.name);
      continue;
    }
    restored = true;
    field.closest("details")?.setAttribute("open", "");
    // A posted form's default may be a mere suggestion, which differs on each visit.
    if (saved && draft.was !== saved && !form.hasAttribute("action"))
      lines.push(`Saved meanwhile, which yours would replace: “${saved}”`);
  }
  for (const { text } of drafts.values()) if (text.trim()) lines.push(`Also typed here: “${text}”`);
  showNotice(form, restored || lines.length ? ["What you typed here is not saved yet.", ...lines] : []);
}

/**
 * Call it as a form is sent, and what it returns once that is saved. Anything typed in between stays a draft.
 * @param {HTMLFormElement} form
 */
export function sendingDrafts(form) {
  const sent = fieldsOf(form).map((field) => [field.name, own.get(field)]);
  const purpose = form.dataset.draft;
  return () => {
    const stored = draftsFor(`${purpose}#`);
    for (const [name = "", text] of sent)
      if (stored.get(name)?.text === text) storage.remove(`${PREFIX}${purpose}#${name}`);
  };
}

/** @param {string} purpose */
function discard(purpose) {
  for (const name of draftsFor(`${purpose}#`).keys()) storage.remove(`${PREFIX}${purpose}#${name}`);
}

/**
 * @param {HTMLFormElement} form
 * @param {string[]} lines
 */
function showNotice(form, lines) {
  form.querySelector(".draft-notice")?.remove();
  if (!lines.length) return;
  const notice = Object.assign(document.createElement("div"), { className: "draft-notice" });
  notice.append(
    ...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
    Object.assign(document.createElement("button"), { type: "button", textContent: "Discard the draft" }),
  );
  form.insertBefore(notice, form.querySelector(":scope > .buttons"));
}

on("input", "form[data-draft]", (form) => keep(/** @type {HTMLFormElement} */ (form)));
on("click", ".draft-notice button", (button) => {
  const form = /** @type {HTMLFormElement} */ (button.closest("form"));
  discard(form.dataset.draft ?? "");
  restoreDrafts(form);
  fieldsOf(form).at(0)?.focus();
});
addEventListener("beforeunload", (event) => {
  if (!storage.isLasting(PREFIX) && !storage.read(SENT)) event.preventDefault();
});

// A form that the browser posts was accepted if the next page is without it.
on("submit", "form[data-draft][action]", (form) => storage.write(SENT, form.dataset.draft ?? ""));
const posted = /** @type {HTMLFormElement[]} */ (all("form[data-draft][action]"));
const sent = storage.read(SENT);
storage.remove(SENT);
if (sent && !posted.some((form) => form.dataset.draft === sent)) discard(sent);
for (const form of posted) {
  // A refused form comes back filled in, as the server read it.
  if (!form.querySelector(".problem")) restoreDrafts(form);
  else
    for (const field of fieldsOf(form))
      own.set(field, draftsFor(`${form.dataset.draft}#`).get(field.name)?.text);
}
