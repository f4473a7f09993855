"""Keeping the library: pictures, names, forks, deletions and imports."""

import secrets

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from umbra import BadSave, Game
from umbra.library.forks import fork
from umbra.model.journal import NAME_LIMIT
from umbra.savefile import limits
from umbra.web import landing
from umbra.web.bodies import BODY_BYTES, read_form
from umbra.web.colonies import colonies_of
from umbra.web.uploads import read_upload
from umbra.web.views import plates
from umbra.web.views.home import home_page


def thumbnail(request: Request) -> Response:
    colonies, colony_id = colonies_of(request), request.path_params["colony"]
    image = colonies.library.thumbnails.get(colony_id, colonies.library.revision(colony_id))
    if image is None:
        with colonies.using(colony_id) as colony:
            game = colony.game.copy()
        image = plates.thumbnail(game)
        colonies.library.thumbnails.keep(colony_id, colony.edition, image)
    return Response(image, media_type="image/png")


async def rename(request: Request) -> Response:
    form, colony_id = await read_form(request), request.path_params["colony"]

    def give_name(game: Game) -> None:
        name, journal = landing.name(form), game.record.journal
        if journal.name not in (form.get("was", journal.name), name, ""):
            raise ValueError(f"It was named {journal.name} in another window. To call it {name}, try again.")
        journal.name = name

    def save() -> Response:
        try:
            colonies_of(request).jot(colony_id, give_name)
        except ValueError as error:
            return home_page(request, "library", str(error))
        return RedirectResponse(f"/#colony-{colony_id}", 303)

    return await run_in_threadpool(save)


async def fork_colony(request: Request) -> Response:
    form, colonies = await read_form(request), colonies_of(request)

    def create() -> Response:
        with colonies.using(request.path_params["colony"]) as colony:
            try:
                # The turn after the present one stands for the colony as it is.
                turn = landing.number(form.get("turn", ""), "The turn", 1, colony.game.table.state.turn + 1)
            except ValueError as error:
                return home_page(request, "library", str(error))
            game = fork(colony.game, turn)
        if "reshuffle" in form:
            game = game.copy(seed=secrets.randbelow(1_000_000))
        journal, ending = game.record.journal, f" (from turn {game.table.state.turn})"
        journal.name = (journal.name or landing.UNNAMED)[: NAME_LIMIT - len(ending)] + ending
        return RedirectResponse(f"/colonies/{colonies.library.create(game)}", 303)

    return await run_in_threadpool(create)


def delete(request: Request) -> Response:
    colonies_of(request).library.delete(colony_id := request.path_params["colony"])
    return RedirectResponse(f"/?deleted={colony_id}", 303)


def restore(request: Request) -> Response:
    colonies_of(request).library.restore(colony_id := request.path_params["colony"])
    return RedirectResponse(f"/#colony-{colony_id}", 303)


async def import_colony(request: Request) -> Response:
    files = (await read_upload(request, limits.PACKED_BYTES + BODY_BYTES)).files

    def create() -> Response:
        if "file" not in files:
            return home_page(request, "library", "Choose a .umbra file to import.")
        try:
            game = Game.loads(files["file"])
        except BadSave as error:
            return home_page(request, "library", f"Nothing was imported. {error}")
        return RedirectResponse(f"/#colony-{colonies_of(request).library.create(game)}", 303)

    return await run_in_threadpool(create)


ROUTES = [
    Route("/import", import_colony, methods=["POST"]),
    Route("/colonies/{colony}/thumbnail", thumbnail),
    Route("/colonies/{colony}/rename", rename, methods=["POST"]),
    Route("/colonies/{colony}/fork", fork_colony, methods=["POST"]),
    Route("/colonies/{colony}/delete", delete, methods=["POST"]),
    Route("/colonies/{colony}/restore", restore, methods=["POST"]),
]
