"""Where to explore: deep while that is free, shallow while the colony is weak, and then in the mine."""

from umbra.bots.base import Move
from umbra.bots.commander import cards, survey
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.cards import Card
from umbra.model.spots import HOME, Spot, adjacent
from umbra.rules.exploration.explore import JOKER_DEPTH, REMNANT_DEPTH
from umbra.rules.exploration.terrors import COLLECTOR_DEPTH
from umbra.rules.map.connection import footholds
from umbra.rules.map.terrain import deepest

HUNTING_ROWS = range(JOKER_DEPTH, JOKER_DEPTH + 5)  # Any deeper, and enemies grow for nothing.
_NEVER = -10_000.0


def choose_site(table: Table, prompt: Prompt) -> Move:
    rated = [(*_rate(table, option), option.id) for option in prompt.options]
    _, reason, answer = max(rated, key=lambda rating: rating[0])
    return Move(answer, reason)


def _rate(table: Table, option: Option) -> tuple[float, str]:
    spot, origin, state = option.at, option.source, table.state
    if spot is None or origin is None:
        return 2 * _NEVER, "It is all that can be done."
    # Digging up to the surface would let raiders in by the back.
    if option.warning or spot.site != HOME or spot.row == 0 < origin.row:
        return _NEVER, "Nothing safer is left."
    if state.turn <= table.settings.grace_turns:
        return spot.row - abs(spot.x) / 10, "Black cards do not count yet, and depth pays."
    if survey.in_mine(table, origin) or not table.settings.combat:
        score, reason = _rate_in_mine(table, spot, origin)
    else:
        score, reason = _rate_in_keep(table, spot, origin)
    if face_up := state.scanned.get(spot):
        value = cards.value(table, Card(face_up), spot, origin)
        return score + value, "The card there is known to be good." if value > 0 else reason
    return score, reason


def _rate_in_keep(table: Table, spot: Spot, origin: Spot) -> tuple[float, str]:
    score = -100 + survey.whim(table, spot) - 2 * survey.is_under_a_room(table, spot)
    if spot.depth >= REMNANT_DEPTH:
        return score - 20 - spot.depth, "The safe rows are out of reach, so keep as shallow as you can."
    if spot.row == 0:
        return score - 5 - abs(spot.x), "The surface holds no Remnants."
    # A second way down from the surface would lead enemies round the shaft's defences.
    score -= 10 * (origin.row == 0 and spot.x != 0)
    return score - abs(spot.x) / 4, "Depth 1 holds no Remnants: earn here until the colony is ready."


def _rate_in_mine(table: Table, spot: Spot, origin: Spot) -> tuple[float, str]:
    spaces = table.state.spaces
    crowding = sum(neighbour in spaces for neighbour in adjacent(spot))
    score = 3 * survey.whim(table, spot) - 1.5 * crowding - footholds(table)[origin] / 4
    score -= 3 * survey.is_under_a_room(table, spot)  # A Breach damages all that is above it.
    beside_the_gate = spot.row == origin.row and footholds(table)[origin] <= JOKER_DEPTH + 1
    score -= 5 * beside_the_gate  # Lava or a gun found here would cut off the whole mine.
    score -= 6 * bool(spaces[origin].room)  # A takeover would claim it, and cut off all beyond.
    score -= 3 * any(not find.spent for find in spaces[origin].finds)
    if _must_go_deeper(table):
        return score + 4 * spot.row, f"The Collector wakes once you reach depth {COLLECTOR_DEPTH}."
    if spot.row < HUNTING_ROWS.start:
        return score - 8 * (HUNTING_ROWS.start - spot.row), f"Dig for depth {JOKER_DEPTH}, where Jokers lie."
    score -= 3 * max(spot.row - HUNTING_ROWS[-1], 0)
    if not table.settings.combat:
        return score, "Jokers lie at this depth."
    return score, "Jokers lie at this depth, and what wakes here cannot find the way to the Bridge."


def _must_go_deeper(table: Table) -> bool:
    return bool(table.state.gambit_turn) and not table.settings.layers and deepest(table) < COLLECTOR_DEPTH
