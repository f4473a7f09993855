"""Games to save, whatever the rules ask, and ways to tamper with them."""

import random

from msgspec.structs import replace

from umbra import Game, Settings
from umbra.savefile.record import compress, encode_state


def tampered(moment, change):
    state = moment.state()
    change(state)
    return replace(moment, snapshot=compress(encode_state(state)), chance=state.chance)


def rich_game(seed=1, name="Tycho", **settings):
    record = Game.new(Settings(seed=seed, planet="goldilocks", **settings), name).record

    def enrich(state):
        state.resources = state.funding = 3000

    record.now = tampered(record.now, enrich)
    return Game(record)


def move(game, luck):
    """One random answer; or one undo, if the game is over."""
    if game.prompt is None:
        game.undo()
        return
    ids = [option.id for option in game.prompt.options]
    game.answer("end-turn" if "end-turn" in ids and luck.random() < 0.3 else luck.choice(ids))


def played(moves, seed=1, **settings):
    game, luck = rich_game(seed, **settings), random.Random(seed)
    for _ in range(moves):
        move(game, luck)
    return game


def played_until(wanted):
    for seed in range(200):
        game, luck = rich_game(seed), random.Random(seed)
        for _ in range(300):
            move(game, luck)
            if game.prompt and wanted(game.record.now.state()):
                return game
    raise AssertionError("random play never got there")


def peaceful(turns):
    """A long history, from a colony that only explores."""
    game = rich_game(combat=False, upkeep=False)

    def decide(prompt):
        ids = [option.id for option in prompt.options]
        return "end-turn" if "end-turn" in ids else ids[0]

    while game.table.state.turn < turns:
        assert game.prompt, game.table.state.ending
        game.answer(decide(game.prompt))
    return game
