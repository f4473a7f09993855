import pytest

from tests.rules.combat.scenes import move, unguarded
from tests.support import colony, spot

MAINTENANCE = "5H"


def with_hackers():
    return colony(upkeep=False).shaft(1).room("crew-quarters", 0, 1).house("hacker", 2, 0, 1)


@pytest.mark.entry("remnant.surface-event")
def test_the_ace_draws_a_surface_event():
    game = colony().shaft(1).explore(0, 2, "AS", "7H")
    assert (game["effects"], game.space(0, 2)["finds"]) == (["event.mercenaries"], [])


@pytest.mark.entry("remnant.defence-system")
class TestDefenceSystem:
    def found(self):
        game = colony(upkeep=False).tunnel((0, 0), (0, 2), (3, 2))
        game.room("barracks", 1, 2).room("barracks", 2, 2)
        return game.house("mutant", 1, 0, 0, strength=100).explore(4, 2, "2S")

    def test_left_alone_it_disconnects_the_rooms_that_it_can_see(self):
        game = self.found().play("no")
        assert (game.prompt.kind, game.foes) == ("orders", [(60, 4, 2)])
        assert (game.space(1, 2)["working"], game.space(2, 2)["working"]) == (True, False)

    def test_an_airlock_blocks_its_view(self):
        game = colony().shaft(3).room("barracks", 0, 2).room("airlock", 0, 3).explore(0, 4, "2S").play("no")
        assert game.space(0, 2)["working"]

    @pytest.mark.parametrize(("barrier", "hidden"), [("defensive", True), ("offensive", False)])
    def test_so_does_a_defensive_barrier(self, barrier, hidden):
        game = colony().shaft(3).room("barracks", 0, 2).room("corridor", 0, 3, barrier=barrier)
        assert game.explore(0, 4, "2S").play("no").space(0, 2)["working"] == hidden

    def test_with_no_troop_no_attack_is_offered(self):
        game = unguarded().shaft(3).explore(0, 4, "2S")
        assert (game.prompt.kind, game.foes) == ("orders", [(70, 0, 4)])

    def test_without_combat_it_counts_as_defeated(self):
        game = colony(combat=False).shaft(3).room("barracks", 0, 3).explore(0, 4, "2S")
        assert (game.prompt.kind, game.foes, game.space(0, 3)["working"]) == ("orders", [], True)

    def test_it_shoots_a_troop_that_strays_into_sight_in_a_later_combat(self):
        game = self.found().play("no", "end-turn").tunnel((0, 2), (0, 8))
        game.room("medbay", 0, 8).explore(0, 9, "5C")
        for x, row in (0, 1), (0, 2), (1, 2):
            move(game, "mutant", x, row).play("end-round")
        assert game.troop("mutant")["strength"] == 100
        assert move(game, "mutant", 2, 2).troop("mutant")["strength"] == 40

    def test_attacked_it_never_moves(self):
        game = self.found().play("yes").stand_fast(3)
        assert (game.prompt.kind, game.foes) == ("combat", [(60, 4, 2)])

    def test_destroying_it_later_reconnects_the_rooms(self):
        game = colony().shaft(1).room("barracks", 0, 1).house("marine", 1, 0, 0, strength=35)
        gun = game.explore(0, 2, "2S").play("no")["enemies"][0]["id"]
        assert not game.space(0, 1)["working"]
        game.play(f"attack:{gun}").play(f"shoot:{game.troop('marine')['id']}:{gun}")
        assert (game.foes, game.space(0, 1)["working"]) == ([], True)


@pytest.mark.entry("remnant.sealed-barrier")
class TestSealedBarrier:
    def test_a_failed_hack_leaves_it_shut(self):
        game = with_hackers().explore(0, 2, "3S", dice=[1]).play("yes", "end-turn")
        assert game.count("hacker") == 1
        assert "explore:0,3" not in game.legal

    def test_a_hack_opens_it_and_draws_info(self):
        game = with_hackers().explore(0, 2, "3S", MAINTENANCE, dice=[2]).play("yes", "end-turn")
        assert game["effects"] == ["info.maintenance"]
        assert "explore:0,3" in game.legal


