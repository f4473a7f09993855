"""Small pictures for lists, as images. Inline, a list of rooms would be thousands of elements to lay out."""

from collections.abc import Callable, Iterable
from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.art.icons import ICONS
from umbra.art.picture_set import OURS, PictureSet, pictures_of
from umbra.art.pictures import PICTURE_IDS
from umbra.web.http.templating import picture_class, thumbnail
from umbra.web.play.open_games import open_games_of


def _rules(entries: Iterable[str], scope: str, address: Callable[[str, str], str]) -> str:
    """The class `picture-room-barracks` shows room.barracks, in the page's theme."""
    return "\n".join(
        f"{dark}{scope}.{picture_class(entry)}{{background-image:url({address(theme, entry)})}}"
        for entry in entries
        for theme, dark in (("paper", ""), ("dark", ".dark "))
    )


@cache
def _our_rules() -> str:
    return _rules(dict.fromkeys((*PICTURE_IDS, *ICONS)), "", "/thumbnails/{}/{}.svg".format)


async def stylesheet(_: Request) -> Response:
    return Response(_our_rules(), media_type="text/css")


def colony_stylesheet(request: Request) -> Response:
    """The pictures in which a colony differs from others. Its rules outrank the general ones."""
    pictures, root = _pictures(request), f"/colonies/{request.path_params['colony']}/thumbnails"

    def address(theme: str, entry: str) -> str:
        return f"{root}/{theme}/{entry}.svg?v={pictures.versions.get(entry, '')}"

    return Response(_rules(pictures.custom, "#play ", address), media_type="text/css")


def image(request: Request) -> Response:
    theme, entry, pictures = request.path_params["theme"], request.path_params["entry"], _pictures(request)
    is_known = entry in PICTURE_IDS or entry in ICONS or entry in pictures.custom
    if theme not in ("paper", "dark") or not is_known:
        raise HTTPException(404)
    return Response(thumbnail(entry, theme, pictures), media_type="image/svg+xml")


def _pictures(request: Request) -> PictureSet:
    if "colony" not in request.path_params:
        return OURS
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        return pictures_of(colony.game)


ROUTES = [
    Route("/thumbnails.css", stylesheet),
    Route("/thumbnails/{theme}/{entry}.svg", image),
    Route("/colonies/{colony}/thumbnails.css", colony_stylesheet),
    Route("/colonies/{colony}/thumbnails/{theme}/{entry}.svg", image),
]
