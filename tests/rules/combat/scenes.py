"""Short ways to stage a fight and to command it."""

from tests.support import colony, spot
from umbra.engine.agenda import pack
from umbra.model.forces import Enemy
from umbra.rules.combat.start import begin
from umbra.rules.map.terrain import passage_between


def ambush(game, strength, x, row, *traits, kind="enemy.clone-horde", dice=(), also=()):
    """Start a combat with an enemy of exactly that STR. `also` lists more, as (STR, x, row)."""
    game.stack(dice=dice)
    with game.arranging() as table:
        enemies = [
            Enemy(table.state.next_id(), kind, "Foe", spot(*at), full, full, spot(*at), traits=list(traits))
            for full, *at in [(strength, x, row), *also]
        ]
        table.state.agenda.insert(0, pack(begin, enemies))
    return game


def unguarded(**settings):
    """A colony without its starting Marines."""
    game = colony(**settings)
    with game.arranging() as table:
        table.state.units.clear()
    return game


def guardroom(depth=6, row=2, **fittings):
    """A shaft under the Bridge and its five Marines, with one fitted Corridor in it."""
    return colony().shaft(depth).room("corridor", 0, row, **fittings)


def hide(game, here, there):
    """Make a link a Secret Passage."""
    with game.arranging() as table:
        table.state.passages.append(passage_between(spot(*here), spot(*there)))
    return game


def move(game, slug, x, row, dice=()):
    return game.play(f"move:{game.troop(slug)['id']}:{x},{row}", dice=dice)


def shots(game):
    return [answer for answer in game.legal if answer.startswith("shoot:")]


def shoot(game):
    return game.play(shots(game)[0])


def told(game, kind):
    return [event for event in game.events if event.kind == kind]


def rounds_fought(game):
    return told(game, "combat-over")[-1].amount
