"""Fixed defences: the shaft, the guns and barriers along it, and the gate to the mine."""

from collections.abc import Iterable

from umbra.bots.commander import layout, survey
from umbra.bots.commander.wishes import Wish, Wishes, at, room
from umbra.content.core import rooms
from umbra.content.core.security import DAMAGE, RANGED, SECRET_PASSAGE
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot, direction
from umbra.rules.colony.power import locked
from umbra.rules.combat.board import RANGE
from umbra.rules.combat.turrets import are_turned
from umbra.rules.exploration.explore import frontier
from umbra.rules.kinds import BarrierKind
from umbra.rules.map.paths import spread
from umbra.rules.map.terrain import is_secret
from umbra.rules.orders.placement import barred, plots
from umbra.rules.orders.security import MOST_COMPONENTS, REPAIR_FUNDING

_FACES = 2  # A mine with fewer places to dig than this is not worth a gate.


def sink_the_shaft(table: Table) -> Wishes:
    """Stairs are free, draw no card, and can carry a gun. The foot gets an Airlock."""
    spaces, shaft = table.state.spaces, survey.shaft(table)
    foot = shaft[-1] if shaft else BRIDGE
    sites = [spot for spot in reversed(shaft) if not spaces[spot].room]
    if foot.row < survey.LOWEST_FLOOR and foot.below in plots(table):
        sites.insert(0, foot.below)
    for spot in sites:
        if not layout.is_safe_plot(table, spot) or any(
            survey.in_mine(table, way) and way not in (spaces[spot].links if spot in spaces else ())
            for way in (spot.above, spot.below)
        ):
            continue
        if spot.row == survey.LOWEST_FLOOR and not barred(table, rooms.AIRLOCK, spot):
            yield from room(
                table, rooms.AIRLOCK, "It keeps the deep's gas and vacuum out of the colony.", spot
            )
        elif spot.row > 0 and not barred(table, rooms.STAIRS, spot):
            yield from room(table, rooms.STAIRS, "Stairs are free, draw no card, and can carry a gun.", spot)
        else:
            continue
        return


def guns(table: Table, posts: Iterable[Space], reason: str, size: int = MOST_COMPONENTS) -> Wishes:
    """A system in each of those rooms. A Virus Terror turns them, so none may cover a Troop's home."""
    if locked(table, DAMAGE) or are_turned(table):
        return
    for space in posts:
        is_outpost = space.at.on_surface and abs(space.at.x) > RANGE
        parts = [RANGED] * (is_outpost and RANGED.id not in space.security) + [DAMAGE] * MOST_COMPONENTS
        for part in parts[: max(size - len(space.security), 0)]:
            yield Wish(f"fit:{part.id}", reason, table.cost(part), table.power(part), at(space.at))


def wing_posts(table: Table, reach: int) -> list[Space]:
    """The left wing first: that is where invaders appear."""
    wings = [
        space for space in survey.rooms_held(table) if space.at.row == 0 and 0 < abs(space.at.x) <= reach
    ]
    return sorted(wings, key=lambda space: space.at.x > 0)


def shaft_posts(table: Table) -> list[Space]:
    spaces = table.state.spaces
    return [spaces[spot] for spot in survey.shaft(table) if spaces[spot].room]


def barrier(table: Table, space: Space, kind: BarrierKind, level: int, reason: str) -> Wishes:
    """One of that level, and in good repair."""
    standing, where = space.barrier, at(space.at)
    if locked(table, kind):
        return
    if standing is None:
        yield Wish(f"fit:{kind.id}", reason, table.cost(kind), table.power(kind), where)
    elif standing.damage:
        yield Wish("repair-barrier", "The barrier is damaged.", Cost(funding=REPAIR_FUNDING), then=where)
    elif standing.level < level and standing.kind == kind.id:
        yield Wish("upgrade-barrier", "Another level draws no more Power.", table.cost(kind), then=where)


def gate(table: Table) -> Wishes:
    if locked(table, SECRET_PASSAGE) or survey.has_mine(table):
        return
    mouths = [
        (max(face.row for face in faces), space.at, mouth)
        for space in survey.rooms_held(table)
        for mouth in space.links
        if len(faces := _faces_behind(table, space.at, mouth)) >= _FACES
    ]
    if mouths:
        _, inside, mouth = max(mouths)
        yield _passage(table, inside, mouth, "What you dig up behind it cannot find the way to the Bridge.")


def hide_the_bridge(table: Table, wing: Spot) -> Wishes:
    if (
        not locked(table, SECRET_PASSAGE)
        and wing in survey.keep(table)
        and not is_secret(table, BRIDGE, wing)
    ):
        yield _passage(table, BRIDGE, wing, "Whatever lands on that side will not find the Bridge.")


def _passage(table: Table, a: Spot, b: Spot, reason: str) -> Wish:
    here, there = sorted((a, b))
    link = f"{at(here)}:{direction(here, there)}"
    return Wish(f"fit:{SECRET_PASSAGE.id}", reason, table.cost(SECRET_PASSAGE), then=link)


def _faces_behind(table: Table, inside: Spot, mouth: Spot) -> list[Spot]:
    """The rock that could be dug behind a gate on that link. None, if rooms would be shut out with it."""
    spaces = table.state.spaces
    if spaces[mouth].room or mouth.on_surface or mouth not in survey.keep(table):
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
