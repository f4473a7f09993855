"""One simulated game."""

from typing import Literal

from msgspec import Struct

from umbra.bots.base import Bot, decider
from umbra.bots.loading import find_bot, make_bot
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.game import Game
from umbra.model.settings import Settings
from umbra.model.spots import BRIDGE, HOME
from umbra.rules.exploration.terrors import FORGOTTEN_TERROR
from umbra.rules.map.terrain import deepest

MOST_DECISIONS_A_TURN = 50_000

Ending = Literal["gambit", "collector", "fallen", "unfinished", "error"]


class Result(Struct, frozen=True):
    seed: int
    outcome: Ending
    planet: str = ""
    terraformers: tuple[str, ...] = ()
    turns: int = 0
    depth: int = 0
    decisions: int = 0
    gambit_turn: int = 0  # 0 if it was never found.
    cause: str = ""  # What ended the colony, or the exception that ended the game.
    terrors: int = 0  # How many it fought.


class Runner(Struct, frozen=True):
    """How games are to be played. It can be pickled, and so sent to a worker."""

    bot: str | type[Bot]
    max_turns: int
    play_on: bool

    def play_all(self, games: list[Settings]) -> list[Result]:
        return [self.play(settings) for settings in games]

    def play(self, settings: Settings) -> Result:
        try:
            return self._play(settings)
        except Exception as error:
            return failure(settings, error)

    def _play(self, settings: Settings) -> Result:
        game = Game.new(settings)
        bot = decider(
            make_bot(find_bot(self.bot) if isinstance(self.bot, str) else self.bot, settings.seed), game
        )
        turn = asked = 0

        def decide(prompt: Prompt) -> str:
            nonlocal turn, asked
            now = game.table.state.turn
            turn, asked = now, asked + 1 if now == turn else 1
            if asked > MOST_DECISIONS_A_TURN:
                raise RuntimeError(f"turn {turn} did not end after {MOST_DECISIONS_A_TURN:,} decisions")
            if prompt.kind == "victory":
                return "play-on" if self.play_on else "retire"
            return bot(prompt)

        game.run(decide, lambda state: state.turn > self.max_turns, history=False)
        state = game.table.state
        return Result(
            settings.seed,
            state.outcome or "unfinished",
            game.table.catalogue[state.sites[HOME].planet].slug,
            settings.terraformers,
            min(state.turn, self.max_turns),
            deepest(game.table),
            len(game.record.answers),
            state.gambit_turn,
            _cause_of_death(game.table) if state.outcome == "fallen" else "",
            len({e.who for e in game.events if e.kind == "enemy" and e.entry == FORGOTTEN_TERROR.id}),
        )


def failure(settings: Settings, error: BaseException) -> Result:
    cause = f"{type(error).__name__}: {error}"
    return Result(settings.seed, "error", terraformers=settings.terraformers, cause=cause)


def _cause_of_death(table: Table) -> str:
    """The kind of enemy on the Bridge, since every Terror has a name of its own."""
    takers = (enemy for enemy in table.state.enemies if BRIDGE in enemy.spots)
    return next((table.catalogue.name_of(enemy.kind) for enemy in takers), table.state.ending)
