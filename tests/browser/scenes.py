"""Colonies that several of the browser tests open."""

from tests.support import colony, spot


def fresh(*cards, **settings):
    game = colony(**settings).play(cards=cards)
    game.record.journal.name = "Tallow Deep"
    return game


def brood_mother():
    """STR 90, two spaces below the five Marines on the Bridge, and within their range."""
    return fresh().shaft(1).explore(0, 2, "3C", dice=[1])


def terror():
    """A Prisoner, Acidic and a Vacuum, two spaces along from a Barracks."""
    game = fresh().shaft(5).room("barracks", 0, 5).house("marine", 5, 0, 5).tunnel((0, 5), (1, 5))
    return game.explore(2, 5, "BJ", "JH", "6S", "AH")


def fifteen_troops():
    """The Bridge's Marines and fourteen Barracks, with a Brood Mother twenty spaces below the nearest."""
    game = fresh().shaft(20).room("generator", 2, 0).room("generator", -2, 0).room("barracks", 0, 1)
    game.house("marine", 3, 0, 1)
    for x in range(1, 14):
        game.room("barracks", x, 1, linked_to=(x - 1, 1)).house("marine", 3, x, 1)
    for x in range(3, 8):
        game.room("hydroponics", x, 0).room("generator", -x, 0)
    return game.explore(0, 21, "3C", dice=[1])


def beyond_reach():
    """The orders of a turn, with a Lair's creature at large beyond a pool of lava."""
    game = fresh().shaft(6).explore(0, 7, "QC", dice=[1])
    while game.prompt.kind != "orders":
        game.answer("withdraw" if "withdraw" in game.legal else game.legal[0])
    with game.arranging() as table:
        table.state.spaces[spot(0, 3)].liquid = "lava"
    return game
