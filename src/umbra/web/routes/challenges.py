"""The Challenges: the best of all colonies and, within a colony, how that one stands."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.content.core import challenges
from umbra.library.challenges import Feat
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of


def challenges_page(request: Request) -> Response:
    open_games = open_games_of(request)
    address, name, here = "", "", {}
    if "colony" in request.path_params:
        with open_games.using(request.path_params["colony"]) as colony:
            address, name = f"/colonies/{colony.id}", colony.game.record.journal.name
            here = {result.id: result for result in challenges.progress(colony.game.table.state)}
    feats = open_games.library.feats()
    holders: dict[str, Feat] = {}
    for feat in sorted(feats, key=lambda feat: -feat.progress.have):
        holders.setdefault(feat.progress.id, feat)
    best = challenges.combine([[feat.progress for feat in feats]])
    return page("challenges.html", address=address, name=name, here=here, best=best, holders=holders)


ROUTES = [Route("/challenges", challenges_page), Route("/colonies/{colony}/challenges", challenges_page)]
