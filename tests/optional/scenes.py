"""Scenes that the optional rules' tests share."""

from tests.support import colony
from umbra.content.core.challenges import progress
from umbra.content.core.terraformers import TERRAFORMERS

ALL_NINE = tuple(entry.slug for entry in TERRAFORMERS)
HARMLESS_ANOMALY = "3H"  # Gravity shift.


def champions(game, strength=2000):
    """Make the Marines strong enough to shoot anything dead as it comes."""
    with game.arranging() as table:
        for unit in table.state.units.values():
            unit.strength = strength
    return game


def in_layer(number, depth=3, **settings):
    """A colony dug to depth 6, whose newest layer is that far down the list and starts at `depth`."""
    game = colony(**{"resources": 500, "funding": 500, "layers": True, **settings}).shaft(6)
    for x in range(1, number + 1):
        game.explore(x, depth, "KC", HARMLESS_ANOMALY, *["3S"] * (x == 6)).play("end-turn")
    return game


def with_hackers(game, count=1):
    return game.room("hydroponics", -4, 0).room("crew-quarters", 2, 0).house("hacker", count, 2, 0)


def hack(game, x, row, *cards, dice=()):
    """Find a probe, and get in."""
    return game.explore(x, row, "5S").play("yes", cards=cards, dice=[2, *dice])


def pass_turns(game, count, cards=(), dice=()):
    """Dig along the surface, and end each turn. The last turn's end gets the cards and dice."""
    for left in range(count, 0, -1):
        game.play(next(way for way in game.legal if way.endswith(",0")), cards=["2H"])
        game.play("end-turn", cards=cards if left == 1 else (), dice=dice if left == 1 else ())
    return game


def shoot_it_out(game):
    while game.prompt and game.prompt.kind == "combat":
        game.answer(next((order for order in game.legal if order.startswith("shoot:")), "end-round"))
    return game


def find_gambit(game, x=-1, row=2):
    return game.explore(x, row, "RJ", "KH", "QS")


def standing(game, slug):
    return next(result for result in progress(game.table.state) if result.id == f"challenge.{slug}")


def told(game, kind):
    return [event for event in game.events if event.kind == kind]
