"""The rules reference, as printed or as one colony has them. The play page shows it in a dialog."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.art.picture_set import OURS, pictures_of
from umbra.packs import packs_of
from umbra.rules.reference import Reference
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages.topics import title_of

_LONGEST_QUERY = 100


def reference_page(request: Request) -> Response:
    # Markdown is slow to load, and the first page has no need of it.
    from umbra.web.views.pages import manual, reference

    rules, address, name, pictures = Reference(), "", "", OURS
    if "colony" in request.path_params:
        with open_games_of(request).using(request.path_params["colony"]) as colony:
            settings = colony.game.table.settings
            rules = Reference(settings.house_rules, settings.packs)
            address, name = f"/colonies/{colony.id}", colony.game.record.journal.name
            pictures = pictures_of(colony.game)
    topic = request.path_params.get("topic", "playing")
    query = request.query_params.get("q", "").strip()[:_LONGEST_QUERY]
    article = reference.search(query, rules) if query else reference.read(topic, rules)
    if article is None:
        raise HTTPException(404, f"The rules have no entry called {topic[:60]!r}.")
    return page(
        "reference.html",
        address=address,
        name=name,
        query=query,
        pictures=pictures,
        article=article,
        contents=reference.contents(rules),
        rules=rules,
        pack_names={pack.id: pack.name for pack in packs_of(rules.packs)},
        title_of=title_of,
        pages=manual.TITLES,
    )


ROUTES = [
    Route(f"{within}/reference/{topic}", reference_page)
    for within in ("", "/colonies/{colony}")
    for topic in ("", "{topic}")
]
