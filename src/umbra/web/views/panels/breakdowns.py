"""How the figures add up: Power, Food and STR. The lines share out the rules' own totals."""

from collections import Counter
from collections.abc import Iterable, Iterator

from umbra.content.cyberspace import scape, status
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.english import listed, noun_for
from umbra.model.forces import Member, Troop, Unit
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import fittings_draw, grid
from umbra.rules.colony.units import counted, mouths, room_food, unit_strength
from umbra.rules.combat.troops import troop_strength
from umbra.web.http.templating import signed

_Item = tuple[str, int]


def power_sum(table: Table) -> list[str]:
    power, spaces = grid(table), table.state.spaces
    lines = _lines((_room_name(table, spaces[at]), made) for at, made in power.output.items())
    lines += _lines((name, -drawn) for name, drawn in _demands(table))
    if power.dark:
        lines.append(f"{-power.balance} short, so {len(power.dark)} shut down")
    return lines


def _demands(table: Table) -> Iterator[_Item]:
    power = grid(table)
    digital: Counter[Spot] = Counter()
    for at, drawn in hooks.OTHER_DRAW.collect(table):
        digital[at] += drawn
    for at, drawn in power.draw.items():
        space, own = table.state.spaces[at], drawn - digital[at]
        fittings = fittings_draw(table, space) if own and (space.security or space.barrier) else 0
        yield _room_name(table, space), own - fittings
        if fittings:
            yield "Security and barriers", fittings
        if digital[at]:
            installed = (
                scape.system_in(table, space),
                scape.defence_in(table, space),
                *status.hosted(table, space),
            )
            yield listed(entry.name for entry in installed if entry), digital[at]
    yield "the colony at large", sum(power.output.values()) - sum(power.draw.values()) - power.balance


def food_sum(table: Table) -> list[str]:
    lines = _lines(
        (_room_name(table, space), room_food(table, space)) for space in grid(table).working.values()
    )
    return [*lines, f"Eating: {counted(table, mouths(table)) or 'nobody'}"]


def unit_sum(table: Table, unit: Unit) -> str:
    return ", ".join([f"STR {unit.strength}", *_changes(table, hooks.UNIT_STRENGTH.changes(table, unit))])


def troop_sum(table: Table, troop: Troop) -> list[str]:
    alike = Counter(_member_sum(table, member) for member in troop.members)
    lines = [f"{count} × {each}" for each, count in alike.items()]
    lines += [f"{change}, each" for change in _changes(table, hooks.TROOP_STRENGTH.changes(table, troop))]
    unhurt = sum(hooks.TROOP_STRENGTH.total(table, member.strength, troop) for member in troop.members)
    if wounds := unhurt - troop_strength(table, troop):
        lines.append(f"−{wounds} {noun_for(wounds, 'wound')}")
    return [*lines, f"Shield {troop.shield}"] if troop.shield else lines


def _member_sum(table: Table, member: Member) -> str:
    """A unit keeps the STR that it turned out with, whatever becomes of its bonuses during the fight."""
    unit = table.state.units[member.unit]
    if member.strength == unit_strength(table, unit):
        return unit_sum(table, unit)
    return f"STR {member.strength} in this fight"


def _changes(table: Table, changes: list[tuple[str, Change]]) -> list[str]:
    """In the order in which they apply: bonuses, multipliers, limits."""
    amounts = [(signed(change.plus), owner) for owner, change in changes if change.plus]
    amounts += [(f"×{change.times}", owner) for owner, change in changes if change.times != 1]
    amounts += [(f"at most {it.at_most}", owner) for owner, it in changes if it.at_most is not None]
    return [f"{amount} {table.catalogue.name_of(owner)}" if owner else amount for amount, owner in amounts]


def _room_name(table: Table, space: Space) -> str:
    return table.catalogue.name_of(space.room.kind) if space.room else ""


def _lines(items: Iterable[_Item]) -> list[str]:
    by_name: dict[str, list[int]] = {}
    for name, amount in items:
        if amount:
            by_name.setdefault(name, []).append(amount)
    return [
        f"{signed(sum(each))} {name}{f' × {len(each)}' if len(each) > 1 else ''}"
        for name, each in by_name.items()
    ]
