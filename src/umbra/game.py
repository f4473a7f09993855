"""Game: the one door for people, bots and tests."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from typing import Any, Self, get_args

from msgspec.structs import replace

import umbra.content  # noqa: F401  (fills the catalogue and subscribes to the hooks)
from umbra.content.cyberspace import modes as cyberspace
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
from umbra.rules import overrides, setup, turn
from umbra.rules.view import view
from umbra.savefile import checks, limits
from umbra.savefile import format as savefile
from umbra.savefile.errors import BadSave
from umbra.savefile.record import Moment, Record, copy_chance, encode_state

FULL_UNDO_TURNS = 20


class Game:
    """A colony, paused at a prompt. Make one with `new` or `loads`."""

    def __init__(self, record: Record) -> None:
        self.record = record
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
        """An independent game at the same prompt. A new seed changes later draws, and drops stacked ones."""
        record = self.record
        now = record.now if seed is None else replace(record.now, chance=Chance(seed))
        journal = deepcopy(record.journal)
        return type(self)(Record(now, record.past[:], record.events[:], record.answers[:], journal))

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
        """Fix the next draws and rolls, after any that are stacked already."""
        chance = copy_chance(self.record.now.chance)
        chance.cards += [str(parse_card(card)) for card in cards]
        chance.dice += dice
        if not all(isinstance(die, int) and 1 <= die <= 100 for die in chance.dice):
            raise ValueError("A stacked roll must be a whole number from 1 to 100.")
        self.record.now = replace(self.record.now, chance=chance)

    def answer(self, answer: str, *, join: bool = False, skip: bool = False) -> None:
        """Answer the prompt with an option's id, and play on to the next one.

        `join` makes one undo take this answer back together with the one before.
        `skip` leaves out any step that raises, where RuleError would otherwise be raised.
        """
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        chosen = real_deck.as_option_id(self._prompt, str(answer))
        self._table.found_at[chosen], _ = self._prompt.find(chosen)
        if self.is_overriding and chosen == CANCEL.id and self.can_undo:
            self.undo()
            return
        now, join = self.record.now, join or self.is_overriding
        answered = replace(now, tape=[*now.tape, Taped("answer", chosen)])
        try:
            self._move_on(answered, chosen, join=join, skip=skip, table=self._rewound())
        except BaseException:
            self._resume(now)
            raise

    def run(self, decide: Decide, until: Callable[[State], bool], *, history: bool = True) -> None:
        """Let `decide` answer inline, which is several times faster, until the game ends or `until` holds.

        `until` is tested between steps. With `history`, undo can return to the start of each turn played.
        """
        if self._prompt is None:
            return
        record, before = self.record, self.record.now
        kept = len(record.past)

        def logged(prompt: Prompt) -> str:
            record.answers.append(decide(prompt))
            return record.answers[-1]

        table = self._table = self._rewound()
        table.decide = logged
        state, tape, last_turn = table.state, before.tape, before.turn
        record.past.append(before)
        try:
            while not state.ending:
                turn.keep_going(state)
                table.play(tape)
                record.events += table.events
                table.events, tape = [], []
                if until(state):
                    break
                if history and state.turn > last_turn:
                    last_turn = state.turn
                    record.past.append(moment_before(state, len(record.events), len(record.answers)))
            table.decide = None
            self._resume(moment_before(state, len(record.events), len(record.answers)), table=table)
        except BaseException:
            del record.past[kept:]
            self._resume(before)
            raise
        self._thin_history()

    def abandon(self) -> None:
        """Give the colony up. It counts as fallen."""
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        self._interrupt(agenda.pack(turn.abandon), "abandon")

    def switch_on(self, mode: cyberspace.Mode) -> None:
        """Bring Cyberspace into a colony under way, or change its mode. Undo takes it back."""
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        if mode not in get_args(cyberspace.Mode):
            raise IllegalAnswer(f"Cyberspace is played 'ad-hoc' or 'real-time', not {str(mode)[:40]!r}.")
        if mode == self._table.settings.cyberspace:
            raise IllegalAnswer("Cyberspace is on already, in that mode.")
        if self.is_overriding:
            raise IllegalAnswer("An override is under way. Finish it, or cancel it.")
        self._interrupt(agenda.pack(cyberspace.switch_on, mode), f"switch-on:{mode}")

    def override(self) -> None:
        """Rule #1: interrupt the game with a prompt of kind "override".

        One undo takes back the whole override, and answering "cancel" to any of its prompts leaves no trace.
        """
        if self._prompt is None:
            raise IllegalAnswer("The game is over.")
        if self.is_overriding:
            raise IllegalAnswer("An override is under way already. Finish it, or cancel it.")
        now = self.record.now
        state = now.state()
        if not state.spaces:
            raise IllegalAnswer("There is nothing to override until the colony has landed.")
        overrides.interrupt(state, now.tape)
        self._move_on(moment_before(state, now.events, now.answers), "override")

    @property
    def is_overriding(self) -> bool:
        return self._prompt is not None and self._table.playing == overrides.OVERRIDE

    @property
    def can_undo(self) -> bool:
        return bool(self.record.past)

    def undo(self) -> None:
        """Go back one prompt; or, more than FULL_UNDO_TURNS turns back, one turn.

        Raises BadSave, and changes nothing, if that part of the history is damaged.
        """
        if not self.record.past:
            raise IllegalAnswer("There is nothing to undo.")
        checks.check_moment(self.record.past[-1])
        with _blaming_the_save():
            self._resume(self.record.past[-1])
        self.record.past.pop()

    # The re-run

    def _interrupt(self, step: Step, logged_as: str) -> None:
        """Play a step at once. The paused step then starts again, on the same cards."""
        now = restarted(self.record.now)
        state = now.state()
        state.agenda.insert(0, step)
        self._move_on(moment_before(state, now.events, now.answers), logged_as)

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
        fresh.found_at = table.found_at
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
        before = self.record.now
        self._resume(replace(moment, answers=moment.answers + 1), skip=skip, table=table)
        self.record.answers.append(answer)
        if not (join and self.record.past):
            self.record.past.append(before)
        if self.record.now.turn > before.turn:
            self._thin_history()

    def _resume(self, moment: Moment, *, skip: bool = False, table: Table | None = None) -> None:
        """Play from a moment to the next prompt. If that raises, the game stays as it was."""
        try:
            table, prompt, now, events = play_from(moment, skip, table)
        except TapeMismatch:
            table, prompt, now, events = play_from(restarted(moment), skip)
            text = "The rules have changed since this was saved, so the step starts again on the same card."
            events.insert(0, Event("restart", text, moment.turn))
            now = replace(now, events=now.events + 1)
        record = self.record
        record.events[moment.events :] = events
        del record.answers[moment.answers :]
        self._table, self._prompt, record.now = table, prompt, now

    def _thin_history(self) -> None:
        past, recent = self.record.past, self.record.now.turn - FULL_UNDO_TURNS
        past[:] = [
            moment
            for index, moment in enumerate(past)
            if moment.turn >= recent or index == 0 or past[index - 1].turn != moment.turn
        ]


@contextmanager
def _blaming_the_save() -> Iterator[None]:
    """A stored moment was played once already. If it fails now, however it fails, the save is at fault."""
    try:
        yield
    except BadSave:
        raise
    except Exception as error:
        raise BadSave(f"This save does not hold a playable colony: {error}") from error
