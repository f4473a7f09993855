"""Units: their STR, their beds, their Food, and their loss."""

from collections import Counter
from collections.abc import Iterable, Iterator

from umbra.engine.choices import choose
from umbra.engine.prompts import Option
from umbra.engine.table import Table, derived
from umbra.model.forces import MECHANICAL, TEMPORARY, Loss, Unit
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot, adjacent
from umbra.rules import hooks
from umbra.rules.colony.power import grid
from umbra.rules.kinds import Quarters, RoomKind, UnitKind, room_kind, unit_kind
from umbra.rules.map.terrain import describe


def is_living(unit: Unit) -> bool:
    return MECHANICAL not in unit.traits


def colonists(table: Table) -> list[Unit]:
    """The units who live on a world, and so are there for its events to befall."""
    return [unit for unit in table.state.units.values() if table.state.sites[unit.home.site].planet]


def unit_strength(table: Table, unit: Unit) -> int:
    """What it would spawn with."""
    return hooks.UNIT_STRENGTH.total(table, unit.strength, unit)


def make_unit(table: Table, kind: UnitKind, home: Spot, strength: int | None = None, look: str = "") -> Unit:
    """A unit that is not yet in the colony."""
    own = table.strength(kind) if strength is None else strength
    return Unit(table.state.next_id(), kind.id, home, own, list(kind.traits), look)


def gain_unit(
    table: Table, kind: UnitKind, *, strength: int | None = None, look: str = "", home: Spot | None = None
) -> Unit:
    """A unit joins by an event. It takes a fitting bed, or else crowds into the Bridge."""
    unit = make_unit(table, kind, home or any_bed(table, kind), strength, look)
    table.state.units[unit.id] = unit
    table.tell(
        "unit",
        f"{kind.name} joins the colony: {describe(table, unit.home)}.",
        entry=kind.id,
        at=unit.home,
        who=unit.id,
        name=kind.name,
    )
    return unit


def counted(table: Table, units: Iterable[Unit]) -> str:
    """Such as "2 Marines, 1 Hacker"."""
    kinds = Counter(unit_kind(table, unit) for unit in units)
    return ", ".join(kind.counted(count) for kind, count in kinds.items())


def choose_unit(table: Table, text: str, units: Iterable[Unit], *, cancel: bool = False) -> Unit:
    """Units that are alike, and live together, are offered once."""
    first_alike: dict[object, Unit] = {}
    for unit in units:
        first_alike.setdefault(likeness(unit), unit)

    def option(unit: Unit) -> Option:
        label = f"{unit_kind(table, unit).name}, STR {unit_strength(table, unit)}"
        return Option(
            f"unit:{unit.id}", label, unit.kind, unit.home, who=unit.id, note=describe(table, unit.home)
        )

    return choose(table, "unit", text, first_alike.values(), option, cancel=cancel)


def likeness(unit: Unit) -> object:
    return unit.kind, unit.home, unit.strength, tuple(unit.traits), unit.look


# Housing


def residents(table: Table, spot: Spot) -> list[Unit]:
    return [unit for unit in table.state.units.values() if unit.home == spot and TEMPORARY not in unit.traits]


def beds(table: Table, space: Space) -> int:
    return hooks.BEDS.total(table, room_kind(table, space.room).beds, space) if space.room else 0


@derived
def _irradiated(table: Table) -> frozenset[Spot]:
    leaking = (
        at for at, space in table.state.spaces.items() if space.room and room_kind(table, space.room).radiates
    )
    return frozenset(spot for at in leaking for spot in adjacent(at))


def is_irradiated(table: Table, spot: Spot) -> bool:
    return spot in _irradiated(table)


def _is_meant_for(table: Table, space: Space, quarters: Quarters) -> bool:
    houses = room_kind(table, space.room).houses if space.room else None
    if houses is None or quarters == "nowhere":
        return False
    return houses == quarters or "anywhere" in (houses, quarters)


def suits(table: Table, space: Space, kind: UnitKind) -> bool:
    """True if that kind of unit may live in the room, whether or not a bed is free."""
    if not (space.room and _is_meant_for(table, space, kind.quarters)):
        return False
    if (
        room_kind(table, space.room).houses == "special"
        and not kind.bears_radiation
        and is_irradiated(table, space.at)
    ):
        return False
    return not hooks.HOUSING_BARRED.ask(table, space, kind)


@derived
def unit_rooms(table: Table) -> list[Space]:
    """The working rooms that house units, nearest the Bridge first."""
    return [
        space for space in grid(table).working.values() if space.room and room_kind(table, space.room).houses
    ]


@derived
def rooms_for(table: Table, quarters: Quarters) -> list[Space]:
    """Those of the `unit_rooms` that are meant for such units."""
    return [space for space in unit_rooms(table) if _is_meant_for(table, space, quarters)]


def free_beds(table: Table, kind: UnitKind) -> Iterator[tuple[Spot, int]]:
    """Each working room with beds free for that kind, and how many, nearest the Bridge first."""
    if not (meant := rooms_for(table, kind.quarters)):
        return
    taken = Counter(unit.home for unit in table.state.units.values() if TEMPORARY not in unit.traits)
    for space in meant:
        # A unit that can live anywhere takes a room only while it stands empty.
        if kind.quarters == "anywhere" and taken[space.at]:
            continue
        if (free := beds(table, space) - taken[space.at]) > 0 and suits(table, space, kind):
            yield space.at, free


