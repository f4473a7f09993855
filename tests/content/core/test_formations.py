import pytest

from tests.support import colony


def places(game, key, value=None):
    """The spaces where that key is set, or holds that value."""
    spaces = [s for s in game["spaces"] if (value in s[key] if value else s[key])]
    return {(s["x"], s["row"]) for s in spaces}


def guarded(strength=500, **settings):
    """A colony with a Troop on the Bridge that wins any melee."""
    return colony(resources=100, funding=100, **settings).house("marine", 1, 0, 0, strength=strength)


def enemy(game):
    return game["enemies"][0]


@pytest.mark.entry("formation.surface-event")
def test_the_ace_draws_a_surface_event_and_leaves_an_empty_cavern():
    game = colony().explore(0, 1, "AC", "7H")
    assert "event.mercenaries" in game["effects"]
    assert game.space(0, 1)["finds"] == []


@pytest.mark.entry("formation.breach")
class TestBreach:
    def test_it_damages_only_the_rooms_above_and_leaves_no_passage(self):
        game = colony().tunnel((0, 0), (0, 4), (1, 4)).room("medbay", 0, 1).room("medbay", 1, 4)
        game.room("barracks", 1, 1, linked_to=(0, 1)).explore(1, 2, "2C")
        assert places(game, "damaged") == {(1, 0), (1, 1)}
        assert [1, 0] not in game.space(1, 1)["links"]
        assert game.count("marine") == 5

    def test_it_decompresses_a_barren_rock(self):
        assert colony(planet="barren-rock").explore(0, 1, "2C").count("marine") == 0

    def test_an_airlock_out_of_its_column_saves_the_bridge(self):
        game = colony(planet="barren-rock").shaft(2).room("airlock", 0, 1).tunnel((0, 2), (1, 2))
        assert game.explore(2, 2, "2C").count("marine") == 5

    def test_on_an_inhabited_planet_it_rolls_for_wildlife(self):
        assert colony(planet="inhabited").explore(0, 1, "2C", dice=[4])["resources"] == 25
        assert colony(planet="inhabited").shaft(2).explore(0, 3, "2C", dice=[1]).foes == [(25, 0, 3)]

    def test_on_the_surface_it_is_wreckage_worth_the_next_diamond(self):
        game = colony().explore(2, 0, "2C", "KH", "3S", "9D")
        assert (game["resources"], game["funding"]) == (20, 29)
        assert not places(game, "damaged")


@pytest.mark.entry("formation.eggs")
class TestEggs:
    def test_a_one_is_the_mother(self):
        assert colony().shaft(2).explore(0, 3, "3C", dice=[1]).foes == [(95, 0, 3)]

    @pytest.mark.parametrize(("near", "far"), [("medbay", "barracks"), ("crew-quarters", "medbay")])
    def test_a_two_hatches_in_the_nearest_medbay_or_living_quarters(self, near, far):
        game = colony().shaft(3).room(far, 0, 1).room(near, 0, 2).room("charging-bay", 0, 3)
        assert game.explore(0, 4, "3C", dice=[2]).foes == [(60, 0, 2)]

    def test_with_only_the_bridge_it_hatches_in_the_chamber(self):
        assert colony().shaft(2).explore(0, 3, "3C", dice=[2]).foes == [(55, 0, 3)]

    def test_the_cleared_chamber_can_be_built_in(self):
        game = guarded().explore(0, 1, "3C", dice=[1]).stand_fast().build("barracks", 0, 1)
        assert game.space(0, 1)["room"] == "room.barracks"


@pytest.mark.entry("formation.waste-dump")
class TestWasteDump:
    def test_the_flood_comes_before_the_ranged_creatures(self):
        game = colony().tunnel((0, 0), (0, 2), (3, 2)).room("barracks", 2, 2).house("marine", 2, 2, 2)
        game.explore(4, 2, "4C")
        assert places(game, "liquid") == {(2, 2), (3, 2), (4, 2)}
        assert (game.count("marine"), len(game["troops"])) == (5, 1)
        assert game.foes == [(30, 4, 2)]
        assert "ranged" in enemy(game)["traits"]

    def test_the_space_must_be_drained_before_it_is_passed(self):
        game = colony(combat=False).explore(0, 1, "4C")
        assert places(game, "liquid") == {(0, 1)}
        assert not game.space(0, 1)["connected"]
        game.play("drain", "at:0,1")
        assert (game.space(0, 1)["connected"], game["funding"]) == (True, 15)


@pytest.mark.entry("formation.spores")
@pytest.mark.parametrize(
    ("rooms", "row"),
    [
        (["medbay", "airlock", "barracks"], 1),
        (["airlock", "airlock", "barracks"], 2),
        (["barracks", "barracks", "charging-bay"], 2),
        (["charging-bay"], 4),
    ],
)
def test_spores_turn_in_a_medbay_then_an_airlock_then_living_quarters(rooms, row):
    game = colony().shaft(3)
    for depth, slug in enumerate(rooms, 1):
        game.room(slug, 0, depth)
    assert game.explore(0, 4, "5C").foes == [(40, 0, row)]


