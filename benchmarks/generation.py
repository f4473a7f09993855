"""Generated colonies: how alike they are, whether each reaches its state, and the time to an adventure.

python benchmarks/generation.py [footprint] [states] [adventure] [--colonies N]

It fails if a figure is out of its range.
"""

import argparse
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean, median

from starlette.testclient import TestClient

from umbra import Game, Settings
from umbra.bots import Commander
from umbra.bots.base import decider
from umbra.library import Library
from umbra.sim import generate
from umbra.web.app import create_app
from umbra.web.server.export_processes import start_in_process

STATES = ("thriving", "besieged", "derelict")
PLANETS = ("barren-rock", "extreme-climate", "inhabited", "goldilocks")
TURNS = 50
MOST_SHARED, MOST_SECONDS = 0.30, 10


def commanded(seed: int) -> Game:
    game = Game.new(Settings(seed=seed))
    game.run(decider(Commander(), game), lambda state: state.turn > TURNS, history=False)
    return game


def shared(games: list[Game], rooms_only: bool) -> float:
    """The mean, over every pair, of the spaces in both as a share of the spaces in either."""
    prints = [
        {at for at, space in game.table.state.spaces.items() if space.room or not rooms_only}
        for game in games
    ]
    return mean(len(a & b) / len(a | b) for a, b in combinations(prints, 2))


def footprint(colonies: int) -> bool:
    seeds = range(1, colonies + 1)
    built = [generate(Settings(seed=seed), TURNS) for seed in seeds]
    standing = [game for game in map(commanded, seeds) if game.prompt]
    for label, games in (("The commander", standing), ("Generated", built), ("One character", built[::5])):
        print(f"{label}: {shared(games, False):.0%} of spaces, {shared(games, True):.0%} of rooms")
    return shared(built, False) < MOST_SHARED


def is_in_state(game: Game, state: str, turns: int) -> bool:
    view = game.view()
    if state == "derelict":
        return view["outcome"] == "fallen" and bool(view["enemies"]) and view["turn"] > turns
    is_alive = game.prompt is not None and bool(view["units"])
    return is_alive and view["turn"] > turns and bool(view["enemies"]) == (state == "besieged")


def states(colonies: int) -> bool:
    """Over random seeds, planets, sizes and kinds of Cyberspace."""
    rng, missed = Random(1), 0
    for state in STATES:
        seconds, more = [], []
        for _ in range(colonies):
            cyberspace = rng.choice(("off", "off", "ad-hoc", "real-time"))
            settings = Settings(seed=rng.randrange(10**6), planet=rng.choice(PLANETS), cyberspace=cyberspace)
            turns, began = rng.choice((0, 1, 5, 10, 25, 25, 50, 100)), time.process_time()
            try:
                game = generate(settings, turns, state=state)
                problem = "" if is_in_state(game, state, turns) else "It is in another state."
                more.append(game.view()["turn"] - turns)
            except ValueError as error:
                problem = str(error)
            seconds.append(time.process_time() - began)
            if problem:
                missed += 1
                print(f"  {turns} turns of {settings.seed, settings.planet, cyberspace}: {problem}")
        print(
            f"{state}: {median(seconds):.1f} s of processor, at most {max(seconds):.1f}; "
            f"{median(more):.0f} turns past its growth, at most {max(more)}"
        )
    print(f"{missed} of {colonies * len(STATES)} missed their state")
    return not missed


def adventure(colonies: int) -> bool:
    """As the page does it: the form, the chronicle that it leads to, and the export in its own process."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        client = TestClient(create_app(library, start_export=start_in_process))
        for seed in range(1, colonies // 2 + 1):
            began = time.perf_counter()
            form = {"seed": str(seed), "state": STATES[seed % 3], "turns": str(TURNS)}
            colony = client.post("/generate", data=form).url.path.removesuffix("/chronicle")
            wanted = {"format": "pdf", "layout": "adventure"}
            address = client.post(f"{colony}/exports", json=wanted).json()["address"]
            while not ((job := client.get(address).json())["file"] or job["problem"]):
                time.sleep(0.25)
            assert client.get(f"{address}/file").content.startswith(b"%PDF"), job["problem"]
            seconds.append(time.perf_counter() - began)
    print(f"Home page to adventure: {median(seconds):.1f} s, at most {max(seconds):.1f} ({len(seconds)})")
    return max(seconds) < MOST_SECONDS


if __name__ == "__main__":
    parts = {part.__name__: part for part in (footprint, states, adventure)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--colonies", type=int, default=30)
    asked = parser.parse_args()
    passed = [parts[name](asked.colonies) for name in asked.parts or parts]
    sys.exit(not all(passed))
