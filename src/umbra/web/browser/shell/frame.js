// The first script of every page. It sends the page's links, forms and fetches to the shell, so that they
// need know nothing of their host. It is no module, because it must run before the page's own.

{
  const shell = /** @type {import("./shell.js").Shell} */ (Reflect.get(parent, "shell"));
  /** @param {string | URL} url */
  const addressOf = (url) => shell.appAddress(new URL(url, location.href).href);

  /** @type {(request: Request, address: string) => Promise<import("./transport.js").AppRequest>} */
  const described = async (request, address) => ({
    address,
    method: request.method,
    headers: [...request.headers],
    body: await request.arrayBuffer(),
  });

  // The service worker would get it there too, but more slowly, and would not pass on an abort.
  // It alone has the static files.
  const throughServiceWorker = fetch;
  self.fetch = async (resource, options) => {
    const request = new Request(resource, options);
    const address = addressOf(request.url);
    if (!address || address.startsWith("/static/")) return throughServiceWorker(request);
    const { body, status, headers } = await shell.fetched(await described(request, address), request.signal);
    return new Response(body.length ? body : null, { status, headers: [...headers] });
  };

  // Entries that a frame made for itself would not outlast it.
  Object.defineProperty(history, "state", { get: () => parent.history.state?.state ?? null });
  for (const how of /** @type {const} */ (["pushState", "replaceState"]))
    history[how] = (state, _, url) => shell.changeHistory(how, state, addressOf(url ?? location.href) ?? "/");

  /** @param {Event} event */
  const linkOf = ({ target }) => (target instanceof Element ? target.closest("a[href]") : null);
  let restoreLink = () => {};

  /** A link may be about to be copied, dragged or opened in another tab, where only the shell's address works. */
  const exposeLink = (/** @type {Event} */ event) => {
    restoreLink();
    const link = linkOf(event);
    const written = link?.getAttribute("href") ?? "";
    const address = link && addressOf(written);
    if (!address) return;
    link.setAttribute("href", shell.shellAddress(address));
    restoreLink = () => {
      link.setAttribute("href", written);
      restoreLink = () => {};
    };
  };
  for (const type of ["pointerdown", "contextmenu"]) addEventListener(type, exposeLink, true);
  addEventListener("click", () => restoreLink(), true);

  addEventListener("click", (event) => {
    const link = linkOf(event);
    if (!link || event.defaultPrevented) return;
    const address = addressOf(link.getAttribute("href") ?? "");
    const isDownload = link.hasAttribute("download");
    const isForNewTab = link.hasAttribute("target") || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!address) return isDownload || link.hasAttribute("target") || link.setAttribute("target", "_top");
    if (isForNewTab && !isDownload) return exposeLink(event);
    event.preventDefault();
    return isDownload ? shell.download(address) : shell.go({ address });
  });

  addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    /** @param {string} name */
    const setting = (name) => event.submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
    const method = setting("method").toUpperCase() || "GET";
    if (event.defaultPrevented || method === "DIALOG") return;
    event.preventDefault();
    const [url, fields] = [new URL(setting("action"), location.href), new FormData(form, event.submitter)];
    const query = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
    if (method === "GET") url.search = String(query);
    const body = method === "GET" ? null : setting("enctype") === "multipart/form-data" ? fields : query;
    shell.go(await described(new Request(url, { method, body }), addressOf(url) ?? "/"));
  });

  focus();
}
