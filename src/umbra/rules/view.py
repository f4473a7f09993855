"""The state as plain, JSON-ready data: all that a player could know."""

from typing import Any

from umbra.engine.table import Table
from umbra.model.spots import HOME, Spot
from umbra.rules.colony.artefacts import artefact_name
from umbra.rules.colony.power import grid
from umbra.rules.colony.units import food, mouths, unit_strength
from umbra.rules.combat.troops import troop_strength
from umbra.rules.map.connection import connection
from umbra.rules.orders.security import barrier_strength


def _place(spot: Spot) -> dict[str, Any]:
    return {"x": spot.x, "depth": spot.depth, "row": spot.row, "site": spot.site}


def view(table: Table) -> dict[str, Any]:
    state = table.state
    landed = bool(state.spaces)  # With real dice, the first prompt is the roll for the planet.
    return {
        "turn": state.turn,
        "phase": "combat" if state.combat else state.phase,
        "round": state.combat.round if state.combat else 0,
        "planet": state.sites[HOME].planet if landed else None,
        "resources": state.resources,
        "funding": state.funding,
        "power": grid(table).spare if landed else 0,
        "food": food(table) if landed else 0,
        "mouths": len(mouths(table)),
        "outcome": state.outcome,
        "effects": list(state.effects),
        "spaces": _spaces(table),
        "units": [
            {
                "id": unit.id,
                "kind": unit.kind,
                "strength": unit_strength(table, unit),
                "traits": unit.traits[:],
                **_place(unit.home),
            }
            for unit in state.units.values()
        ],
        "troops": [
            {
                "id": troop.id,
                "kind": troop.kind,
                "strength": troop_strength(table, troop),
                "shield": troop.shield,
                "acted": troop.acted,
                **_place(troop.at),
            }
            for troop in (state.combat.troops if state.combat else ())
        ],
        "enemies": [
            {
                "id": enemy.id,
                "kind": enemy.kind,
                "name": enemy.name,
                "strength": enemy.strength,
                "traits": enemy.traits[:],
                "fighting": enemy.fighting,
                **_place(enemy.at),
            }
            for enemy in state.enemies
        ],
        "artefacts": [
            {
                "id": artefact.id,
                "name": artefact_name(table, artefact),
                "form": artefact.form,
                "traits": artefact.traits[:],
                **_place(artefact.at),
            }
            for artefact in state.artefacts
        ],
        "expeditions": [
            {
                "damage": trip.damage,
                "resources": trip.resources,
                "funding": trip.funding,
                "discoveries": trip.discoveries[:],
                **_place(trip.pool),
            }
            for trip in state.expeditions
        ],
    }


def _spaces(table: Table) -> list[dict[str, Any]]:
    return [
        {
            **_place(spot),
            "room": space.room.kind if space.room else None,
            "damaged": bool(space.room and space.room.damaged),
            "connected": spot in connection(table).connected,
            "working": spot in grid(table).working,
            "taken_over": bool(space.takeover),
            "liquid": space.liquid or None,
            "gas": space.gas,
            "finds": [find.kind for find in space.finds if not find.spent],
            "links": [[link.x, link.row] for link in space.links],
            "security": space.security[:],
            "barrier": {"kind": space.barrier.kind, "strength": barrier_strength(table, space.barrier)}
            if space.barrier
            else None,
        }
        for spot, space in table.state.spaces.items()
        if space.explored
    ]
