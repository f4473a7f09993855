"""Ways to have spent the last turns' supplies. Each is given as real orders, and so must be paid for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from umbra.content.core import rooms
from umbra.content.core.units import MARINE
from umbra.engine.choices import CANCEL
from umbra.engine.entries import Entry
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.english import counted, listed, noun_for, with_article
from umbra.forecast.hindsight import Impossible
from umbra.model.spots import BRIDGE, Spot
from umbra.rules.orders.trade import RATE

_SELL, _BUY = "trade:funding", "trade:resources"  # Resources, that is.
_ALL = 1000
_FOR_REPAIRS = 20  # Resources: enough for a room or two.


class Purchase(NamedTuple):
    order: str
    times: int = 1  # At most.


class Spending(NamedTuple):
    rooms: tuple[Entry | None, ...]  # One for each turn, up to the last.
    purchases: tuple[Purchase, ...]  # In the last turn. The first must be made, and the rest may be.
    sells: bool = False  # The last turn begins by selling all the Resources that it does not need.


def _fit(entry: str, times: int = 1) -> Purchase:
    return Purchase(f"fit:{entry}", times)


_RECRUITS = Purchase("recruit:", _ALL)  # The strongest on offer.
_REPAIRS, _DRAINS = Purchase("repair", _ALL), Purchase("drain", _ALL)
_GUN, _SPIKES, _WALL = "component.damage", "barrier.offensive", "barrier.defensive"
_BEDS, _FOOD, _POWER, _BAY = rooms.BARRACKS, rooms.HYDROPONICS, rooms.SOLAR_PANELS, rooms.FABRICATION_BAY
_DOUBLER = rooms.RESEARCH_AND_DEVELOPMENT
_FOR_TROOPS = (
    *((None,), (_BEDS,), (_FOOD,), (rooms.CHARGING_BAY,), (_DOUBLER,)),
    *((_FOOD, _BEDS), (_BEDS, _BEDS), (_POWER, _BEDS)),
    *((_FOOD, _BEDS, _BEDS), (_POWER, _FOOD, _BEDS), (_FOOD, _BEDS, _DOUBLER)),
)
_FOR_FITTINGS = ((None,), (_BAY,), (_POWER, _BAY))
_FITTINGS = (
    (_fit(_GUN),),
    (_fit(_GUN, 3),),
    (_fit(_SPIKES), Purchase("upgrade-barrier", 2)),
    (_fit(_WALL), Purchase("upgrade-barrier", 2)),
    (_fit(_GUN, 9),),
    (_fit(_SPIKES, 3), Purchase("upgrade-barrier", 6)),
    (_fit(_SPIKES), _fit(_GUN, 6), Purchase("upgrade-barrier", 2), _RECRUITS),
)


def _each(builds: Sequence[tuple[Entry | None, ...]], *purchases: tuple[Purchase, ...]) -> list[Spending]:
    return [Spending(*each) for each in product(builds, purchases, (False, True))]


# Each sort teaches something different. Within a sort, the simplest come first.
SORTS = {
    "repairs": _each([(None,)], (_REPAIRS,), (_DRAINS, _REPAIRS)),
    "troops": _each(_FOR_TROOPS, (_RECRUITS,))
    + _each([(None,)], (_REPAIRS, _RECRUITS), (_DRAINS, _RECRUITS)),
    "defences": _each(_FOR_FITTINGS, *_FITTINGS),
    "airlock": [Spending((rooms.AIRLOCK,), ())],
    "secret passage": _each(_FOR_FITTINGS, (_fit("barrier.secret-passage"),)),
}


class Given(NamedTuple):
    turn: int
    order: Option
    detail: Option | None = None  # Its place, or its amount.


class Quartermaster:
    """Gives a Spending's orders as the prompts come. An Alternative, for one attempt."""

    def __init__(
        self, spending: Spending, last_turn: int, route: Sequence[Spot], dug: Sequence[Spot | None]
    ) -> None:
        """`route` is the enemy's, and `dug` the spaces that are yet to be explored."""
        self.given: list[Given] = []
        self.plurals: Mapping[str, str] = {}
        self._spending, self._last_turn, self._route, self._dug = spending, last_turn, route, dug
        self._rooms = dict(zip(range(last_turn, 0, -1), reversed(spending.rooms), strict=False))
        self._turn, self._spare, self._is_needed = 0, 0, False
        self._wanted: list[tuple[Purchase, bool]] = []  # Each with whether it must be made.

    def __call__(self, table: Table, prompt: Prompt) -> str | None:
        if prompt.kind == "orders":
            if table.state.turn != self._turn:
                self._begin_turn(table)
            return self._order(table, prompt)
        if self.given and not self.given[-1].detail and CANCEL in prompt.options:
            return self._detail(prompt)
        return None

    def _begin_turn(self, table: Table) -> None:
        self._turn, self.plurals = table.state.turn, table.catalogue.plurals
        room, is_last = self._rooms.get(self._turn), self._turn == self._last_turn
        purchases = self._spending.purchases if is_last else ()
        self._spare = table.state.resources - (table.cost(room).resources if room else 0)
        self._spare -= _FOR_REPAIRS * (_REPAIRS in purchases)
        first = (
            [Purchase(_SELL)] if is_last and self._spending.sells else [Purchase(_BUY)] * (self._spare < 0)
        )
        first += [Purchase(f"build:{room.id}")] if room else []
        self._wanted = [(each, True) for each in (*first, *purchases[:1])]
        self._wanted += [(each, False) for each in purchases[1:]]

    def _order(self, table: Table, prompt: Prompt) -> str | None:
        def strength(option: Option) -> int:
            return table.strength(table.catalogue[option.entry]) if option.entry in table.catalogue else 0

        while self._wanted:
            (order, times), is_needed = self._wanted.pop(0)
            fitting = [each for each in prompt.options if order in (each.id, each.id.partition("unit.")[0])]
            option = max(fitting, key=strength, default=None)
            if option and (order != _RECRUITS.order or strength(option) >= table.strength(MARINE)):
                self._wanted[:0] = [(Purchase(order, times - 1), False)] * (times > 1)
                self.given.append(Given(self._turn, option))
                self._is_needed = is_needed
                return option.id
            if is_needed:
                raise Impossible
        return None

    def _detail(self, prompt: Prompt) -> str:
        turn, order, _ = self.given.pop()
        amount = f"amount:{abs(self._spare // RATE) if (self._spare < 0) == (order.id == _BUY) else 0}"
        amounts = (option for option in prompt.options if option.id == amount)
        if chosen := next(amounts if prompt.kind == "amount" else self._places(order, prompt), None):
            self.given.append(Given(turn, order, chosen))
            return chosen.id
        if self._is_needed:
            raise Impossible
        self._wanted = [each for each in self._wanted if each[0].order != order.id]
        return CANCEL.id

    def _places(self, order: Option, prompt: Prompt) -> Iterator[Option]:
        """Nearest to the Bridge first. Whatever is to stop the enemy goes in its way."""
        bars_the_way = order.id.startswith(("fit:", "upgrade")) or order.entry == rooms.AIRLOCK.id

        def suits(option: Option) -> bool:
            in_the_way = option.at in self._route and (not option.source or option.source in self._route)
            is_free = option.at and option.at not in self._dug and not option.warning
            return bool(is_free and (in_the_way or not bars_the_way))

        return iter(sorted(filter(suits, prompt.options), key=remoteness))


