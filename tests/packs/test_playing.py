"""What each key and action of a pack does in play."""

import pytest

from tests.packs.samples import SALT, SOURCE, pack_of, row
from tests.support import cards_drawn, colony, spot
from umbra import Game, Pack, Settings
from umbra.house_rules_file import read_house_rules
from umbra.packs import try_entry
from umbra.rules.packs import performing


def salted(*more, **settings):
    return colony(packs=(SALT, *more), **settings)


def revealed(game):
    return [event.entry for event in game.events if event.kind == "entry"]


def test_a_room_costs_draws_and_feeds_and_pays_from_the_turn_in_which_it_is_built():
    game = salted().explore(0, 1, "AH")
    before = game.view()
    game.play("build:room.salt-works.brine-pans", "at:0,1")
    assert [game[key] - before[key] for key in ("resources", "funding", "power", "food")] == [-9, -2, -3, 4]
    assert game.play("end-turn")["funding"] == 20


def test_each_working_room_acts_and_a_damaged_one_does_not():
    game = salted().shaft(3)
    for depth in (1, 2, 3):
        game.room("salt-works.brine-pans", 0, depth, damaged=depth == 3)
    assert game.explore(1, 1, "AH").play("end-turn")["funding"] == 24


def test_a_unit_needs_a_bed_in_its_own_room_which_takes_nobody_else():
    game = salted(funding=100, upkeep=False).explore(0, 1, "AH")
    pansman = "recruit:unit.salt-works.pansman"
    assert game.why_not(pansman) == "Needs a free bed in a working Bunkhouse"
    game.build("salt-works.bunkhouse", 0, 1)
    assert "recruit:unit.marine" not in game.legal
    game.play(pansman, pansman)
    recruits = [(unit["strength"], unit["traits"], unit["depth"]) for unit in game["units"][5:]]
    assert (recruits, game["funding"], pansman in game.legal) == ([(6, ["ranged"], 1)] * 2, 86, False)


def test_a_unit_can_live_in_a_printed_room():
    game = salted(upkeep=False).explore(0, 1, "AH").build("barracks", 0, 1)
    assert game.play("recruit:unit.salt-works.marine", "recruit:unit.marine")["units"][5]["depth"] == 1


def test_a_row_takes_one_card_of_one_table():
    assert revealed(salted().explore(0, 1, "AC", "5H", "7H"))[1:] == [
        "event.salt-works.salt-wind",
        "event.mercenaries",
    ]
    assert revealed(salted().explore(0, 1, "AC", "5D"))[1:] == ["event.solar-flare"]


def test_a_roll_of_one_is_the_first_outcome_and_what_follows_a_fight_waits_for_it():
    game = salted().shaft(1).explore(0, 2, "6C", dice=[1])
    assert (game["resources"], game["funding"], game.foes) == (27, 20, [(12 + 2 * 5, 0, 2)])
    assert game["enemies"][0]["traits"] == ["creature", "slow"]
    assert (game.stand_fast()["funding"], game.space(0, 2)["finds"]) == (23, [])


def test_units_join_and_have_their_own_plural():
    game = salted(upkeep=False).explore(0, 1, "6C", dice=[2])
    assert (game.count("salt-works.pansman"), game.space(0, 1)["finds"]) == (3, [SALT.entries[6].id])
    game.play("end-turn").shaft(2).explore(0, 3, "AC", "8H")
    assert any(option.label.startswith("3 Pansmen") for option in game.prompt.options)


@pytest.mark.parametrize(
    ("die", "key", "value"),
    [(1, "gas", True), (2, "liquid", "lava"), (3, "damaged", True), (4, "gas", False)],
)
def test_a_roll_of_four_outcomes_fills_or_damages(die, key, value):
    game = salted().shaft(2).room("medbay", 0, 2).explore(1, 2, "8S", dice=[die])
    assert (game.space(0, 2)[key], game.space(1, 2)["finds"]) == (value, [])


def test_a_row_unlocks_what_needs_it():
    game = salted().shaft(1).explore(1, 1, "AH")
    assert "Pump house" in game.why_not("build:room.salt-works.salt-cell")
    game.play("end-turn").explore(0, 2, "8S", dice=[4])
    power = game["power"]
    assert game.build("salt-works.salt-cell", 0, 2)["power"] == power + 7


def test_a_choice_says_what_each_option_does_and_does_it():
    game = salted().explore(0, 1, "KC", "4D")
    assert [(each.label, each.note) for each in game.prompt.options] == [
        ("Bottle it", "Gain 30♦, then liquid pours out"),
        ("Wall it up", "Lose 25♥ + 1♦"),
    ]
    assert game.why_not("choice:3") == "You are 1 Funding short"
    assert (game.play("choice:1")["funding"], game.space(0, 1)["liquid"]) == (50, "liquid")
    game.undo()
    assert (game.play("choice:2")["resources"], game["funding"]) == (0, 19)


def test_a_name_means_the_packs_own_entry_and_else_the_books():
    game = salted(funding=21).explore(0, 1, "KC", "4D").play("choice:3")
    assert (game["funding"], game.count("salt-works.marine"), game.count("robot")) == (0, 1, 1)


