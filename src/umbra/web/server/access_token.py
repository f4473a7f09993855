"""The token that keeps the rest of the network away from the player's colonies."""

import secrets
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

_PARAMETER = "token"
_COOKIE_SECONDS = 30 * 24 * 60 * 60  # A tablet closes its browser at will, and session cookies with it.


class AccessToken:
    """The link carries the token once. From then on a cookie does, until the server stops."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._secret = secrets.token_urlsafe(16)
        self._cookie = f"umbra-{port}"  # Browsers share a host's cookies between its ports.

    def link(self, host: str) -> str:
        return f"http://{host}:{self._port}/?{_PARAMETER}={self._secret}"

    def admits(self, request: Request) -> bool:
        return self._matches(request.cookies.get(self._cookie, ""))

    def exchange_for_cookie(self, request: Request) -> Response | None:
        """For a link with the token: the cookie, and the same page with no token in the address bar."""
        offered = request.query_params.get(_PARAMETER)
        if offered is None or request.method not in ("GET", "HEAD"):
            return None
        if not (self._matches(offered) or self.admits(request)):
            return None
        # With two slashes, or an unquoted backslash, a browser would take the path for another site.
        path = "/" + quote(request.scope["path"].lstrip("/"))
        query = urlencode([pair for pair in request.query_params.multi_items() if pair[0] != _PARAMETER])
        response = RedirectResponse(f"{path}?{query}" if query else path, 303)
        # A Strict cookie would be withheld after this redirect, if the link was opened from another app.
        response.set_cookie(self._cookie, self._secret, _COOKIE_SECONDS, httponly=True, samesite="lax")
        return response

    def _matches(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(), self._secret.encode())
