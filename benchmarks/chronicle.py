"""A long chronicle: how much of it repeats, and what it costs to tell. It fails at 5% of repeats.

python benchmarks/chronicle.py [--turns 300] [--seed 3] [FILE.umbra]
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.story.truth import repeats
from umbra import Game, Settings, story
from umbra.annals import read_annals
from umbra.sim.generation import generate

MOST_REPEATS = 0.05


def panel_times(game: Game) -> list[float]:
    """For each turn, the seconds that the latest chapters take, as the log grows by that turn."""
    events, times = game.record.events, []
    game.record.events, game.table.events = [], []
    for event, after in zip(events, [*events[1:], None], strict=True):
        game.record.events.append(event)
        if after is None or after.turn > event.turn:
            game.table.state.turn, began = event.turn, process_time()
            story.latest(game, 3)
            times.append(process_time() - began)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="in place of a generated colony")
    parser.add_argument("--turns", type=int, default=300)
    parser.add_argument("--seed", type=int, default=3)
    args = parser.parse_args()
    game = Game.loads(args.file.read_bytes()) if args.file else generate(Settings(seed=args.seed), args.turns)
    began = process_time()
    read_annals(game)
    read = process_time()
    share = repeats(story.chronicle(game))
    print(f"{len(game.events):,} events over {game.table.state.turn} turns. {share:.1%} of sentences repeat.")
    print(f"The annals take {read - began:.2f} s, and the whole chronicle {process_time() - read:.2f} s.")
    times = panel_times(game.copy())
    sixth = max(len(times) // 6, 1)
    early, late = (1000 * median(part) for part in (times[:sixth], times[-sixth:]))
    print(f"The latest chapters take {early:.1f} ms in the first sixth of the game, {late:.1f} in the last.")
    return int(share >= MOST_REPEATS)


if __name__ == "__main__":
    sys.exit(main())
