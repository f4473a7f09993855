import pytest

from tests.rules.combat.scenes import ambush, move
from tests.support import colony, spot
from umbra.model.forces import IMMOBILE
from umbra.rules.colony.rooms import damage_room

# Three traits that change neither where a Terror walks nor what a fall does to it.
TERROR = ("BJ", "AH", "7H", "JH")


def unstable_at_two_one(**settings):
    """Unstable ground on the only way from (3, 1) to the Bridge, in a colony deep enough for Jokers."""
    game = colony(**settings).shaft(5).tunnel((0, 1), (1, 1))
    return game.explore(2, 1, "8C").play("end-turn")


@pytest.mark.entry("formation.unstable-ground")
class TestUnstableGround:
    def test_a_terror_falls_for_fifty_a_space(self):
        game = unstable_at_two_one().tunnel((0, 3), (2, 3), (2, 2)).explore(3, 1, *TERROR).stand_fast(1)
        assert game.foes == [(105 - 100, 2, 3)]

    def test_with_rock_below_it_does_not_fall(self):
        assert unstable_at_two_one().explore(3, 1, *TERROR).stand_fast(1).foes == [(105, 2, 1)]

    def test_other_enemies_cross_safely(self):
        game = unstable_at_two_one().tunnel((0, 2), (2, 2)).explore(3, 1, "5C").stand_fast(1)
        assert game.foes == [(25, 2, 1)]

    def test_nothing_falls_into_a_space_that_cannot_be_entered(self):
        game = unstable_at_two_one().tunnel((0, 3), (2, 3)).explore(2, 2, "KC", "4H").play("end-turn")
        assert game.explore(3, 1, *TERROR).stand_fast(1).foes == [(105, 2, 1)]

    def test_a_hole_in_barren_ground_lets_the_air_out(self):
        game = colony(planet="barren-rock").shaft(5).explore(2, 0, "8C").play("end-turn")
        game.tunnel((0, 1), (2, 1)).explore(3, 0, *TERROR)
        assert game.count("marine") == 5
        assert game.stand_fast(1).count("marine") == 0


@pytest.mark.entry("formation.mining-scar")
class TestCorridorOverAScar:
    def bridged(self, game):
        return game.explore(1, 1, "10C").build("corridor", 1, 1).play("end-turn")

    def break_corridor(self, game):
        with game.arranging() as table:
            damage_room(table, spot(1, 1), "a test")
        return game

    def test_an_enemy_falls_off_the_page(self):
        game = self.bridged(colony().shaft(1)).explore(2, 1, "3C", dice=[1]).stand_fast(1)
        assert game.foes == [(85, 1, 1)]
        assert self.break_corridor(game).foes == []

    def test_no_str_is_enough_to_survive_a_fall_off_the_page(self):
        game = self.bridged(colony().shaft(1)).house("mutant", 1, 0, 0, strength=1000)
        ambush(game, 5, -1, 0, IMMOBILE)
        move(game, "mutant", 0, 1).play("end-round")
        assert self.break_corridor(move(game, "mutant", 1, 1)).count("mutant") == 0
        game = ambush(self.bridged(colony().shaft(1)), 1000, 1, 1)
        assert self.break_corridor(game).foes == []

    def test_a_troop_that_lands_on_a_floor_takes_fifty_a_space(self):
        game = self.bridged(colony().shaft(8).tunnel((0, 4), (1, 4)))
        game.house("mutant", 1, 0, 0, strength=120).explore(0, 9, "5C")
        mutant = game.troop("mutant")["id"]
        game.play(f"move:{mutant}:0,1", "end-round", f"move:{mutant}:1,1")
        fallen = self.break_corridor(game).troop("mutant")
        assert (fallen["strength"], fallen["x"], fallen["row"]) == (20, 1, 3)
