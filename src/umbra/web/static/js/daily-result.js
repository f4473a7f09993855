// Copying a daily planet's result.

import { byId, on } from "./dom.js";

on("click", "#copy-daily", () => {
  getSelection()?.selectAllChildren(byId("daily-lines"));
  // Plain http has no navigator.clipboard.
  const isCopied = document.execCommand("copy");
  byId("daily-copied").textContent = isCopied ? "Copied." : "Selected. Copy it as you would any text.";
});
