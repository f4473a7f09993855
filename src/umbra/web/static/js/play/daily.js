// A daily planet's ending, which has lines to paste.

import "../daily-result.js";
import { all } from "../dom.js";
import { fetchOrThrow } from "../requests.js";
import { listeners } from "./api.js";

listeners.frame.push(async () => {
  for (const slot of all("[data-daily-result]:empty")) {
    const reply = await fetchOrThrow(slot.dataset.dailyResult ?? "").catch(() => null);
    if (reply) slot.innerHTML = await reply.text();
  }
});
