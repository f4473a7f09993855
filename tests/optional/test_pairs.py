"""Terraformers, World Layers and planets, against the tables and against each other."""

import pytest

from tests.optional.scenes import (
    ALL_NINE,
    champions,
    hack,
    in_layer,
    pass_turns,
    shoot_it_out,
    told,
    with_hackers,
)
from tests.support import colony
from umbra.model.cards import RANKS


def under(*slugs, **settings):
    return colony(500, 500, terraformers=slugs, **settings).shaft(2)


def entries(game, kind):
    return [event.entry for event in told(game, kind)]


def lure(game, *cards):
    """The ship lands at x = 2, after exploring an ace of hearts at depth 2."""
    return game.room("alien-beacons", 2, 0).explore(1, 2, "AH").play("end-turn", cards=cards, dice=[4])


# What the boons ignore

DRAW = {
    "formation": lambda game, rank: game.explore(1, 2, f"{rank}C"),
    "remnant": lambda game, rank: game.explore(1, 2, f"{rank}S"),
    "event": lambda game, rank: game.explore(1, 2, "AC", f"{rank}H"),
    "anomaly": lambda game, rank: game.explore(1, 2, "KC", f"{rank}H"),
    "info": lambda game, rank: hack(game, 1, 2, f"{rank}H"),
}
IGNORED = {
    "solar-interference": [("event", "5"), ("info", "3"), ("info", "5"), ("info", "9")],
    "tidal-lock": [("formation", "6")],
    "strip-mined": [("remnant", "6")],
    "deep-space": [("event", "8"), ("event", "J"), ("event", "Q")],
}
ALL_IGNORED = [result for results in IGNORED.values() for result in results]


def ignored(slugs, results):
    def is_ignored(table, rank):
        game = DRAW[table](start.copy(), rank)
        drawn = next(entry for entry in entries(game, "entry") if entry.startswith(table))
        return drawn in entries(game, "cancelled")

    start = with_hackers(under(*slugs))
    return [result for result in results if is_ignored(*result)]


@pytest.mark.parametrize("table", DRAW)
def test_all_nine_together_ignore_only_what_their_boons_name(table):
    results = [(table, rank) for rank in RANKS]
    assert set(ignored(ALL_NINE, results)) == set(results) & set(ALL_IGNORED)


@pytest.mark.parametrize("slug", ALL_NINE)
def test_no_terraformer_has_the_boon_of_another(slug):
    assert ignored([slug], ALL_IGNORED) == IGNORED.get(slug, [])


# Machine World and Strip Mined


@pytest.mark.parametrize(
    ("slug", "cards", "resources", "funding"),
    [
        ("strip-mined", ["2C", "9D"], 0, 4),  # Wreckage pays as a diamond does.
        ("machine-world", ["2C", "9H", "9D"], 0, 9),
        ("strip-mined", ["AC", "9S", "5H", "6H", "7D"], 7 + 8, 9),  # A Supply Drop is sent, not found.
        ("machine-world", ["AC", "9S", "5H", "6H", "7D"], 7 + 8, 9),
        ("strip-mined", ["AC", "3S", "AH"], 0, 30),  # Crash Landing.
    ],
)
def test_only_what_is_found_by_exploring_changes_in_worth(slug, cards, resources, funding):
    game = under(slug).explore(2, 0, *cards)
    assert (game["resources"] - 500, game["funding"] - 500) == (resources, funding)


@pytest.mark.parametrize(("slug", "explored"), [("machine-world", 6), ("strip-mined", 1)])
def test_the_mining_vessel_pays_face_value(slug, explored):
    game = lure(under(slug), "4H").play("yes", "at:-5,1", "amount:2", cards=["9H", "7D"])
    assert (game["resources"], game["funding"]) == (500 + explored + 9, 500 - 12 + 7)


@pytest.mark.parametrize("rank", [rank for rank in RANKS if rank != "6"])
def test_on_a_machine_world_every_info_result_but_digitise_ends_in_one_fire_purge(rank):
    game = hack(with_hackers(under("machine-world"), 2), 1, 2, f"{rank}H", "4H", dice=[2])
    while game.prompt.kind != "orders":
        game.answer(game.legal[0])
    assert (entries(game, "entry").count("info.failsafe"), game.count("hacker")) == (1, 1)


