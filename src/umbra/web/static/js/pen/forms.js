// The two dialogs: a label's words; and a space's names, notes and "Draw it myself".

import { all, announce, byId, on, SPACE } from "../dom.js";
import { restoreDrafts, sendingDrafts } from "../drafts.js";
import { address, latest, refresh } from "../play/api.js";
import { toast } from "../play/dialogs.js";
import { shortcutOf } from "../shortcuts.js";
import { commitIfAllowed, newEdit } from "./history.js";
import { labelOnMap } from "./labels.js";
import { sendToJournal } from "./outbox.js";
import { newId } from "./strokes.js";

/** @import { Label } from "./labels.js" */

const labelDialog = /** @type {HTMLDialogElement} */ (byId("label-dialog"));
const spaceDialog = /** @type {HTMLDialogElement} */ (byId("space-dialog"));
const words = /** @type {HTMLInputElement} */ (byId("label-words"));
const labelForm = /** @type {HTMLFormElement} */ (words.form);
const labelColour = /** @type {RadioNodeList} */ (labelForm.elements.namedItem("colour"));
/** @type {Label | null} */
let editing = null;
let newNote = 0;
let isSavingLabel = false;

/** @param {Label} label With no text, it is a new one. */
export function editLabel(label) {
  editing = label;
  words.defaultValue = label.text;
  // A colour that is not among these leaves none of them chosen, and is kept.
  for (const swatch of /** @type {NodeListOf<HTMLInputElement>} */ (
    labelForm.querySelectorAll("[name=colour]")
  ))
    swatch.checked = swatch.value === label.colour;
  words.name = label.text ? String(label.id) : "new";
  const space = [label.x, label.y].map((length) => Math.floor(length / SPACE));
  labelForm.dataset.draft = `${address}/labels/${label.site}/${space}`;
  restoreDrafts(labelForm);
  byId("label-remove").hidden = !label.text;
  byId("label-problem").textContent = "";
  if (!labelDialog.open) labelDialog.showModal();
  // A draft is there to go on with, and the next key must not replace it.
  if (words.value === label.text) words.select();
}

/** @param {string} text */
async function saveLabel(text) {
  if (!editing || isSavingLabel) return;
  isSavingLabel = true;
  const [edit, dropDrafts] = [newEdit(), sendingDrafts(labelForm)];
  if (editing.text) edit.removed.labels.push(editing);
  if (text) edit.added.labels.push({ ...editing, text, colour: labelColour.value || editing.colour });
  const refusal = await commitIfAllowed(edit);
  isSavingLabel = false;
  if (refusal?.kind === "conflict") editLabel(labelOnMap(editing.id) ?? editing);
  byId("label-problem").textContent = refusal?.message ?? "";
  if (refusal) return;
  dropDrafts();
  labelDialog.close();
  announce(text ? `Labelled ${text}` : "No label");
}

/**
 * @param {import("../dom.js").Spot} spot
 * @param {string} [site]
 */
export async function editSpace(spot, site = latest?.site) {
  const path = `${address}/sites/${site}/spaces/${spot}`;
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) return toast("That space could not be opened. Is UMBRA still running?");
  spaceDialog.innerHTML = await response.text();
  const form = /** @type {HTMLFormElement} */ (spaceDialog.querySelector("form"));
  form.dataset.draft = path;
  restoreDrafts(form);
  newNote = newId();
  if (spaceDialog.open) all("input, textarea", form)[0].focus();
  else spaceDialog.showModal();
}

/**
 * Only what the player has changed is sent, so that nothing from another window is written over.
 * @param {HTMLFormElement} form
 */
async function saveSpace(form) {
  const at = JSON.parse(form.dataset.spot ?? "");
  /** @type {import("./redraws.js").JournalCommand[]} */
  const commands = [];
  for (const field of /** @type {HTMLInputElement[]} */ (all("input, textarea", form))) {
    const { name: key, value, checked, defaultValue: was } = field;
    if (field.type === "checkbox" ? checked === field.defaultChecked : value === was) continue;
    if (key === "bare") commands.push({ do: "bare", at, on: checked });
    else if (field.type !== "textarea") commands.push({ do: "name", key, name: value, was });
    else {
      const text = value.trim() && value;
      if (was && !text && !field.closest("[hidden]") && !confirm("Remove this note for good?")) return;
      commands.push({ do: "note", id: Number(field.dataset.id ?? newNote), at, text, was });
    }
  }
  const dropDrafts = sendingDrafts(form);
  const refusal = commands.length ? await sendToJournal(commands) : null;
  if (refusal?.kind === "conflict") await editSpace([at[1], at[2]], at[0]);
  byId("space-problem").textContent = refusal?.message ?? "";
  if (refusal) return;
  dropDrafts();
  await refresh();
  spaceDialog.close();
  announce("Saved");
}

on("submit", "#label-dialog form, #space-dialog form", (form, event) => {
  event.preventDefault();
  if (form === labelForm) saveLabel(words.value.trim());
  else saveSpace(/** @type {HTMLFormElement} */ (form));
});
on("keydown", "#space-dialog textarea", (field, event) => {
  if (shortcutOf(event) === "submit") field.closest("form")?.requestSubmit();
});
on("click", "#label-remove", () => saveLabel(""));
on("click", ".pen-dialog [data-close]", (button) => button.closest("dialog")?.close());
on("click", "[data-unpin]", (button) => {
  /** @type {HTMLTextAreaElement} */ (byId(button.dataset.unpin ?? "")).value = "";
  button.closest(".note")?.setAttribute("hidden", "");
  byId("new-note").focus();
});
on("click", "#all-bare", async (button) => {
  const refusal = await sendToJournal([{ do: "bare", on: button.ariaPressed !== "true" }]);
  if (refusal) toast(refusal.message);
  else refresh();
});
