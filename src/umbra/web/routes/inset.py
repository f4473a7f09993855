"""The picture of the other board."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.art.ink import style_of
from umbra.web.play.open_games import open_games_of
from umbra.web.views.map import inset


def other_board(request: Request) -> Response:
    site, dark = request.path_params["site"], request.query_params.get("theme") == "dark"
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        if site not in inset.AREAS or site not in colony.game.table.state.sites:
            raise HTTPException(404, "This colony has no such board.")
        style = style_of(colony.game.record.journal, "dark" if dark else "paper")
        return Response(inset.picture(colony.game.table, site, style), media_type="image/svg+xml")


ROUTES = [Route("/colonies/{colony}/inset/{site}", other_board)]
