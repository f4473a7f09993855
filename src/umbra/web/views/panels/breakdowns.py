"""How the figures add up: Power, Food and STR, as lines of text."""

from collections import Counter
from collections.abc import Iterable

from umbra.engine.entries import name_of
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.english import noun_for
from umbra.model.forces import Troop, Unit
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import grid
from umbra.rules.colony.units import counted, mouths, room_food
from umbra.web.http.templating import signed


def power_sum(table: Table) -> list[str]:
    power = grid(table)
    lines = _by_room(table, power.output.items()) + _by_room(
        table, ((at, -n) for at, n in power.draw.items())
    )
    if other := hooks.COLONY_DRAW.total(table, 0):
        lines.append(f"{signed(-other)} the colony at large")
    if power.dark:
        lines.append(f"{-power.balance} short, so {len(power.dark)} shut down")
    return lines


def food_sum(table: Table) -> list[str]:
    lines = _by_room(table, ((at, room_food(table, space)) for at, space in grid(table).working.items()))
    return [*lines, f"Eating: {counted(mouths(table)) or 'nobody'}"]


def unit_sum(table: Table, unit: Unit) -> str:
    return ", ".join([f"STR {unit.strength}", *_changes(hooks.UNIT_STRENGTH.changes(table, unit))])


def troop_sum(table: Table, troop: Troop) -> list[str]:
    alike = Counter(unit_sum(table, table.state.units[member.unit]) for member in troop.members)
    lines = [f"{count} × {each}" for each, count in alike.items()]
    lines += [f"{change}, each" for change in _changes(hooks.TROOP_STRENGTH.changes(table, troop))]
    if wounds := sum(member.wounds for member in troop.members):
        lines.append(f"−{wounds} {noun_for(wounds, 'wound')}")
    return [*lines, f"Shield {troop.shield}"] if troop.shield else lines


def _changes(changes: Iterable[tuple[str, Change]]) -> list[str]:
    def amount(change: Change) -> str:
        if change.at_most is not None:
            return f"at most {change.at_most}"
        return signed(change.plus) if change.times == 1 else f"×{change.times}"

    return [f"{amount(change)} {name_of(owner) if owner else ''}".strip() for owner, change in changes]


def _by_room(table: Table, amounts: Iterable[tuple[Spot, int]]) -> list[str]:
    by_name: dict[str, list[int]] = {}
    for spot, amount in amounts:
        if amount and (room := table.state.spaces[spot].room):
            by_name.setdefault(name_of(room.kind), []).append(amount)
    return [
        f"{signed(sum(each))} {name}{f' × {len(each)}' if len(each) > 1 else ''}"
        for name, each in by_name.items()
    ]
