"""The engine's speed, each figure beside its baseline from the same run. Needs Linux or macOS.

    pip install catanatron==3.2.1
    python benchmarks/engine.py [--quick] [ROW ...]

The rows are: decisions, saves, beds, campaign, workers, start, old. It fails if a figure misses its bound.
`--quick` takes small samples, which show only that it works.
"""

import argparse
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter, process_time
from typing import NamedTuple

from exports import grown

from umbra import Game, Prompt, Settings
from umbra.bots import RandomBot
from umbra.content.core.rooms import BARRACKS
from umbra.content.core.units import MARINE
from umbra.engine.table import Table
from umbra.library import Library
from umbra.model.spots import HOME, Spot
from umbra.rerun import moment_before
from umbra.rules.colony.rooms import place_room
from umbra.rules.colony.units import gain_unit
from umbra.rules.map.terrain import link
from umbra.savefile.record import Record
from umbra.sim import simulate

UMBRA = [sys.executable, "-m", "umbra"]
OPEN_AND_WEIGH = """
import pathlib, re, resource, sys, time
from umbra.library import Library
start = time.perf_counter()
Library(pathlib.Path(sys.argv[1])).open(sys.argv[2])[0].view()
seconds = time.perf_counter() - start
if sys.platform == "darwin":
    print(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
else:  # On Linux, getrusage would count the parent's memory too.
    status = pathlib.Path("/proc/self/status").read_text()
    print(seconds, 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", status)[1]))
"""


class Row(NamedTuple):
    measure: str
    figure: float
    unit: str
    bound: float
    beside: str

    @property
    def is_met(self) -> bool:
        """A ratio must reach its bound, and anything else stay under it."""
        return self.figure >= self.bound if self.unit == "×" else self.figure <= self.bound

    def __str__(self) -> str:
        miss = "" if self.is_met else f", which misses {self.bound:g}"
        return f"| {self.measure} | {self.figure:.2f} {self.unit}{miss} | {self.beside} |"


def timed(act: Callable[..., object], *arguments: object, clock: Callable[[], float] = perf_counter) -> float:
    start = clock()
    act(*arguments)
    return clock() - start


def catanatron_game(seed: int) -> int:
    import catanatron

    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def simulated_games(seed: int) -> int:
    return simulate(Settings(seed=10 * seed), 10, bot="random").summary()["decisions"]


def answered_game(seed: int) -> int:
    game, chance = Game.new(Settings(seed=seed)), random.Random(seed)
    while game.prompt:
        game.answer(chance.choice(game.prompt.options).id)
    return len(game.record.answers)


def shares_with_a_choice() -> tuple[float, float]:
    """For Catanatron and then for UMBRA, the share of random decisions that have more than one option."""
    import catanatron

    theirs, ours = [], []

    class Counting(catanatron.RandomPlayer):
        def decide(self, game: object, playable_actions: list[object]) -> object:
            theirs.append(len(playable_actions) > 1)
            return super().decide(game, playable_actions)

    class CountingBot(RandomBot):
        def decide(self, table: Table, prompt: Prompt) -> str:
            ours.append(len(prompt.options) > 1)
            return super().decide(table, prompt)

    for seed in range(1, 21):
        catanatron.Game([Counting(colour) for colour in catanatron.Color], seed=seed).play()
    simulate(Settings(seed=1), 200, bot=CountingBot)
    return fmean(theirs), fmean(ours)


def decisions(scale: float) -> Iterator[Row]:
    """Only decisions with a choice count. The three take turns, so that a busy spell slows them alike."""
    players = (catanatron_game, simulated_games, answered_game)
    made, spent = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    for play in players:
        play(1)
    for seed in count(2):
        play = min(players, key=spent.__getitem__)
        if spent[play] > 10 * scale:
            break
        start = process_time()
        made[play] += play(seed)
        spent[play] += process_time() - start
    theirs, inline, answered = (made[play] / spent[play] for play in players)
    their_share, our_share = shares_with_a_choice()
    for measure, rate, bound in (
        ("The `random` bot in `simulate`", inline, 0.8),
        ("Random play through `Game.answer`", answered, 0.3),
    ):
        ours, baseline = rate * our_share, theirs * their_share
        beside = f"{ours:,.0f} against Catanatron's {baseline:,.0f} decisions a second"
        yield Row(measure, ours / baseline, "×", bound, beside)


@cache
def colony_of(spaces: int) -> Game:
    return grown(spaces)


def percentile_95(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=20)[-1]


def answers_with_saves(game: Game, answers: int, folder: Path) -> Iterator[float]:
    chance = random.Random(1)
    with Library(folder) as library:
        colony = library.create(game)
        game, revision = library.open(colony)
        while game.prompt and (answers := answers - 1) >= 0:
            options = [option.id for option in game.prompt.options if option.id != "retire"]
            answer = "end-turn" if "end-turn" in options and chance.random() < 0.3 else chance.choice(options)
            start = perf_counter()
            game.answer(answer)
            revision = library.save(colony, game, revision)
            yield perf_counter() - start


