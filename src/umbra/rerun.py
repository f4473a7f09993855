"""Playing from a stored moment to the next prompt."""

from typing import NamedTuple

from msgspec.structs import replace

from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Paused, Table, TapeMismatch
from umbra.model.events import Event
from umbra.model.state import State
from umbra.rules import turn
from umbra.savefile.record import Moment, compress, copy_chance, decode_state, encode_state

_MOST_SKIPS = 50


class RuleError(RuntimeError):
    """A rule raised, which is a bug. The game has rolled back to the prompt it was at."""


class Stop(NamedTuple):
    table: Table
    prompt: Prompt | None  # None at the end of the game.
    now: Moment
    events: list[Event]  # Those committed on the way.


def moment_before(state: State, events: int, answers: int) -> Moment:
    """The moment between two steps."""
    return Moment(state.turn, compress(encode_state(state)), [], copy_chance(state.chance), events, answers)


def restarted(moment: Moment) -> Moment:
    """The same step from its beginning, with what it had drawn and rolled stacked to come again.

    A real deck's cards are not stacked: the player holds them, and is asked for them again.
    """
    if moment.state().settings.real_deck:
        return replace(moment, tape=[])
    chance = copy_chance(moment.chance)
    chance.cards[:0] = [taped.value for taped in moment.tape if taped.kind == "card"]
    chance.dice[:0] = [int(taped.value) for taped in moment.tape if taped.kind == "roll"]
    return replace(moment, tape=[], chance=chance)


def play_from(moment: Moment, skip: bool = False, table: Table | None = None) -> Stop:
    """`table`, if given, stands at that moment already."""
    table, tape = table or Table(moment.state()), moment.tape
    events: list[Event] = []
    skips = _MOST_SKIPS if skip else 0
    is_at_the_moment = bool(table.state.agenda)  # If so, its own snapshot is the next step's start.
    while not table.state.ending:
        turn.queue_turn_if_idle(table.state)
        step = table.state.agenda[0]
        start = b"" if is_at_the_moment else encode_state(table.state)
        try:
            table.play(tape)
        except Paused as paused:
            state, committed = table.state, moment.events + len(events)
            snapshot = compress(start) if start else moment.snapshot
            now = Moment(state.turn, snapshot, table.tape, state.chance, committed, moment.answers)
            return Stop(table, paused.prompt, now, events)
        except TapeMismatch:
            raise
        except Exception as error:
            if not skips:
                raise RuleError(f"the step {step.id} failed: {error!r}") from error
            skips -= 1
            table = _without_step(decode_state(start) if start else moment.state(), table.state)
        events += table.events
        table.events, tape, is_at_the_moment = [], [], False
    return Stop(table, None, moment_before(table.state, moment.events + len(events), moment.answers), events)


def unavailable_at(moment: Moment) -> list[Option]:
    prompt = play_from(moment).prompt
    return prompt.unavailable if prompt else []


def _without_step(state: State, failed: State) -> Table:
    """Drop the next step. Its draws and ids stay spent, or the same card and names would come again."""
    state.chance, state.serial = failed.chance, failed.serial
    table = Table(state)
    table.tell("skip", f"Skipped a step that the program could not play ({state.agenda.pop(0).id}).")
    return table
