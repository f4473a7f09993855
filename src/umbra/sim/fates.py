"""The states in which a generated colony can be left, and how well a take of a turn leads to each."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from umbra.bots.builder.doomed import has_gated_wing
from umbra.bots.commander import survey
from umbra.engine.table import Table
from umbra.model.forces import IMMOBILE, TERROR
from umbra.model.spots import BRIDGE
from umbra.rules.colony.power import grid
from umbra.rules.colony.units import colonists, is_living
from umbra.rules.exploration.explore import frontier

Fate = Literal["thriving", "besieged", "derelict"]

GOOD_ENOUGH = 1.0  # A rating at which no more takes are needed.
_USELESS = -1.0
_BEARABLE = 0.7  # The share of its people and working rooms that a growing colony must keep through a turn.
_WORTHY_FOE = 100  # STR.
_DECLINE = 3  # Turns for which a fall waits for a worthy killer.
_PATIENCE = 12  # Turns for which a siege waits for a takeover.


def dead_end(table: Table, fate: Fate | None) -> str:
    """Why a growing colony must not go on from here. Empty if it may."""
    if table.state.ending:
        return table.state.ending
    if not frontier(table):
        return "It had nowhere left to dig."
    if not _survivors(table):
        return "Nobody was left alive."
    # A lair or an old gun is worth keeping, in a site that is meant to be dangerous.
    if any(fate not in CRISES or IMMOBILE not in enemy.traits for enemy in table.state.enemies):
        return "An enemy was left at large."
    return ""


def rate_growth(before: Table, after: Table, fate: Fate | None) -> float:
    if dead_end(after, fate):
        return _USELESS - bool(after.state.ending)
    counts = (_survivors, lambda table: len(grid(table).working), lambda table: len(frontier(table)))
    return min(count(after) / max(count(before), 1) for count in counts) / _BEARABLE


def _survivors(table: Table) -> int:
    return sum(map(is_living, colonists(table)))


def _foe(table: Table) -> float:
    """From 0 to 1: how fit the enemies on the map are to be an adventure's."""
    strengths = [
        enemy.full * (2 if TERROR in enemy.traits else 0.2 if IMMOBILE in enemy.traits else 1)
        for enemy in table.state.enemies
    ]
    return min(sum(strengths) / (2 * _WORTHY_FOE), 1)


def _is_besieged(table: Table, waited: int) -> bool:
    """An enemy that holds ground; or, once that is too much to hope for, any at large."""
    enemies = table.state.enemies
    is_siege = any(enemy.takeover for enemy in enemies) or (bool(enemies) and waited >= _PATIENCE)
    return is_siege and _survivors(table) > 0 and not table.state.ending


def _rate_siege(before: Table, after: Table, waited: int) -> float:
    if _is_besieged(after, waited):
        return 0.6 + _foe(after) / 2 * min(2 * _survivors(after) / _survivors(before), 1)
    if dead_end(after, "besieged"):
        return _USELESS
    if has_gated_wing(after):
        return 0.5 if has_gated_wing(before) else GOOD_ENOUGH
    return min(survey.wealth(after) / (2 * _WORTHY_FOE), 0.4) * min(rate_growth(before, after, "besieged"), 1)


def _is_derelict(table: Table, waited: int) -> bool:
    return table.state.outcome == "fallen" and any(BRIDGE in enemy.spots for enemy in table.state.enemies)


def _rate_fall(before: Table, after: Table, waited: int) -> float:
    """A fall is better for a worthy killer. Short of one, the more harm the better."""
    if _is_derelict(after, waited):
        is_too_soon = waited < _DECLINE and (_foe(after) < 0.5 or _survivors(after) > _survivors(before) / 2)
        return _foe(after) / 2 + (-0.5 if is_too_soon else 0.6)
    if after.state.ending or not frontier(after):
        return _USELESS
    return max(1 - survey.army(after) / max(survey.army(before), 1), 0) / 2


class _Rating(Protocol):
    def __call__(self, before: Table, after: Table, waited: int) -> float: ...


class Crisis(NamedTuple):
    """Both functions are told how many turns of it have gone by."""

    is_reached: Callable[[Table, int], bool]
    rate: _Rating
    doing: str


CRISES = {
    "besieged": Crisis(_is_besieged, _rate_siege, "Waking the enemy"),
    "derelict": Crisis(_is_derelict, _rate_fall, "Playing its last days"),
}
