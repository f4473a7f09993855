"""What a save holds: snapshots, never a replay."""

import zlib

from msgspec import Struct, msgpack
from msgspec.structs import replace

from umbra.engine.table import Taped
from umbra.model.events import Event
from umbra.model.journal import Journal
from umbra.model.state import Chance, State
from umbra.savefile import limits

_WORTH_PACKING = 4096  # Bytes. Packing less would take longer than the move, to save very little.
_STATE_DECODER = msgpack.Decoder(State)


class Moment(Struct, frozen=True):
    """One prompt of a game: enough to get back to it."""

    turn: int
    snapshot: bytes  # The compressed state at the start of the step.
    tape: list[Taped]  # What the step has drawn, rolled and been told so far.
    chance: Chance  # As it stands after those draws.
    events: int  # How many events had been committed.
    answers: int  # How many answers had been given.

    def state(self) -> State:
        state = decode_state(limits.inflate(self.snapshot, limits.SNAPSHOT_BYTES, "a snapshot"))
        state.chance = copy_chance(self.chance)
        return state


class Record(Struct):
    """A whole colony."""

    now: Moment
    past: list[Moment]  # Oldest first: every prompt of the latest turns, and the first of each earlier turn.
    events: list[Event]
    answers: list[str]
    journal: Journal


def encode_state(state: State) -> bytes:
    """Chance is left out. The Moment holds it, and a copy here would shift each time the step was re-run."""
    return msgpack.encode(replace(state, chance=Chance(0)))


def decode_state(encoded: bytes) -> State:
    return _STATE_DECODER.decode(encoded)


def compress(encoded: bytes) -> bytes:
    return zlib.compress(encoded, 1 if len(encoded) > _WORTH_PACKING else 0)


def copy_chance(chance: Chance) -> Chance:
    return Chance(chance.seed, dict(chance.counters), list(chance.cards), list(chance.dice))
