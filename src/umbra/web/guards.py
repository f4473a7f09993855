"""What keeps other web sites, and other people on the network, away from the player's colonies."""

import re
from collections.abc import Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from umbra.web.bodies import is_from_script
from umbra.web.lock import Lock

_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
_LOCKED = (
    "Open the link, or scan the code, that UMBRA printed when it last started. Each start makes a new one."
)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guards:
    """Refuses a foreign Host or Origin, and whoever lacks the token. Adds the security headers."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], lock: Lock | None) -> None:
        self.app, self.hosts, self.lock = app, {*_LOOPBACK_HOSTS, *hosts}, lock

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self._intercept(Request(scope)) or self.app
        return await app(scope, receive, send_guarded)

    def _intercept(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        # Any other name may be one that a foreign site has pointed at this computer.
        if re.sub(r":[0-9]{1,5}\Z", "", host.lower()) not in self.hosts:
            return _refusal(request, "UMBRA answers only at the address that it printed when it started.")
        if _is_from_elsewhere(request, f"{request.scope['scheme']}://{host}"):
            return _refusal(request, "UMBRA takes requests only from its own pages.")
        if self.lock is None:
            return None
        return self.lock.welcome(request) or (
            None if self.lock.admits(request) else _refusal(request, _LOCKED)
        )


def _is_from_elsewhere(request: Request, own_origin: str) -> bool:
    """A link from elsewhere may open a page, but nothing from elsewhere may change a colony."""
    if request.method == "POST" and request.headers.get("sec-fetch-site", "").endswith("-site"):
        return True
    # Over a network, plain http gets no Sec-Fetch headers. Every POST still names its origin.
    return request.headers.get("origin", own_origin) != own_origin


def _refusal(request: Request, message: str) -> Response:
    """Not a page, whose styles would be refused too."""
    if is_from_script(request):
        return JSONResponse({"kind": "refused", "message": message}, 403)
    return PlainTextResponse(message, 403)