@pytest.mark.entry("remnant.monolith")
class TestMonolith:
    def test_a_one_fixes_the_card_below(self):
        game = colony().shaft(1).explore(0, 2, "4S", "9D", dice=[1]).play("end-turn")
        assert (game["funding"], game.space(0, 3)) == (20, None)
        assert game.explore(1, 2, "2H").play("end-turn").explore(0, 3)["funding"] == 20 + 9 + 3

    def test_an_explored_space_below_draws_nothing(self):
        game = colony().tunnel((0, 0), (0, 3), (1, 3)).explore(1, 2, "4S", dice=[1])
        assert game.table.state.scanned == {}

    def test_a_two_turns_the_nearest_troop_with_no_depth_bonus(self):
        game = colony().shaft(3).room("barracks", 0, 3).house("marine", 3, 0, 3).explore(0, 4, "4S", dice=[2])
        assert (game.foes, game.count("marine")) == ([(15, 0, 3)], 5)
        assert "ranged" in game["enemies"][0]["traits"]

    def test_it_passes_over_a_troop_with_no_str(self):
        game = unguarded().shaft(3).room("charging-bay", 0, 3).house("support-droid", 2, 0, 3)
        game.explore(0, 4, "4S", dice=[2])
        assert (game.prompt.kind, game.foes, game.count("support-droid")) == ("orders", [], 2)

    def test_residents_of_a_damaged_room_are_no_troop_and_the_bridge_spawns_nobody(self):
        game = colony().shaft(3).room("barracks", 0, 3, damaged=True).house("marine", 3, 0, 3)
        game.house("mutant", 1, 0, 0).explore(0, 4, "4S", dice=[2])
        assert game.foes == [(25, 0, 4)]


@pytest.mark.entry("remnant.probe")
def test_a_hacked_probe_gives_info_and_can_then_be_built_over():
    game = with_hackers().explore(0, 2, "5S", MAINTENANCE, dice=[2]).play("yes").build("barracks", 0, 2)
    assert (game["effects"], game.space(0, 2)["room"]) == (["info.maintenance"], "room.barracks")


@pytest.mark.entry("remnant.outpost")
class TestOutpost:
    def found(self, turns_to):
        return (
            colony().tunnel((0, 0), (0, 3), (2, 3)).room("medbay", 3, 0).explore(3, 3, "6S", dice=[turns_to])
        )

    def test_the_machine_burrows_up_with_the_explorers_a_space_behind(self):
        game = self.found(2)
        assert game.foes == [(65, 3, 3), (25, 3, 3)]
        assert game.stand_fast(2).foes == [(65, 3, 1), (25, 3, 2)]
        assert game.stand_fast(1).space(3, 0)["damaged"]

    @pytest.mark.parametrize(("roll", "x"), [(1, 2), (2, 4)])
    def test_it_turns_at_the_surface_and_digs_down(self, roll, x):
        assert self.found(roll).stand_fast(5).foes == [(65, x, 1), (25, x, 0)]

    def test_it_can_turn_onto_the_bridge_and_dig_down_from_there(self):
        game = colony().tunnel((1, 0), (1, 1)).explore(1, 2, "6S", dice=[1]).stand_fast(4)
        assert [0, 2] in game.space(0, 1)["links"]
        assert (game.count("marine"), game["outcome"]) == (0, "fallen")

    def test_the_explorers_cannot_follow_it_through_a_flood(self):
        game = colony().tunnel((0, 0), (0, 3), (2, 3)).tunnel((0, 2), (3, 2))
        with game.arranging() as table:
            table.state.spaces[spot(3, 2)].liquid = "liquid"
        assert game.explore(3, 3, "6S").stand_fast(2).foes == [(65, 3, 1), (25, 3, 3)]

    def test_once_it_has_gone_the_explorers_make_for_the_bridge(self):
        game = self.found(2).stand_fast(9)
        assert [enemy["kind"] for enemy in game["enemies"]] == ["enemy.explorers"]
        assert game.stand_fast(3).foes == [(25, 1, 0)]


@pytest.mark.entry("remnant.in-the-walls")
class TestInTheWalls:
    def rolled(self, *dice):
        game = colony().shaft(3).room("medbay", 0, 2).room("barracks", 0, 3)
        return game.room("barracks", -1, 3, linked_to=(0, 3)).explore(0, 4, "7S", dice=dice)

    @pytest.mark.parametrize(("misses", "place"), list(enumerate([(-1, 3), (0, 3), (0, 2), (-1, 0), (1, 0)])))
    def test_it_appears_at_the_first_one_deepest_room_first(self, misses, place):
        assert self.rolled(*[2] * misses, 1).foes == [(50, *place)]

    def test_after_one_pass_with_no_one_it_is_gone(self):
        game = self.rolled(2, 2, 2, 2, 2, 1)
        assert (game.prompt.kind, game.foes) == ("orders", [])


