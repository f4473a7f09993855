"""Rule #1: the player steps outside the rules, for the sake of the story.

An override acts on the colony as it stood when the paused step began. That step is then played again, on the
answers and cards that it already had.
"""

from contextlib import suppress

from msgspec import msgpack

from umbra.engine.agenda import pack, step, unpack
from umbra.engine.choices import Cancelled
from umbra.engine.table import Paused, Table, Taped, TapeMismatch
from umbra.model.state import State, Step
from umbra.rules.combat.board import has_enemies_left
from umbra.rules.combat.rounds import play_round
from umbra.rules.overrides import colony, forces, triggers
from umbra.rules.overrides.asking import MORE_OVERRIDES, pick

OVERRIDE = "override.menu"


def interrupt(state: State, by: Step, tape: list[Taped], serial: int) -> None:
    """Put a step ahead of the one at the head of the agenda, which had got as far as `tape` and `serial`."""
    paused = state.agenda[0]
    function, args = unpack(paused)
    if function is replay:  # It has been interrupted before, and `tape` goes at least as far.
        paused = args[0]
    if serial > state.serial:  # What it has made may have been named, so those ids are kept for it.
        paused = pack(with_ids, paused, list(range(state.serial + 1, serial + 1)))
        state.serial = serial
    state.agenda[:1] = [by, pack(resume, paused, tape) if tape else paused]


@step(OVERRIDE)
def override(table: Table) -> None:
    winding_up = table.state.combat is not None and not has_enemies_left(table)
    menu = [*colony.overrides(table), *forces.overrides(table), *triggers.overrides(table)]
    menu += MORE_OVERRIDES.collect(table)
    with suppress(Cancelled):
        text = "Rule #1: what would make the best story? A colony that uses this earns no Challenges."
        pick(table, "override", text, menu, lambda order: order.option).act()
        if winding_up:  # The last round is over, so any newcomer needs another.
            table.later(play_round)


@step("override.resume")
def resume(table: Table, paused: Step, tape: list[Taped]) -> None:
    """If the old answers no longer fit, the step starts afresh; but what it drew and rolled comes again."""
    state = table.state
    if _fits(state, paused, tape):
        table.later(replay, paused, tape)
        return
    while unpack(paused)[0] is with_ids:  # Other answers would make other things.
        paused = unpack(paused)[1][0]
    state.agenda.insert(0, paused)
    if not state.settings.real_deck:  # There the player holds the cards, and is asked for them again.
        state.chance.cards[:0] = [taped.value for taped in tape if taped.kind == "card"]
        state.chance.dice[:0] = [int(taped.value) for taped in tape if taped.kind == "roll"]


@step("override.replay")
def replay(table: Table, paused: Step, tape: list[Taped]) -> None:
    if not table.tape and _fits(table.state, paused, tape):
        table.tape += tape
    function, args = unpack(paused)
    function(table, *args)


@step("override.with-ids")
def with_ids(table: Table, paused: Step, ids: list[int]) -> None:
    function, args = unpack(paused)
    table.state.reserved_ids[:0] = ids
    try:
        function(table, *args)
    finally:
        table.state.reserved_ids.clear()


def _fits(state: State, paused: Step, tape: list[Taped]) -> bool:
    """Try the step on a copy of the state."""
    trial = Table(msgpack.decode(msgpack.encode(state), type=State))
    trial.state.agenda.insert(0, paused)
    try:
        with suppress(Paused):
            trial.play(tape)
    except TapeMismatch:
        return False
    return True
