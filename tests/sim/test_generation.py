from itertools import combinations
from statistics import mean

import pytest

from umbra import Game, Settings
from umbra.bots.builder.characters import character_of
from umbra.sim import generate

TURNS = 30


@pytest.fixture(scope="module")
def colonies():
    """One of each character."""
    return {character_of(seed).name: generate(Settings(seed=seed), TURNS) for seed in range(20, 25)}


def spaces(game):
    return {(space["x"], space["row"]) for space in game.view()["spaces"]}


def assert_was_played(game):
    """Every turn is there once, and nothing was stacked, overridden or given up."""
    state = game.table.state
    assert [event.amount for event in game.events if event.kind == "turn"] == list(range(1, state.turn + 1))
    assert not (state.overrides or state.chance.cards or state.chance.dice)
    assert "abandon" not in game.record.answers
    assert Game.loads(game.dumps()).view() == game.view()


def test_colonies_share_under_three_tenths_of_their_footprint(colonies):
    pairs = combinations(map(spaces, colonies.values()), 2)
    assert mean(len(a & b) / len(a | b) for a, b in pairs) < 0.3


def test_the_shaft_is_the_deepest_and_the_town_the_most_in_the_open(colonies):
    def outdoor_rooms(name):
        return sum(space["row"] <= 0 and bool(space["room"]) for space in colonies[name].view()["spaces"])

    assert len(colonies) == 5
    assert max(colonies, key=lambda name: max(row for _, row in spaces(colonies[name]))) == "deep shaft"
    assert max(colonies, key=outdoor_rooms) == "surface town"


def test_a_thriving_colony_has_people_and_no_enemy(colonies):
    for game in colonies.values():
        assert (game.view()["turn"], game.view()["enemies"]) == (TURNS + 1, [])
        assert game.prompt and game.view()["units"]


@pytest.mark.parametrize(("seed", "turns", "cyberspace"), [(4, TURNS, "off"), (7, 1, "real-time")])
def test_a_besieged_colony_has_survivors_and_an_enemy_at_large(seed, turns, cyberspace):
    game = generate(Settings(seed=seed, cyberspace=cyberspace), turns, state="besieged")
    state = game.table.state
    assert game.prompt and state.units and state.turn > turns
    assert state.enemies and not state.combat
    assert_was_played(game)


@pytest.mark.parametrize(("seed", "turns", "ironman"), [(2, TURNS, False), (3, 0, True)])
def test_a_derelict_fell_after_its_growth_and_its_killer_is_on_the_bridge(seed, turns, ironman):
    game = generate(Settings(seed=seed, ironman=ironman), turns, state="derelict")
    state = game.table.state
    assert state.outcome == "fallen" and state.turn > turns
    assert state.ending in [f"{enemy.name} took the Bridge." for enemy in state.enemies]
    assert_was_played(game)


def test_the_same_seed_gives_the_same_derelict():
    first, second = (generate(Settings(seed=9), 5, state="derelict") for _ in range(2))
    assert (first.events, first.view()) == (second.events, second.view())


@pytest.mark.parametrize(
    ("settings", "state", "why"),
    [
        (Settings(seed=1), "haunted", "thriving, besieged, derelict"),
        (Settings(seed=1, combat=False), "derelict", "Without combat"),
        (Settings(seed=2, combat=False, terraformers=("dying",)), "thriving", "The planet fell apart"),
    ],
)
def test_a_state_that_cannot_be_reached_says_why(settings, state, why):
    with pytest.raises(ValueError, match=why):
        generate(settings, TURNS, state=state)
