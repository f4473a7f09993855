"""The home page: the library of colonies, and landing a new one."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from umbra import BadSave, Game
from umbra.library import Library
from umbra.model.journal import NAME_LIMIT
from umbra.web import landing
from umbra.web.bodies import read_form
from umbra.web.colonies import colonies_of
from umbra.web.templating import page


def _home(library: Library, form: dict[str, str], problem: str = "") -> Response:
    return page(
        "home.html",
        422 if problem else 200,
        colonies=library.list(),
        deleted=library.list(deleted=True),
        planets=landing.planets(),
        switches=landing.SWITCHES,
        name_limit=NAME_LIMIT,
        form=form,
        problem=problem,
    )


def home(request: Request) -> Response:
    return _home(colonies_of(request).library, {})


async def land(request: Request) -> Response:
    form, library = await read_form(request), colonies_of(request).library

    def create() -> Response:
        try:
            colony = library.create(Game.new(landing.settings(form), landing.name(form)))
        except (ValueError, BadSave) as error:
            return _home(library, form, str(error))
        return RedirectResponse(f"/colonies/{colony}", 303)

    return await run_in_threadpool(create)


async def rename(request: Request) -> Response:
    form, library = await read_form(request), colonies_of(request).library

    def save() -> Response:
        try:
            library.rename(request.path_params["colony"], landing.name(form))
        except ValueError as error:
            return _home(library, {}, str(error))
        return RedirectResponse("/", 303)

    return await run_in_threadpool(save)


def delete(request: Request) -> Response:
    colonies_of(request).library.delete(request.path_params["colony"])
    return RedirectResponse("/", 303)


def restore(request: Request) -> Response:
    colonies_of(request).library.restore(request.path_params["colony"])
    return RedirectResponse("/", 303)


ROUTES = [
    Route("/", home),
    Route("/colonies", land, methods=["POST"]),
    Route("/colonies/{colony}/rename", rename, methods=["POST"]),
    Route("/colonies/{colony}/delete", delete, methods=["POST"]),
    Route("/colonies/{colony}/restore", restore, methods=["POST"]),
]
