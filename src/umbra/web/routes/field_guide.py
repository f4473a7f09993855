"""The field guide: all that the library's colonies have met."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages.field_guide import guide_tables


def field_guide_page(request: Request) -> Response:
    library, address = open_games_of(request).library, ""
    if colony := request.path_params.get("colony"):
        library.revision(colony)  # Raises if there is no such colony.
        address = f"/colonies/{colony}"
    return page("field-guide.html", address=address, groups=guide_tables(library))


ROUTES = [Route("/field-guide", field_guide_page), Route("/colonies/{colony}/field-guide", field_guide_page)]