def remoteness(option: Option) -> tuple[bool, int, bool]:
    """From the Bridge. Of two as near, the one underground comes first: the sky cannot reach it."""
    at = option.at or BRIDGE
    return at.site != BRIDGE.site, abs(at.x) + abs(at.row), at.on_surface


def in_words(given: Sequence[Given], plurals: Mapping[str, str]) -> list[tuple[int, str]]:
    """Each turn's orders, such as "build a Barracks in Rock (0, depth 1) and recruit 5 Marines"."""
    turns: dict[int, list[str]] = {}
    tally = Counter((turn, order.id, order.label, detail and detail.label) for turn, order, detail in given)
    for (turn, order, label, detail), times in tally.items():
        turns.setdefault(turn, []).append(
            _order_in_words(order, label, detail or "", times, plurals.get(label, ""))
        )
    return [(turn, listed(orders)) for turn, orders in turns.items()]


def _order_in_words(order: str, label: str, detail: str, times: int, plural: str) -> str:
    verb = order.partition(":")[0]
    if verb == "trade":
        return f"trade {detail}"
    if verb == "upgrade-barrier":
        return f"raise the barrier in {detail} by {counted(times, 'level')}"
    if verb in ("repair", "drain"):
        return f"{verb} {detail}"
    name = label + " component" * order.startswith("fit:component.")
    things = with_article(name) if times == 1 else f"{times} {noun_for(times, name, plural)}"
    return f"{verb} {things}" + (f" in {detail}" if detail else "")