def bare_commits(commits: int, folder: Path) -> Iterator[float]:
    with closing(sqlite3.connect(folder / "bare.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (x)")
        for _ in range(commits):
            yield timed(db.execute, "INSERT INTO t VALUES (zeroblob(4096))")


def saves(scale: float) -> Iterator[Row]:
    answers = max(int(300 * scale), 20)
    for spaces, bound in ((150, 8), (1500, 40)):
        with tempfile.TemporaryDirectory() as folder:
            ours = percentile_95(list(answers_with_saves(colony_of(spaces), answers, Path(folder))))
            bare = percentile_95(list(bare_commits(answers, Path(folder))))
        measure = f"`answer` with its save at {spaces:,} spaces, 95th percentile"
        yield Row(measure, ours, "ms", bound, f"a bare SQLite commit: {bare:.2f} ms")


def full_house(units: int) -> Game:
    """A colony at its orders, in which Marines fill every bed."""
    game = Game.new(Settings(seed=1, planet="goldilocks", upkeep=False))
    game.stack(cards=["2H"])
    game.answer("explore:0,1")
    table = Table(game.record.now.state())
    table.state.units.clear()
    for depth in range(1, units // BARRACKS.beds + 1):
        room = place_room(table, Spot(HOME, 0, depth), BARRACKS)
        link(table, room.at, room.at.above)
        for _ in range(BARRACKS.beds):
            gain_unit(table, MARINE, home=room.at)
    return Game(Record(moment_before(table.state, 0, 0), [], [], [], game.record.journal))


def beds(scale: float) -> Iterator[Row]:
    tries = range(max(int(40 * scale), 3))
    few, many = (
        1000 * min(timed(game.copy, clock=process_time) for _ in tries) for game in map(full_house, (85, 850))
    )
    beside = f"at 85 units: {few:.2f} ms"
    yield Row("The orders prompt with every bed taken, at 850 units", many, "ms", 15 * few, beside)


def campaign(scale: float) -> Iterator[Row]:
    seeds = range(1, max(int(41 * scale), 3) + 1)
    ours = [timed(simulate, Settings.short_campaign(seed=seed), 1, clock=process_time) for seed in seeds]
    theirs = [timed(catanatron_game, seed, clock=process_time) for seed in seeds]
    beside = f"a random game of Catanatron: {median(theirs):.2f} s"
    yield Row(f"A commander's Short campaign, median of {len(seeds)}", median(ours), "s", 3, beside)


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def workers(scale: float) -> Iterator[Row]:
    games = int(2000 * scale)
    command = [*UMBRA, "simulate", "--bot", "random", "--games", str(games), "--workers"]
    one, two = (timed(run, *command, number) for number in "12")
    yield Row(
        "Two workers against one", one / two, "×", 1.7, f"{games:,} games: {two:.1f} s against {one:.1f} s"
    )


def first_page(folder: str) -> float:
    began = perf_counter()
    command = [*UMBRA, "--no-browser", "--port", "0", "--data-dir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", "/")
                page = connection.getresponse()
                if not page.read() or page.status != 200:
                    raise SystemExit(f"The first page came back as {page.status}.")
            return perf_counter() - began
        finally:
            server.terminate()


def start(scale: float) -> Iterator[Row]:
    tries = range(max(int(5 * scale), 1))
    with tempfile.TemporaryDirectory() as folder:
        ours = median(first_page(folder) for _ in tries)
    bare = median(timed(run, sys.executable, "-c", "import starlette.applications, uvicorn") for _ in tries)
    yield Row("`umbra` to its first page", ours, "s", 1.5, f"importing Starlette and uvicorn: {bare:.2f} s")


def stored(game: Game) -> tuple[float, float, float]:
    """Megabytes on disk; and, in a new process, the seconds and the megabytes of memory to open it."""
    with tempfile.TemporaryDirectory() as folder:
        with Library(Path(folder)) as library:
            colony = library.create(game)
        seconds, memory = map(float, run(sys.executable, "-c", OPEN_AND_WEIGH, folder, colony).split())
        return sum(file.stat().st_size for file in Path(folder).iterdir()) / 1e6, seconds, memory / 1e6


def old(scale: float) -> Iterator[Row]:
    game = colony_of(1500).copy()
    game.run(
        lambda prompt: next(option.id for option in prompt.options if option.id != "retire"),
        lambda state: state.turn >= 1000,
    )
    measures = (("on disk", "MB", 30), ("opening", "s", 0.5), ("memory", "MB", 200))
    figures = zip(measures, stored(game), stored(Game.new(Settings(seed=1))), strict=True)
    for (measure, unit, bound), ours, new in figures:
        name = f"A colony of {game.table.state.turn:,} turns with its undo history: {measure}"
        yield Row(name, ours, unit, bound, f"a new colony: {new:.2f} {unit}")


def main() -> int:
    known = {rows.__name__: rows for rows in (decisions, saves, beds, campaign, workers, start, old)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("rows", nargs="*", metavar="ROW")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in known]:
        parser.error(f"there is no row called {unknown[0]}")
    print("| Measure | Figure | Beside it |\n|---|---|---|")
    missed = False
    for name in arguments.rows or known:
        for row in known[name](0.05 if arguments.quick else 1):
            print(row, flush=True)
            missed |= not row.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
