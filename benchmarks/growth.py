"""How a save grows with the turns. It fails if ten times the turns cost more than 15 times the bytes.

python benchmarks/growth.py [--turns 100] [digging] [commander]
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time

from umbra import Game, Prompt, Settings
from umbra.bots import Commander
from umbra.library import Library
from umbra.library.forks import fork
from umbra.story.replay import table_at

MOST = 15
DEEPEST = 22  # Well above the Collector, whose defeat would end the game.
BY_PROMPTS = 21  # Turns at the end that are played through `answer`, so that undo holds their every prompt.


def dig(game: Game, turns: int) -> None:
    while game.prompt and game.table.state.turn < turns:
        ids = [option.id for option in game.prompt.options if option.id != "retire"]
        game.answer("end-turn" if "end-turn" in ids else ids[0])


def command(game: Game, turns: int) -> None:
    bot = Commander(random.Random(1))

    def decide(prompt: Prompt) -> str:
        answer = "play-on" if prompt.kind == "victory" else bot.decide(game.table, prompt)
        if prompt.kind == "explore" and (at := prompt.find(answer)[1].at) and at.depth > DEEPEST:
            return min(prompt.options, key=lambda option: option.at.depth if option.at else DEEPEST).id
        return answer

    game.run(decide, lambda state: state.turn >= turns - BY_PROMPTS)
    while game.prompt and game.table.state.turn < turns:
        game.answer(decide(game.prompt))


def milliseconds(act: Callable[[], object]) -> str:
    start = process_time()
    act()
    return f"{1000 * (process_time() - start):.0f}"


def measure(name: str, game: Game) -> tuple[int, int]:
    """Prints a row, and returns the bytes of the file and of the library."""
    data, turn = game.dumps(), game.table.state.turn
    with tempfile.TemporaryDirectory() as folder:
        with Library(Path(folder)) as library:
            colony = library.create(game)
            times = [milliseconds(lambda: library.open(colony))]
            opened, _ = library.open(colony)
        stored = library.path.stat().st_size
    sample = range(1, turn, max(turn // 10, 1))
    for act in (fork, table_at):
        times.append(max((milliseconds(lambda at=at, act=act: act(opened, at)) for at in sample), key=int))
    times.append(milliseconds(opened.undo))
    print("|", " | ".join([name, f"{turn:,}", f"{len(data):,}", f"{stored:,}", *times]), "|", flush=True)
    return len(data), stored


def main() -> int:
    players = {"digging": dig, "commander": command}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100)
    parser.add_argument("players", nargs="*", default=list(players))
    arguments = parser.parse_args()
    print("| Play | Turns | File, bytes | Library, bytes | Open, ms | Fork, ms | Replay, ms | Undo, ms |")
    print("|---" * 8 + "|")
    missed = False
    for name in arguments.players:
        # Without combat, so that the colony is sure to last.
        game = Game.new(Settings(seed=1, planet="goldilocks", combat=False, upkeep=name == "commander"))
        sizes = []
        for turns in (arguments.turns, 10 * arguments.turns):
            players[name](game, turns)
            if game.prompt is None:
                sys.exit(f"The colony ended on turn {game.table.state.turn}.")
            sizes.append(measure(name, game))
        ratios = [large / small for small, large in zip(*sizes, strict=True)]
        print(f"| {name} | 10× | {ratios[0]:.1f}× | {ratios[1]:.1f}× | | | | |")
        missed |= max(ratios) > MOST
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
