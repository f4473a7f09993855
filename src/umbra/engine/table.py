"""The table: a rule's only source of chance, choice and story."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, Concatenate, NamedTuple, NoReturn, ParamSpec, TypeVar, cast

from msgspec import Struct

from umbra.engine import agenda, chance, real_deck
from umbra.engine.entries import Cost, Entry, catalogue_of
from umbra.engine.prompts import IllegalAnswer, Option, Prompt
from umbra.engine.ruleset import ruleset_of
from umbra.model.cards import DECK, JOKERS, Card
from umbra.model.events import Event
from umbra.model.forces import Unit
from umbra.model.settings import Settings
from umbra.model.spots import Spot
from umbra.model.state import Outcome, State, Step

P = ParamSpec("P")
T = TypeVar("T")
K = TypeVar("K")
Decide = Callable[[Prompt], str]


class Taped(Struct, frozen=True, array_like=True):
    """One draw, roll or answer of the step in progress."""

    kind: str
    value: str


class Paused(Exception):
    """The step has a question that nobody has answered yet."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class TapeMismatch(Exception):
    """The step no longer asks what its tape answers: the rules have changed since it was saved."""


class _Ended(Exception):
    pass


class Numbers(NamedTuple):
    resources: int
    funding: int
    power: int
    strength: int


