"""How a book says what its part of a stored state must be. Each check yields what is wrong, in words."""

from collections.abc import Callable, Iterable, Iterator

from umbra.engine.entries import Entry, catalogue_of
from umbra.model.forces import Enemy
from umbra.model.spots import Spot
from umbra.model.state import State
from umbra.rules.exploration.charts import TERRORS
from umbra.rules.kinds import Row

Faults = Iterator[str]
Check = Callable[[State], Faults]

CHECKS: list[Check] = []
ENEMY_CHECKS: list[Callable[[Enemy], Faults]] = []  # For every enemy, on the map or off it.
MOST_OWED = 1000  # For an effect whose number is how often something is still to happen.


def check(function: Check) -> Check:
    CHECKS.append(function)
    return function


def known(state: State, what: str, ids: Iterable[str], kind: type[Entry] = Entry) -> Faults:
    catalogue = catalogue_of(state)
    for entry_id in ids:
        if not isinstance(catalogue.get(entry_id), kind):
            yield f"{entry_id!r} is not {what} that this release knows"


def known_traits(state: State, traits: Iterable[str]) -> Faults:
    """Plain words such as "ranged" are only ever tested for. Ids are looked up."""
    return known(state, "a trait", (trait for trait in traits if "." in trait))


def rows_of(what: str, ids: Iterable[str], rows: list[Row]) -> Faults:
    allowed = [row.id for row in rows]
    return (f"{entry_id!r} is not {what}" for entry_id in ids if entry_id not in allowed)


def on_map(state: State, what: str, spots: Iterable[Spot]) -> Faults:
    return (
        f"{what} is at {spot.code}, where there is no space" for spot in spots if spot not in state.spaces
    )


def on_a_site(state: State, what: str, spots: Iterable[Spot]) -> Faults:
    """For what can be in rock, in the sky or on untrodden ground, none of which has a Space."""
    return (f"{what} is on the unknown site {spot.site!r}" for spot in spots if spot.site not in state.sites)


def terror_traits(ids: list[str]) -> Faults:
    return rows_of("a Terror's trait", ids, TERRORS.rows)
