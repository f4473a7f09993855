import pytest

from tests.rules.combat.scenes import move
from tests.support import colony, spot

TERROR = ("BJ", "AH", "7H", "JH")


def anomaly(game, rank, at=(0, 1), dice=()):
    return game.explore(*at, "KC", f"{rank}H", dice=dice)


def fight_beyond(game):
    """End the turn, and start a combat far below the anomaly at (0, 1)."""
    return game.play("end-turn").tunnel((0, 1), (0, 8)).explore(0, 9, "9S", dice=[1])


def quartered():
    return colony(upkeep=False).room("specialised-quarters", 2, 0)


@pytest.mark.entry("anomaly.hive")
class TestHive:
    def test_a_one_attacks_and_unlocks_nothing(self):
        game = anomaly(quartered(), "A", dice=[1])
        assert (game.foes, game["effects"]) == ([(55, 0, 1)], [])

    def test_a_two_offers_drones_for_ten_resources(self):
        game = anomaly(quartered(), "A", dice=[2]).play("recruit:unit.hive-drone")
        assert (game["units"][-1]["strength"], game["resources"], game["funding"]) == (5, 10, 20)


@pytest.mark.entry("anomaly.abandoned-room")
class TestAbandonedRoom:
    def test_it_is_any_room_and_damaged_until_repaired(self):
        game = anomaly(colony().knowing("research.cloning"), "2")
        assert "room.cloning-bays" in game.legal
        assert "room.necryogenics" not in game.legal
        assert (game.play("room.hydroponics").space(0, 1)["damaged"], game["food"]) == (True, 5)
        assert (game.play("repair", "at:0,1")["food"], game["resources"]) == (15, 11)

    def test_an_anomalous_lab_cannot_give_another(self):
        game = colony().knowing("research.anomalous-materials").explore(0, 1, "2H")
        game.stack(["2H"])
        game.build("anomalous-lab", 0, 1)
        assert ("room.medbay" in game.legal, "room.anomalous-lab" in game.legal) == (True, False)


@pytest.mark.entry("anomaly.gravity-shift")
def test_a_gravity_shift_stays_for_the_map_to_draw_and_bars_nothing_below():
    game = anomaly(colony(), "3").build("barracks", 0, 2)
    assert (game.space(0, 1)["finds"], game.space(0, 2)["working"]) == (["anomaly.gravity-shift"], True)


@pytest.mark.entry("anomaly.miniature-sun")
class TestMiniatureSun:
    def test_nothing_passes_it(self):
        assert "explore:0,2" not in anomaly(colony(), "4").play("end-turn").legal

    def test_only_the_spaces_beside_it_take_panels_underground_at_double_power(self):
        game = anomaly(colony().shaft(2), "4", at=(0, 3)).play("build:room.solar-panels")
        assert [option.id for option in game.prompt.options if option.at and option.at.row > 0] == ["at:0,2"]
        assert game.play("at:0,2")["power"] == 45


@pytest.mark.entry("anomaly.mutating-light")
class TestMutatingLight:
    def lit(self):
        return fight_beyond(anomaly(colony().house("robot", 1, 0, 0), "5"))

    def test_a_one_doubles_the_troop_for_good_and_takes_its_guns(self):
        game = move(self.lit(), "marine", 0, 1, dice=[1])
        assert game.troop("marine")["strength"] == 50
        assert [(unit["strength"], "ranged" in unit["traits"]) for unit in game["units"][:5]] == [
            (10, False)
        ] * 5

    def test_a_troop_rolls_at_every_entry_but_mutates_only_once(self):
        game = move(self.lit(), "marine", 0, 1, dice=[1]).play("end-round")
        move(game, "marine", 0, 0).play("end-round")
        assert move(game.copy(), "marine", 0, 1, dice=[1]).troop("marine")["strength"] == 50
        assert move(game, "marine", 0, 1, dice=[2]).count("marine") == 0

    def test_a_two_kills_the_living_and_machines_do_not_roll(self):
        game = move(move(self.lit(), "robot", 0, 1, dice=[2]), "marine", 0, 1)
        assert (game.count("robot"), game.count("marine")) == (1, 0)


