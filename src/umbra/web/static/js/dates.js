// Only the browser knows the player's day.

/** @param {ParentNode} within */
export function showLocalDates(within) {
  for (const time of within.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString(undefined, { dateStyle: "medium" });
  }
}

/** Such as 2026-12-26. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
