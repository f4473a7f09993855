"""The Challenges: the best of all colonies and, within a colony, how that one stands."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.content.core import challenges
from umbra.library.challenges import Feat
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages.challenges import colony_progress


def challenges_page(request: Request) -> Response:
    open_games = open_games_of(request)
    address, name, own = "", "", []
    if "colony" in request.path_params:
        with open_games.using(request.path_params["colony"]) as colony:
            address, name = f"/colonies/{colony.id}", colony.game.record.journal.name
            own = challenges.progress(colony.game.table.state)
    feats = open_games.library.feats()
    reached = {feat.progress.id: feat for feat in feats if feat.colony == request.path_params.get("colony")}
    here = {now.id: colony_progress(now, reached.get(now.id)) for now in own}
    holders: dict[str, Feat] = {}
    for feat in sorted(feats, key=lambda feat: -feat.progress.have):
        holders.setdefault(feat.progress.id, feat)
    best = challenges.combine([[feat.progress for feat in feats]])
    return page("challenges.html", address=address, name=name, here=here, best=best, holders=holders)


ROUTES = [Route("/challenges", challenges_page), Route("/colonies/{colony}/challenges", challenges_page)]