@pytest.mark.entry("anomaly.spectral-static")
@pytest.mark.parametrize(("roll", "strength"), [(1, 20), (2, 10), (4, 10)])
def test_spectral_static_stops_this_floors_security_on_a_one(roll, strength):
    game = colony().shaft(2).room("corridor", 0, 1, security=["damage"])
    game.room("corridor", 0, 2, security=["damage"])
    anomaly(game, "6", at=(1, 2)).play("end-turn").explore(-1, 2, "5C", dice=[roll])
    assert game.stand_fast(2).foes == [(strength, 0, 1)]


@pytest.mark.entry("anomaly.travellers")
def test_travellers_offer_dwarves_for_six():
    game = anomaly(quartered(), "7").play("recruit:unit.dwarf-soldier")
    assert (game["units"][-1]["strength"], game["funding"]) == (5, 14)


@pytest.mark.entry("anomaly.toxic-pool")
def test_a_toxic_pool_deals_the_same_damage_at_every_living_entry():
    game = colony(upkeep=False).house("robot", 1, 0, 0).house("mutant", 1, 0, 0, strength=100)
    move(move(fight_beyond(anomaly(game, "8", dice=[2])), "robot", 0, 1), "mutant", 0, 1)
    assert (game.troop("robot")["strength"], game.troop("mutant")["strength"]) == (10, 60)
    move(move(game.play("end-round"), "mutant", 0, 0).play("end-round"), "mutant", 0, 1)
    assert game.troop("mutant")["strength"] == 20


@pytest.mark.entry("anomaly.beckoning-portal")
def test_the_portal_takes_each_troop_that_rolls_a_one_and_then_falls_silent():
    game = quartered().house("mutant", 2, 2, 0).house("robot", 1, 0, 0).room("medbay", 3, 0)
    anomaly(game, "9", dice=[2, 1, 4])
    assert [game.count(slug) for slug in ("marine", "mutant", "robot")] == [5, 0, 1]
    assert game.space(0, 1)["finds"] == []


@pytest.mark.entry("anomaly.psychic-screams")
class TestPsychicScreams:
    def floor(self, **settings):
        game = colony(funding=100, upkeep=False, **settings).shaft(3)
        game.room("barracks", 0, 3).house("marine", 3, 0, 3)
        return game.room("charging-bay", -1, 3, linked_to=(0, 3)).house("robot", 1, -1, 3)

    def rows(self, game):
        return [unit["row"] for unit in game["units"][5:]]

    def test_the_player_rehouses_everyone_machines_too(self):
        game = self.floor().room("barracks", 0, 1).room("barracks", 0, 2).room("charging-bay", 2, 0)
        assert set(anomaly(game, "10", at=(1, 3)).legal) == {"at:0,1", "at:0,2"}
        assert (self.rows(game.play("at:0,2")), game.foes) == ([2, 2, 2, 0], [])

    def test_those_with_no_bed_turn_hostile(self):
        game = anomaly(self.floor().room("barracks", 0, 1).house("marine", 4, 0, 1), "10", at=(1, 3))
        assert (game.foes, game.count("marine")) == ([(10, 0, 3), (10, -1, 3)], 10)

    def test_with_too_few_beds_the_player_says_who_gets_them(self):
        game = colony(upkeep=False).shaft(3).room("specialised-quarters", 0, 1).house("mutant", 4, 0, 1)
        game.room("specialised-quarters", 0, 3).house("dwarf-soldier", 1, 0, 3).house(
            "alien-mercenary", 1, 0, 3
        )
        anomaly(game, "10", at=(1, 3)).play(f"unit:{game['units'][-1]['id']}")
        assert (game.foes, game["units"][-1]["strength"], game["units"][-1]["row"]) == ([(5, 0, 3)], 25, 1)

    def test_the_floor_stays_unfit_after_the_fight(self):
        game = anomaly(self.floor(combat=False), "10", at=(1, 3))
        assert game.why_not("recruit:unit.marine") == "Needs a free bed in a working Barracks"


