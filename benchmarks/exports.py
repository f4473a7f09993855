"""Time every export of a small and a large colony, as whole runs of `umbra export`. Needs Linux or macOS.

    python benchmarks/exports.py [FILE.umbra ...]

With no files it plays its own two colonies, which takes a minute or two. It fails if a bound is passed.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from umbra import Game, Settings
from umbra.engine.prompts import Option, Prompt

SMALL, LARGE = 150, 1500
SECONDS = {SMALL: 3, LARGE: 30}
MEGABYTES = 1000
DEEPEST = 24  # Clear of the Collector, whose death would end the game.
EXPORTS = ["svg", "png", "pdf --layout poster", "pdf --layout tiles", "pdf", "html", "md", "dd2vtt"]
EXPORTS += [f"{ending} --layout adventure" for ending in ("pdf", "html", "md")]


def grown(spaces: int) -> Game:
    """A rich colony at peace that digs outwards and builds at random, so that it has a history to tell."""
    riches = {"setup.supplies": {"resources": 10_000, "funding": 10_000}}
    game = Game.new(Settings(seed=1, planet="goldilocks", combat=False, upkeep=False, house_rules=riches))
    chance = random.Random(1)

    def distance(option: Option) -> float:
        at = option.at
        if at is None or not 1 <= at.row <= DEEPEST or at.site != "home":
            return 1e9
        return max(abs(at.x), at.row) + 4 * chance.random()

    def decide(prompt: Prompt) -> str:
        ids = [option.id for option in prompt.options]
        if prompt.kind == "explore":
            return min(prompt.options, key=distance).id
        if prompt.kind == "orders":
            builds = [option for option in ids if option.startswith("build:")]
            return chance.choice(builds) if builds and chance.random() < 0.6 else "end-turn"
        return chance.choice([option for option in ids if option not in ("cancel", "retire")] or ids)

    game.run(decide, lambda state: len(state.spaces) >= spaces)
    if game.prompt is None:
        raise SystemExit(f"The colony ended before it had {spaces:,} spaces: {game.table.state.ending}")
    return game


def measure(colony: Path, export: str, folder: Path) -> tuple[float, float, float, float]:
    """Seconds of processor and of clock, and megabytes of memory and of output."""
    ending, *flags = export.split()
    command = [sys.executable, "-m", "umbra", "export", str(colony), "--out", str(folder / f"out.{ending}")]
    start = time.perf_counter()
    process = subprocess.Popen([*command, *flags], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    clock = time.perf_counter() - start
    if status:
        raise SystemExit(f"This failed: {' '.join(command + flags)}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    size = sum(file.stat().st_size for file in folder.iterdir())
    return usage.ru_utime + usage.ru_stime, clock, memory / 1e6, size / 1e6


def report(colony: Path) -> bool:
    state = Game.loads(colony.read_bytes()).table.state
    bound = SECONDS[SMALL if len(state.spaces) < 1.2 * SMALL else LARGE]
    print(f"\n{len(state.spaces):,} spaces, {state.turn:,} turns: within {bound} s and {MEGABYTES:,} MB")
    print(f"{'':24} {'CPU s':>6} {'clock s':>8} {'peak MB':>8} {'file MB':>8}")
    passed = True
    for export in EXPORTS:
        with tempfile.TemporaryDirectory() as folder:
            cpu, clock, memory, size = measure(colony, export, Path(folder))
        within = cpu <= bound and memory <= MEGABYTES
        passed &= within
        print(
            f"{export:24} {cpu:6.1f} {clock:8.1f} {memory:8.0f} {size:8.1f}{'' if within else '  TOO MUCH'}"
        )
    return passed


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        colonies = [Path(name) for name in sys.argv[1:]]
        for spaces in () if colonies else (SMALL, LARGE):
            colonies.append(Path(folder) / f"{spaces}.umbra")
            colonies[-1].write_bytes(grown(spaces).dumps())
        results = [report(colony) for colony in colonies]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