@pytest.mark.entry("remnant.war-machine")
class TestWarMachine:
    def test_left_alone_it_sleeps(self):
        game = with_hackers().explore(0, 2, "8S").play("no")
        assert (game.foes, "hack:0,2" in game.legal) == ([], True)

    def test_a_four_claims_it_and_draws_no_info(self):
        game = with_hackers().explore(0, 2, "8S", MAINTENANCE, dice=[4]).play("yes")
        machine = game["units"][-1]
        assert (machine["strength"], set(machine["traits"])) == (100, {"mechanical", "ranged"})
        assert (game["effects"], game.space(0, 2)["finds"]) == ([], [])

    @pytest.mark.parametrize("roll", [1, 2, 3])
    def test_less_wakes_it_and_spares_the_hacker(self, roll):
        game = with_hackers().explore(0, 2, "8S", dice=[roll]).play("yes")
        assert (game.foes, game.count("hacker")) == ([(110, 0, 2)], 2)
        assert set(game["enemies"][0]["traits"]) == {"mechanical", "ranged"}


@pytest.mark.entry("remnant.clone-vats")
@pytest.mark.parametrize(("roll", "strength"), [(1, 30), (4, 90)])
def test_the_horde_is_twenty_times_a_d4(roll, strength):
    assert colony().shaft(1).explore(0, 2, "9S", dice=[roll]).foes == [(strength, 0, 2)]


@pytest.mark.entry("remnant.empty-room")
def test_the_empty_room_becomes_any_free_room_but_an_advanced_one():
    game = colony().knowing("research.cloning").shaft(1).explore(0, 2, "10S")
    assert not {"room.cloning-bays", "room.solar-panels"} & set(game.legal)
    game.play("room.scanner")
    assert (game.space(0, 2)["room"], game["resources"], game["power"]) == ("room.scanner", 20, 19)
    assert "build:room.barracks" in game.legal


@pytest.mark.entry("remnant.assassin")
class TestAssassin:
    def test_troops_stay_in_their_rooms_until_it_is_within_two(self):
        game = colony().shaft(3).explore(0, 4, "JS")
        step = f"move:{game.troop('marine')['id']}:0,1"
        assert (game.foes, game["enemies"][0]["traits"]) == ([(50, 0, 4)], ["eye"])
        assert step not in game.stand_fast(1).legal
        assert step in game.stand_fast(1).legal

    def test_security_cannot_see_it(self):
        game = colony().shaft(3).room("corridor", 0, 3, security=["damage"]).explore(0, 4, "JS")
        assert game.stand_fast(2).foes == [(50, 0, 2)]


@pytest.mark.entry("remnant.cryo-pods")
class TestCryoPods:
    def test_a_one_gives_a_free_unit_of_any_living_kind_unlocked(self):
        game = colony().knowing("event.mercenaries").shaft(1).room("fabrication-bay", 0, 1)
        game.explore(0, 2, "QS", dice=[1]).play("yes")
        assert set(game.legal) == {"unit.marine", "unit.hacker", "unit.alien-mercenary"}
        assert (game.play("unit.hacker").count("hacker"), game["funding"]) == (1, 20)
        assert "open:0,2" not in game.legal

    def test_they_can_wait_and_a_two_lets_out_spores(self):
        game = colony().shaft(2).room("medbay", 0, 2).explore(0, 3, "QS").play("no")
        assert game.play("open:0,3", dice=[2]).foes == [(35, 0, 2)]


@pytest.mark.entry("remnant.teleporter")
class TestTeleporter:
    def test_each_turn_a_one_brings_an_expedition_even_after_one_is_beaten(self):
        game = colony(upkeep=False).house("marine", 1, 0, 0, strength=500).shaft(1).explore(0, 2, "KS")
        assert game.play("end-turn", dice=[2]).foes == []
        for x in (1, -1):
            assert game.explore(x, 1, "2H").play("end-turn", dice=[1]).foes == [(40, 0, 2)]
            game.stand_fast()

    def test_a_hack_shuts_it_and_draws_info(self):
        game = with_hackers().explore(0, 2, "KS", MAINTENANCE, dice=[2]).play("yes")
        assert (game.play("end-turn", dice=[1]).foes, game["effects"]) == ([], ["info.maintenance"])
