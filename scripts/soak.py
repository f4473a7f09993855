"""Play many games over mixed settings and packs, with overrides, undo, and save and load thrown in.

Exits with 1 if a game fails, or if a full soak leaves a playable entry unreached; with 130 after Ctrl-C.
"""

import argparse
import multiprocessing
import signal
import sys
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.random_play import mixture, reach
from umbra.content.core.challenges import Progress, progress

FULL_SOAK = {"random": 20_000, "commander": 1_000}
HUNG_SECONDS = 60  # Of processor time, in one game.
PROGRESS_SECONDS = 15
RARE = 3  # An entry is listed as rare if no more games than this reached it.


class Result(NamedTuple):
    bot: str
    seed: int
    seconds: float
    ending: str
    answers: int = 0
    reached: frozenset[str] = frozenset()
    standing: tuple[Progress, ...] = ()
    has_packs: bool = False
    fault: str = ""
    trace: str = ""


@contextmanager
def hang_alarm() -> Iterator[None]:
    """A rule that loops without asking anything is seen by no other check. Windows has no such timer."""

    def ring(*_: object) -> None:
        raise TimeoutError(f"still playing after {HUNG_SECONDS} s")

    if not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGVTALRM, ring)
    signal.setitimer(signal.ITIMER_VIRTUAL, HUNG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def play(task: tuple[str, int]) -> Result:
    began = time.process_time()
    try:
        with hang_alarm():
            played = mixture.play(*task)
    except Exception as error:
        fault, trace = f"{type(error).__name__}: {error}"[:200], traceback.format_exc(limit=-4)
        return Result(*task, time.process_time() - began, "failed", fault=fault, trace=trace)
    state = played.game.table.state
    ending = str(state.outcome) if state.ending else "capped"
    if state.gambit_turn and ending != "gambit":
        ending += " after the Gambit"
    standing = tuple(progress(state)) if state.gambit_turn else ()
    reached = frozenset(played.reached())
    return Result(
        *task,
        time.process_time() - began,
        ending,
        played.answers,
        reached,
        standing,
        bool(state.settings.packs),
    )


def schedule(games: dict[str, int], first: int) -> list[tuple[str, int]]:
    """The bots' games are spread evenly, so that a run cut short is a fair sample."""
    tasks = [(index / count, bot, first + index) for bot, count in games.items() for index in range(count)]
    return [(bot, seed) for _, bot, seed in sorted(tasks)]


def soak(tasks: list[tuple[str, int]], workers: int | None) -> list[Result]:
    """After Ctrl-C, returns the games that were finished."""
    results: list[Result] = []
    faults: Counter[str] = Counter()
    began = told = time.monotonic()
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            for result in pool.imap_unordered(play, tasks):
                results.append(result)
                if result.fault:
                    faults[result.fault] += 1
                    detail = result.trace if faults[result.fault] == 1 else result.fault
                    print(f"FAILED {result.bot} {result.seed}: {detail}", flush=True)
                if time.monotonic() - told > PROGRESS_SECONDS:
                    told = time.monotonic()
                    done = f"{len(results):,} of {len(tasks):,} games"
                    print(f"{told - began:5.0f} s: {done}, {faults.total()} failed", flush=True)
        except KeyboardInterrupt:
            print(f"\nStopped after {len(results):,} of {len(tasks):,} games.")
    return results


def report_games(results: list[Result]) -> None:
    for bot, cap in mixture.MOST_ANSWERS.items():
        if own := [result for result in results if result.bot == bot]:
            answers, seconds = sum(each.answers for each in own), sum(each.seconds for each in own)
            print(f"\n{bot}: {len(own):,} games, {answers:,} answers, {seconds:,.0f} processor seconds")
            print(f"{sum(each.has_packs for each in own):8,} of them with packs")
            for ending, count in Counter(result.ending for result in own).most_common():
                print(f"{count:8,} {ending.replace('capped', f'capped at {cap:,} answers')}")
    seeds = defaultdict(list)
    for result in sorted(result for result in results if result.fault):
        seeds[result.fault].append(f"{result.bot} {result.seed}")
    for fault, games in seeds.items():
        print(f"\n{fault}\n    {len(games)} failed; --replay one of: {', '.join(games[:8])}")


def report_reach(results: list[Result]) -> list[str]:
    """Returns the entries that were never reached."""
    games = Counter(entry for result in results for entry in result.reached)
    shared = reach.shared_challenges(result.standing for result in results)
    missed = [entry for entry in reach.PLAYABLE if not games[entry] and entry not in shared]
    rare = [f"{entry} ({games[entry]})" for entry in reach.PLAYABLE if 0 < games[entry] <= RARE]
    print(f"\nReached {len(reach.PLAYABLE) - len(missed)} of the {len(reach.PLAYABLE)} playable entries.")
    print(f"Never: {', '.join(missed) or 'none'}\nIn few games: {', '.join(rare) or 'none'}")
    return missed


def parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    for bot, count in FULL_SOAK.items():
        parser.add_argument(f"--{bot}", type=int, default=0, metavar="GAMES", help=f"{count} in a full soak")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--workers", type=int, help="one for each core, unless given")
    parser.add_argument("--replay", nargs=2, metavar=("BOT", "SEED"), help="play one game, move by move")
    options = parser.parse_args(arguments)
    if options.replay:
        if options.replay[0] not in FULL_SOAK or not options.replay[1].removeprefix("-").isdecimal():
            parser.error("--replay takes random or commander, and then a whole number")
    elif min(options.random, options.commander) < 0 or not (options.random or options.commander):
        parser.error("give a number of games for --random, --commander or both")
    if options.workers is not None and options.workers < 1:
        parser.error("--workers must be at least 1")
    return options


def main(arguments: list[str] | None = None) -> int:
    options = parse(arguments)
    if options.replay:
        with hang_alarm():
            played = mixture.play(options.replay[0], int(options.replay[1]), narrate=print)
        print(played.game.table.state.ending or "Capped, and still going.")
        return 0
    games = {bot: getattr(options, bot) for bot in FULL_SOAK}
    tasks = schedule(games, options.seed)
    results = soak(tasks, options.workers)
    report_games(results)
    missed = report_reach(results)
    if any(result.fault for result in results):
        return 1
    if len(results) < len(tasks):
        return 130
    return int(bool(missed) and all(games[bot] >= count for bot, count in FULL_SOAK.items()))


if __name__ == "__main__":
    sys.exit(main())
