"""Play random games through the page, and check what it shows after every click. Exits with 1 on a fault."""

import argparse
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.random_play import page_play


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--clicks", type=int, default=150, help="in each game")
    args = parser.parse_args()
    met: Counter[str] = Counter()
    faults = 0
    for seed in range(args.first, args.first + args.games):
        try:
            met += page_play.play(seed, args.clicks)
        except Exception:
            faults += 1
            print(f"Seed {seed}: {traceback.format_exc(limit=-1)}", flush=True)
    print(", ".join(f"{name} {count}" for name, count in sorted(met.items())))
    print(f"{faults} of {args.games} games failed, in {time.process_time():.0f} s of processor time.")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
