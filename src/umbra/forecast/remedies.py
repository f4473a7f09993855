"""What would have held: changes that the player could have made, each played out against the same cards."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from umbra.engine.choices import CANCEL, END_TURN
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.forecast import purchases
from umbra.forecast.hindsight import Alternative, Attempt, Decision, Impossible, LastTurns
from umbra.forecast.last_fight import has_fallen
from umbra.forecast.work import Work
from umbra.game import Game

MOST_REMEDIES = 3
SCREENING_TRIALS, CHECKING_TRIALS = 3, 20
LEAST_CHANCE = 0.5
LEAST_GAIN = 0.2  # Over fighting it again with nothing changed.
_FARTHEST_DIGS = 3
_CHOICES = ("keep", "confirm")

Steps = list[tuple[int, str]]  # What to do, by turn.


class Remedy(NamedTuple):
    sort: str
    steps: Steps
    chance: float  # That the colony comes through what ended it.
    trials: int  # 1 if nothing was left to chance.
    answers: list[str]  # From its first prompt to the fight.
    replaces_from: int  # The player's own orders are left out from this turn on. 0 if none are.

    @property
    def turn(self) -> int:
        return self.steps[0][0]


class _Candidate(NamedTuple):
    start: Decision
    make: Callable[[], Alternative]  # A fresh one for each attempt.
    steps: Callable[[Alternative], Steps]  # Asked after an attempt.
    buys: bool = False  # It is worth nothing unless the same enemy comes.


def remedies(game: Game) -> Work[list[Remedy]]:
    """The likeliest to hold first, and no two of a sort. Raises BadSave if the history is damaged."""
    if not has_fallen(game):
        return []
    last_turns = LastTurns(game)
    yield from last_turns.recall()
    again = yield from _best(last_turns, "fight", _fighting_again(last_turns))
    least = max(LEAST_CHANCE, again.chance + LEAST_GAIN if again else 0)
    found = [again] if again and again.chance >= LEAST_CHANCE else []
    for sort, candidates in _sorts(last_turns) if least <= 1 else ():
        if (remedy := (yield from _best(last_turns, sort, candidates))) and remedy.chance >= least:
            found.append(remedy)
        if sum(each.chance == 1 for each in found) == MOST_REMEDIES:
            break
    return sorted(found, key=lambda remedy: -remedy.chance)[:MOST_REMEDIES]


def _best(last_turns: LastTurns, sort: str, candidates: Iterable[_Candidate]) -> Work[Remedy | None]:
    """The first that holds in every screening trial, or else the best. Its chance comes from fresh trials."""
    best, most = None, 0.0
    for candidate in candidates:
        remedy = yield from _tried(last_turns, sort, candidate, range(SCREENING_TRIALS))
        if remedy and remedy.chance > most:
            best, most = candidate, remedy.chance
        if most == 1:
            break
    seeds = range(SCREENING_TRIALS, SCREENING_TRIALS + CHECKING_TRIALS)
    return (yield from _tried(last_turns, sort, best, seeds)) if best else None


def _tried(last_turns: LastTurns, sort: str, candidate: _Candidate, seeds: range) -> Work[Remedy | None]:
    start = candidate.start
    attempts: list[Attempt] = []
    for seed in seeds:
        change = candidate.make()
        try:
            attempts.append((yield from last_turns.attempt(start, change, seed)))
        except Impossible:
            return None
        if attempts[-1].is_certain:
            break
    held = sum(attempt.held and (attempt.met_the_enemy or not candidate.buys) for attempt in attempts)
    dropped = [
        each.turn
        for each in last_turns.decisions
        if each.moment.answers >= start.moment.answers and each.is_orders and each.answer != END_TURN.id
    ]
    replaces = dropped[0] if dropped and candidate.buys else 0
    steps, answers = candidate.steps(change), attempts[-1].answers
    return Remedy(sort, steps, held / len(attempts), len(attempts), answers, replaces)


def _sorts(last_turns: LastTurns) -> Iterator[tuple[str, Iterable[_Candidate]]]:
    last_turn = last_turns.in_turn(last_turns.turn)
    orders = [each for each in last_turn if each.is_orders]
    yield "choice", _choosing_otherwise(last_turn)
    if orders and not last_turns.reached_the_turns_end():
        # The fight came of an order, and would not have come without it.
        words = f"end the turn, and leave out the order “{orders[-1].prompt.option(orders[-1].answer).label}”"
        yield "restraint", [_answering(orders[-1], END_TURN.id, words)]
        return
    for sort, spendings in purchases.SORTS.items() if last_turns.fight else ():
        yield sort, _buying(last_turns, spendings, last_turns.turn if orders else last_turns.turn - 1)
    if not orders:
        yield "dig", _digging_elsewhere(last_turns)


def _fighting_again(last_turns: LastTurns) -> list[_Candidate]:
    steps = [(last_turns.turn, "fight it again, with Auto-fight in command from the first round")]
    starts = [each for each in last_turns.decisions if each.in_fight and last_turns.fight]
    return [_Candidate(start, lambda: lambda table, prompt: None, lambda _: steps) for start in starts]


def _answering(start: Decision, answer: str, words: str) -> _Candidate:
    def make() -> Alternative:
        waiting = [answer]

        def change(table: Table, prompt: Prompt) -> str | None:
            return waiting.pop() if waiting else None

        return change

    return _Candidate(start, make, lambda _: [(start.turn, words)])


def _choosing_otherwise(decisions: list[Decision]) -> Iterator[_Candidate]:
    for decision in reversed(decisions):
        prompt = decision.prompt
        for option in prompt.options if prompt.kind in _CHOICES else ():
            if option.id not in (decision.answer, CANCEL.id):
                is_card = prompt.kind == "keep"
                words = (
                    f"keep the {option.label}" if is_card else f"answer “{option.label}” to “{prompt.text}”"
                )
                yield _answering(decision, option.id, words)


def _buying(
    last_turns: LastTurns, spendings: list[purchases.Spending], last_turn: int
) -> Iterator[_Candidate]:
    """With what the player left unspent, and then in place of what they bought."""
    assert last_turns.fight
    route = last_turns.fight.attacker.route
    for spending in spendings:
        first_turn = last_turn - len(spending.rooms) + 1
        starts = [each for each in last_turns.in_turn(first_turn) if each.is_orders]
        later = [
            each for each in last_turns.decisions if each.turn > first_turn and each.prompt.kind == "explore"
        ]
        dug = [each.prompt.option(each.answer).at for each in later]
        make = partial(purchases.Quartermaster, spending, last_turn, route, dug)
        for start in starts[-1:] + starts[:-1][:1]:
            yield _Candidate(start, make, _orders_given, buys=True)


def _orders_given(change: Alternative) -> Steps:
    assert isinstance(change, purchases.Quartermaster)
    return purchases.in_words(change.given, change.plurals)


def _digging_elsewhere(last_turns: LastTurns) -> Iterator[_Candidate]:
    """Far from the Bridge, for the time that it gives; and then shallow, for the weaker enemy."""
    for start in [each for each in last_turns.in_turn(last_turns.turn) if each.prompt.kind == "explore"][-1:]:
        others = [
            option
            for option in start.prompt.options
            if option.id.startswith("explore:") and option.id != start.answer and not option.warning
        ]
        farthest = sorted(others, key=purchases.remoteness, reverse=True)
        shallow = [option for option in farthest if option.at and option.at.row == 1]
        for option in dict.fromkeys(farthest[:_FARTHEST_DIGS] + shallow[:1]):
            yield _answering(start, option.id, f"explore {option.label} instead")
