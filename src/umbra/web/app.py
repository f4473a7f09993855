"""The web application."""

from starlette.applications import Starlette
from starlette.middleware import Middleware

from umbra.library import Library
from umbra.web import trouble
from umbra.web.colonies import Colonies
from umbra.web.guards import Guards
from umbra.web.routes import assets, commander, guide, home, pen, play, sheets, theme


def create_app(library: Library) -> Starlette:
    app = Starlette(
        routes=[
            *home.ROUTES,
            *guide.ROUTES,
            *commander.ROUTES,
            *play.ROUTES,
            *pen.ROUTES,
            *theme.ROUTES,
            *sheets.ROUTES,
            *assets.ROUTES,
        ],
        middleware=[Middleware(Guards)],
        exception_handlers=trouble.HANDLERS,
    )
    app.state.colonies = Colonies(library)
    return app
