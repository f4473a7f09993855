"""How often the commander wins each of the daily planet's twists.

python benchmarks/daily.py [--games N] [--workers N]

It fails if a twist is won in under a quarter of its games, or never on some planet.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from umbra.daily import PLANETS, TWISTS, Landing
from umbra.sim import simulate

FIRST_SEED, MOST_TURNS, LEAST_RATE = 70_001, 200, 0.25

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=32, help="For each twist, shared between the planets.")
    parser.add_argument("--workers", type=int)
    asked, passed = parser.parse_args(), True
    print(f"| Twist | Won | Rate | {' | '.join(PLANETS)} |")
    with ProcessPoolExecutor(asked.workers) as pool:
        for twist in TWISTS:
            landings = [Landing(FIRST_SEED, planet, twist).settings() for planet in PLANETS]
            report = simulate(landings, asked.games, max_turns=MOST_TURNS, executor=pool)
            wins = [sum(bool(it.gambit_turn) for it in report.results if it.planet == at) for at in PLANETS]
            won, games, rate, low, high = report.win_rate
            figures = (
                f"{won} of {games} | {rate:.0%} ({low:.0%} to {high:.0%}) | {' | '.join(map(str, wins))}"
            )
            print(f"| {twist} | {figures} |", flush=True)
            passed &= rate >= LEAST_RATE and all(wins) and not report.errors
    sys.exit(not passed)
