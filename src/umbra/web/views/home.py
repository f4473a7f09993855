"""The home page, with whichever of its forms was refused."""

from typing import Literal

from starlette.requests import Request
from starlette.responses import Response

from umbra.model.journal import NAME_LIMIT
from umbra.web import landing
from umbra.web.colonies import colonies_of
from umbra.web.templating import page
from umbra.web.views.banner import banner

OLDEST = 500  # Turns that a generated colony may be asked to play.


def home_page(
    request: Request,
    refused: Literal["", "land", "generate", "library"] = "",
    problem: str = "",
    form: landing.Form | None = None,
) -> Response:
    library = colonies_of(request).library
    deleted = library.list(deleted=True)
    return page(
        "home.html",
        422 if refused else 200,
        banner=banner("paper") + banner("dark"),  # Only the browser knows which is wanted.
        colonies=library.list(),
        deleted=deleted,
        just_deleted=next((each for each in deleted if each.id == request.query_params.get("deleted")), None),
        landing=landing,
        name_limit=NAME_LIMIT,
        oldest=OLDEST,
        forms={"land": {"house_rules": request.app.state.house_rules}, "generate": {}, refused: form or {}},
        problems={refused: problem},
    )