def test_damage_passes_over_the_bridge_and_rooms_that_are_damaged_already():
    game = salted().explore(0, 1, "AC", "5H", "5H", "5H", "7H")
    assert sorted(space["x"] for space in game["spaces"] if space["damaged"]) == [-1, 1]


@pytest.mark.parametrize(
    ("kind", "cards", "found"),
    [
        ("formation", ["7H", "7C"], "formation.worms"),
        ("remnant", ["8C", "8S"], "remnant.salt-works.pump-house"),
        ("anomaly", ["4D"], "anomaly.salt-works.sweet-spring"),
        ("info", ["3D"], "info.salt-works.ledger"),
        ("discovery", ["KH", "9H"], "discovery.salt-works.salt-road"),
    ],
)
def test_a_row_can_draw_on_any_table_and_meet_another_packs_row(kind, cards, found):
    game = salted(row("event", "2H", f'{{ draw = "{kind}" }}')).explore(0, 1, "AC", "2H", *cards)
    assert revealed(game)[1:] == ["event.test.thing", found]


def test_a_packs_discovery_happens_when_the_expedition_is_home():
    game = salted(upkeep=False).room("motor-pool", 2, 0).explore(0, 1, "AD").play("expedition", "at:2,0")
    game.play("end-turn", cards=["KH", "9H"]).explore(0, 2, "AD")
    assert game["resources"] == 20
    game.play(next(answer for answer in game.legal if answer.startswith("expedition-home")))
    assert game.play("end-turn", cards=["AD"])["resources"] == 31


def test_draws_that_draw_stop_even_through_printed_rows_and_other_packs():
    twice = row("event", "2H", '{ draw = "formation" }, { draw = "formation" }')
    game = colony(packs=(twice,)).explore(0, 1, *["AC", "2H"] * 500)
    assert revealed(game).count("event.test.thing") == performing.MOST_DRAWS_A_TURN + 1
    assert game.prompt.kind == "orders"


def test_rooms_cannot_fill_the_colony_without_bound():
    flood = '{ unit = "unit.robot", count = 20 }, { gain = { funding = 10000 } }, ' * 25
    game = colony(packs=(pack_of(f'[room.vat]\nname = "Vat"\neach_turn = [{flood}]'),))
    game.shaft(1).room("test.vat", 0, 1).explore(0, 2, "AH").play("end-turn")
    assert (len(game["units"]), game["funding"]) == (500, 50_000)


def test_house_rules_can_name_a_packs_entries():
    file = b"[enemy.salt-works.crust]\nstr = 1\n[room.salt-works.bunkhouse]\nresources = 1"
    game = salted(house_rules=read_house_rules(file, [SALT])).explore(0, 1, "6C", dice=[1])
    assert game.foes == [(6, 0, 1)]
    assert game.stand_fast().build("salt-works.bunkhouse", 0, 1)["resources"] == 26
    with pytest.raises(ValueError, match="does not exist"):
        colony(house_rules=read_house_rules(file, [SALT]))


def test_rule_one_offers_a_packs_entries():
    game = salted()
    game.override()
    game.play(next(answer for answer in game.legal if "trigger" in answer), "table:discovery")
    assert game.play("discovery.salt-works.salt-road")["resources"] == 31


def test_two_versions_of_a_pack_play_side_by_side_and_beside_the_printed_game():
    later = Pack.loads(SOURCE.replace("resources = 7 }", "resources = 70 }"))
    games = [colony(packs=packs) for packs in ((SALT,), (later,), ())]
    assert [game.explore(0, 1, "6C", dice=[2])["resources"] for game in games] == [27, 90, 20]
    assert not [entry for entry in games[2].table.catalogue if "salt-works" in entry]


def test_a_pack_leaves_the_order_of_the_cards_alone():
    def cards(packs):
        game = Game.new(Settings(seed=5, packs=packs))
        game.run(lambda prompt: prompt.options[0].id, lambda state: state.turn > 3)
        return cards_drawn(game)

    assert cards(()) == cards((row("discovery", "2H", ""),)) != []


def test_a_game_has_only_the_books_that_it_has_enabled():
    game = colony()
    assert {entry.book for entry in game.table.catalogue.values()} == {"core"}
    game.switch_on("ad-hoc")
    assert {entry.book for entry in game.table.catalogue.values()} == {"core", "cyberspace"}


@pytest.mark.parametrize("entry", SALT.entries, ids=lambda entry: entry.id)
def test_any_entry_can_be_tried_at_once(entry):
    game = Game.loads(try_entry(SALT, entry.id, Settings(seed=1, planet="barren-rock")).dumps())
    if entry.id not in revealed(game):
        game.answer(f"explore:{spot(0, 2 if entry.kind == 'remnant' else 0).code}".replace("0,0", "2,0"))
    orders = [option.entry for option in game.prompt.options] if game.prompt.kind == "orders" else []
    assert entry.id in revealed(game) + orders