@pytest.mark.entry("formation.eruption")
class TestEruption:
    def erupted(self):
        """A vent at (3, 1), whose lava has run to (1, 1)."""
        return colony(200, 200).tunnel((0, 0), (0, 1), (2, 1)).explore(3, 1, "6C")

    def drained(self):
        return self.erupted().play("drain", "at:1,1", "drain", "at:2,1")

    def test_lava_damages_rooms_and_melts_machines(self):
        game = colony().tunnel((0, 0), (0, 1), (2, 1)).room("charging-bay", 1, 1).house("robot", 1, 1, 1)
        game.explore(3, 1, "6C")
        assert places(game, "liquid") == {(1, 1), (2, 1), (3, 1)}
        assert (game.space(1, 1)["liquid"], game.space(1, 1)["damaged"]) == ("lava", True)
        assert game.count("robot") == 0

    def test_the_source_cannot_be_drained(self):
        game = self.drained()
        assert game["funding"] == 160
        assert "drain" not in game.legal

    def test_a_new_eruption_sets_off_the_old(self):
        game = self.drained().play("end-turn").explore(0, 2, "6C")
        assert places(game, "liquid") == {(1, 1), (2, 1), (3, 1), (0, 2)}

    def test_a_capped_vent_stays_quiet(self):
        game = self.drained().build("eruption-engine", 3, 1).play("end-turn").explore(0, 2, "6C")
        assert places(game, "liquid") == {(0, 2)}
        assert game["power"] == 40

    def test_an_engine_drowned_by_another_vent_can_be_drained_and_repaired(self):
        game = self.drained().build("eruption-engine", 3, 1).play("end-turn").explore(4, 1, "6C")
        assert game.space(3, 1)["liquid"] == "lava"
        game.play("drain", "at:2,1", "drain", "at:3,1", "repair", "at:3,1")
        assert game["power"] == 40


@pytest.mark.entry("formation.worms")
class TestWorms:
    def riddled(self):
        return colony().explore(0, 1, "7C").play("end-turn").tunnel((0, 1), (0, 5))

    def enter(self, game, slug):
        return game.play(f"move:{game.troop(slug)['id']}:0,1")

    def test_only_the_first_living_troop_of_a_combat_takes_forty(self):
        game = self.riddled().house("mutant", 1, 0, 0, strength=50).explore(0, 6, "5C")
        self.enter(self.enter(game, "mutant"), "marine")
        assert (game.troop("mutant")["strength"], game.troop("marine")["strength"]) == (10, 25)

    def test_machines_pass_and_leave_them_hungry(self):
        game = self.riddled().house("robot", 1, 0, 0).explore(0, 6, "5C")
        self.enter(self.enter(game, "robot"), "marine")
        assert (game.count("robot"), game.count("marine")) == (1, 0)

    def test_they_bite_an_enemy_in_every_combat(self):
        game = self.riddled()
        for x in (1, -1):
            game.explore(x, 5, "5C").stand_fast(5)
            assert game.foes == [(5, 0, 1)]
            game.play(f"shoot:{game.troop('marine')['id']}:{enemy(game)['id']}", "end-turn")


@pytest.mark.entry("formation.unstable-ground")
def test_unstable_ground_can_be_crossed_but_takes_no_room():
    game = colony().explore(0, 1, "8C").play("build:room.barracks")
    assert "at:0,1" not in game.legal
    assert "at:0,2" in game.legal


@pytest.mark.entry("formation.extreme-river")
class TestExtremeRiver:
    @pytest.mark.parametrize(("x", "bed"), [(2, range(2, 6)), (-2, range(-5, -1)), (7, range(6, 8))])
    def test_it_runs_to_the_nearer_page_edge(self, x, bed):
        game = colony().tunnel((0, 0), (0, 1), (x, 1), (x, 3)).explore(x, 4, "9C")
        assert places(game, "finds", "formation.extreme-river") == {(column, 4) for column in bed}
        assert places(game, "liquid") == {(column, 4) for column in bed}

    def test_it_stops_short_of_explored_spaces(self):
        game = colony().tunnel((0, 0), (0, 1), (4, 1), (4, 3)).tunnel((1, 1), (1, 2)).explore(1, 3, "9C")
        assert places(game, "liquid") == {(1, 3), (2, 3), (3, 3)}

    def test_liquid_sinks_and_gas_rises_and_both_wreck_rooms_and_kill_the_living(self):
        game = colony().tunnel((0, 0), (0, 2), (2, 2)).tunnel((2, 2), (2, 1)).tunnel((2, 2), (2, 3))
        game.room("barracks", 2, 1).house("marine", 1, 2, 1).room("charging-bay", 2, 3)
        game.house("robot", 1, 2, 3).explore(3, 2, "9C")
        assert (game.space(2, 1)["gas"], game.space(2, 1)["liquid"]) == (True, None)
        assert (game.space(2, 3)["gas"], game.space(2, 3)["liquid"]) == (False, "liquid")
        assert places(game, "damaged") == {(2, 1), (2, 3)}
        assert (game.count("marine"), game.count("robot")) == (5, 1)

    def test_it_cannot_be_drained_but_a_corridor_crosses_it(self):
        game = colony().tunnel((0, 0), (0, 1), (1, 1)).room("airlock", 1, 1).explore(2, 1, "9C")
        assert "drain" not in game.legal
        assert game.build("corridor", 2, 1).space(2, 1)["connected"]


