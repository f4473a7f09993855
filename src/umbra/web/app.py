"""The web application. It needs no socket: `umbra.web.server` is one host for it."""

import asyncio
from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.middleware import Middleware

from umbra import Pack
from umbra.library import Library
from umbra.web.command_runner import CommandRunner
from umbra.web.export_jobs import ExportJobs, StartExport, start_in_thread
from umbra.web.http import errors
from umbra.web.http.headers import AddHeaders
from umbra.web.play.open_games import OpenGames
from umbra.web.routes import (
    advice,
    assets,
    backups,
    challenges,
    chronicle,
    daily,
    dialogs,
    drawings,
    exports,
    field_guide,
    forecasts,
    guide,
    home,
    inset,
    legends,
    pen,
    play,
    reference,
    retry,
    sketchbook,
    theme,
)
from umbra.web.routes import library as library_routes
from umbra.web.routes import packs as pack_routes


def create_app(
    library: Library,
    house_rules: str = "",
    *,
    packs: Sequence[Pack] = (),
    middleware: Sequence[Middleware] = (),
    start_export: StartExport = start_in_thread,
) -> Starlette:
    """`house_rules` is the text of a house rules file, which new colonies start with, as they do `packs`.

    The rest comes from the host: `middleware` sees each request first, and `start_export` does an export's
    work. By itself the app answers anybody, so put it on a socket only through `umbra.web.server`.
    """
    app = Starlette(
        routes=[
            *home.ROUTES,
            *library_routes.ROUTES,
            *backups.ROUTES,
            *challenges.ROUTES,
            *field_guide.ROUTES,
            *pack_routes.ROUTES,
            *daily.ROUTES,
            *chronicle.ROUTES,
            *legends.ROUTES,
            *exports.ROUTES,
            *reference.ROUTES,
            *guide.ROUTES,
            *advice.ROUTES,
            *forecasts.ROUTES,
            *retry.ROUTES,
            *inset.ROUTES,
            *play.ROUTES,
            *pen.ROUTES,
            *drawings.ROUTES,
            *sketchbook.ROUTES,
            *theme.ROUTES,
            *dialogs.ROUTES,
            *assets.ROUTES,
        ],
        middleware=[Middleware(AddHeaders), *middleware],
        exception_handlers=errors.HANDLERS,
    )
    app.state.open_games = OpenGames(library)
    app.state.command_runner = CommandRunner(app.state.open_games)
    app.state.forecasts = forecasts.Forecasts()
    app.state.retries = retry.Retries(library)
    app.state.progress = {}
    app.state.thumbnail_lock = asyncio.Lock()
    app.state.house_rules = house_rules
    app.state.packs = tuple(packs)
    app.state.export_jobs = ExportJobs(start_export)
    return app
