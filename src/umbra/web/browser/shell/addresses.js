// One page has three addresses: the app's (/colonies/1), the one in the address bar, and its frame's.

export const SITE = new URL("..", import.meta.url).href;
export const TAB = Math.random().toString(36).slice(2).padEnd(12, "0");
const FRAME = `${SITE}tab/${TAB}`;

/**
 * A file host knows only index.html, so the page goes in the fragment.
 * @param {string} address
 */
export function shellAddress(address) {
  return /^\/(\?[^#]*)?$/.test(address) ? SITE + address.slice(1) : `${SITE}#${address}`;
}

/**
 * Within the service worker's scope, and such that relative links work.
 * @param {string} address
 */
export function frameAddress(address) {
  return FRAME + address;
}

/**
 * @param {string} url Whole, and of any of the three kinds.
 * @returns {string | null} Null, if it leads out of the app.
 */
export function appAddress(url) {
  const { origin, pathname, search, hash, protocol } = new URL(url);
  if (origin !== location.origin || protocol !== location.protocol) return null;
  const place = origin + pathname;
  if (place.startsWith(`${FRAME}/`)) return place.slice(FRAME.length) + search + hash;
  if (place !== SITE && place !== `${SITE}index.html`) return pathname + search + hash;
  const inner = new URL(origin + (hash.startsWith("#/") ? hash.slice(1) : `/${search}${hash}`));
  return inner.pathname + inner.search + inner.hash;
}

/** @param {string} address */
export function withoutFragment(address) {
  return address.split("#")[0];
}
