"""Measure the five figures that the Short campaign is tuned to. It fails if one is out of its range.

    python benchmarks/balance.py [--games N] [--seed N] [--workers N]

The figures depend on the seeds alone, and not on the machine or the workers.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from newcomer import Newcomer

from umbra import Settings
from umbra.sim import Report, simulate
from umbra.sim.report import Rate

LAST_TURN = 120
MAX_TURNS = 200
PRICED_OUT = {"barrier.secret-passage": {"funding": 9999}}


def figures(commander: Report, priced_out: Report, newcomer: Report) -> list[tuple[str, Rate, float, float]]:
    """Each with the least and the most that it should be."""
    games = commander.played
    wins = [game for game in games if game.gambit_turn]
    in_time = Rate.of(sum(game.turns <= LAST_TURN for game in games), len(games))
    return [
        ("The commander wins", commander.win_rate, 0.65, 0.9),
        ("  with Secret Passages priced out", priced_out.win_rate, 0.5, 1),
        (f"Its games end by turn {LAST_TURN}", in_time, 0.98, 1),
        ("Its wins have faced a Terror", Rate.of(sum(win.terrors > 0 for win in wins), len(wins)), 0.5, 1),
        ("The newcomer wins", newcomer.win_rate, 0.35, 0.6),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=200, help="for each of the three players")
    parser.add_argument("--seed", type=int, default=60_001, help="the first")
    parser.add_argument("--workers", type=int, help="all cores by default")
    flags = parser.parse_args()
    short = Settings.short_campaign(seed=flags.seed)
    priced_out = Settings.short_campaign(seed=flags.seed, house_rules=PRICED_OUT)
    with ProcessPoolExecutor(flags.workers) as pool:
        reports = [
            simulate(short, flags.games, max_turns=MAX_TURNS, executor=pool),
            simulate(priced_out, flags.games, max_turns=MAX_TURNS, executor=pool),
            simulate(short, flags.games, bot=Newcomer, max_turns=MAX_TURNS, executor=pool),
        ]
    passed = not any(report.errors for report in reports)
    for name, rate, least, most in figures(*reports):
        within = least <= rate.rate <= most
        passed &= within
        wanted = f"wanted {least:.0%} to {most:.0%}{'' if within else '  OUT OF RANGE'}"
        print(f"{name:34}{rate.wins:4} of {rate.games:<5}{rate!s:27}{wanted}")
    for player, report in zip(("Commander", "Priced out", "Newcomer"), reports, strict=True):
        print(f"\n{player}")
        for heading, rows in report.tables().items():
            print(f"  {heading}: " + "; ".join(f"{name} {value}" for name, value in rows.items()))
    sys.exit(not passed)


if __name__ == "__main__":
    main()
