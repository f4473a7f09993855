import pytest

from tests.optional.scenes import HARMLESS_ANOMALY, champions, find_gambit, in_layer, shoot_it_out, told
from tests.support import colony, spot
from umbra.content.core.layers import layer_at


def layers_down(game, x=0):
    return [layer_at(game.table.state, spot(x, row)).removeprefix("layer.") for row in range(6)]


def price(game, slug, x, row):
    game = game.copy().play(f"build:room.{slug}")
    return tuple(game.prompt.option(f"at:{x},{row}").cost)


@pytest.mark.entry("layer.all-normal")
def test_without_the_setting_a_king_of_clubs_opens_no_layer():
    game = colony().shaft(2).explore(0, 3, "KC", HARMLESS_ANOMALY)
    assert set(layers_down(game)) == {"all-normal"}


@pytest.mark.entry("layer.all-normal")
def test_only_a_king_of_clubs_that_is_kept_opens_a_layer():
    game = colony(layers=True).shaft(2)
    game.explore(1, 2, "KH").play("end-turn")
    game.room("scanner", -2, 0).explore(-1, 2, "KC", "2H").play("keep:2H")
    assert set(layers_down(game)) == {"all-normal"}


@pytest.mark.entry("layer.caverns")
def test_a_layer_runs_from_the_depth_of_its_card_down_and_the_card_still_gives_its_anomaly():
    game = colony(layers=True).shaft(2).explore(0, 3, "KC", HARMLESS_ANOMALY)
    assert layers_down(game, x=9) == ["all-normal"] * 3 + ["caverns"] * 3
    assert game.space(0, 3)["finds"] == ["anomaly.gravity-shift"]
    assert layer_at(game.table.state, spot(0, 5, "wormhole")) == "layer.all-normal"


def test_the_layers_come_in_the_printed_order_and_stop_at_the_core():
    game = in_layer(6).explore(7, 3, "KC", HARMLESS_ANOMALY, "3S")
    names = ["Caverns", "Ruins", "Frozen Layer", "Living Layer", "Mantle", "Core"]
    assert [event.name for event in told(game, "layer")] == names


def test_a_layer_opened_higher_up_covers_the_one_before():
    game = in_layer(1, depth=4).explore(1, 5, "KC", HARMLESS_ANOMALY).play("end-turn")
    assert layers_down(game)[3:] == ["all-normal", "caverns", "ruins"]
    game.explore(1, 2, "KC", HARMLESS_ANOMALY)
    assert layers_down(game) == ["all-normal"] * 2 + ["frozen"] * 4


@pytest.mark.entry("layer.caverns", "layer.ruins")
@pytest.mark.parametrize(("layer", "outcome"), [(0, None), (1, None), (2, "gambit"), (3, "gambit")])
def test_the_gambit_waits_for_the_ruins(layer, outcome):
    assert find_gambit(in_layer(layer))["outcome"] == outcome


@pytest.mark.entry("layer.ruins")
def test_rooms_in_the_ruins_cost_half_until_the_next_layer_opens():
    game = in_layer(2).explore(0, 7, "2H")
    assert (price(game, "barracks", -1, 3), price(game, "laboratory", -1, 6)) == ((7, 0), (5, 10))
    assert price(game, "barracks", -1, 2) == (15, 0)
    game.play("end-turn").explore(0, 8, "KC", HARMLESS_ANOMALY)
    assert price(game, "barracks", -1, 3) == (15, 0)


@pytest.mark.entry("layer.ruins")
def test_a_room_that_is_affordable_only_in_the_ruins_is_on_offer():
    game = in_layer(2, resources=8).explore(0, 7, "2D")
    assert game.build("barracks", -1, 4)["resources"] == 1


