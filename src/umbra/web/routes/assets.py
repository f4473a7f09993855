"""Scripts, styles and fonts."""

import mimetypes
from importlib.resources import files

from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from umbra.web.routes import thumbnails

# The Windows registry can say otherwise, and a browser runs no module that is served as plain text.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")

ROUTES = [
    *thumbnails.ROUTES,
    Mount("/static", StaticFiles(directory=str(files("umbra.web") / "static"))),
    Mount("/fonts", StaticFiles(directory=str(files("fontpkg_atkinson_hyperlegible") / "files"))),
]
