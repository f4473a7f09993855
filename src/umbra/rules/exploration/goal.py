"""How near the player is to winning."""

from fractions import Fraction
from typing import Literal, NamedTuple

from umbra.engine.table import Table
from umbra.model.cards import RED_JOKER
from umbra.model.spots import HOME, Spot
from umbra.rules import hooks
from umbra.rules.colony.artefacts import ARTEFACT, GAMBIT, jokers_to_gambit
from umbra.rules.exploration.explore import JOKER_DEPTH, digs_to_joker, jokers_are_in
from umbra.rules.exploration.odds import draw_odds
from umbra.rules.exploration.terrors import COLLECTOR_DEPTH, is_collector_at_large
from umbra.rules.map.terrain import deepest

Stage = Literal["descend", "unlock", "gambit", "wake", "collector", "over"]


class Goal(NamedTuple):
    stage: Stage
    task: str  # The next thing to do, as a short command with no full stop.
    depth: int  # The deepest explored.
    red_jokers: int  # Found so far, the Gambit included.
    digs_to_joker: int | None  # A Red Joker comes within so many deep explorations. None with no bound.
    joker_odds: Fraction  # That one deep draw brings it. 0 until the Jokers are in the deck.
    jokers_to_gambit: int | None  # The Gambit is among so many more. None with no bound, or once it is found.
    gambit_odds: Fraction  # That the next Red Joker is the Gambit.
    withheld: str  # A sentence that names whatever withholds the Gambit, or nothing.


def goal_state(table: Table) -> Goal:
    state = table.state
    withheld = "" if state.gambit_turn else hooks.GAMBIT_BARRED.ask(table) or ""
    finds = (find.kind for space in state.spaces.values() for find in space.finds)
    deep_draw = draw_odds(table, Spot(HOME, 0, JOKER_DEPTH)) if jokers_are_in(table) else {}
    return Goal(
        *_next_task(table, withheld),
        depth=deepest(table),
        red_jokers=sum(kind in (ARTEFACT.id, GAMBIT.id) for kind in finds),
        digs_to_joker=digs_to_joker(table),
        joker_odds=deep_draw.get(RED_JOKER, Fraction(0)),
        jokers_to_gambit=None if state.gambit_turn else jokers_to_gambit(table),
        gambit_odds=Fraction(0) if state.gambit_turn or withheld else _gambit_odds(table),
        withheld=withheld,
    )


def _next_task(table: Table, withheld: str) -> tuple[Stage, str]:
    if table.state.ending:
        return "over", "The game is over"
    if is_collector_at_large(table):
        return "collector", "Kill the Collector"
    if table.state.gambit_turn:
        if barred := hooks.COLLECTOR_BARRED.ask(table):
            return "wake", barred
        if not hooks.COLLECTOR_WAKES.ask(table):
            return "wake", f"Reach depth {COLLECTOR_DEPTH}, to wake the Collector"
        return "collector", "Find the Black Joker, and kill the Collector"
    if not jokers_are_in(table):
        return "descend", f"Reach depth {JOKER_DEPTH}"
    if withheld:
        return "unlock", "Explore until the Gambit can be found"
    where = f" at depth {JOKER_DEPTH} or below" if table.settings.deep_jokers else ""
    return "gambit", f"Explore{where} for a Red Joker"


def _gambit_odds(table: Table) -> Fraction:
    if jokers_to_gambit(table) == 1:
        return Fraction(1)
    deck = table.deck()
    if (face := next((card for card in deck if card.is_face), None)) is None:
        return Fraction(0)
    rest = table.deck(out=[face])
    first, second = (Fraction(sum(card.is_face for card in cards), len(cards)) for cards in (deck, rest))
    return first * second
