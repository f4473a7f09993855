"""Scripts, styles and fonts."""

from importlib.resources import files
from pathlib import PurePath

from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from umbra.web.routes import thumbnails

MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class _Assets(StaticFiles):
    """Starlette asks the system for a file's type, and the Windows registry can say anything."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Content-Type"] = MEDIA_TYPES.get(PurePath(path).suffix, "application/octet-stream")
        return response


ROUTES = [
    *thumbnails.ROUTES,
    Mount("/static", _Assets(directory=str(files("umbra.web") / "static"))),
    Mount("/fonts", _Assets(directory=str(files("fontpkg_atkinson_hyperlegible") / "files"))),
]
