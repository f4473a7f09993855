// Copying the link to a colony's planet, and a daily planet's result.

import { byId, on } from "../dom.js";
import "./daily.js";

on("click", "#copy-link", () => {
  const link = /** @type {HTMLInputElement} */ (byId("landing-link"));
  link.focus();
  link.select();
  // Plain http has no navigator.clipboard.
  const isCopied = document.execCommand("copy");
  byId("link-copied").textContent = isCopied
    ? "Copied."
    : "The link is selected. Copy it as you would any text.";
});
