import pytest

from tests.optional.scenes import told
from tests.support import colony
from umbra.content.core.looks import SPECIES, look_of, species_of

FINDS = {
    "4C": ["Tentacled orbs", "Four-armed cave folk", "Giant blue rats", "Glowing insects"],
    "QC": ["Asteroid worm", "Space invader octopus", "World turtle hatchling", "Living stone"],
    "3C": ["Wasp larva", "Tiny people", "Chest-breaker", "Brain bug"],
    "2S": ["Tesla coil", "Laser turret", "Spiderbot hive", "Bone teleporter"],
    "7S": ["Gremlin mob", "Carnivorous plants", "Six-legged tiger", "Disgruntled technician"],
}


def meet(card, seed):
    game = colony(seed=seed).shaft(3).explore(1, 3, card, dice=[2 if card == "3C" else 1])
    return game.play(game.legal[0]) if game.prompt.kind == "place" else game


@pytest.mark.parametrize("card", FINDS)
def test_a_creature_is_met_by_the_name_of_one_of_its_four_looks_in_the_books_order(card):
    met = {}
    for seed in range(24):
        game = meet(card, seed)
        (enemy,) = game.table.state.enemies
        met[enemy.look] = enemy.name
        assert [event.entry for event in told(game, "look")] == [look_of(enemy).id]
    assert met == dict(enumerate(FINDS[card]))


def test_a_look_uses_no_card_and_no_die():
    assert meet("QC", 3).table.state.chance.counters == {}


def test_raiders_are_of_the_same_species_as_their_ship():
    seen = set()
    for seed in range(12):
        game = colony(seed=seed).explore(0, 1, "AC", "8H")
        state = game.table.state
        species = species_of(state, state.ships[0])
        assert species_of(state, state.enemies[0]) is species
        assert [event.entry for event in told(game, "look")] == [species.id]
        seen.add(species)
    assert len(SPECIES) == 13 and len(seen) > 3


def test_mercenaries_have_a_species_but_marines_and_beasts_do_not():
    state = meet("QC", 1).table.state
    assert species_of(state, state.enemies[0]) is None
    state = colony().house("alien-mercenary", 1, 0, 0).table.state
    marine, *_, mercenary = state.units.values()
    assert species_of(state, marine) is None and species_of(state, mercenary) in SPECIES