@pytest.mark.entry("layer.frozen", "layer.mantle")
@pytest.mark.parametrize(("layer", "extra"), [(2, 0), (3, 2), (4, 0), (5, 2), (6, 0)])
def test_every_room_needs_two_more_in_the_ice_and_the_mantle(layer, extra):
    game = in_layer(layer).room("barracks", 0, 2).room("barracks", 0, 3).room("corridor", 0, 4)
    assert game.room("generator", 0, 6)["power"] == 25 + (25 - extra) - 2 - (2 + extra) - extra


@pytest.mark.entry("layer.living")
def test_units_housed_in_the_living_layer_eat_nothing():
    game = in_layer(4).room("barracks", 0, 4).explore(0, 7, "2H").play("recruit:unit.marine")
    assert (game["food"], game["mouths"], game.play("end-turn").count("marine")) == (5, 5, 6)


@pytest.mark.entry("layer.living")
@pytest.mark.parametrize(
    ("row", "card", "strength"), [(4, "3C", 160 + 20), (2, "3C", 80 + 10), (4, "JS", 30 + 20)]
)
def test_creatures_in_the_living_layer_have_twice_their_printed_strength(row, card, strength):
    assert in_layer(4).explore(-1, row, card, dice=[1]).foes == [(strength, -1, row)]


@pytest.mark.entry("layer.mantle")
def test_liquid_in_the_mantle_is_lava():
    game = in_layer(5).explore(-1, 2, "4C")
    assert [game.space(0, row)["liquid"] for row in (2, 3, 6)] == ["liquid", "lava", "lava"]


@pytest.mark.entry("layer.mantle")
def test_standing_liquid_turns_to_lava_as_the_mantle_opens():
    game = in_layer(4).tunnel((0, 2), (-1, 2)).tunnel((0, 5), (-1, 5))
    with game.arranging() as table:
        for row in (2, 5):
            table.state.spaces[spot(-1, row)].liquid = "liquid"
    game.explore(1, 4, "KC", HARMLESS_ANOMALY)
    assert [game.space(-1, row)["liquid"] for row in (2, 5)] == ["liquid", "lava"]


@pytest.mark.entry("layer.core")
def test_an_anomaly_in_the_core_takes_two_cards():
    game = in_layer(6).explore(-1, 4, "KC", "6H", "7H")
    assert game.space(-1, 4)["finds"] == ["anomaly.spectral-static", "anomaly.travellers"]
    assert game.play("end-turn").explore(-1, 2, "KC", "6H").space(-1, 2)["finds"] == [
        "anomaly.spectral-static"
    ]


SIX_TRAITS = ("AH", "4H", "7H", "10H", "JH", "QH")


@pytest.mark.entry("layer.core")
def test_in_the_core_the_next_black_joker_is_the_collector():
    (collector,) = in_layer(6).explore(-1, 6, "BJ", *SIX_TRAITS)["enemies"]
    assert (collector["kind"], collector["strength"]) == ("enemy.collector", 300 + 30)
    assert sum(trait.startswith("terror.") for trait in collector["traits"]) == 6


@pytest.mark.entry("layer.core")
def test_while_the_collector_is_at_large_a_terror_in_the_core_has_four_traits():
    game = in_layer(6).explore(-1, 6, "BJ", *SIX_TRAITS)
    game.override()
    game.play("override:stop-fight", "end-turn").explore(1, 5, "BJ", *SIX_TRAITS[:4])
    terror = game["enemies"][-1]
    assert (terror["kind"], sum(t.startswith("terror.") for t in terror["traits"])) == ("enemy.terror", 4)


@pytest.mark.entry("layer.core")
def test_above_the_core_neither_the_gambit_nor_depth_thirty_wakes_the_collector():
    game = find_gambit(champions(in_layer(5)).shaft(30)).play("play-on", "end-turn")
    game.explore(-1, 4, "BJ", "4H", "7H", "JH")
    assert game["enemies"][0]["kind"] == "enemy.terror"
    assert shoot_it_out(game)["outcome"] == "gambit"


def test_a_king_of_clubs_on_the_surface_opens_a_layer_too():
    assert colony(layers=True).explore(2, 0, "KC", "3C")["effects"] == ["layer.caverns"]
