"""Check the chronicles of many colonies against their events. Exits with 1 on a fault."""

import argparse
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.story import colonies, truth
from umbra import story


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generated", type=int, default=40, help="colonies that a builder plays")
    parser.add_argument("--random", type=int, default=200, help="colonies that are played at random")
    parser.add_argument("--turns", type=int, default=60, help="of each generated colony")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    makers = {
        "generated": (args.generated, lambda seed: colonies.generated(seed, args.turns)),
        "random": (args.random, colonies.reckless),
    }
    faults = sentences = 0
    for kind, (count, make) in makers.items():
        most_repeats = 0.0
        for seed in range(args.first, args.first + count):
            game = make(seed)
            most_repeats = max(most_repeats, truth.repeats(story.chronicle(game)))
            try:
                sentences += truth.check(game)
            except AssertionError as error:
                faults += 1
                print(f"{kind} {seed}: {error}\n", flush=True)
        print(f"{count} {kind} colonies: at most {most_repeats:.1%} of a chronicle's sentences are repeats.")
    print(
        f"{faults} failed. {sentences:,} phrases checked, in {time.process_time():.0f} s of processor time."
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
