"""Play random games with every invariant checked: python scripts/soak.py GAMES [FIRST_SEED] [WORKERS]."""

import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests import random_play
from umbra.engine.entries import CATALOGUE


def one(seed: int) -> tuple[str, int, set[str], str]:
    """The outcome, the answers given, the entries met, and any failure."""
    try:
        game, met = random_play.play(seed, most_answers=200, save_rate=0.02)
    except Exception:
        return "error", 0, set(), traceback.format_exc(limit=-4)
    return game.table.state.outcome or "unfinished", len(game.record.answers), met, ""


def main(games: int, first: int = 0, workers: int | None = None) -> int:
    began, seeds = time.monotonic(), range(first, first + games)
    outcomes: Counter[str] = Counter()
    answers, reached = 0, set()
    with ProcessPoolExecutor(workers) as pool:
        for seed, (outcome, given, met, failure) in zip(
            seeds, pool.map(one, seeds, chunksize=10), strict=True
        ):
            outcomes[outcome] += 1
            answers += given
            reached |= met
            if failure:
                print(f"seed {seed}:\n{failure}", flush=True)
    missed = [entry.id for entry in CATALOGUE.values() if entry.printed and entry.id not in reached]
    print(f"{games} games, {answers} answers, {time.monotonic() - began:.0f} s: {dict(outcomes)}")
    print(f"Never in the log: {', '.join(missed) or 'nothing'}")
    return 1 if outcomes["error"] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:] or ["1000"])))