def vacancies(table: Table, kind: UnitKind) -> dict[Spot, int]:
    return dict(free_beds(table, kind))


def any_bed(table: Table, kind: UnitKind) -> Spot:
    return next((home for home, _ in free_beds(table, kind)), BRIDGE)


def evict(table: Table, spot: Spot) -> None:
    """The room is gone or changed. Whoever it no longer suits finds another bed."""
    space = table.state.spaces[spot]
    for index, unit in enumerate(residents(table, spot)):
        kind = unit_kind(table, unit)
        if kind.quarters != "nowhere" and not (suits(table, space, kind) and index < beds(table, space)):
            unit.home = any_bed(table, kind)


# Food


def food(table: Table) -> int:
    farms = (
        spaces for kind, spaces in grid(table).by_kind.items() if table.catalogue.lookup(kind, RoomKind).food
    )
    return sum(room_food(table, space) for spaces in farms for space in spaces)


def room_food(table: Table, space: Space) -> int:
    printed = room_kind(table, space.room).food if space.room else 0
    return hooks.ROOM_FOOD.total(table, printed, space) if printed else 0


def eats(table: Table, unit: Unit) -> bool:
    return is_living(unit) and TEMPORARY not in unit.traits and not hooks.FED.ask(table, unit)


def mouths(table: Table) -> list[Unit]:
    return [unit for unit in table.state.units.values() if eats(table, unit)]


def food_matters(table: Table) -> bool:
    return table.settings.upkeep and not table.state.gambit_turn


def starve(table: Table) -> None:
    while food_matters(table) and (short := len(hungry := mouths(table)) - food(table)) > 0:
        defeat(table, [choose_unit(table, f"Food is {short} short. Who starves?", hungry)], "starvation")


# Loss


def _afield(table: Table) -> dict[int, Spot]:
    troops = table.state.combat.troops if table.state.combat else []
    return {member.unit: troop.at for troop in troops for member in troop.members}


def units_in(table: Table, spots: Iterable[Spot]) -> list[Unit]:
    """Who is in those spaces now: a Troop where it stands, anyone else at home."""
    wanted, afield = frozenset(spots), _afield(table)
    return [unit for unit in table.state.units.values() if afield.get(unit.id, unit.home) in wanted]


def remove(table: Table, unit: Unit) -> int:
    """Take a unit out of the colony. Returns the id of the Troop that it was in, or 0."""
    del table.state.units[unit.id]
    hooks.UNIT_REMOVED.fire(table, unit)
    combat = table.state.combat
    for troop in combat.troops if combat else ():
        if any(member.unit == unit.id for member in troop.members):
            troop.members = [member for member in troop.members if member.unit != unit.id]
            if combat and not troop.members:
                combat.troops.remove(troop)
            return troop.id
    return 0


def _tell_loss(table: Table, units: list[Unit], cause: str, text: str = "") -> None:
    """Log who is lost and where each of them is. Call it before they are removed."""
    afield = _afield(table)
    table.tell(
        "loss",
        text or f"Lost {counted(table, units)} to {cause}.",
        entry=units[0].kind,
        who=units[0].id,
        name=cause,
        amount=len(units),
        units=units,
        spots=[afield.get(unit.id, unit.home) for unit in units],
    )


def lose(table: Table, units: list[Unit], cause: str, text: str = "") -> None:
    """They are gone without being defeated, so nothing can bring them back."""
    _tell_loss(table, units, cause, text)
    for unit in units:
        remove(table, unit)


def defeat(table: Table, units: Iterable[Unit], cause: str) -> None:
    lost = list(units)
    if not lost:
        return
    if own := [unit for unit in lost if TEMPORARY not in unit.traits]:
        _tell_loss(table, own, cause)
    if lent := [unit for unit in lost if TEMPORARY in unit.traits]:  # The colony is none the smaller.
        table.tell("detail", f"{counted(table, lent)}, yours for this combat only, fell to {cause}.")
    afield = _afield(table)
    for unit in lost:
        troop = remove(table, unit)
        if table.state.combat and TEMPORARY not in unit.traits:
            table.state.combat.losses.append(Loss(troop, unit, afield.get(unit.id)))
    for unit in lost:
        hooks.UNIT_DEFEATED.fire(table, unit)


def revive(table: Table, unit: Unit, why: str) -> None:
    """Bring back one of this combat's losses, to its own bed if that is still its to take."""
    assert table.state.combat
    table.state.combat.losses = [loss for loss in table.state.combat.losses if loss.unit is not unit]
    readmit(table, unit)
    table.tell("revived", f"{counted(table, [unit])} {why}.", entry=unit.kind, who=unit.id, at=unit.home)


def readmit(table: Table, unit: Unit) -> None:
    kind, home = table.catalogue.lookup(unit.kind, UnitKind), table.state.spaces[unit.home]
    own_bed = suits(table, home, kind) and len(residents(table, unit.home)) < beds(table, home)
    if kind.quarters != "nowhere" and (not own_bed or home.liquid or home.gas or home.takeover):
        unit.home = any_bed(table, kind)
    table.state.units[unit.id] = unit