def test_no_failsafe_follows_a_result_that_solar_interference_ignores():
    game = hack(with_hackers(under("machine-world", "solar-interference")), 1, 2, "9H", dice=[2])
    assert (entries(game, "cancelled"), game.count("hacker")) == (["info.virus-detected"], 1)


# Solar Interference


def test_solar_interference_leaves_a_beaten_war_drone_beyond_repair():
    game = lure(under("solar-interference", combat=False), "3H").explore(2, 2, "AH")
    assert "Solar Interference" in game.why_not("repair-drone")


def test_solar_interference_ignores_the_peacekeepers_flare_but_not_their_enforcers():
    game = lure(under("solar-interference"), "6H")
    assert (entries(game, "cancelled"), game.foes) == (["event.solar-flare"], [(160, 2, 0)])


def test_a_scrambled_machine_heeds_neither_a_science_ship_nor_the_portal():
    game = under("solar-interference").house("robot", 1, 0, 0)
    assert lure(game.copy(), "10H").foes == []
    game.explore(1, 2, "KC", "9H", dice=[2, 1])
    assert (game.count("marine"), game.count("robot")) == (5, 1)


# Tidal Lock


@pytest.mark.parametrize("rows", [(0, 1), (1, 0)], ids=["dark one first", "dark one last"])
def test_under_tidal_lock_a_dark_panel_adds_nothing_to_a_sunlit_one(rows):
    game = under("tidal-lock").tunnel((1, 0), (2, 0), (2, 1)).explore(3, 1, "KC", "4H")
    for row in rows:
        game.room("solar-panels", 2, row)
    assert game["power"] == 25 + 20


def test_under_tidal_lock_a_glowing_asteroid_and_the_panels_beyond_a_wormhole_still_work():
    game = under("tidal-lock").explore(1, 2, "AC", "2H", "10H").play("end-turn")
    game.explore(2, 2, "RJ", "AS", "9D").play("build:room.solar-panels", "at:1,0@wormhole")
    assert game["power"] == 25 + 25 + 10


# Psychic Storm


def test_the_storms_three_strength_is_added_before_any_doubling():
    game = under("psychic-storm").room("research-and-development", 2, 0)
    assert {unit["strength"] for unit in game["units"]} == {(5 + 3) * 2}


def test_those_who_turn_hostile_keep_the_storms_strength_but_the_evil_army_lacks_it():
    assert under("psychic-storm").explore(1, 2, "4S", dice=[2]).foes[0][0] == 5 * 8
    assert sum(foe[0] for foe in under("psychic-storm").explore(1, 2, "KC", "QH").foes) == 5 * 5


def test_no_medbay_saves_a_troop_from_the_storm_and_no_new_combat_starts():
    game = champions(under("psychic-storm")).room("medbay", 2, 0).explore(1, 2, "9S", "KH", dice=[1])
    assert (shoot_it_out(game).prompt.kind, game.count("marine"), game.foes) == ("orders", 0, [])


# Deep Space


def test_in_deep_space_nobody_answers_an_alarm_call():
    game = hack(with_hackers(under("deep-space")), 1, 2, "2H").play("end-turn")
    assert (entries(game, "cancelled"), game.prompt.kind) == (["event.invasion"], "explore")


@pytest.mark.parametrize(("slugs", "offered"), [([], True), (["deep-space"], False)])
def test_in_deep_space_no_gift_is_a_beacon(slugs, offered):
    game = under(*slugs).knowing("research.false-beacon").explore(2, 0, "KC", "2H")
    assert ("room.alien-beacons" in game.legal) == offered


def test_in_deep_space_mutants_and_the_units_of_events_and_anomalies_never_wait():
    game = under("deep-space", upkeep=False).knowing(
        "event.mercenaries", "anomaly.travellers", "anomaly.hive"
    )
    game.room("barracks", 2, 0).room("genetics-lab", 3, 0).room("specialised-quarters", 4, 0)
    game.explore(1, 2, "2H").play("recruit:unit.marine", "end-turn").explore(2, 2, "2H")
    assert {order.removeprefix("recruit:unit.") for order in game.legal if "recruit:" in order} == {
        "mutant",
        "alien-mercenary",
        "dwarf-soldier",
        "hive-drone",
    }


# Forbidden Space


def test_a_patrols_blockade_covers_the_fifth_turn_only():
    game = under("forbidden-space", upkeep=False).room("barracks", 0, 1)
    pass_turns(game, 4, dice=[1]).explore(1, 2, "2H")
    assert "Blockade" in game.why_not("recruit:unit.marine")
    assert "recruit:unit.marine" in game.play("end-turn").explore(2, 2, "2H").legal


