// The index of Legends: search as you type. Whatever is typed while a reply is on its way is asked for next.

import { byId, on } from "./dom.js";
import { fetchPage, messageOf, swap } from "./requests.js";

const form = /** @type {HTMLFormElement} */ (byId("legends-search"));
let shown = "";
let fetching = false;

async function search() {
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const wanted = `${form.getAttribute("action")}?${query}`;
  if (fetching || wanted === shown) return;
  fetching = true;
  try {
    swap(await fetchPage(wanted), "legends-found");
    history.replaceState(null, "", wanted);
  } catch (error) {
    byId("legends-found").textContent = messageOf(error);
  }
  [shown, fetching] = [wanted, false];
  search();
}

on("input", "#legends-search", search);
