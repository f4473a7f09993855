"""A trial: a stretch of play on a table of its own, with Auto-fight in command of any fight."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from umbra.bots import commander, tactics
from umbra.engine.choices import END_TURN
from umbra.engine.prompts import Prompt
from umbra.engine.real_deck import FOR_ME
from umbra.engine.table import Decide, Table, Taped
from umbra.forecast.threats import TrialResult, result_of
from umbra.forecast.work import Work
from umbra.model.cards import Card
from umbra.model.events import Event
from umbra.model.state import Chance, State
from umbra.rules.packs.wording import CHARTS
from umbra.savefile.record import decode_state, encode_state

_CHANCE = ("card", "roll")


class Over(Exception):
    """Raised by whoever answers a trial's prompts, to end it there."""


def unseeded(state: State) -> State:
    """A copy in which nothing tells the next draw."""
    settings = replace(state.settings, seed=0, real_deck=False)
    return decode_state(encode_state(replace(state, settings=settings)))


def play(table: Table, decide: Decide, tape: Iterable[Taped] = ()) -> Work[list[Event]]:
    """Play out the agenda, a step to a slice. The tape is the first step's."""
    table.decide = decide
    events: list[Event] = []
    try:
        while table.state.agenda:
            table.play(tape)
            events += table.events
            tape = ()
            yield
    except Over:
        events += table.events
    return events


def usual_answer(table: Table, prompt: Prompt) -> str:
    """Auto-fight's in a fight, and otherwise the commander's, who is given no orders to spend on."""
    view = table.showing(
        replace(table.state, chance=Chance(0), settings=replace(table.settings, seed=0, real_deck=False))
    )
    if view.state.combat:
        return tactics.decide(view, prompt)
    if any(option.id == END_TURN.id and not option.warning for option in prompt.options):
        return END_TURN.id
    return commander.advise(view, prompt).answer


class _Branch(NamedTuple):
    dealt: tuple[str, ...]  # The cards and rolls that lead to it.
    weight: float
    budget: int  # The most trials that it may be divided into.


def every_way(
    start: State, answer: Callable[[Table, Prompt], str], budget: int, rng: Random
) -> Work[list[TrialResult]]:
    """Trials whose weights add up to 1, and which differ in their cards and rolls.

    Each face of a die and each rank of a draw gets a trial of its own, for as long as the budget lasts, so
    a rare result is not left to luck. Past that they are sampled. With no draw or roll, one trial says all.
    """
    # With a real deck every draw and roll is a question, which lists all that could come up.
    snapshot = encode_state(replace(start, settings=replace(start.settings, real_deck=True)))
    waiting, trials = [_Branch((), 1.0, budget)], []
    while waiting:
        dealer = _Dealer(Table(decode_state(snapshot)), answer, waiting, rng)
        events = yield from play(dealer.table, dealer.decide)
        trials.append(result_of(dealer.branch.weight, dealer.table, events, start.units))
    return trials


class _Dealer:
    """Follows the last waiting branch to its end, and leaves those that part from it for later trials."""

    def __init__(
        self, table: Table, answer: Callable[[Table, Prompt], str], waiting: list[_Branch], rng: Random
    ) -> None:
        self.table, self.branch = table, waiting.pop()
        self._answer, self._waiting, self._rng = answer, waiting, rng
        self._known = iter(self.branch.dealt)

    def decide(self, prompt: Prompt) -> str:
        if prompt.kind not in _CHANCE:
            return self._answer(self.table, prompt)
        return next(self._known, "") or self._divide(prompt)

    def _divide(self, prompt: Prompt) -> str:
        faces = [option.id for option in prompt.options if option.id != FOR_ME]
        alike: dict[str, list[str]] = {}
        for face in faces:
            alike.setdefault(Card(face).rank if prompt.kind == "card" else face, []).append(face)
        dealt, weight, budget = self.branch
        strata = list(alike.values()) if len(alike) <= budget else [faces] * budget
        if len(alike) <= budget and (own := self._taken_by_packs(prompt)):
            rest = ([face for face in each if face not in own] for each in strata)
            strata = [*filter(None, rest), *([face] for face in faces if face in own)]
        total, share = sum(map(len, strata)), max(budget // len(strata), 1)
        self.branch, *others = (
            _Branch((*dealt, self._rng.choice(each)), weight * len(each) / total, share) for each in strata
        )
        self._waiting += others
        return self.branch.dealt[-1]

    def _taken_by_packs(self, prompt: Prompt) -> list[str]:
        """The cards of this draw that are not like the rest of their rank."""
        rows = self.table.catalogue.added_rows
        return [card for kind, card in rows if CHARTS[kind].title in prompt.text]
