"""Content packs: adding and removing one, its preview, and a colony in which to try one of its cards."""

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from umbra import packs
from umbra.art.picture_set import PictureSet
from umbra.model.journal import NAME_LIMIT
from umbra.packs import BadPack, Pack
from umbra.rules.reference import Reference
from umbra.web.http.bodies import BODY_BYTES
from umbra.web.http.downloads import disposition
from umbra.web.http.templating import page
from umbra.web.http.uploads import read_upload
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages.home import home_page
from umbra.web.views.pages.packs import find_pack
from umbra.web.views.pages.topics import grouped, title_of


async def add(request: Request) -> Response:
    def store(data: bytes | None) -> Response:
        if data is None:
            raise BadPack("Choose a pack's .toml file.")
        pack = Pack.loads(data)
        open_games_of(request).library.packs.add(pack)
        return RedirectResponse(f"/packs/{pack.id}", 303)

    try:
        upload = await read_upload(request, packs.MOST_BYTES + BODY_BYTES)
        return await run_in_threadpool(store, upload.files.get("file"))
    except BadPack as error:
        problem = str(error)
    except HTTPException as error:
        problem = packs.TOO_LARGE if error.status_code == 413 else error.detail
    return await run_in_threadpool(home_page, request, "packs", f"No pack was added. {problem}")


def remove(request: Request) -> Response:
    open_games_of(request).library.packs.remove(request.path_params["pack"])
    return RedirectResponse("/", 303)


def preview(request: Request) -> Response:
    pack = _pack(request)
    rules = Reference(packs=[pack])
    rows = [rules.row(rules.catalogue[entry.id]) for entry in pack.entries]
    kinds = (kind for group in grouped({row.kind for row in rows}).values() for kind in group)
    tables = {title_of(kind): [row for row in rows if row.kind == kind] for kind in kinds}
    return page("pack.html", pack=pack, rules=rules, tables=tables, pictures=PictureSet(rules.catalogue))


def download(request: Request) -> Response:
    pack = _pack(request)
    headers = {"Content-Disposition": disposition(f"{pack.id}.toml")}
    return Response(pack.source, headers=headers, media_type="application/toml")


def try_card(request: Request) -> Response:
    pack = _pack(request)
    entry = next((entry for entry in pack.entries if entry.id == request.path_params["entry"]), None)
    if entry is None:
        raise HTTPException(404, f"{pack.name} no longer has that entry.")
    game = packs.try_entry(pack, entry.id, name=f"Trying {entry.name}"[:NAME_LIMIT].strip())
    return RedirectResponse(f"/colonies/{open_games_of(request).library.create(game)}", 303)


def _pack(request: Request) -> Pack:
    try:
        pack = find_pack(request, request.path_params["pack"])
    except BadPack as error:
        raise HTTPException(
            422, f"The library's copy of this pack is damaged. Add it again. {error}"
        ) from None
    if pack is None:
        raise HTTPException(404, "The library has no such pack.")
    return pack


ROUTES = [
    Route("/packs", add, methods=["POST"]),
    Route("/packs/{pack}", preview),
    Route("/packs/{pack}/file", download),
    Route("/packs/{pack}/remove", remove, methods=["POST"]),
    Route("/packs/{pack}/try/{entry}", try_card, methods=["POST"]),
]
