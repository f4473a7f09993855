"""Does the stated danger of a dig agree with what then happens? And how long does it take to state?

    python benchmarks/danger.py [--games 30] [--digs 50] [--seed 900000]

Positions come from whole games, on every planet. In half of them the commander gives the orders, and in half
it gives few of them, so that weak colonies are measured too. At each position one space is chosen
at random and forecast. It is then really explored, through `Game`, on fresh seeds.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import quantiles
from time import process_time
from typing import NamedTuple

from umbra import Game, Settings
from umbra.bots import Commander, tactics
from umbra.bots.base import players_view
from umbra.bots.odds import without_history
from umbra.engine.prompts import Prompt
from umbra.forecast import danger
from umbra.forecast.threats import Danger
from umbra.forecast.work import Jobs, Work

TURNS_APART, LAST_TURN = 6, 48
BANDS = {"fall": (0, 0.005, 0.02, 0.05, 0.15, 1), "fight": (0, 0.05, 0.15, 0.25, 1)}
MOST_ERRORS = 3  # Standard errors.


class Sample(NamedTuple):
    stated: dict[str, float]
    happened: dict[str, int]
    digs: int


def positions(seed: int) -> Iterator[Game]:
    game, rng = Game.new(Settings.short_campaign(seed=seed)), Random(seed)

    def decide(prompt: Prompt) -> str:
        idles = seed % 2 and prompt.kind == "orders" and rng.random() < 0.7
        return "end-turn" if idles else Commander().decide(players_view(game.table), prompt)

    for turn in range(TURNS_APART, LAST_TURN + 1, TURNS_APART):
        game.run(decide, lambda state, turn=turn: state.turn >= turn, history=False)  # type: ignore[misc]
        if game.prompt is None:
            return
        if game.prompt.kind == "explore":
            yield without_history(game)


def explored(game: Game, answer: str, seed: int) -> dict[str, bool]:
    """As on the page: Auto-fight in a fight, and Suggest at any other question, until the next orders."""
    game = game.copy(seed=seed)
    game.answer(answer)
    while game.prompt and game.prompt.kind != "orders":
        decide = tactics.decide if game.table.state.combat else Commander().decide
        game.answer(decide(players_view(game.table), game.prompt))
    return {
        "fight": any(event.kind == "combat" for event in game.events),
        "fall": game.table.state.outcome == "fallen",
    }


def timed(work: Work[Danger], slices: list[float]) -> Danger:
    while True:
        began = process_time()
        try:
            next(work)
        except StopIteration as done:
            result: Danger = done.value
            return result
        finally:
            slices.append(process_time() - began)


def report(what: str, band: str, samples: list[Sample]) -> bool:
    digs = sum(sample.digs for sample in samples)
    expected = sum(sample.stated[what] * sample.digs for sample in samples)
    happened = sum(sample.happened[what] for sample in samples)
    error = sqrt(sum(sample.stated[what] * (1 - sample.stated[what]) * sample.digs for sample in samples))
    errors = (happened - expected) / max(error, 1)
    shares = f"{expected / digs:8.2%} {happened / digs:9.2%}"
    print(f"{what:5} {band:>12} {len(samples):9} {digs:7} {shares} {errors:+7.1f}")
    return abs(errors) <= MOST_ERRORS


def sampled(seed: int, digs: int, totals: list[float], slices: list[float]) -> list[Sample]:
    """One game's positions. The processor time of each forecast, and of each step, is added to the lists."""
    rng, samples = Random(f"{seed} digs"), []
    for game in positions(seed):
        situation, dig = danger.Situation.of(game), rng.choice(list(danger.digs(game.table)))
        assert situation
        began = process_time()
        stated = timed(danger.of_dig(situation, dig, Jobs()), slices)
        totals.append(process_time() - began)
        results = [explored(game, dig.id, rng.getrandbits(60)) for _ in range(digs)]
        happened = {what: sum(result[what] for result in results) for what in BANDS}
        samples.append(Sample({"fight": stated.fight, "fall": stated.fall}, happened, digs))
    return samples


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=30, help="Ctrl+C reports on those that are done")
    parser.add_argument("--digs", type=int, default=50, help="real digs at each position")
    parser.add_argument("--seed", type=int, default=900_000, help="of the first game")
    args = parser.parse_args()
    samples: list[Sample] = []
    totals: list[float] = []
    slices: list[float] = []
    with suppress(KeyboardInterrupt):
        for number in range(args.games):
            samples += sampled(args.seed + number, args.digs, totals, slices)
            print(f"{number + 1} games, {len(samples)} positions", file=sys.stderr)
    print("what          band positions    digs   stated  happened  errors")
    agrees = []
    for what, edges in BANDS.items():
        for low, high in pairwise(edges):
            if band := [each for each in samples if low <= each.stated[what] < high + (high == 1)]:
                agrees.append(report(what, f"{low:.1%}-{high:.1%}", band))
        agrees.append(report(what, "all", samples))
    for name, times in (("a forecast", totals), ("a step of one", slices)):
        cuts = quantiles(times, n=100)
        print(
            f"{name}: median {cuts[49] * 1e3:.1f} ms, 99% {cuts[98] * 1e3:.1f}, most {max(times) * 1e3:.1f}"
        )
    return 0 if all(agrees) else 1


if __name__ == "__main__":
    sys.exit(main())
