// Serves one build whole, offline too, and passes what a page asks of the app to the tab that shows it.
// It keeps nothing in memory, because the browser stops it whenever it is idle.

/** @typedef {{hash: string, size: number, type: string, lazy: boolean}} SiteFile */

/** @type {Record<string, SiteFile>} Filled in by the build. Each is in files/, gzipped, under its hash. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = `umbra ${SITE}`;

/** @param {SiteFile} file */
const addressOf = (file) => `${SITE}files/${file.hash}.bin`;

/**
 * A file cut short, or a host's error page, fails gzip's own check and is not kept.
 * @param {SiteFile} file
 * @param {(bytes: number) => void} [received]
 */
async function download(file, received) {
  const { ok, body } = await fetch(addressOf(file), { cache: "no-store" });
  if (!ok || !body) throw new Error(`${addressOf(file)} is missing`);
  const counter = new TransformStream({
    transform(chunk, next) {
      received?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const whole = await new Response(
    body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).blob();
  return new Response(whole, { headers: { "Content-Type": file.type } });
}

async function install() {
  const news = new BroadcastChannel(`install ${SITE}`);
  try {
    const cache = await caches.open(CACHE);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const wanted = Object.values(FILES).filter((file) => !file.lazy && !kept.has(addressOf(file)));
    const progress = { received: 0, total: wanted.reduce((sum, { size }) => sum + size, 0) };
    /** @param {number} bytes */
    const count = (bytes) => {
      progress.received += bytes;
      news.postMessage(progress);
    };
    await Promise.all(wanted.map(async (file) => cache.put(addressOf(file), await download(file, count))));
  } catch (error) {
    news.postMessage({ failure: String(error) });
    throw error;
  }
}

async function dropOtherBuilds() {
  const [cache, ours] = [await caches.open(CACHE), new Set(Object.values(FILES).map(addressOf))];
  for (const { url } of await cache.keys()) if (!ours.has(url)) await cache.delete(url);
}

/** @param {SiteFile} file */
async function serve(file) {
  const kept = await caches.match(addressOf(file), { cacheName: CACHE });
  if (kept) return kept;
  const response = await download(file);
  // With storage full, it is still of use this once.
  await (await caches.open(CACHE)).put(addressOf(file), response.clone()).catch(console.error);
  return response;
}

async function shells() {
  const windows = await worker.clients.matchAll({ type: "window" });
  return windows.filter(({ frameType }) => frameType === "top-level");
}

/**
 * Every shell is asked, and the one with that id answers.
 * @param {string} tab
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function askTab(tab, request) {
  const { url, method, mode } = request;
  const asked = { tab, url, method, mode, headers: [...request.headers], body: await request.arrayBuffer() };
  const everyShell = await shells();
  return new Promise((resolve) => {
    for (const shell of everyShell) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) =>
        resolve(data ? new Response(data.body.length ? data.body : null, data) : Response.error());
      shell.postMessage(asked, [port2]);
    }
  });
}

/** @param {string} [url] */
const tabIn = (url) => url?.startsWith(`${SITE}tab/`) && url.slice(SITE.length).split("/")[1];

/**
 * Whatever a controlled page fetches comes here, even from outside the scope. So the app's addresses can
 * start at the root, wherever the site is.
 * @param {FetchEvent} event
 */
async function respond({ request, clientId }) {
  const { origin, pathname } = new URL(request.url);
  if (/^\/(static|fonts)\//.test(pathname) && FILES[pathname.slice(1)])
    return serve(FILES[pathname.slice(1)]);
  const name =
    (origin + pathname).startsWith(SITE) && ((origin + pathname).slice(SITE.length) || "index.html");
  // This comes first: Firefox will not describe a worker until its imports have loaded.
  if (name && Object.hasOwn(FILES, name)) return serve(FILES[name]);
  const isFromPage = request.mode !== "navigate" && clientId;
  const tab = tabIn(request.url) || (isFromPage && tabIn((await worker.clients.get(clientId))?.url));
  return tab ? askTab(tab, request) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  if (new URL(event.request.url).origin === location.origin) event.respondWith(respond(event));
});
worker.addEventListener("message", ({ data }) => {
  if (data === "take-over") worker.skipWaiting();
});
