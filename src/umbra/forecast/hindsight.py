"""A fallen colony's last turns, played again on the same cards with something done differently."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from umbra.engine.choices import END_TURN
from umbra.engine.prompts import IllegalAnswer, Prompt
from umbra.engine.table import Table, Taped
from umbra.forecast import trials
from umbra.forecast.last_fight import LastFight
from umbra.forecast.work import Work
from umbra.game import Game
from umbra.model.cards import Card
from umbra.model.events import Event
from umbra.model.journal import Journal
from umbra.model.spots import Spot
from umbra.model.state import Chance
from umbra.rules import turn
from umbra.rules.exploration.odds import card_odds
from umbra.savefile.checks import check_moment
from umbra.savefile.record import Moment, Record

TURNS_BACK = 3


class Decision(NamedTuple):
    """A prompt that the player was at, and what they answered."""

    moment: Moment
    prompt: Prompt
    answer: str
    in_fight: bool

    @property
    def turn(self) -> int:
        return self.moment.turn

    @property
    def is_orders(self) -> bool:
        return self.prompt.kind == "orders"


Alternative = Callable[[Table, Prompt], str | None]  # It answers otherwise, or leaves the prompt to history.


class Impossible(Exception):
    """A change cannot be made, or it rules out something that the player went on to do."""


class Attempt(NamedTuple):
    held: bool
    answers: list[str]  # All that was answered before any fight.
    met_the_enemy: bool  # Whatever took the Bridge came again.
    is_certain: bool  # Nothing was drawn or rolled but what is known.


class LastTurns:
    """From a few turns before the fall, but not from before the fight that came before it."""

    def __init__(self, game: Game) -> None:
        self.turn, self.fight = game.table.state.turn, LastFight.of(game)
        self.decisions: list[Decision] = []
        self._record, self._history = game.record, game.history
        self._events = game.events[: self.fight.began] if self.fight else game.events

    def recall(self) -> Work[None]:
        """Fill in `decisions`. Auto-fight and Play for me store few prompts, so answers are replayed."""
        record = self._record
        first = max(
            (
                index
                for index, event in enumerate(self._events)
                if event.turn < self.turn - TURNS_BACK
                or (event.kind == "combat-over" and event.turn < self.turn)
            ),
            default=0,
        )
        for index, following in enumerate([*record.past, record.now][1:]):
            if following.events <= first:
                continue
            for decision in self._replayed(self._history.whole(index), following):
                is_last = decision.in_fight and decision.moment.events > len(self._events)
                if not (is_last or any(each.id == decision.answer for each in decision.prompt.options)):
                    self.decisions.clear()  # An override cannot be played again, so start after it.
                elif decision.moment.events > first and (is_last or not decision.in_fight):
                    self.decisions.append(decision)
                if is_last:
                    return
                yield

    def _replayed(self, moment: Moment, following: Moment) -> Iterator[Decision]:
        """It stops short where today's rules would not do as the log says."""
        record, start = self._record, moment.events
        check_moment(moment)
        game = Game.from_record(
            Record(moment, [], record.events[:start], record.answers[: moment.answers], Journal())
        )
        # An older release may have dealt other cards from the same seed.
        to_come = record.events[start + len(game.table.events) : following.events]
        game.record.now = replace(game.record.now, chance=_stacked(moment.chance.seed, to_come))
        for index in range(moment.answers, following.answers):
            now = game.record.now
            if not game.prompt or _gist(game.record.events[start:]) != _gist(
                record.events[start : now.events]
            ):
                return
            if not game.is_overriding:
                yield Decision(now, game.prompt, record.answers[index], game.table.state.combat is not None)
            try:
                if index + 1 < following.answers:
                    game.answer(record.answers[index])
            except IllegalAnswer:
                return

    def attempt(self, start: Decision, change: Alternative, seed: int) -> Work[Attempt]:
        """To just past the fall. The draws before the last fight come again; its own are fresh.

        Raises Impossible.
        """
        then = start.moment.state()
        state = replace(then, settings=replace(then.settings, real_deck=False), chance=Chance(seed))
        table, answers, has_fought = Table(state), [], False

        def decide(prompt: Prompt) -> str:
            nonlocal has_fought
            if state.combat:
                has_fought = True
                return trials.usual_answer(table, prompt)
            answer = change(table, prompt) or self._as_before(table, prompt)
            if prompt.kind == "explore" and (spot := prompt.option(answer).at):
                self._deal_dig(table, spot)
            elif answer == END_TURN.id and table.state.phase != "end":
                self._deal_turns_end(table)
            if not has_fought:
                answers.append(answer)
            return answer

        tape = _unasked(start.moment.tape) if then.settings.real_deck else start.moment.tape
        events = yield from trials.play(table, decide, tape)
        while not state.ending and state.turn < self.turn:
            turn.queue_turn_if_idle(state)
            events += yield from trials.play(table, decide)
        enemy = self.fight.conqueror.kind if self.fight else ""
        met = not enemy or any(event.kind == "enemy" and event.entry == enemy for event in events)
        return Attempt(state.outcome != "fallen", answers, met, not state.chance.counters)

    def in_turn(self, number: int) -> list[Decision]:
        return [each for each in self.decisions if each.turn == number and not each.in_fight]

    def reached_the_turns_end(self) -> bool:
        return any(each.answer == END_TURN.id for each in self.in_turn(self.turn))

    def _as_before(self, table: Table, prompt: Prompt) -> str:
        """What the player answered, except that their orders are left out."""
        if prompt.kind == "orders":
            if table.state.turn == self.turn and not self.reached_the_turns_end():
                raise trials.Over
            return END_TURN.id
        legal = {option.id for option in prompt.options}
        for decision in reversed(self.in_turn(table.state.turn)):
            if (decision.prompt.kind, decision.prompt.text) == (
                prompt.kind,
                prompt.text,
            ) and decision.answer in legal:
                return decision.answer
        if prompt.kind == "explore":
            raise Impossible
        return trials.usual_answer(table, prompt)

    def _deal_dig(self, table: Table, spot: Spot) -> None:
        """The turn's card comes again, if it counts in that space, with all that was drawn after it."""
        state = table.state
        events = [event for event in self._events if event.turn == state.turn]
        kept = next((event for event in events if event.kind == "kept"), None)
        if kept and (kept.at == spot or Card(kept.card) in card_odds(table, spot)):
            state.scanned[spot] = kept.card
            orders = [each.moment.events for each in self.in_turn(state.turn) if each.is_orders]
            self._stack(table, self._events.index(kept), orders[0] if orders else len(self._events))
            # A Clue rolls for its Joker before the card is kept.
            state.chance.dice[:0] = [
                each.amount for each in events[: events.index(kept)] if each.kind == "roll"
            ]

    def _deal_turns_end(self, table: Table) -> None:
        ended = [each for each in self.in_turn(table.state.turn) if each.answer == END_TURN.id]
        self._stack(table, ended[0].moment.events if ended else len(self._events), len(self._events))

    def _stack(self, table: Table, start: int, stop: int) -> None:
        state = table.state
        events = [event for event in self._events[start:stop] if event.turn == state.turn]
        stacked = _stacked(0, events)
        state.chance.cards, state.chance.dice = stacked.cards, stacked.dice


def _stacked(seed: int, events: list[Event]) -> Chance:
    cards = [event.card for event in events if event.kind == "card"]
    return Chance(seed, cards=cards, dice=[event.amount for event in events if event.kind == "roll"])


def _gist(events: list[Event]) -> list[tuple[object, ...]]:
    """Without their wording, which may have changed since."""
    return [(event.kind, event.at, event.amount, event.card) for event in events]


def _unasked(tape: list[Taped]) -> list[Taped]:
    """A real deck's tape, without the answer that tells each draw and roll."""
    following = [taped.kind for taped in tape[1:]] + ["answer"]
    return [taped for taped, kind in zip(tape, following, strict=False) if kind == "answer"]
