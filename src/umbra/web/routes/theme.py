"""The stylesheet of the two themes. It is made from the palette, so the page and its pictures agree."""

from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.art import palette
from umbra.art.strokes import COLOURS

_NAMED = {
    "paper": palette.PAPER,
    "white": palette.WHITE,
    "ink": palette.INK,
    "soft": palette.SOFT,
    "friend": palette.FRIEND,
    "enemy": palette.ENEMY,
}


@cache
def _stylesheet() -> str:
    dark = "".join(f"--{name}:{palette.DARK[colour]};" for name, colour in _NAMED.items())
    rules = [f":root.dark{{{dark}}}"]
    dark_inks = COLOURS["dark"] | {pale.removeprefix("#"): deep for pale, deep in palette.DARK.items()}
    for selector, inks in ((":root", COLOURS["paper"]), (":root.dark,.dark-site", dark_inks)):
        rules.append(f"{selector}{{{''.join(f'--pen-{ink}:{colour};' for ink, colour in inks.items())}}}")
    rules += (f".pen-{ink}{{--swatch:var(--pen-{ink})}}" for ink in COLOURS["paper"])
    # Frames are drawn in their theme. Any other picture in a page is drawn on paper, and turned here.
    rules += (
        f'@layer{{.dark svg:not(.sheet) [{paint}="{pale}"],.dark svg[{paint}="{pale}"]{{{paint}:{deep}}}}}'
        for pale, deep in palette.DARK.items()
        for paint in ("fill", "stroke")
    )
    return "\n".join(rules)


def stylesheet(_: Request) -> Response:
    return Response(_stylesheet(), media_type="text/css")


ROUTES = [Route("/palette.css", stylesheet)]
