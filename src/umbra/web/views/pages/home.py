"""The home page, with whichever of its forms was refused."""

import zlib
from typing import Literal

from starlette.requests import Request
from starlette.responses import Response

from umbra.web.http.host import host_of
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages import daily, generate_form, new_colony_form
from umbra.web.views.pages.backups import Report, backup_view
from umbra.web.views.pages.banner import banner
from umbra.web.views.pages.landing_link import read_link
from umbra.web.views.pages.packs import offers, usual_ticks


def home_page(
    request: Request,
    refused: Literal["", "land", "generate", "library", "backup", "packs"] = "",
    problem: str = "",
    form: new_colony_form.Form | None = None,
    restored: Report | None = None,
) -> Response:
    library = open_games_of(request).library
    deleted = library.list(deleted=True)
    landing = {
        "length": "short",
        "name": new_colony_form.fresh_name(),
        "house_rules": request.app.state.house_rules,
    } | usual_ticks(request)
    pack_offers = offers(request)
    link = read_link(request.query_params.multi_items(), pack_offers) if request.method == "GET" else None
    if link:
        # Nothing of this player's own is mixed in: no usual length, no house rules and no draft.
        landing = {"name": landing["name"]} | link.form
    return page(
        "home.html",
        422 if refused else 200,
        banner=banner("paper") + banner("dark"),  # Only the browser knows which is wanted.
        colonies=library.list(),
        deleted=deleted,
        just_deleted=next((each for each in deleted if each.id == request.query_params.get("deleted")), None),
        new_colony_form=new_colony_form,
        backup=backup_view(request),
        daily=daily.daily_view(request, daily.hosts_day()),
        daily_link=daily.day_in(request.query_params.get("daily", "")),
        verdict=daily.verdict,
        restored=restored,
        pack_offers=pack_offers,
        link=link,
        landing_draft=f"link-{zlib.crc32(request.scope['query_string'])}" if link else "land",
        generate_form=generate_form,
        needs_progress=not host_of(request).shows_progress,
        sketches=library.sketchbook.contents(),
        forms={"land": landing | {"drawings": "on"}, "generate": usual_ticks(request), refused: form or {}},
        problems={refused: problem},
    )
