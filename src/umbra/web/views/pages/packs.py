"""The packs that the page offers, and which of them a form has ticked."""

from collections.abc import Mapping
from typing import NamedTuple

from starlette.requests import Request

from umbra.library.packs import ListedPack, listed
from umbra.packs import BadPack, Pack, shipped_packs
from umbra.web.play.open_games import open_games_of

TICK = "pack."  # Then the id, as the name of a tick box.
HAS_TICKS = "packs"  # A field of any form that offers them.


class Offer(NamedTuple):
    pack: ListedPack
    is_added: bool  # The player added it, and may remove it.

    @property
    def tick(self) -> str:
        return TICK + self.pack.id


def offers(request: Request) -> list[Offer]:
    """Of two with one id, that of `--pack` hides the library's, and the library's hides the game's own."""
    found = {pack.id: Offer(listed(pack), False) for pack in shipped_packs()}
    found |= {pack.id: Offer(pack, True) for pack in open_games_of(request).library.packs.list()}
    found |= {pack.id: Offer(listed(pack), False) for pack in request.app.state.packs}
    return list(found.values())


def find_pack(request: Request, pack_id: str) -> Pack | None:
    flagged, shipped = ({it.id: it for it in each} for each in (request.app.state.packs, shipped_packs()))
    return flagged.get(pack_id) or open_games_of(request).library.packs.get(pack_id) or shipped.get(pack_id)


def usual_ticks(request: Request) -> dict[str, str]:
    return {TICK + pack.id: "on" for pack in request.app.state.packs}


def ticked(request: Request, form: Mapping[str, str]) -> list[Pack]:
    """Raises BadPack."""
    packs = []
    for name in form if HAS_TICKS in form else {**usual_ticks(request), **form}:
        if name.startswith(TICK):
            pack_id = name.removeprefix(TICK)
            if not (pack := find_pack(request, pack_id)):
                raise BadPack(f"The pack {pack_id[:60]!r} is no longer in the library. Add it again.")
            packs.append(pack)
    return packs