def test_an_orbital_defence_saves_its_column_from_a_patrol():
    game = pass_turns(under("forbidden-space").room("orbital-defence", 2, 0), 4, dice=[2])
    assert {space["x"] for space in game["spaces"] if space["damaged"]} == {-1, 1}


@pytest.mark.parametrize(("planet", "marines"), [("barren-rock", 0), ("extreme-climate", 5)])
def test_a_patrols_attack_decompresses_only_barren_rock(planet, marines):
    assert pass_turns(under("forbidden-space", planet=planet), 4, dice=[3]).count("marine") == marines


# Under Strange Skies


def test_a_monolith_that_the_scanner_turns_down_is_no_omen():
    game = under("under-strange-skies").room("scanner", 2, 0).explore(1, 2, "4S", "2H").play("keep:2H")
    assert (told(game, "omen"), game["effects"]) == ([], ["terraformer.under-strange-skies"])


def test_a_murder_that_the_blue_box_prevents_is_still_an_omen():
    game = under("under-strange-skies").explore(1, 2, "KC", "KH").play("end-turn")
    game.explore(2, 2, "AC", "4H").play("yes")
    assert (len(told(game, "omen")), game.count("marine")) == (1, 5)


# Planets and World Layers


def price(game, slug, x, row):
    return tuple(game.play(f"build:room.{slug}").prompt.option(f"at:{x},{row}").cost)


def test_the_smuggler_and_an_extreme_climate_cancel_out_in_resources_only():
    game = under(planet="extreme-climate").knowing("ship.smuggler").room("habitat", 2, 0).explore(1, 2, "2H")
    assert price(game, "repair-bay", 2, 0) == (20, 10)


def test_the_smuggler_and_the_ruins_make_a_quarter_rounded_down_once():
    game = in_layer(2).knowing("ship.smuggler").explore(0, 7, "2H")
    assert price(game, "hydroponics", -1, 4) == (18 // 4, 0)


@pytest.mark.parametrize(
    ("card", "roll", "strength"),
    [("3C", 2, 2 * 40), ("4C", 1, 2 * 20), ("5C", 1, 2 * 20), ("QC", 1, 2 * 60), ("9S", 1, 20)],
)
def test_the_living_layer_doubles_the_creatures_of_natural_formations_only(card, roll, strength):
    game = in_layer(4).explore(-1, 5, card, dice=[roll])
    if game.prompt.kind == "place":
        game.answer(game.legal[0])
    assert game.foes[0][0] == strength + 5 * 5


def test_the_living_layer_doubles_no_hive():
    assert in_layer(4).explore(-1, 5, "KC", "AH", dice=[1]).foes[0][0] == 50 + 5 * 5


def test_tidal_lock_ignores_an_eruption_even_in_the_mantle_where_a_river_is_lava():
    game = in_layer(5, terraformers=("tidal-lock",))
    assert game.copy().explore(-1, 5, "6C").space(-1, 5)["liquid"] is None
    assert game.explore(-1, 5, "9C").space(-5, 5)["liquid"] == "lava"


def test_the_same_anomaly_twice_in_the_core_acts_once():
    assert in_layer(6).explore(-1, 4, "KC", "AH", "AS", dice=[1, 1]).foes == [(50 + 20, -1, 4)]


def test_an_ignored_result_on_an_inhabited_surface_still_rolls_for_wildlife():
    game = under("tidal-lock", "strip-mined", planet="inhabited").explore(2, 0, "6C", dice=[4])
    assert (game.space(2, 0)["liquid"], game["resources"]) == (None, 500 + 5)


def test_a_monolith_passes_over_machines_that_cannot_turn_out():
    game = (
        colony(terraformers=("solar-interference",))
        .shaft(2)
        .room("charging-bay", 0, 2)
        .house("robot", 1, 0, 2)
    )
    game.explore(1, 2, "4S", dice=[2])
    assert (game.count("robot"), game.count("marine")) == (1, 0)


def test_the_scanner_says_which_card_a_terraformer_will_ignore():
    game = colony(terraformers=("tidal-lock",)).shaft(2).room("scanner", 0, 1)
    game.stack(["6C", "3C"])
    game.play("explore:0,3")
    assert "empty cavern" in game.prompt.option("keep:6C").note
    assert "empty cavern" not in game.prompt.option("keep:3C").note
