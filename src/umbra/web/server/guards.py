"""What keeps other web sites, and other people on the network, away from the player's colonies."""

import re
from collections.abc import Collection

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from umbra.web.http.bodies import is_from_script
from umbra.web.server.access_token import AccessToken

_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
_NO_TOKEN = (
    "Open the link, or scan the code, that UMBRA printed when it last started. Each start makes a new one."
)


class Guards:
    """Refuses a foreign Host or Origin, and whoever lacks the token."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], token: AccessToken | None) -> None:
        self.app, self.hosts, self.token = app, {*_LOOPBACK_HOSTS, *hosts}, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        intercepted = self._intercept(Request(scope)) if scope["type"] == "http" else None
        await (intercepted or self.app)(scope, receive, send)

    def _intercept(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        # Any other name may be one that a foreign site has pointed at this computer.
        if re.sub(r":[0-9]{1,5}\Z", "", host.lower()) not in self.hosts:
            return _refusal(request, "UMBRA answers only at the address that it printed when it started.")
        if _is_from_elsewhere(request, f"{request.scope['scheme']}://{host}"):
            return _refusal(request, "UMBRA takes requests only from its own pages.")
        if self.token is None:
            return None
        return self.token.exchange_for_cookie(request) or (
            None if self.token.admits(request) else _refusal(request, _NO_TOKEN)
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
