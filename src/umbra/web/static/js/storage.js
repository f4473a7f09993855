// What the browser keeps for us. Where site data is blocked or full, a value lasts as long as the page.

/** What the browser would not take. @type {Map<string, string>} */
const unstored = new Map();

/**
 * Even naming `localStorage` throws where it is blocked.
 * @template T
 * @param {(storage: Storage) => T} use
 * @param {T} otherwise
 */
function attempt(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

/** @param {string} key */
export function read(key) {
  return unstored.get(key) ?? attempt((storage) => storage.getItem(key), null);
}

/**
 * @param {string} key
 * @param {string} value
 */
export function write(key, value) {
  unstored.set(key, value);
  attempt((storage) => {
    storage.setItem(key, value);
    return unstored.delete(key);
  }, false);
}

/** @param {string} key */
export function remove(key) {
  unstored.delete(key);
  attempt((storage) => storage.removeItem(key), undefined);
}

/**
 * The JSON objects whose keys start with a prefix, by the rest of the key. Damaged ones are passed over.
 * @param {string} prefix
 * @returns {Map<string, any>}
 */
export function records(prefix) {
  const found = new Map();
  for (const key of [...attempt(Object.keys, []), ...unstored.keys()]) {
    if (!key.startsWith(prefix)) continue;
    try {
      found.set(key.slice(prefix.length), { ...JSON.parse(read(key) ?? "") });
    } catch {
      remove(key);
    }
  }
  return found;
}

/**
 * Whether all whose keys start with a prefix would outlast the page.
 * @param {string} prefix
 */
export function isLasting(prefix) {
  return ![...unstored.keys()].some((key) => key.startsWith(prefix));
}
