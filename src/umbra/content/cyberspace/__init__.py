"""UMBRA: Cyberspace. One module for each printed table, and a few for the procedures that join them."""

from umbra.content.cyberspace import (
    actions,
    artefacts,
    crossing,
    defences,
    fights,
    modes,
    overrides,
    pace,
    programs,
    research,
    rooms,
    save_checks,
    ship_ais,
    systems,
    terrors,
    threats,
)

__all__ = [
    "actions",
    "artefacts",
    "crossing",
    "defences",
    "fights",
    "modes",
    "overrides",
    "pace",
    "programs",
    "research",
    "rooms",
    "save_checks",
    "ship_ais",
    "systems",
    "terrors",
    "threats",
]
