// The home page works without this. It keeps drafts, dates each colony, and says that a form is busy.

import "./backup.js";
import "./daily.js";
import { showLocalDates } from "./dates.js";
import { all, on } from "./dom.js";
import "./drafts.js";
import "./form-progress.js";

showLocalDates(document);

// A refused form is answered with this page at the form's own address, where a reload would send it again.
if (!location.pathname.endsWith("/")) history.replaceState(null, "", "/");

on("submit", "form", (form, event) => event.defaultPrevented || setBusy(form, true));
// The Back button brings the page back as it was left.
addEventListener("pageshow", () => {
  for (const form of all('form[aria-busy="true"]')) setBusy(form, false);
});

/** @type {(form: import("./dom.js").PageElement, busy: boolean) => void} */
function setBusy(form, busy) {
  if (busy) form.setAttribute("aria-busy", "true");
  else form.removeAttribute("aria-busy");
  for (const button of all("[data-busy-label]", form))
    [button.textContent, button.dataset.busyLabel] = [
      button.dataset.busyLabel ?? "",
      button.textContent ?? "",
    ];
}
