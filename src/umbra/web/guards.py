"""What keeps other web sites, open in the same browser, away from the player's colonies."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)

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
    """Refuses a foreign Host or Origin, and puts the security headers on every response."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        objection = _objection(scope)
        app = PlainTextResponse(objection, 403) if objection else self.app
        return await app(scope, receive, send_guarded)


def _objection(scope: Scope) -> str:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if not _LOOPBACK_HOST.fullmatch(host):
        return "UMBRA answers only at the address that it printed when it started."
    own_origin = f"{scope['scheme']}://{host}"
    # A link from elsewhere may open a page, but nothing from elsewhere may change a colony.
    from_elsewhere = scope["method"] == "POST" and headers.get("sec-fetch-site", "").endswith("-site")
    if from_elsewhere or headers.get("origin", own_origin) != own_origin:
        return "UMBRA takes requests only from its own pages."
    return ""
