"""Small generated fights, and some simple policies to compare the tactics with."""

from random import Random

from tests.rules.combat.scenes import ambush
from tests.support import colony, spot
from umbra.bots import tactics
from umbra.model.forces import IMMOBILE, RANGED, TERROR
from umbra.model.spots import BRIDGE, adjacent
from umbra.rules.combat.board import fight, fighting_enemies, troop_gait
from umbra.rules.map.paths import next_steps

HOUSEHOLDS = [("barracks", "marine", 5)] * 4 + [
    ("charging-bay", "robot", 2),
    ("specialised-quarters", "mutant", 3),
]
FITTED = [
    ("airlock", {}),
    ("hydroponics", {}),
    ("corridor", {"security": ["damage", "damage"]}),
    ("corridor", {"security": ["ranged", "reloading"]}),
    ("corridor", {"barrier": "defensive"}),
    ("corridor", {"barrier": "offensive"}),
]


def generated_fight(seed, terror_trait=""):
    """A branching colony of up to twelve spaces, with one or two enemies of about its own STR."""
    rng, game = Random(seed), colony(upkeep=False).shaft(1)
    dug = [spot(0, 1)]
    for _ in range(rng.randint(3, 11)):
        ways = [(a, b) for a in dug for b in adjacent(a) if b.row > 0 and b not in dug]
        here, there = rng.choice(ways[-5:] if rng.random() < 0.6 else ways)
        game.tunnel(here[1:], there[1:])
        dug.append(there)
    *inner, lair = dug
    for at in inner:
        if (roll := rng.random()) < 0.25:
            room, unit, most = rng.choice(HOUSEHOLDS)
            game.room(room, *at[1:]).house(unit, rng.randint(most // 2, most), *at[1:])
        elif roll < 0.55:
            room, fittings = rng.choice(FITTED)
            game.room(room, *at[1:], **fittings)
    army = sum(unit.strength for unit in game.table.state.units.values())
    if terror_trait:
        strength = round(army * rng.uniform(0.8, 2.5))
        return ambush(game, strength, *lair[1:], TERROR, terror_trait, kind="enemy.terror")
    traits = rng.choice([(), (), (RANGED,), (RANGED,), (RANGED, IMMOBILE)])
    strength = round(army * rng.uniform(0.5, 1.5 if traits else 2.5))
    if rng.random() < 0.25:
        return ambush(game, strength // 2, *lair[1:], *traits, also=[(strength // 2, rng.choice((-2, 2)), 0)])
    return ambush(game, strength, *lair[1:], *traits)


def _simple(post_of):
    """Fire if there is a shot, and otherwise walk to a post."""

    def policy(table, prompt):
        legal = [option.id for option in prompt.options]
        if prompt.kind != "combat":
            return tactics.decide(table, prompt)
        moves = [
            f"move:{troop.id}:{there.code}"
            for troop in fight(table).troops
            for there in next_steps(table, troop.at, post_of(table, troop), troop_gait(troop))
        ]
        shots = [answer for answer in legal if answer.startswith("shoot:")]
        return next((answer for answer in shots + moves if answer in legal), "end-round")

    return policy


POLICIES = {
    "hold and fire": _simple(lambda table, troop: troop.at),
    "fall back to the Bridge": _simple(lambda table, troop: BRIDGE),
    "charge": _simple(lambda table, troop: fighting_enemies(table)[0].at),
}


def play_out(game, policy):
    """Whether it wins, and the STR of the units that are left."""
    game = game.copy()
    if game.prompt and game.table.state.combat:
        game.run(lambda prompt: policy(game.table, prompt), lambda state: not state.combat, history=False)
    state = game.table.state
    return not (state.ending or state.enemies), sum(unit.strength for unit in state.units.values())