@pytest.mark.entry("formation.mining-scar")
class TestMiningScar:
    def test_it_drops_to_the_foot_of_the_page_and_needs_a_corridor(self):
        game = colony().shaft(2).explore(1, 2, "10C")
        assert places(game, "finds", "formation.mining-scar") == {(1, row) for row in range(2, 9)}
        assert not game.space(1, 2)["connected"]
        game.build("corridor", 1, 2)
        assert game.space(1, 2)["connected"]
        assert not game.space(1, 3)["connected"]

    def test_it_stops_above_an_explored_space(self):
        game = colony().tunnel((0, 0), (0, 4), (1, 4)).explore(1, 1, "10C")
        assert places(game, "finds", "formation.mining-scar") == {(1, 1), (1, 2), (1, 3)}

    @pytest.mark.parametrize(("floor", "breaches"), [(1, 0), (2, 1)])
    def test_on_barren_rock_it_is_a_breach_once_it_goes_below_ground(self, floor, breaches):
        game = colony(planet="barren-rock").tunnel((0, 0), (0, floor), (2, floor)).explore(2, 0, "10C")
        assert [event.kind for event in game.events].count("decompression") == breaches

    def test_it_carries_liquid_down(self):
        game = colony(combat=False).tunnel((0, 0), (0, 2), (1, 2)).explore(2, 2, "10C")
        game.build("corridor", 2, 2).play("end-turn").explore(3, 2, "4C")
        assert game.space(2, 8)["liquid"] == "liquid"

    def test_its_depth_does_not_count_as_reached(self):
        game = colony().shaft(1).explore(1, 1, "10C").play("end-turn")
        assert game.explore(-1, 1, "AC", "9S", "AH", "2H", "3H")["resources"] == 20 + 6 + 3 * 1


@pytest.mark.entry("formation.wild-cavern")
class TestWildCavern:
    def found(self, temper):
        return guarded().shaft(1).explore(0, 2, "JC", dice=[temper]).play("at:1,2", "at:2,2", "at:2,3")

    def test_a_one_makes_the_fauna_hostile(self):
        game = self.found(1)
        assert places(game, "finds", "formation.wild-cavern") == {(0, 2), (1, 2), (2, 2), (2, 3)}
        assert game.foes == [(60, 0, 2)]
        assert game.stand_fast().build("barracks", 2, 3).space(2, 3)["working"]

    def test_a_two_leaves_four_peaceful_spaces(self):
        game = self.found(2)
        assert game.foes == []
        assert game.build("barracks", 2, 3).space(2, 3)["working"]


@pytest.mark.entry("formation.lair")
class TestLair:
    def test_it_is_eighty_at_depth_four(self):
        assert colony().shaft(3).explore(0, 4, "QC").play("at:1,4").foes == [(80, 0, 4)]

    def test_it_is_ninety_six_spaces_along_the_surface(self):
        assert colony().tunnel((1, 0), (5, 0)).explore(6, 0, "QC").foes == [(90, 6, 0)]

    def test_the_creature_stays_put_and_heals_when_you_withdraw(self):
        game = colony().shaft(1).explore(0, 2, "QC").play("at:1,2")
        game.play(f"shoot:{game.troop('marine')['id']}:{enemy(game)['id']}").stand_fast(2)
        assert game.foes == [(45, 0, 2)]
        game.play("withdraw")
        assert game.foes == [(70, 0, 2)]
        assert not game.space(0, 2)["connected"]

    def test_it_can_be_attacked_later_which_frees_both_spaces(self):
        game = guarded().shaft(1).explore(0, 2, "QC").play("at:1,2", "withdraw")
        game.play(f"attack:{enemy(game)['id']}")
        game.play(f"shoot:{game.troop('marine')['id']}:{enemy(game)['id']}")
        assert game.build("barracks", 1, 2).space(1, 2)["working"]


@pytest.mark.entry("formation.anomaly")
def test_the_king_draws_an_anomaly():
    assert colony().explore(0, 1, "KC", "3D").space(0, 1)["finds"] == ["anomaly.gravity-shift"]
