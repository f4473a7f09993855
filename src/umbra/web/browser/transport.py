"""Requests that arrive as messages, put to the app as a server would put them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar
from urllib.parse import unquote, urlsplit

import msgspec
from starlette.types import ASGIApp, Message, Scope

from umbra.web.browser.background import Background
from umbra.web.browser.bridge import AppWorker, Buffer
from umbra.web.http.host import SCOPE_KEY, Host, Progress

T = TypeVar("T")


class RequestHead(msgspec.Struct):
    id: str
    method: str
    address: str
    headers: list[tuple[str, str]]
    persisted: bool


class TabHost(Host):
    def __init__(self, head: RequestHead, background: Background, progress: Progress) -> None:
        self.storage_is_persistent = head.persisted
        self.abandoned = asyncio.Event()
        self._background, self._progress = background, progress

    async def in_background(self, work: Callable[[Progress], T]) -> T:
        return await self._background.run(work, self._progress, lambda: not self.abandoned.is_set())

    def between_slices(self, share: float, doing: str) -> None:
        if self.abandoned.is_set():
            raise asyncio.CancelledError
        self._progress(share, doing)


class Transport:
    def __init__(self, app: ASGIApp, site_address: str, worker: AppWorker, background: Background) -> None:
        self._app, self._site, self._worker = app, urlsplit(site_address), worker
        self.background = background
        self._under_way: dict[str, tuple[TabHost, asyncio.Task[None]]] = {}

    def receive(self, head_json: str, body: Buffer) -> None:
        head = msgspec.json.decode(head_json, type=RequestHead)
        host = TabHost(head, self.background, partial(self._worker.progress, head.id))
        task = asyncio.ensure_future(self._answer(head, body.to_bytes(), host))
        self._under_way[head.id] = host, task

    def abandon(self, request: str) -> None:
        """As when a connection closes: the route runs on unless it asks."""
        if request in self._under_way:
            self._under_way[request][0].abandoned.set()

    async def _answer(self, head: RequestHead, body: bytes, host: TabHost) -> None:
        unread: list[Message] = [{"type": "http.request", "body": body}]
        sent: list[Message] = []

        async def receive() -> Message:
            if unread:
                return unread.pop()
            await host.abandoned.wait()
            return {"type": "http.disconnect"}

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self._app(self._scope(head, host), receive, send)
        except Exception:
            logging.getLogger("umbra").exception("A request failed")  # The app has sent its error page.
        finally:
            del self._under_way[head.id]
            start, *parts = sent or [{"status": 500, "headers": []}]
            headers = [(name.decode("latin-1"), value.decode("latin-1")) for name, value in start["headers"]]
            reply = msgspec.json.encode({"status": start["status"], "headers": headers}).decode()
            self._worker.reply(head.id, reply, b"".join(part.get("body", b"") for part in parts))

    def _scope(self, head: RequestHead, host: TabHost) -> Scope:
        path, _, query = head.address.partition("?")
        headers = [*head.headers, ("host", self._site.netloc)]
        return {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "http_version": "1.1",
            "method": head.method,
            "scheme": self._site.scheme,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers],
            "app_root_path": self._site.path,  # Only `request.base_url` reads this.
            SCOPE_KEY: host,
        }
