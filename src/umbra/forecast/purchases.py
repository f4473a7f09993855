"""Ways to have spent the last turns' supplies. Each is given as real orders, and so must be paid for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from umbra.content.core import rooms
from umbra.engine.choices import CANCEL
from umbra.engine.entries import Entry, name_of
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.english import counted, listed, with_article
from umbra.forecast.hindsight import Impossible
from umbra.model.spots import BRIDGE, Spot
from umbra.rules.orders.trade import RATE

_TRADE = "trade:funding"
_ALL = 1000


class Purchase(NamedTuple):
    order: str
    times: int = 1  # At most.


class Spending(NamedTuple):
    rooms: tuple[Entry | None, ...]  # One for each turn, up to the last.
    purchases: tuple[Purchase, ...]  # In the last turn.
    trades: bool  # The last turn begins by selling all the Resources that its room leaves.


_RECRUITS = tuple(
    Purchase(f"recruit:unit.{slug}", _ALL)
    for slug in ("alien-mercenary", "mutant", "dwarf-soldier", "marine", "cyber-zombie", "robot")
)
_REPAIRS = (Purchase("drain", _ALL), Purchase("repair", _ALL))
_GUNS, _SPIKES, _WALLS = (
    f"fit:{entry}" for entry in ("component.damage", "barrier.offensive", "barrier.defensive")
)
_BEDS, _FOOD, _POWER, _BAY = rooms.BARRACKS, rooms.HYDROPONICS, rooms.SOLAR_PANELS, rooms.FABRICATION_BAY
_FOR_TROOPS = (
    *((None,), (_BEDS,), (_FOOD,), (rooms.CHARGING_BAY,), (rooms.RESEARCH_AND_DEVELOPMENT,)),
    *((_FOOD, _BEDS), (_BEDS, _BEDS), (_POWER, _BEDS)),
    *((_FOOD, _BEDS, _BEDS), (_POWER, _FOOD, _BEDS), (_FOOD, _BEDS, rooms.RESEARCH_AND_DEVELOPMENT)),
)
_FOR_FITTINGS = ((None,), (_BAY,), (_POWER, _BAY))
_FITTINGS = (
    (Purchase(_GUNS, 3),),
    (Purchase(_SPIKES), Purchase("upgrade-barrier", 2)),
    (Purchase(_WALLS), Purchase("upgrade-barrier", 2)),
    (Purchase(_GUNS, 9),),
    (Purchase(_SPIKES, 3), Purchase("upgrade-barrier", 6)),
    (Purchase(_SPIKES), Purchase(_GUNS, 6), Purchase("upgrade-barrier", 2), *_RECRUITS),
)


def _plans(builds: Sequence[tuple[Entry | None, ...]], *purchases: tuple[Purchase, ...]) -> list[Spending]:
    return [Spending(*each) for each in product(builds, purchases, (False, True))]


# Each sort teaches something different. Within a sort, the simplest come first.
SORTS = {
    "repairs": _plans([(None,)], _REPAIRS, (*_REPAIRS, *_RECRUITS)),
    "troops": _plans(_FOR_TROOPS, _RECRUITS),
    "defences": _plans(_FOR_FITTINGS, *_FITTINGS),
    "airlock": [Spending((rooms.AIRLOCK,), (), trades=False)],
    "secret passage": _plans(_FOR_FITTINGS, (Purchase("fit:barrier.secret-passage"),)),
}


class Given(NamedTuple):
    turn: int
    order: Option
    detail: Option | None = None  # Its place, or its amount.


class Quartermaster:
    """Gives a plan's orders as the prompts come. An Alternative, for one attempt."""

    def __init__(
        self, plan: Spending, last_turn: int, route: Sequence[Spot], dug: Sequence[Spot | None]
    ) -> None:
        """`route` is the enemy's, and `dug` the spaces that are yet to be explored."""
        self.given: list[Given] = []
        self._plan, self._route, self._dug = plan, route, dug
        first_turn = last_turn - len(plan.rooms) + 1
        self._wanted = {
            first_turn + index: [Purchase(f"build:{room.id}")] if room else []
            for index, room in enumerate(plan.rooms)
        }
        self._wanted[last_turn] = (
            [Purchase(_TRADE)] * plan.trades + self._wanted[last_turn] + [*plan.purchases]
        )
        self._lead = plan.purchases[0].order.partition(":")[0] if plan.purchases else "build"
        self._last_turn = last_turn

    def __call__(self, table: Table, prompt: Prompt) -> str | None:
        if prompt.kind == "orders":
            return self._order(table.state.turn, prompt)
        if self.given and not self.given[-1].detail and CANCEL in prompt.options:
            return self._detail(table, prompt)
        return None

    def _order(self, turn: int, prompt: Prompt) -> str | None:
        wanted = self._wanted.get(turn, [])
        legal = {option.id: option for option in prompt.options} if wanted else {}
        while wanted:
            order, times = wanted[0]
            if option := legal.get(order):
                wanted[:1] = [Purchase(order, times - 1)] if times > 1 else []
                self.given.append(Given(turn, option))
                return order
            if order.startswith(("build:", _TRADE)):
                raise Impossible
            del wanted[0]
        leads = _REPAIRS if self._plan.purchases[:2] == _REPAIRS else (Purchase(self._lead),)
        bought = any(each.order.id.startswith(lead.order) for each in self.given for lead in leads)
        if turn == self._last_turn and not bought:
            raise Impossible
        return None

    def _detail(self, table: Table, prompt: Prompt) -> str:
        turn, order, _ = self.given.pop()
        choices = self._amounts(table, prompt) if order.id == _TRADE else self._places(order, prompt)
        if chosen := next(choices, None):
            self.given.append(Given(turn, order, chosen))
            return chosen.id
        if order.id.startswith(("build:", _TRADE)):
            raise Impossible
        self._wanted[turn] = [each for each in self._wanted[turn] if each.order != order.id]
        return CANCEL.id

    def _amounts(self, table: Table, prompt: Prompt) -> Iterator[Option]:
        room = self._plan.rooms[-1]
        spare = table.state.resources - (table.cost(room).resources if room else 0)
        return (option for option in prompt.options if option.id == f"amount:{spare // RATE}")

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


def in_words(given: Sequence[Given]) -> list[tuple[int, str]]:
    """Each turn's orders, such as "build a Barracks in Rock (0, depth 1) and recruit 5 Marines"."""
    turns: dict[int, list[str]] = {}
    tally = Counter((turn, order.id, order.entry, detail and detail.label) for turn, order, detail in given)
    for (turn, order, entry, detail), times in tally.items():
        turns.setdefault(turn, []).append(_order_in_words(order, entry, detail or "", times))
    return [(turn, listed(orders)) for turn, orders in turns.items()]


def _order_in_words(order: str, entry: str, detail: str, times: int) -> str:
    verb = order.partition(":")[0]
    if verb == "trade":
        return f"trade {detail}"
    if verb == "upgrade-barrier":
        return f"raise the barrier in {detail} by {counted(times, 'level')}"
    if verb in ("repair", "drain"):
        return f"{verb} {detail}"
    name = name_of(entry) + " component" * entry.startswith("component.")
    things = with_article(name) if times == 1 else counted(times, name)
    return f"{verb} {things}" + (f" in {detail}" if detail else "")
