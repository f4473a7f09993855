"""Draw it once: getting a drawing ready for the journal command that makes it an entry's picture."""

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra import Game, IllegalAnswer
from umbra.art.sheet.lifting import laid, lifted, space_of
from umbra.model.ink import Stroke
from umbra.model.sketches import Sketch
from umbra.model.spots import Spot
from umbra.savefile import journal as checks
from umbra.savefile import sketches
from umbra.web.http.bodies import read_json
from umbra.web.http.templating import page
from umbra.web.play.drawings import drawable, kinds
from umbra.web.play.open_games import open_games_of
from umbra.web.routes.pen import spot_of
from umbra.web.views.pages.sketchbook import with_id


class DrawingRequest(msgspec.Struct):
    """With neither strokes nor a sketch, the entry is to have its own picture again."""

    entry: str
    strokes: list[Stroke] = []  # As they lie on the map.
    sketch: str = ""  # The id of a drawing in the sketchbook.
    lay_at: Spot | None = None  # Where the present drawing is wanted as ink.


def kind_dialog(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        groups = kinds(colony.game, spot_of(request, colony.game))
    return page("pen/kinds.html", address=f"/colonies/{colony.id}", groups=groups)


async def prepare(request: Request) -> Response:
    """The colony is left as it is. Both the new drawing and the one that it replaces go in the sketchbook."""
    asked, open_games = await read_json(request, DrawingRequest, sketches.MOST_BYTES), open_games_of(request)
    sketchbook = open_games.library.sketchbook

    def reply() -> bytes:
        with open_games.using(request.path_params["colony"]) as colony:
            game, present = colony.game, colony.game.record.journal.drawings.get(asked.entry)
            drawing = sketchbook.get(asked.sketch) if asked.sketch else _made(game, asked)
            ink = _as_ink(game, present, asked.lay_at) if present and asked.lay_at else []
            bare_at = _bare_to_flip(game, asked)
        sketchbook.merge([sketches.checked(each) for each in (present, drawing) if each])
        made, replaced = (each and with_id(each) for each in (drawing, present))
        return msgspec.json.encode({"drawing": made, "replaces": replaced, "ink": ink, "bare_at": bare_at})

    return Response(await run_in_threadpool(reply), media_type="application/json")


def _made(game: Game, asked: DrawingRequest) -> Sketch | None:
    if not asked.strokes:
        return None
    entry = drawable(game, asked.entry)
    _check_place(game, Spot(asked.strokes[0].site, 0, 0))
    name = sketches.clean_name(entry.name)
    return sketches.checked(Sketch(name, lifted(game.table, entry, asked.strokes), entry.id))


def _as_ink(game: Game, drawing: Sketch, at: Spot) -> list[Stroke]:
    _check_place(game, at)
    return laid(game.table, drawable(game, drawing.entry), drawing.strokes, at)


def _bare_to_flip(game: Game, asked: DrawingRequest) -> Spot | None:
    """A space is left bare while its picture is ink, and shows its picture again afterwards."""
    at = space_of(asked.strokes) if asked.strokes else asked.lay_at
    bare = game.record.journal.bare
    space = game.table.state.spaces.get(at) if at else None
    shown = [thing.kind for thing in (space.room, *space.finds) if thing] if space else []
    return at if at and asked.entry in shown and (at in bare) != bool(asked.lay_at) else None


def _check_place(game: Game, at: Spot) -> None:
    if at.site not in game.table.state.sites or any(checks.spot_faults(at)):
        raise IllegalAnswer("There is no such place on this colony's maps.")


ROUTES = [
    Route("/colonies/{colony}/drawings", prepare, methods=["POST"]),
    Route("/colonies/{colony}/sites/{site}/spaces/{at}/kinds", kind_dialog),
]
