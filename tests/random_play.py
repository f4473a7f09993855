"""Seeded random games, checked at every prompt. The tests play a few; scripts/soak.py plays thousands."""

import random

from tests.support import Colony
from umbra import Game, Settings
from umbra.bots import tactics
from umbra.engine.entries import CATALOGUE
from umbra.engine.table import Table
from umbra.rules.charts import RESEARCH
from umbra.rules.connection import connection
from umbra.rules.power import grid

LONGEST_FIGHT = 600
OUTPOST = (
    "hydroponics barracks crew-quarters hydroponics charging-bay fabrication-bay laboratory medbay "
    "specialised-quarters repair-bay zoological-division hydroponics"
)


def start(seed, **settings):
    """A third of games start as printed; the rest start rich, and half of those deep and well armed."""
    rng = random.Random(seed)
    switches = {
        name: rng.random() < 0.08 for name in ("slow_pace", "discard_pile", "swap_sides", "real_deck")
    }
    peaceful = {"combat": rng.random() > 0.1, "upkeep": rng.random() > 0.2}
    game = Colony.new(Settings(**{"seed": seed, **switches, **peaceful, **settings}))
    while game.prompt.kind != "explore":
        game.answer(rng.choice(game.prompt.options).id)
    if seed % 3:
        _enrich(game, rng)
    if seed % 3 == 2:
        _entrench(game, rng)
    return game


def _enrich(game, rng):
    with game.arranging() as table:
        table.state.resources, table.state.funding = rng.randrange(200, 3000), rng.randrange(200, 3000)
        for unit in table.state.units.values():
            unit.strength = rng.choice((5, 60, 400))
    game.knowing(*(row.id for row in RESEARCH.rows[1:13] if rng.random() < 0.5))


def _entrench(game, rng):
    game.shaft(rng.choice((5, 8, 12, 30)))
    for x, slug in enumerate(OUTPOST.split(), 1):
        game.room(slug, x, 2, linked_to=(x - 1, 2))
    for x in range(-1, -9, -1):
        game.room("generator", x, 3, linked_to=(x + 1, 3))
    game.room("motor-pool", 2, 0).room("alien-beacons", -2, 0).room("alien-beacons", -3, 0)
    game.house("marine", 5, 2, 2, strength=rng.choice((5, 200))).house("hacker", 5, 3, 2).house(
        "robot", 2, 5, 2
    )


def choose(game, rng):
    """Any legal answer, but leaning towards those that get somewhere."""
    prompt = game.prompt
    if prompt.kind == "combat" and rng.random() < 0.6:
        return tactics.decide(game.table, prompt)
    if prompt.kind == "orders" and rng.random() < 0.15:
        return "end-turn"
    if prompt.kind == "explore" and rng.random() < 0.5:
        if rng.random() < 0.25 and not game.table.settings.real_deck:
            game.stack([rng.choice(("RJ", "RJ", "BJ", "KC", "KC", "AC", "5S"))])
        return max(prompt.options, key=lambda option: (option.at.row if option.at else 0, rng.random())).id
    return rng.choice(prompt.options).id


def check(game):
    state, prompt = game.table.state, game.prompt
    assert (prompt is None) == bool(state.ending)
    if prompt is None or not state.spaces:
        return
    ids = [option.id for option in prompt.options]
    assert ids and len(ids) == len(set(ids)), prompt
    assert all(option.reason for option in prompt.unavailable)
    assert state.resources >= 0 and state.funding >= 0 and grid(game.table).spare >= 0
    assert state.combat is None or state.combat.round < LONGEST_FIGHT
    assert state.combat is not None or not any(enemy.fighting for enemy in state.enemies)
    assert all(enemy.strength > 0 or prompt.kind != "combat" for enemy in state.enemies)
    assert all(unit.home in state.spaces for unit in state.units.values())
    fresh = Table(state)
    assert grid(fresh) == grid(game.table) and connection(fresh) == connection(game.table), "a stale figure"


def check_save(game):
    loaded = Game.loads(game.dumps())
    assert loaded.prompt == game.prompt
    assert loaded.table.state == game.table.state
    assert loaded.events == game.events


def play(seed, most_answers=400, save_rate=0.05, **settings):
    """Play one game. Returns it, with the ids of the entries that came up."""
    rng = random.Random(f"play {seed}")
    game = start(seed, **settings)
    for _ in range(most_answers):
        if game.prompt is None:
            break
        answer = choose(game, rng)
        before = game.prompt
        game.answer(answer)
        check(game)
        if rng.random() < save_rate:
            check_save(game)
            after = game.table.state
            game.undo()
            assert game.prompt == before
            game.answer(answer)
            assert game.table.state == after, "undo changed the outcome"
    check_save(game)
    return game, {event.entry for event in game.events if event.entry in CATALOGUE}
