"""Serving the static site, and driving it with Playwright. The benchmarks and scripts use this too."""

import base64
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PATH = "/some/one's%20games/umbra/"
PATIENCE_MS = 90_000

# Digs wherever the page first offers, and ends the turn. `shown` hears each move that the page shows.
PLAY_A_TURN = """async (shown) => {
  const api = await import("/static/js/play/api.js");
  for (let answers = []; answers[0] !== "end-turn"; ) {
    const option = document.querySelector("#option-end-turn:not([hidden] *)")
      ?? document.querySelector(".plot[data-answers]:not([data-warning])");
    answers = JSON.parse(option.dataset.answers);
    if (!(await api.send({ do: "answer", answers }))) throw new Error(`${answers} was refused`);
    shown?.(api.latest.revision);
    await new Promise(requestAnimationFrame);
  }
}"""
IMPORT = """async (file) => {
  const body = new FormData();
  body.append("file", await (await fetch(`data:;base64,${file}`)).blob(), "colony.umbra");
  const request = new Request("/import", { method: "POST", body });
  const reply = await shell.send(
    { address: "/import", method: "POST", headers: [...request.headers], body: await request.arrayBuffer() });
  return reply.address.split("#colony-")[1];
}"""
_IS_SHOWN = """() => {
  const problem = document.querySelector("section:not([hidden], #loading)");
  if (problem) throw new Error(problem.parentElement.innerText);
  const page = document.querySelector("iframe")?.contentDocument;
  return page?.readyState === "complete" && page.URL !== "about:blank";
}"""
_CLEAR = """async () => {
  const page = document.querySelector("iframe").contentDocument;
  for (const form of page.querySelectorAll("form[action$='/delete']"))
    await shell.send({ address: form.getAttribute("action"), method: "POST" });
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  document.getElementById("not-saved").hidden = true;
}"""
_LIBRARY_FILES = """async () => {
  const files = {};
  for await (const folder of (await navigator.storage.getDirectory()).values())
    for await (const [name, handle] of folder) {
      const reader = new FileReader();
      reader.readAsDataURL(await handle.getFile());
      await new Promise((done) => { reader.onloadend = done; });
      files[name] = reader.result.split(",")[1] ?? "";
    }
  return files;
}"""


class FileHost:
    """The plainest of hosts: no compression, no special headers, and the site far from the root."""

    def __init__(self, folder, path=PATH):
        self.folder, self.port, self.asked = Path(folder), 0, []
        self._path = path
        self.start()

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        self.port = self._server.server_port
        self.site = f"http://127.0.0.1:{self.port}{self._path}"
        self.address = f"{self.site}#/"  # As with the server's, a page's path may be added to it.

    def kill(self):
        self._server.shutdown()
        self._server.server_close()

    def file_at(self, path):
        path = path.partition("?")[0]
        return self.folder / (path.removeprefix(self._path) if path.startswith(self._path) else "nothing")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments)

    def translate_path(self, path):
        self._host.asked.append(path)
        return str(self._host.file_at(path))

    def send_head(self):
        if self.path.endswith("service-worker.js"):
            del self.headers["If-Modified-Since"]  # Two builds may be made within a second.
        return super().send_head()

    def log_message(self, *_):
        pass


class Tab:
    """A Playwright page whose methods reach into the shell's frame, as if the app's page were the tab's."""

    def __init__(self, page):
        self.page, self.shell = page, page.main_frame
        inside = page.frame_locator("iframe")
        for name in dir(inside):
            if name == "locator" or name.startswith("get_by_"):
                setattr(page, name, getattr(inside, name))
        for name in "click", "fill", "hover", "check", "focus", "inner_text", "get_attribute":
            setattr(page, name, partial(self._on_first, name))
        for name in "evaluate", "wait_for_function":
            setattr(page, name, partial(self._in_frame, name))
        page.wait_for_selector = partial(self._on_first, "wait_for")
        page.goto = self._goto
        for name in "reload", "go_back", "go_forward":
            setattr(page, name, partial(self._then_wait, getattr(type(page), name)))
        page.set_default_timeout(PATIENCE_MS)

    def wait(self):
        self.shell.wait_for_function(_IS_SHOWN, polling=50)

    def add(self, game):
        """Import a colony, and return its id."""
        return self.shell.evaluate(IMPORT, base64.b64encode(game.dumps()).decode())

    def clear(self):
        """From the home page, delete the colonies, and forget the page's drafts and choices."""
        self.shell.evaluate(_CLEAR)

    @property
    def app_workers(self):
        return [worker for worker in self.page.workers if worker.url.endswith("/app.js")]

    def copy_library(self, folder):
        """The library's files, as the browser has stored them."""
        for old in folder.glob("library*"):
            old.unlink()
        for name, data in self.shell.evaluate(_LIBRARY_FILES).items():
            (folder / name).write_bytes(base64.b64decode(data))

    def _goto(self, url):
        """Within the site, it follows a link, which saves starting Python again."""
        site, _, address = url.partition("#")
        if address and self.shell.url.partition("#")[0].partition("?")[0] == site:
            self.shell.evaluate("(address) => shell.go({ address })", address)
        else:
            self.shell.goto(url, wait_until="commit")
        self.wait()

    def _then_wait(self, act):
        act(self.page)
        self.wait()

    def _on_first(self, name, selector, *arguments, **options):
        return getattr(self.page.locator(selector).first, name)(*arguments, **options)

    def _in_frame(self, name, *arguments, **options):
        frame = next(each for each in self.shell.child_frames if not each.is_detached())
        return getattr(frame, name)(*arguments, **options)
