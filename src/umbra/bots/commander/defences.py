"""Fixed defences: the shaft, the tower, the guns and barriers along them, and the gate to the mine."""

from collections.abc import Iterable

from umbra.bots.commander import survey
from umbra.bots.commander.purchases import Purchase, Purchases, at, if_within_means, room
from umbra.content.core import rooms
from umbra.content.core.security import DAMAGE, SECRET_PASSAGE
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.spots import BRIDGE, Spot, direction
from umbra.rules.colony.power import is_working, locked
from umbra.rules.combat.turrets import are_turned
from umbra.rules.exploration.explore import frontier
from umbra.rules.kinds import BarrierKind
from umbra.rules.map.paths import route, spread
from umbra.rules.map.surface import highest_central_room, is_free_ground, surface_rooms
from umbra.rules.map.terrain import ON_FOOT, is_secret
from umbra.rules.orders.placement import barred, plots
from umbra.rules.orders.security import MOST_COMPONENTS, REPAIR_FUNDING, TOP_LEVEL

_FACES = 2  # A mine with fewer places to dig than this is not worth a gate.
_TOWER_HEIGHT = 2


def sink_the_shaft(table: Table) -> Purchases:
    """Stairs at the top, where Troops need a clear shot, and Airlocks below."""
    spaces, shaft = table.state.spaces, survey.shaft(table)
    foot = shaft[-1] if shaft else BRIDGE
    sites = [spot for spot in shaft if not spaces[spot].room]
    if foot.row < survey.SHAFT_DEPTH and foot.below in plots(table):
        sites.append(foot.below)
    for spot in sites:
        kinds = {rooms.STAIRS: "Stairs are free, draw no card, and can carry a gun."}
        if spot.row > survey.LIVING_FLOOR:
            kinds = {
                rooms.AIRLOCK: "It keeps out gas and vacuum, holds an enemy up, and can carry a gun."
            } | kinds
        for kind, reason in kinds.items():
            if not barred(table, kind, spot) and (purchases := list(room(table, kind, reason, spot))):
                yield from purchases
                return


def raise_the_tower(table: Table) -> Purchases:
    """Invaders beam into the highest room, so Habitats on a roof give them further to walk."""
    top = highest_central_room(table)
    for spot in (top.above, *(wing.above for wing in BRIDGE.sides if top.row == 0)):
        if -spot.row <= _TOWER_HEIGHT and spot in plots(table) and not barred(table, rooms.HABITAT, spot):
            yield from room(
                table, rooms.HABITAT, "Invaders land in the highest room, and must walk down.", spot
            )
            return


def screen_the_wings(table: Table) -> Purchases:
    """A raid damages the outermost room on the ground, and that had better not be the Ship's Generator."""
    for spot in (BRIDGE.shifted(-2, 0), BRIDGE.shifted(2, 0)):
        if is_free_ground(table, spot) and spot in plots(table) and not barred(table, rooms.HABITAT, spot):
            yield from room(table, rooms.HABITAT, "It is free, and takes a raid's first blow.", spot)


def guns(table: Table, posts: Iterable[Spot], reason: str) -> Purchases:
    """A full system in each of those spaces that has a sound room."""
    if locked(table, DAMAGE) or are_turned(table):
        return
    for spot in posts:
        if spot != BRIDGE and is_working(table, spot):  # A Virus Terror would turn it on the guard.
            part = Purchase(f"fit:{DAMAGE.id}", reason, table.cost(DAMAGE), table.power(DAMAGE), at(spot))
            yield from [*if_within_means(table, part)] * (
                MOST_COMPONENTS - len(table.state.spaces[spot].security)
            )


def way_from_the_sky(table: Table) -> list[Spot]:
    """From the Bridge out to where invaders would appear."""
    if not surface_rooms(table):
        return []
    return route(table, BRIDGE, highest_central_room(table), ON_FOOT)


def barrier(table: Table, spot: Spot, kind: BarrierKind, level: int, reason: str) -> Purchases:
    """One of that level, and in good repair."""
    standing, where, cost = table.state.spaces[spot].barrier, at(spot), table.cost(kind)
    if locked(table, kind):
        return
    if standing is None:
        yield from if_within_means(table, Purchase(f"fit:{kind.id}", reason, cost, table.power(kind), where))
    elif standing.level < level and standing.kind == kind.id:
        upgrade = Purchase("upgrade-barrier", "Another level draws no more Power.", cost, then=where)
        yield from if_within_means(table, upgrade)
    elif standing.damage and level == TOP_LEVEL:
        yield Purchase("repair-barrier", "The barrier is damaged.", Cost(funding=REPAIR_FUNDING), then=where)


def gate(table: Table) -> Purchases:
    """A Secret Passage at the foot of the shaft, on whichever way out leads deepest."""
    shaft = survey.shaft(table)
    if not shaft or locked(table, SECRET_PASSAGE) or survey.has_gated_mine(table):
        return
    foot = table.state.spaces[shaft[-1]]
    mouths = [
        (max(face.row for face in faces), mouth)
        for mouth in foot.links
        if foot.room and len(faces := _faces_behind(table, foot.at, mouth)) >= _FACES
    ]
    if mouths:
        here, there = sorted((foot.at, max(mouths)[1]))
        reason = "What you dig up behind it takes the mine, and not the Bridge."
        link = f"{at(here)}:{direction(here, there)}"
        passage = Purchase(f"fit:{SECRET_PASSAGE.id}", reason, table.cost(SECRET_PASSAGE), then=link)
        yield from if_within_means(table, passage)


def _faces_behind(table: Table, inside: Spot, mouth: Spot) -> list[Spot]:
    """The rock that could be dug behind a gate on that link. None, if rooms would be shut out with it."""
    spaces = table.state.spaces
    if spaces[mouth].room or mouth.on_surface or is_secret(table, inside, mouth):
        return []

    def crosses(here: Spot, there: Spot) -> bool:
        return (here, there) != (mouth, inside) and not is_secret(table, here, there)

    beyond = spread(table, mouth, crosses)
    if any(spaces[spot].room for spot in beyond):
        return []
    return [
        face
        for face, origins in frontier(table).items()
        if face.row > 0 and any(o in beyond for o in origins)
    ]
