"""The library of colonies: thumbnails, renaming, forks, deletions and imports."""

import secrets

from starlette.concurrency import iterate_in_threadpool, run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from umbra import BadSave, Game
from umbra.library.forks import barred, fork
from umbra.model.journal import NAME_LIMIT
from umbra.savefile import limits
from umbra.web.http.bodies import BODY_BYTES, read_form
from umbra.web.http.uploads import read_upload
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages import new_colony_form
from umbra.web.views.pages.home import home_page
from umbra.web.views.pages.thumbnail import thumbnail_in_slices


async def thumbnail(request: Request) -> Response:
    library, colony_id = open_games_of(request).library, request.path_params["colony"]
    revision = await run_in_threadpool(library.revision, colony_id)
    image = await run_in_threadpool(library.thumbnails.get, colony_id, revision)
    if image is None:
        slices = thumbnail_in_slices(open_games_of(request), colony_id)
        async with request.app.state.thumbnail_lock:  # Several at once would crowd a move out.
            image = [made async for made in iterate_in_threadpool(slices) if made][-1]
        await run_in_threadpool(library.thumbnails.keep, colony_id, revision, image)
    return Response(image, media_type="image/png")


async def rename(request: Request) -> Response:
    form, colony_id = await read_form(request), request.path_params["colony"]

    def give_name(game: Game) -> None:
        name, journal = new_colony_form.name(form), game.record.journal
        if journal.name not in (form.get("was", journal.name), name, ""):
            raise ValueError(f"It was named {journal.name} in another window. To call it {name}, try again.")
        journal.name = name

    def save() -> Response:
        try:
            open_games_of(request).change_journal(colony_id, give_name)
        except ValueError as error:
            return home_page(request, "library", str(error))
        return RedirectResponse(
            f"/colonies/{colony_id}" if "playing" in form else f"/#colony-{colony_id}", 303
        )

    return await run_in_threadpool(save)


async def fork_colony(request: Request) -> Response:
    form, open_games = await read_form(request), open_games_of(request)

    def create() -> Response:
        with open_games.using(request.path_params["colony"]) as colony:
            if reason := barred(open_games.library, colony.id):
                return home_page(request, "library", reason)
            try:
                # The turn after the present one stands for the colony as it is.
                turn = new_colony_form.number(
                    form.get("turn", ""), "The turn", 1, colony.game.table.state.turn + 1
                )
            except ValueError as error:
                return home_page(request, "library", str(error))
            game = fork(colony.game, turn)
        if "reshuffle" in form:
            game = game.copy(seed=secrets.randbelow(1_000_000))
        journal, ending = game.record.journal, f" (from turn {game.table.state.turn})"
        journal.name = (journal.name or new_colony_form.UNNAMED)[: NAME_LIMIT - len(ending)] + ending
        return RedirectResponse(f"/colonies/{open_games.library.create(game)}", 303)

    return await run_in_threadpool(create)


def delete(request: Request) -> Response:
    open_games_of(request).library.delete(colony_id := request.path_params["colony"])
    return RedirectResponse(f"/?deleted={colony_id}", 303)


def restore(request: Request) -> Response:
    open_games_of(request).library.restore(colony_id := request.path_params["colony"])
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
        return RedirectResponse(f"/#colony-{open_games_of(request).library.create(game)}", 303)

    return await run_in_threadpool(create)


ROUTES = [
    Route("/import", import_colony, methods=["POST"]),
    Route("/colonies/{colony}/thumbnail", thumbnail),
    Route("/colonies/{colony}/rename", rename, methods=["POST"]),
    Route("/colonies/{colony}/fork", fork_colony, methods=["POST"]),
    Route("/colonies/{colony}/delete", delete, methods=["POST"]),
    Route("/colonies/{colony}/restore", restore, methods=["POST"]),
]
