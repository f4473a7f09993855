"""Time the commander's first turn on a colony that it did not build, at two sizes.

    python benchmarks/commander.py [FILE.umbra ...]

With no files it grows its own two colonies, which takes half a minute. It fails if a turn takes too long.
"""

import sys
import time
from pathlib import Path

from exports import grown

from umbra import Game
from umbra.bots.advice import play_turn

SIZES = (140, 1400)
SECONDS = 2


def report(game: Game) -> bool:
    spaces, answers = len(game.table.state.spaces), len(game.record.answers)
    start = time.process_time()
    play_turn(game)
    seconds = time.process_time() - start
    print(
        f"{spaces:6,} spaces: {len(game.record.answers) - answers:4} answers in {seconds:.2f} s of processor"
    )
    return seconds <= SECONDS


if __name__ == "__main__":
    games = [Game.loads(Path(name).read_bytes()) for name in sys.argv[1:]] or map(grown, SIZES)
    results = [report(game) for game in games]
    sys.exit(not all(results))