@pytest.mark.entry("anomaly.keep-clear")
class TestKeepClear:
    def warned(self):
        return anomaly(colony().shaft(5).room("crew-quarters", 0, 2), "J", at=(1, 1))

    def test_a_terror_brings_a_commando_to_an_empty_unit_room_in_time_to_fight(self):
        game = self.warned().play("end-turn").explore(0, 6, *TERROR)
        commando = game.troop("cyborg-commando")
        assert (commando["strength"], commando["row"], game["units"][-1]["traits"]) == (80, 2, ["ranged"])

    def test_the_player_picks_between_empty_rooms(self):
        game = self.warned().room("barracks", 0, 4).play("end-turn").explore(0, 6, *TERROR)
        assert set(game.legal) == {"at:0,2", "at:0,4"}
        assert game.play("at:0,4").troop("cyborg-commando")["row"] == 4

    def test_nobody_comes_if_a_room_was_built_there(self):
        game = self.warned().build("barracks", 1, 1).play("end-turn").explore(0, 6, *TERROR)
        assert game.count("cyborg-commando") == 0

    def test_nobody_comes_for_a_lesser_enemy(self):
        assert self.warned().play("end-turn").explore(0, 6, "5C").count("cyborg-commando") == 0


@pytest.mark.entry("anomaly.evil-dimension")
class TestEvilDimension:
    def test_four_melee_groups_share_the_unbuffed_total_with_no_depth_bonus(self):
        game = colony().shaft(3).house("robot", 1, 0, 0).room("research-and-development", 2, 0)
        anomaly(game, "Q", at=(0, 4))
        assert game.foes == [(9, 0, 4), (9, 0, 4), (9, 0, 4), (8, 0, 4)]
        assert game["enemies"][0]["traits"] == []

    def test_a_mutation_counts_towards_the_total(self):
        game = anomaly(colony(), "5").play("end-turn").explore(0, 2, "9S", dice=[1])
        move(game, "marine", 0, 1, dice=[1]).stand_fast().play("end-turn")
        # The horde's 30 STR has killed three of the five.
        assert sum(foe[0] for foe in anomaly(game, "Q", at=(0, 3)).foes) == 2 * 10

    def test_the_tear_closes_after_the_combat(self):
        game = anomaly(colony().room("research-and-development", 2, 0), "Q")
        assert game.space(0, 1)["finds"] == ["anomaly.evil-dimension"]
        assert game.stand_fast().space(0, 1)["finds"] == []

    def test_an_empty_colony_has_no_doubles(self):
        game = colony(planet="barren-rock").explore(0, 1, "2C").play("end-turn")
        assert (anomaly(game, "Q", at=(0, 2)).foes, game.space(0, 2)["finds"]) == ([], [])


@pytest.mark.entry("anomaly.blue-box")
class TestBlueBox:
    def boxed(self):
        return anomaly(colony().shaft(5), "K", at=(1, 1)).play("end-turn")

    @pytest.mark.parametrize("cards", [("5C",), ("AC", "QS"), TERROR], ids=["find", "event", "terror"])
    def test_it_cancels_once(self, cards):
        game = self.boxed().explore(0, 6, *cards).play("yes")
        assert (game.foes, game.space(0, 6)["finds"], game["power"]) == ([], [], 25)
        assert game.play("end-turn").explore(0, 7, "5C").foes == [(55, 0, 7)]

    def test_it_can_be_kept_for_later(self):
        game = self.boxed().explore(0, 6, "5C").play("no")
        assert (game.foes, game.space(1, 1)["finds"]) == ([(50, 0, 6)], ["anomaly.blue-box"])

    def test_a_second_draw_moves_it(self):
        game = anomaly(self.boxed(), "K", at=(0, 6))
        assert (game.space(1, 1)["finds"], game.space(0, 6)["finds"]) == ([], ["anomaly.blue-box"])


@pytest.mark.parametrize(("planet", "sheltered"), [("barren-rock", True), ("goldilocks", False)])
def test_a_room_found_on_the_surface_comes_with_any_habitat_that_it_needs(planet, sheltered):
    game = anomaly(colony(planet=planet), "2", at=(2, 0)).play("room.medbay")
    assert game.table.state.spaces[spot(2, 0)].habitat == sheltered
