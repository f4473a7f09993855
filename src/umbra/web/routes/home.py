"""The home page, and the two ways to a new colony: landing one, and having one generated."""

from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from umbra import BadSave, Game
from umbra.house_rules_file import text_of
from umbra.rerun import RuleError
from umbra.savefile.record import Record
from umbra.web.http.bodies import read_form
from umbra.web.http.host import Progress, host_of
from umbra.web.http.uploads import read_upload
from umbra.web.play.drawings import adopt
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages import generate_form, new_colony_form
from umbra.web.views.pages.home import home_page
from umbra.web.views.pages.packs import ticked


def home(request: Request) -> Response:
    return home_page(request)


async def land(request: Request) -> Response:
    form, files = await read_upload(request)
    form.setdefault("house_rules", request.app.state.house_rules)

    def create() -> Response:
        try:
            if "house_rules_file" in files:
                # As text in the form, a file with a mistake in it can be corrected there.
                form["house_rules"] = text_of(files["house_rules_file"])
                if not form["house_rules"].strip():
                    raise ValueError("That house rules file is empty.")
            name = new_colony_form.name(form, new_colony_form.fresh_name())
            game = Game.new(new_colony_form.settings(form, ticked(request, form)), name)
        except (ValueError, BadSave) as error:
            return home_page(request, "land", str(error), form)
        if "drawings" in form:
            adopt(game, open_games_of(request).library.sketchbook.preferred())
        return RedirectResponse(f"/colonies/{open_games_of(request).library.create(game)}", 303)

    return await run_in_threadpool(create)


async def generate(request: Request) -> Response:
    form = await read_form(request) | {"house_rules": request.app.state.house_rules}

    try:
        wanted = generate_form.read(form, await run_in_threadpool(ticked, request, form))
        record = await host_of(request).in_background(partial(_generated, wanted))
    except ValueError as error:
        return await run_in_threadpool(home_page, request, "generate", str(error), form)
    except RuleError as error:
        return await run_in_threadpool(home_page, request, "generate", f"Try another seed: {error}.", form)
    colony = await run_in_threadpool(lambda: open_games_of(request).library.create(Game.from_record(record)))
    then = f"#adventure-{wanted.adventure_paper}" if wanted.adventure_paper else ""
    return RedirectResponse(f"/colonies/{colony}/chronicle{then}", 303)


def _generated(wanted: generate_form.Wanted, progress: Progress) -> Record:
    from umbra.sim.generation import generate_with_progress  # Slow to load, and most visits never need it.

    return generate_with_progress(wanted.settings, wanted.turns, wanted.name, wanted.state, progress).record


async def progress_of_work(request: Request) -> Response:
    return JSONResponse(request.app.state.progress.get(request.path_params["work"], {}))


ROUTES = [
    Route("/", home),
    Route("/colonies", land, methods=["POST"]),
    Route("/generate", generate, methods=["POST"]),
    Route("/progress/{work}", progress_of_work),
]
