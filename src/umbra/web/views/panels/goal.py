"""The goal, in words."""

from fractions import Fraction
from typing import NamedTuple

from umbra.engine.table import Table
from umbra.english import counted
from umbra.rules.exploration.goal import Goal, goal_state


class GoalLine(NamedTuple):
    task: str
    progress: str  # A few words, which fit beside the task on a phone.
    withheld: str
    details: list[str]


def goal_line(table: Table) -> GoalLine | None:
    if not table.state.spaces:
        return None
    goal = goal_state(table)
    if goal.stage == "over":
        return GoalLine(goal.task, f"{counted(goal.red_jokers, 'Red Joker')} found", "", [])
    if table.state.gambit_turn:
        return GoalLine(goal.task, f"deepest {goal.depth}", "", ["The Reaper's Gambit is yours already."])
    return GoalLine(goal.task, _progress(goal), goal.withheld, _details(goal))


def _progress(goal: Goal) -> str:
    most = "" if goal.jokers_to_gambit is None else f" of {goal.red_jokers + goal.jokers_to_gambit}"
    if goal.withheld:
        return f"Red Jokers {goal.red_jokers}"
    if goal.stage == "descend":
        return f"deepest {goal.depth} · Red Jokers {goal.red_jokers}{most}"
    if goal.digs_to_joker is not None:
        soon = "the next deep dig" if goal.digs_to_joker == 1 else f"{goal.digs_to_joker} deep digs"
        return f"Red Jokers {goal.red_jokers}{most} · next within {soon}"
    odds = f"{_one_in(goal.joker_odds)} a dig" if goal.joker_odds else "it is in the discard pile"
    return f"Red Jokers {goal.red_jokers}{most} · {odds}"


def _details(goal: Goal) -> list[str]:
    lines = [f"You win by finding the Reaper's Gambit, under a Red Joker. You have found {goal.red_jokers}."]
    if goal.stage == "descend":
        lines.append("The Jokers join the deck when you have explored that deep.")
    elif 0 < goal.joker_odds < 1:
        lines.append(f"The chance of one at each deep dig is {_one_in(goal.joker_odds)}.")
    if goal.digs_to_joker is not None:
        lines.append(f"The next comes within {counted(goal.digs_to_joker, 'deep dig')} at the latest.")
    if goal.gambit_odds == 1:
        lines.append("The next is the Gambit.")
    elif goal.gambit_odds:
        sure = f", and one of the next {goal.jokers_to_gambit} is sure to be" if goal.jokers_to_gambit else ""
        lines.append(f"The chance that the next is the Gambit is {_one_in(goal.gambit_odds)}{sure}.")
    return lines


def _one_in(chance: Fraction) -> str:
    return f"1 in {round(1 / chance)}"
