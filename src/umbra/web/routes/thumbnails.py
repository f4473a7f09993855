"""Small pictures for lists, as images. Inline, a list of rooms would be thousands of elements to lay out."""

from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.art import sheet
from umbra.art.icons import ICONS
from umbra.art.pictures import PICTURE_IDS
from umbra.web.http.templating import has_thumbnail

_STYLES = {"paper": sheet.MapStyle("paper"), "dark": sheet.MapStyle("dark")}


@cache
def _stylesheet() -> str:
    """The class `picture-room-barracks` shows room.barracks, in the page's theme."""
    return "\n".join(
        f"{scope}.picture-{entry.replace('.', '-')}{{background-image:url(/thumbnails/{theme}/{entry}.svg)}}"
        for entry in dict.fromkeys((*PICTURE_IDS, *ICONS))
        for theme, scope in (("paper", ""), ("dark", ".dark "))
    )


async def stylesheet(_: Request) -> Response:
    return Response(_stylesheet(), media_type="text/css")


async def image(request: Request) -> Response:
    theme, entry = request.path_params["theme"], request.path_params["entry"]
    if theme not in _STYLES or not has_thumbnail(entry):
        raise HTTPException(404)
    return Response(sheet.thumbnail(entry, _STYLES[theme]), media_type="image/svg+xml")


ROUTES = [Route("/thumbnails.css", stylesheet), Route("/thumbnails/{theme}/{entry}.svg", image)]
