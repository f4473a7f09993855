"""Where to explore: deep while that is free, shallow while the colony is weak, and then below the guns."""

from enum import Enum, auto

from umbra.bots.base import Move
from umbra.bots.commander import cards, priorities, survey
from umbra.content.core.terraformers import DYING
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.cards import Card
from umbra.model.settings import Settings
from umbra.model.spots import BRIDGE, HOME, Spot, adjacent
from umbra.rules.exploration.explore import JOKER_DEPTH
from umbra.rules.exploration.terrors import COLLECTOR_DEPTH
from umbra.rules.map.connection import footholds
from umbra.rules.map.terrain import deepest

HUNTING_ROWS = range(JOKER_DEPTH, JOKER_DEPTH + 4)  # Any deeper, and enemies grow for nothing.
_LONGEST_PREPARATION = 40  # Turns.
_LAST_TURN = 109  # By which it means to end a bounded hunt. That leaves it some turns for setbacks.
_STRONGEST_FIND = 100  # Short of a Terror, at the foot of the shaft.
_ENOUGH_GUNFIRE = 200
_LEEWAY = 2.5  # Sites that rate this close to the best may be picked for variety.
_NEVER = -10_000.0


class _Aim(Enum):
    GRACE = auto()
    EARN_SHALLOW = auto()
    EARN_BELOW_THE_GUNS = auto()
    HUNT = auto()
    WAKE_THE_COLLECTOR = auto()


_REASONS = {
    _Aim.GRACE: "Black cards do not count yet, and depth pays.",
    _Aim.EARN_SHALLOW: "Depth 1 holds no Remnants: earn here until the shaft has its guns.",
    _Aim.EARN_BELOW_THE_GUNS: f"Stay above depth {JOKER_DEPTH} until you could face a Terror.",
    _Aim.HUNT: f"Jokers lie from depth {JOKER_DEPTH} down, and this way in is the best guarded.",
    _Aim.WAKE_THE_COLLECTOR: f"The Collector wakes once you reach depth {COLLECTOR_DEPTH}.",
}


def choose_site(table: Table, prompt: Prompt) -> Move:
    aim = _aim(table)
    scores = [_rate(table, option, aim) for option in prompt.options]
    if (top := max(scores)) <= _NEVER:
        return Move(prompt.options[scores.index(top)].id, "Nothing safer is left.")
    leeway = 0 if aim is _Aim.GRACE else _LEEWAY
    close = [
        (score, option) for score, option in zip(scores, prompt.options, strict=True) if score >= top - leeway
    ]
    _, best = max(close, key=lambda pair: pair[0] + leeway * survey.jitter(table, pair[1].at or BRIDGE))
    is_known = best.at in table.state.scanned
    return Move(best.id, "The card there is known to be good." if is_known else _REASONS[aim])


def _aim(table: Table) -> _Aim:
    state, shaft = table.state, survey.shaft(table)
    if state.turn <= table.settings.grace_turns:
        return _Aim.GRACE
    hurried = state.turn > _turns_to_prepare(table.settings)
    if hurried or not table.settings.combat or not any(priorities.essentials(table)):
        must_go_deeper = state.gambit_turn and not table.settings.layers and deepest(table) < COLLECTOR_DEPTH
        return _Aim.WAKE_THE_COLLECTOR if must_go_deeper else _Aim.HUNT
    guarded = shaft and survey.can_withstand(table, _STRONGEST_FIND - survey.gunfire(table, shaft[-1]))
    return _Aim.EARN_BELOW_THE_GUNS if guarded else _Aim.EARN_SHALLOW


def _turns_to_prepare(settings: Settings) -> int:
    if DYING.slug in settings.terraformers:
        return 0
    spare = _LAST_TURN - settings.gambit_by * settings.joker_by
    return spare if 0 < spare < _LONGEST_PREPARATION else _LONGEST_PREPARATION


def _rate(table: Table, option: Option, aim: _Aim) -> float:
    spot, origin = option.at, option.source
    if spot is None or origin is None:
        return 2 * _NEVER
    # Digging up to the surface would let raiders in by the back.
    if option.warning or spot.site != HOME or spot.row == 0 < origin.row:
        return _NEVER
    if aim is _Aim.GRACE:
        return min(spot.row, HUNTING_ROWS[-1] + 2) - abs(spot.x) / 10
    score = (
        _rate_shallow(table, spot, origin)
        if aim is _Aim.EARN_SHALLOW
        else _rate_deep(table, spot, origin, aim)
    )
    face_up = table.state.scanned.get(spot)
    return score + (cards.value(table, Card(face_up), spot, origin) if face_up else 0)


def _rate_shallow(table: Table, spot: Spot, origin: Spot) -> float:
    score = -2 * survey.is_under_a_room(table, spot)
    if spot.row > survey.LIVING_FLOOR:
        return score - 20 - spot.depth
    if spot.row == 0:
        return score - 5 - abs(spot.x)
    # A second way down from the surface would lead enemies round the shaft's defences.
    return score - 10 * (origin.row == 0 and spot.x != 0) + abs(spot.x) / 4


def _rate_deep(table: Table, spot: Spot, origin: Spot, aim: _Aim) -> float:
    spaces = table.state.spaces
    crowding = sum(neighbour in spaces for neighbour in adjacent(spot))
    score = -1.5 * crowding - footholds(table)[origin] / 8
    score += min(survey.gunfire(table, origin), _ENOUGH_GUNFIRE) / 2
    score -= 3 * survey.is_under_a_room(table, spot)  # A Breach damages all that is above it.
    beside_the_shaft = spot.row == origin.row and footholds(table)[origin] <= JOKER_DEPTH + 1
    score -= 5 * beside_the_shaft  # Lava or a gun found here would cut off the whole mine.
    score -= 3 * any(not find.spent for find in spaces[origin].finds)
    if aim is _Aim.WAKE_THE_COLLECTOR:
        return score + 4 * spot.row
    if aim is _Aim.EARN_BELOW_THE_GUNS:
        return (
            score - 40 * (spot.row >= JOKER_DEPTH) - 8 * abs(spot.row - survey.SHAFT_DEPTH) - abs(spot.x) / 2
        )
    return score - 15 * max(HUNTING_ROWS.start - spot.row, 0) - 3 * max(spot.row - HUNTING_ROWS[-1], 0)