class Table:
    def __init__(self, state: State) -> None:
        self.state = state
        self.catalogue = catalogue_of(state)
        self.events: list[Event] = []  # Pending: they commit when the step ends.
        self.tape: list[Taped] = []
        self.decide: Decide | None = None  # Answers inline, in place of pausing.
        self.playing = ""  # The id of the step in progress.
        self.answer_positions: dict[str, int] = {}  # Within their prompts; a re-run looks there first.
        self.ruleset = ruleset_of(state)
        self._played = 0
        self._queued: list[Step] = []
        self._derived: dict[object, Any] = {}

    @property
    def settings(self) -> Settings:
        return self.state.settings

    def showing(self, state: State) -> "Table":
        """A table for looking at a copy of this one's state. It shares the figures that are worked out."""
        view = Table.__new__(Table)
        view.__dict__ = self.__dict__ | {"state": state, "decide": None}
        return view

    def play(self, tape: Iterable[Taped] = ()) -> None:
        """Run the next step on the agenda, reading the tape before anything new is drawn or asked."""
        self.events, self.tape, self._played, self._queued = [], [*tape], 0, []
        step = self.state.agenda.pop(0)
        self.playing, self._began = step.id, (step, self.state.phase)
        function, args = agenda.unpack(step)
        try:
            function(self, *args)
        except _Ended:
            return
        self.state.agenda[:0] = self._queued

    def rewind(self) -> None:
        """Put the paused step back on the agenda, in the phase that it began in."""
        step, self.state.phase = self._began
        self.state.agenda.insert(0, step)

    def end(self, outcome: Outcome, why: str) -> NoReturn:
        """The game is over, and nothing more of this step happens."""
        self.tell("ending", why, name=outcome)
        self.state.outcome, self.state.ending, self.state.agenda = outcome, why, []
        raise _Ended

    def later(self, function: "Callable[Concatenate[Table, P], None]", *args: P.args, **_: P.kwargs) -> None:
        """Queue a step. A step's own follow-ups run in order, ahead of all that was already waiting."""
        self._queued.append(agenda.pack(function, *args))

    # Chance

    def draw(
        self, why: str, *, out: Collection[Card] = (), exploring: bool = False, jokers: bool = False
    ) -> Card:
        """Draw from the deck less the cards that are `out`. Only exploration ever finds a Joker."""
        while True:
            told = self._told(lambda: real_deck.card_prompt(why, self.deck(out, jokers), out, jokers))
            card = Card(
                self._recall("card") or self._record("card", self._deal(told, out, exploring, jokers))
            )
            if self.settings.discard_pile:
                self._discard(card, out, jokers)
            self.tell("card", f"Drew {card.sign} for {why}.", card=card, name=why)
            if exploring or not card.is_joker:
                return card

    def draw_until(self, why: str, count: int, wanted: Callable[[Card], bool] = bool) -> list[Card]:
        """Draw without replacement until `count` cards are wanted, and return those."""
        drawn: list[Card] = []
        while sum(map(wanted, drawn)) < count:
            drawn.append(self.draw(why, out=drawn))
        return list(filter(wanted, drawn))

    def roll(self, sides: int, why: str) -> int:
        told = self._told(lambda: real_deck.roll_prompt(why, sides))
        luck = self.state.chance
        result = int(self._recall("roll") or self._record("roll", told or chance.next_roll(luck, sides)))
        self.tell("roll", f"Rolled {result} on 1D{sides} for {why}.", amount=result, name=why, who=sides)
        return result

    def _deal(self, told: str, out: Collection[Card], exploring: bool, jokers: bool) -> str:
        stream = chance.EXPLORATION if exploring else chance.CARDS
        return told or chance.next_card(self.state.chance, stream, self.deck(out, jokers))

    def deck(self, out: Collection[Card] = (), jokers: bool = False) -> Sequence[Card]:
        """The cards that a draw could bring."""
        full = DECK + JOKERS if jokers else DECK
        if not out and not self.state.discards:
            return full
        not_out = [card for card in full if card not in out] or full
        return [card for card in not_out if card not in self.state.discards] or not_out

    def _discard(self, card: Card, out: Collection[Card], jokers: bool) -> None:
        pile = self.state.discards
        if self.deck(out, jokers)[0] in pile:  # The deck ran out, so the pile was shuffled back.
            pile.clear()
        pile.append(str(card))

    def _told(self, prompt: Callable[[], Prompt]) -> str:
        """What came up on the player's real deck. Empty when the game is to draw or roll."""
        answer = self.put(prompt())[1].id if self.settings.real_deck else real_deck.FOR_ME
        return "" if answer == real_deck.FOR_ME else answer

    # Choice

    def ask(
        self, kind: str, text: str, options: Iterable[Option], *, entry: str = "", at: Spot | None = None
    ) -> Option:
        """Put a question to the player. Options that carry a reason are shown, but cannot be chosen."""
        return self.put(Prompt(kind, text, list(options), entry=entry, at=at))[1]

    def put(self, prompt: Prompt) -> tuple[int, Option]:
        """The chosen option, with its index among the prompt's things."""
        if (answer := self._recall("answer")) is not None:
            try:
                return prompt.find(answer, self.answer_positions.get(answer, 0))
            except IllegalAnswer:
                raise TapeMismatch from None
        if self.decide is None:
            prompt.settle()
            raise Paused(prompt)
        index, option = prompt.find(self.decide(prompt))
        self._record("answer", option.id)
        return index, option

    def _recall(self, kind: str) -> str | None:
        if self._played == len(self.tape):
            return None
        taped = self.tape[self._played]
        if taped.kind != kind:
            raise TapeMismatch
        self._played += 1
        return taped.value

    def _record(self, kind: str, value: object) -> str:
        self.tape.append(Taped(kind, str(value)))
        self._played += 1
        return str(value)

    # Story

    def tell(
        self,
        kind: str,
        text: str,
        *,
        entry: str = "",
        at: Spot | None = None,
        to: Spot | None = None,
        who: int = 0,
        name: str = "",
        amount: int = 0,
        card: str = "",
        units: Iterable[Unit] = (),
        spots: Iterable[Spot] = (),
    ) -> None:
        state = self.state
        if text.endswith(("!.", "..")):  # A line may end in a name such as "Attack!".
            text = text[:-1]
        fight_round = state.combat.round if state.combat else 0
        about = entry, at, to, who, name, amount, str(card)
        ids = tuple([unit.id for unit in units]) if units else ()
        self.events.append(Event(kind, text, state.turn, fight_round, *about, ids, tuple(spots)))

    # Printed numbers, as house rules have them

    def uses(self, entry: Entry) -> bool:
        """True if the entry can come up in this game."""
        return entry.playable and entry.id in self.catalogue

    def numbers(self, entry: Entry) -> Numbers:
        printed = Numbers(entry.resources, entry.funding, entry.power, entry.strength)
        changes = self.settings.house_rules.get(entry.id)
        return printed._replace(**changes) if changes else printed

    def cost(self, entry: Entry) -> Cost:
        if entry.id in self.state.settings.house_rules:
            return Cost(*self.numbers(entry)[:2])
        return entry.printed_cost

    def power(self, entry: Entry) -> int:
        return self.numbers(entry).power if entry.id in self.state.settings.house_rules else entry.power

    def strength(self, entry: Entry) -> int:
        return self.numbers(entry).strength if entry.id in self.state.settings.house_rules else entry.strength

    # Changing what cached figures depend on

    def change(self, thing: Struct, **fields: object) -> None:
        for name, value in fields.items():
            setattr(thing, name, value)
        self._invalidate()

    def add(self, things: Sequence[T], *new: T) -> None:
        cast(list[T], things).extend(new)
        self._invalidate()

    def remove(self, things: Sequence[T], *old: T) -> None:
        for thing in old:
            cast(list[T], things).remove(thing)
        self._invalidate()

    def store(self, things: Mapping[K, T], key: K, value: T) -> None:
        cast(dict[K, T], things)[key] = value
        self._invalidate()

    def drop(self, things: Mapping[K, T], key: K) -> None:
        cast(dict[K, T], things).pop(key, None)
        self._invalidate()

    def _invalidate(self) -> None:
        self._derived.clear()
        ruleset = ruleset_of(self.state, self.ruleset)
        if ruleset is not self.ruleset:
            self.ruleset, self.catalogue = ruleset, catalogue_of(self.state)


def derived(function: Callable[Concatenate[Table, P], T]) -> Callable[Concatenate[Table, P], T]:
    """Cache a figure until the table next changes the state. Its arguments are positional and hashable."""

    @wraps(function)
    def cached(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (function, args) if args else function
        known: dict[object, T] = table._derived
        if key not in known:
            known[key] = function(table, *args, **kwargs)
        return known[key]

    @wraps(function)
    def cached_alone(table: Table) -> Any:
        known = table._derived
        if function not in known:
            known[function] = function(table)  # type: ignore[call-arg]
        return known[function]

    # Most figures take the table alone, and passing on no arguments would double the cost of a look.
    return cached if function.__code__.co_argcount > 1 else cast(Any, cached_alone)


def per_ruleset(function: Callable[[Table], T]) -> Callable[[Table], T]:
    """As `derived`, for a figure that follows from the Ruleset alone, and so outlasts other changes."""

    @wraps(function)
    def cached(table: Table) -> T:
        known: dict[object, T] = table.ruleset
        if function not in known:
            known[function] = function(table)
        return known[function]

    return cached
