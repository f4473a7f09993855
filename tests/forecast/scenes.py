"""Colonies in danger, and colonies that have fallen."""

from tests.support import colony
from umbra.bots import tactics
from umbra.forecast import danger
from umbra.forecast.work import Jobs, finish


def forecast(game, answer):
    return finish(danger.of_dig(danger.Situation.of(game), game.prompt.option(answer), Jobs()))


def auto_fight(game):
    while game.prompt and game.table.state.combat:
        game.answer(tactics.decide(game.table, game.prompt))
    return game


def far_garrison(**settings):
    """375 STR, all but the Bridge's five Marines of it housed at the foot of a long shaft."""
    game = colony(upkeep=False, **settings).shaft(8).tunnel((0, 8), (1, 8))
    return game.room("barracks", 0, 8).house("marine", 5, 0, 8, strength=70)


def hoarder(resources=100, funding=100, **settings):
    """It spends nothing for two turns, and then wakes a Brood mother of 85 STR: five Marines cannot hold."""
    game = colony(resources, funding, **settings)
    return (
        game.explore(0, 1, "2H")
        .play("end-turn")
        .explore(-1, 1, "2H")
        .play("end-turn")
        .explore(1, 1, "3C", dice=[1])
    )
