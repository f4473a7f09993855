"""A colony's figures. The chronicle and the ending both count here."""

from umbra.annals import Annals, Enemy, read_annals
from umbra.game import Game
from umbra.rules.map.terrain import deepest


def figures(game: Game, annals: Annals | None = None) -> dict[str, int]:
    """By their labels. The Cyberscape has no depth, and its Systems are no rooms."""
    state, annals = game.table.state, annals or read_annals(game)
    spaces = [space for space in state.spaces.values() if state.sites[space.at.site].planet]
    return {
        "Turns": state.turn,
        "Greatest depth": deepest(game.table),
        "Explorations": len(annals.facts("explore")),
        "Rooms": sum(space.room is not None for space in spaces),
        "Resources found": _hauled(annals, "find.resources"),
        "Funding found": _hauled(annals, "find.funding"),
        "Artefacts": len(annals.artefacts),
        "Fights": len(annals.fights),
        "Enemies defeated": len(annals.facts("enemy-defeated")),
        "Terrors slain": len(slain_terrors(annals)),
        "Units lost": len(annals.dead),
        "Units on the roll": len(state.units),
    }


def slain_terrors(annals: Annals) -> list[Enemy]:
    return [kill.enemies[0] for kill in annals.facts("enemy-defeated") if kill.enemies[0].is_terror]


def _hauled(annals: Annals, entry: str) -> int:
    return sum(haul.event.amount for haul in annals.facts("haul") if haul.entry == entry)
