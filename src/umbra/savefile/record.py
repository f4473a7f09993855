"""What a save holds: snapshots, never a replay."""

import zlib

from msgspec import Struct, msgpack
from msgspec.structs import replace

from umbra.engine.table import Taped
from umbra.model.events import Event
from umbra.model.journal import Journal
from umbra.model.state import Chance, State
from umbra.savefile import limits
from umbra.savefile.errors import damaged

_WORTH_PACKING = 4096  # Bytes. Packing less would take longer than the move, to save very little.
_STATE_DECODER = msgpack.Decoder(State)


class Moment(Struct, frozen=True, omit_defaults=True):
    """One prompt of a game: enough to get back to it."""

    turn: int
    snapshot: bytes  # The compressed state at the start of the step.
    tape: list[Taped]  # What the step has drawn, rolled and been told so far.
    chance: Chance  # As it stands after those draws.
    events: int  # How many events had been committed.
    answers: int  # How many answers had been given.
    is_difference: bool = False  # If so, `snapshot` holds edits to another moment: see `History.whole`.

    def encoded_state(self) -> bytes:
        if self.is_difference:
            raise damaged("a difference stands where a whole snapshot should")
        return limits.inflate(self.snapshot, limits.SNAPSHOT_BYTES, "a snapshot")

    def state(self) -> State:
        state = decode_state(self.encoded_state())
        state.chance = copy_chance(self.chance)
        return state


class Undone(Struct, frozen=True):
    """A move that undo took back."""

    moment: Moment  # Where it led, as a difference from where it began.
    events: list[Event]
    answers: list[str]

    @property
    def follows(self) -> int:
        """How many answers had been given where it began."""
        return self.moment.answers - len(self.answers)


class Record(Struct, omit_defaults=True):
    """A whole colony."""

    now: Moment
    past: list[Moment]  # Oldest first: every prompt of the latest turns, and the first of each earlier turn.
    events: list[Event]
    answers: list[str]
    journal: Journal
    future: list[Undone] = []  # The last is the next to redo.
    needs_shrinking: bool = False  # The past came from format 1. It becomes differences at the next save.


def with_ironman(moment: Moment, state: State, ironman: bool) -> Moment:
    """The moment, whose state is given, with Ironman on or off."""
    if state.settings.ironman == ironman:
        return moment
    state = replace(state, settings=replace(state.settings, ironman=ironman))
    return replace(moment, snapshot=compress(encode_state(state)))


def encode_state(state: State) -> bytes:
    """Chance is left out. The Moment holds it, and a copy here would shift each time the step was re-run."""
    return msgpack.encode(replace(state, chance=Chance(0)))


def decode_state(encoded: bytes) -> State:
    return _STATE_DECODER.decode(encoded)


def compress(encoded: bytes) -> bytes:
    return zlib.compress(encoded, 1 if len(encoded) > _WORTH_PACKING else 0)


def copy_chance(chance: Chance) -> Chance:
    return Chance(chance.seed, dict(chance.counters), list(chance.cards), list(chance.dice))
