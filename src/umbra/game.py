"""Game: how people, bots and tests play a colony."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import partial
from itertools import islice
from numbers import Integral
from typing import Any, Self

from msgspec.structs import replace

import umbra.content  # noqa: F401  (fills the catalogue and subscribes to the hooks)
from umbra.engine import agenda, real_deck
from umbra.engine.choices import CANCEL
from umbra.engine.prompts import IllegalAnswer, Prompt
from umbra.engine.table import Decide, Table, Taped, TapeMismatch
from umbra.model.cards import parse_card
from umbra.model.events import Event
from umbra.model.journal import Journal
from umbra.model.settings import Settings
from umbra.model.state import Chance, State, Step
from umbra.rerun import moment_before, play_from, restarted, unavailable_at
from umbra.rules import hooks, overrides, setup, turn
from umbra.rules.view import view
from umbra.savefile import checks, history, limits, names
from umbra.savefile import format as savefile
from umbra.savefile.errors import BadSave
from umbra.savefile.record import Moment, Record, Undone, copy_chance, encode_state, with_ironman

_SEEDS = range(-(2**63), 2**64)  # The integers that MessagePack can hold.
_CHANCE = ("card", "roll")


class Game:
    """A colony, paused at a prompt. Make one with `new` or `loads`."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.history = history.History(record.past)
        self._table: Table
        self._prompt: Prompt | None
        self._resume(record.now)

    @classmethod
    def new(cls, settings: Settings | None = None, name: str = "") -> Self:
        state = setup.first_state(settings or Settings())
        return cls(Record(moment_before(state, 0, 0), [], [], [], Journal(limits.check_name(name))))

    @classmethod
    def loads(cls, data: bytes) -> Self:
        """Open the bytes of a .umbra file. Raises BadSave, naming the cause, if they are no sound colony."""
        game = cls.from_record(savefile.read(data))
        with _blaming_the_save():
            game.view()
        return game

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Resume a record that was stored somewhere. Raises BadSave if it cannot be played."""
        with _blaming_the_save():
            return cls(record)

    def dumps(self) -> bytes:
        return savefile.write(self.record)

    def copy(self, seed: int | None = None) -> Self:
        """An independent game at the same prompt.

        A new seed changes later draws, and drops stacked ones and the redo.
        """
        record, past = self.record, self.history.copy()
        now, future = record.now, record.future[:]
        if seed is not None:
            chance = Chance(
                _whole_number(seed, _SEEDS, "A seed must be a whole number that fits in 64 bits.")
            )
            now, future = replace(now, chance=chance), []
        events, answers, journal = record.events[:], record.answers[:], deepcopy(record.journal)
        twin = type(self)(Record(now, past.past, events, answers, journal, future, record.needs_shrinking))
        twin.history = past
        return twin

    # Looking

    @property
    def prompt(self) -> Prompt | None:
        return self._prompt

    @property
    def table(self) -> Table:
        """The paused step's table, for the package's own read-only use until the next answer."""
        return self._table

    @property
    def events(self) -> list[Event]:
        """All that has happened, the paused step's pending events included."""
        return self.record.events + self._table.events

    def view(self) -> dict[str, Any]:
        return view(self._table)

    # Playing

    def stack(self, cards: Iterable[str] = (), dice: Iterable[int] = ()) -> None:
        """Fix the next draws and rolls, after any that are stacked already. That ends the redo."""
        if not all(isinstance(given, Iterable) and not isinstance(given, str) for given in (cards, dice)):
            raise ValueError("Cards and dice must each be given as a list.")
        now, complaint = self.record.now, "A stacked roll must be a whole number from 1 to 100."
        chance, most = copy_chance(now.chance), limits.STACKED
        chance.cards += [str(parse_card(str(card))) for card in islice(cards, most + 1)]
        chance.dice += [_whole_number(die, range(1, 101), complaint) for die in islice(dice, most + 1)]
        if len(chance.cards) + len(chance.dice) > most:
            raise ValueError(f"At most {most:,} cards and rolls can be stacked.")
        if chance != now.chance:
            self.record.now = replace(now, chance=chance)
            self.record.future.clear()

    def answer(self, answer: str, *, join: bool = False, skip: bool = False) -> None:
        """Answer the prompt with an option's id, and play on to the next one.

        `join` makes one undo take this answer back together with the one before. If it cancels an order,
        nothing of that order is left to undo.
        `skip` leaves out any step that raises, where RuleError would otherwise be raised.
        """
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        chosen = real_deck.as_option_id(self._prompt, str(answer))
        self._table.answer_positions[chosen], _ = self._prompt.find(chosen)
        if self.is_overriding and chosen == CANCEL.id and self.record.past:
            self._go_back()
            return
        now, join = self.record.now, self.is_overriding or (join and self._can_join())
        answered = replace(now, tape=[*now.tape, Taped("answer", chosen)])
        try:
            self._move_on(answered, chosen, join=join, skip=skip, table=self._rewound())
        except BaseException:
            self._resume(now)
            raise
        if chosen == CANCEL.id and join and self._is_back_at(self.record.past[-1]):
            self._go_back()
        else:
            self._review_redo(cancelled=chosen == CANCEL.id)

    def run(self, decide: Decide, until: Callable[[State], bool], *, history: bool = True) -> None:
        """Let `decide` answer inline, which is several times faster, until the game ends or `until` holds.

        `until` is tested between steps. With `history`, undo can return to the start of each turn played.
        """
        if self._prompt is None:
            return
        record, before = self.record, self.record.now
        kept, serial = len(record.past), self._table.state.serial

        def logged(prompt: Prompt) -> str:
            record.answers.append(decide(prompt))
            return record.answers[-1]

        table = self._table = self._rewound()
        table.decide = logged
        state, tape, last_turn = table.state, before.tape, before.turn
        self.history.append(before)
        try:
            while not state.ending:
                turn.queue_turn_if_idle(state)
                table.play(tape)
                record.events += table.events
                table.events, tape = [], []
                if until(state):
                    break
                if history and state.turn > last_turn:
                    last_turn = state.turn
                    self.history.append(moment_before(state, len(record.events), len(record.answers)))
            table.decide = None
            self._resume(moment_before(state, len(record.events), len(record.answers)), table=table)
        except BaseException:
            del record.past[kept:]
            self._resume(before)
            raise
        record.future.clear()
        names.forget_after(record.journal, serial)
        # Thinning waits for the next answers, so that undoing a run leads back to the very prompt before it.

    def abandon(self) -> None:
        """Give the colony up, as it stood when the paused step began. It counts as fallen."""
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        self._interrupt(agenda.pack(turn.abandon), "abandon")

    def switch_on(self, mode: str) -> None:
        """Bring an expansion into a colony under way, in one of its modes. Undo takes it back."""
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        switch = hooks.MODE_SWITCH.ask(self._table, mode)
        if switch is None:
            raise IllegalAnswer(f"No expansion has a mode called {str(mode)[:40]!r}.")
        if self.is_overriding:
            raise IllegalAnswer("An override is under way. Finish it, or cancel it.")
        self._interrupt(switch, f"switch-on:{mode}")

    def override(self) -> None:
        """Rule #1: interrupt the game with a prompt of kind "override".

        One undo takes back the whole override, and answering "cancel" to any of its prompts leaves no trace.
        """
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        if self.is_overriding:
            raise IllegalAnswer("An override is under way already. Finish it, or cancel it.")
        if self._table.settings.ironman:
            raise IllegalAnswer("An Ironman colony has no overrides.")
        if not self.record.now.state().spaces:
            raise IllegalAnswer("There is nothing to override until the colony has landed.")
        self._interrupt(agenda.pack(overrides.override), "override")

    @property
    def is_overriding(self) -> bool:
        return self._prompt is not None and self._table.playing == overrides.OVERRIDE

    # Undo and redo

    @property
    def can_undo(self) -> bool:
        past = self.record.past
        return bool(past) and not (self._table.settings.ironman and self._has_drawn_since(past[-1]))

    def undo(self) -> None:
        """Go back one prompt; or, more than 20 turns back, one turn.

        Raises BadSave, and changes nothing, if that part of the history is damaged.
        """
        record = self.record
        if not record.past:
            raise IllegalAnswer("There is nothing to undo.")
        if not self.can_undo:
            raise IllegalAnswer("In Ironman, nothing from before the latest draw or roll can be undone.")
        left, then, future = record.now, record.past[-1], record.future if self.can_redo else []
        events, answers = record.events[then.events :], record.answers[then.answers :]
        self._go_back()
        del events[: record.now.events - then.events]  # Those that were played again on the way to a prompt.
        record.future = [*future, Undone(history.difference(left, record.now), events, answers)]

    @property
    def can_redo(self) -> bool:
        future = self.record.future
        return bool(future) and future[-1].follows == self.record.now.answers

    def redo(self) -> None:
        """Bring back what the latest undo took. Raises BadSave, and changes nothing, if that is damaged."""
        if not self.can_redo:
            raise IllegalAnswer("There is nothing to redo.")
        record = self.record
        before, undone = record.now, record.future[-1]
        moment = replace(history.restored(undone.moment, before), events=before.events + len(undone.events))
        checks.check_moment(moment)
        with _blaming_the_save():
            self._resume(moment)
        record.events[before.events : before.events] = undone.events
        record.answers += undone.answers
        del record.future[-1:]
        self._remember(before)

    def _go_back(self) -> None:
        moment = self.history.whole(-1)
        # A fork shares its past with the colony that it came from, which may be Ironman.
        moment = with_ironman(moment, checks.check_moment(moment), self._table.settings.ironman)
        with _blaming_the_save():
            self._resume(moment)
        self.record.past.pop()

    def _remember(self, before: Moment) -> None:
        self.history.append(before)
        if self.record.now.turn > before.turn:
            self.history.thin(self.record.now.turn)

    def _has_drawn_since(self, moment: Moment) -> bool:
        """The draws on the moment's own tape were not yet in the log, so they are among the later events."""
        later = self.record.events[moment.events :] + self._table.events
        return sum(event.kind in _CHANCE for event in later) > sum(it.kind in _CHANCE for it in moment.tape)

    def _can_join(self) -> bool:
        """An interruption is a move of its own, even in the middle of an order."""
        record = self.record
        if not self.can_undo:
            return False
        first = record.past[-1].answers
        began_with = "".join(record.answers[first : first + 1])
        return not began_with.startswith(("override", "switch-on:"))

    def _is_back_at(self, moment: Moment) -> bool:
        """True if a cancelled order has left the game as it was at that moment."""
        now = self.record.now
        return now.events == moment.events and not (now.tape or moment.tape)

    def _review_redo(self, *, cancelled: bool = False) -> None:
        """A move ends the redo. But while the move can still be cancelled, the redo is only put aside."""
        record, prompt = self.record, self._prompt
        if not record.future:
            return
        *later, undone = record.future
        past, record.future = record.past, []
        index = next((at for at in reversed(range(len(past))) if past[at].answers == undone.follows), None)
        if index is None or prompt is None:
            return
        if cancelled and self._is_back_at(past[index]):
            with suppress(BadSave):
                moment = history.restored(undone.moment, self.history.whole(index))
                more = record.now.answers - undone.follows
                record.future = [
                    replace(each, moment=replace(each.moment, answers=each.moment.answers + more))
                    for each in (*later, replace(undone, moment=history.difference(moment, record.now)))
                ]
        elif self.is_overriding or (CANCEL in prompt.options and past[index].events == record.now.events):
            record.future = [*later, undone]

    # The re-run

    def _interrupt(self, step: Step, logged_as: str) -> None:
        """Play a step at once. The paused step then goes on, with the answers and cards that it had."""
        now = self.record.now
        state = now.state()
        overrides.interrupt(state, step, now.tape, self._table.state.serial)
        self._move_on(moment_before(state, now.events, now.answers), logged_as)
        self._review_redo()

    def _rewound(self) -> Table:
        """A table at the start of the paused step: this one, with its figures, if nothing has changed."""
        table, now = self._table, self.record.now
        if self._prompt and self._prompt.list_unavailable:  # It would read a table that has moved on.
            self._prompt.list_unavailable = partial(unavailable_at, now)
        table.rewind()
        table.state.chance = copy_chance(now.chance)
        if encode_state(table.state) == zlib.decompress(now.snapshot):
            return table
        fresh = Table(now.state())
        fresh.answer_positions = table.answer_positions
        return fresh

    def _move_on(
        self,
        moment: Moment,
        answer: str,
        *,
        join: bool = False,
        skip: bool = False,
        table: Table | None = None,
    ) -> None:
        before, serial = self.record.now, self._table.state.serial
        self._resume(replace(moment, answers=moment.answers + 1), skip=skip, table=table)
        self.record.answers.append(answer)
        if self._table.state.serial > serial:
            names.forget_after(self.record.journal, serial)
        if not (join and self.record.past):
            self._remember(before)
        elif self.record.now.turn > before.turn:
            self.history.thin(self.record.now.turn)

    def _resume(self, moment: Moment, *, skip: bool = False, table: Table | None = None) -> None:
        """Play from a moment to the next prompt. If that raises, the game stays as it was."""
        try:
            table, prompt, now, events = play_from(moment, skip, table)
        except TapeMismatch:
            table, prompt, now, events = play_from(restarted(moment), skip)
            text = "The rules have changed since this was saved, so the step starts again on the same card."
            events.insert(0, Event("restart", text, moment.turn))
            now = replace(now, events=now.events + 1)
            names.forget_after(self.record.journal, moment.state().serial)
            self.record.future = []
        record = self.record
        record.events[moment.events :] = events
        del record.answers[moment.answers :]
        self._table, self._prompt, record.now = table, prompt, now


def _whole_number(value: object, allowed: range, complaint: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) not in allowed:
        raise ValueError(complaint)
    return int(value)


@contextmanager
def _blaming_the_save() -> Iterator[None]:
    """A stored moment was played once already. If it fails now, however it fails, the save is at fault."""
    try:
        yield
    except BadSave:
        raise
    except Exception as error:
        raise BadSave(f"This save does not hold a playable colony: {error}") from error
