"""Measure what a pack does to the Short campaign, and how much of it is met.

    python benchmarks/packs.py [FILE] [--games N] [--seed N] [--workers N]

The commander plays the same seeds with the pack and without. It fails if its wins leave the range that
the campaign is tuned to. The figures depend on the seeds alone.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from umbra import Game, Pack, Settings
from umbra.bots import Commander
from umbra.bots.base import decider
from umbra.bots.loading import make_bot
from umbra.packs import shipped_packs
from umbra.sim.report import Rate

MAX_TURNS = 200
LEAST_WINS, MOST_WINS = 0.65, 0.9
_MEETINGS = ("entry", "room", "recruit", "unit", "enemy")


class Played(NamedTuple):
    won: bool
    turns: int
    met: set[str]
    choices: list[tuple[str, str]]  # Each an entry, and the option taken.


def play(settings: Settings) -> Played:
    game = Game.new(settings)
    bot = decider(make_bot(Commander, settings.seed), game)
    game.run(bot, lambda state: state.turn > MAX_TURNS or state.gambit_turn > 0, history=False)
    state, catalogue = game.table.state, game.table.catalogue
    events = [event for event in game.events if event.entry and catalogue[event.entry].from_pack]
    met = {event.entry for event in events if event.kind in _MEETINGS}
    choices = [(event.entry, event.name) for event in events if event.kind == "chose"]
    return Played(state.gambit_turn > 0, state.turn, met, choices)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path, nargs="?", help="the game's own pack by default")
    parser.add_argument("--games", type=int, default=200, help="with the pack, and again without")
    parser.add_argument("--seed", type=int, default=60_001, help="the first")
    parser.add_argument("--workers", type=int, help="all cores by default")
    flags = parser.parse_args()
    pack = Pack.loads(flags.file.read_bytes()) if flags.file else shipped_packs()[0]
    seeds = range(flags.seed, flags.seed + flags.games)
    with ProcessPoolExecutor(flags.workers) as pool:
        for title, packs in (("Without it", ()), (pack.name, (pack,))):
            games = [*pool.map(play, [Settings.short_campaign(seed=seed, packs=packs) for seed in seeds])]
            wins = Rate.of(sum(game.won for game in games), len(games))
            print(f"{title}: {wins.wins} wins, {wins}; median {median(game.turns for game in games)} turns")
    print(f"The median game meets {median(len(game.met) for game in games)} of {len(pack.entries)} entries.")
    for entry in pack.entries:
        taken = Counter(label for game in games for asked, label in game.choices if asked == entry.id)
        choices = "; ".join(f"{label} {times}" for label, times in taken.most_common())
        print(f"{sum(entry.id in game.met for game in games):5} games  {entry.name:22}{choices}")
    sys.exit(not LEAST_WINS <= wins.rate <= MOST_WINS)


if __name__ == "__main__":
    main()
