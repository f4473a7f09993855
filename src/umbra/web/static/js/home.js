// The home page works without this. It keeps drafts, and dates each colony.

import "./drafts.js";

// Only the browser knows the player's day.
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(undefined, { dateStyle: "medium" });
}
