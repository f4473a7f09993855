"""The web application."""

from collections.abc import Collection

from starlette.applications import Starlette
from starlette.middleware import Middleware

from umbra.library import Library
from umbra.web import trouble
from umbra.web.colonies import Colonies
from umbra.web.guards import Guards
from umbra.web.lock import Lock
from umbra.web.press import Press
from umbra.web.rehearsal import Stage
from umbra.web.routes import (
    assets,
    challenges,
    chronicle,
    commander,
    exports,
    guide,
    home,
    inset,
    pen,
    play,
    reference,
    sheets,
    shelf,
    theme,
)


def create_app(
    library: Library, house_rules: str = "", hosts: Collection[str] = (), lock: Lock | None = None
) -> Starlette:
    """`house_rules` is the text of a house rules file, which new colonies start with.

    It answers to `hosts` as well as to loopback. With a `lock`, it answers only those who have the token.
    """
    app = Starlette(
        routes=[
            *home.ROUTES,
            *shelf.ROUTES,
            *challenges.ROUTES,
            *chronicle.ROUTES,
            *exports.ROUTES,
            *reference.ROUTES,
            *guide.ROUTES,
            *commander.ROUTES,
            *inset.ROUTES,
            *play.ROUTES,
            *pen.ROUTES,
            *theme.ROUTES,
            *sheets.ROUTES,
            *assets.ROUTES,
        ],
        middleware=[Middleware(Guards, hosts, lock)],
        exception_handlers=trouble.HANDLERS,
    )
    app.state.colonies = Colonies(library)
    app.state.stage = Stage(app.state.colonies)
    app.state.house_rules = house_rules
    app.state.press = Press()
    return app
