// Fetches pages and pieces of pages. Each failure is an Error with words for the player.

/**
 * @param {string} address
 * @param {object} [body] Sent as JSON, in a POST.
 */
export async function fetchOrThrow(address, body) {
  // The content type also asks for any refusal to come as JSON.
  const headers = { "Content-Type": "application/json" };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const response = await fetch(address, options).catch(() => null);
  if (!response) throw new Error("UMBRA is not running. Start it again, and try once more.");
  if (response.ok) return response;
  const { kind, message } = await response.json();
  throw Object.assign(new Error(message), { name: kind });
}

/** @param {string} address */
export async function fetchPage(address) {
  return new DOMParser().parseFromString(await (await fetchOrThrow(address)).text(), "text/html");
}

/**
 * Replace elements with their namesakes from another page.
 * @param {Document} page
 * @param {string[]} ids
 */
export function swap(page, ...ids) {
  for (const id of ids) document.getElementById(id)?.replaceWith(page.getElementById(id) ?? "");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
