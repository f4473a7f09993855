import pytest

from tests.rules.combat.scenes import move
from tests.support import colony

LEARNABLE = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def lab(funding=150):
    """A Laboratory at (0, 1), at the orders prompt."""
    game = colony(500, funding, upkeep=False).shaft(1).room("laboratory", 0, 1)
    return game.explore(-1, 1, "AH")


def learned(rank):
    """A colony that has paid for that result, and is about to explore."""
    return lab().play("research", "end-turn", cards=[f"{rank}S"])


def test_a_known_result_is_drawn_again():
    game = lab().play("research", "research", cards=["4S", "4H", "5D"])
    assert (game["effects"], game["funding"]) == (["research.cloning", "research.splicing"], 50)


def test_research_closes_when_all_twelve_are_known():
    game = lab(1000).play(*["research"] * 12, cards=[f"{rank}S" for rank in LEARNABLE])
    assert game.why_not("research") == "There is nothing left to research"


def test_with_all_twelve_known_a_breakthrough_draws_nothing():
    game = lab(1000).play(*["research"] * 12, "end-turn", cards=[f"{rank}S" for rank in LEARNABLE])
    game.room("crew-quarters", 2, 0).house("hacker", 1, 2, 0).explore(0, 2, "5S", "QH", "AS", dice=[2])
    assert (game.play("yes").prompt.kind, game.space(0, 1)["damaged"]) == ("orders", False)


@pytest.mark.entry("research.lab-accident")
class TestLabAccident:
    def breakthrough(self, game):
        game.room("crew-quarters", 0, 1).house("hacker", 1, 0, 1)
        return game.explore(0, 3, "5S", "QH", "AS", dice=[2]).play("yes")

    def test_it_damages_the_laboratory_each_time_and_teaches_nothing(self):
        game = lab().play("research", "repair", "at:0,1", "research", cards=["AS", "AH"])
        assert (game.space(0, 1)["damaged"], game["effects"]) == (True, [])

    def test_with_no_laboratory_it_does_nothing(self):
        game = self.breakthrough(colony().shaft(2))
        assert not any(space["damaged"] for space in game["spaces"])
        assert game["effects"] == []

    def test_a_laboratory_without_power_burns_too(self):
        game = colony().shaft(2).room("cloning-bays", 2, 0).room("laboratory", 1, 2, linked_to=(0, 2))
        assert not game.space(1, 2)["working"]
        assert self.breakthrough(game).space(1, 2)["damaged"]


@pytest.mark.entry("research.deep-clean")
@pytest.mark.parametrize(("roll", "foes"), [(1, [(30, 0, 2)]), (2, [])])
def test_deep_clean_cancels_spores_on_a_two(roll, foes):
    assert learned("2").explore(0, 2, "5C", dice=[roll]).foes == foes


@pytest.mark.entry("research.firewalls")
@pytest.mark.parametrize(("roll", "strength"), [(1, 130), (2, 110)])
def test_firewalls_deal_twenty_to_a_virus_terror_on_a_two(roll, strength):
    game = learned("3").shaft(5).explore(0, 6, "BJ", "AH", "7H", "QH", dice=[roll])
    assert game.foes == [(strength, 0, 6)]


@pytest.mark.entry("research.cloning", "research.orbital-defences", "research.anomalous-materials")
@pytest.mark.entry("research.cybernetic-revival", "research.false-beacon")
@pytest.mark.parametrize(
    ("rank", "room"),
    [
        ("4", "cloning-bays"),
        ("6", "orbital-defence"),
        ("10", "anomalous-lab"),
        ("Q", "necryogenics"),
        ("K", "alien-beacons"),
    ],
)
def test_research_unlocks_its_room(rank, room):
    game = lab()
    before = set(game.legal)
    game.play("research", cards=[f"{rank}S"])
    assert set(game.legal) - before == {f"build:room.{room}"}


@pytest.mark.entry("research.splicing")
def test_splicing_gives_the_living_two_moves_and_machines_one():
    game = learned("5").shaft(8).house("robot", 1, 0, 0).house("mutant", 1, 0, 0).explore(0, 9, "5C")
    move(move(game, "marine", 0, 1), "robot", 0, 1)
    assert (game.troop("marine")["acted"], game.troop("robot")["acted"]) == (False, True)
    assert move(game, "marine", 0, 2).troop("marine")["acted"]


@pytest.mark.entry("research.chem-vines")
def test_chem_vines_pay_five_every_turn():
    game = lab().play("research", cards=["7S"])
    before = game["resources"]
    assert game.play("end-turn")["resources"] == before + 5
    assert game.explore(0, 2, "AD").play("end-turn")["resources"] == before + 10


@pytest.mark.entry("research.extractor-fans")
@pytest.mark.parametrize(
    ("rank", "security", "marines"), [("8", ["damage"], 5), ("8", [], 0), ("4", ["damage"], 0)]
)
def test_extractor_fans_stop_gas_at_a_security_system(rank, security, marines):
    game = learned(rank).shaft(2).room("corridor", 0, 2, security=security).explore(0, 3, "9C")
    assert game.count("marine") == marines


@pytest.mark.parametrize(("effects", "gas"), [([], False), (["event.power-cut"], True)])
def test_extractor_fans_stop_while_a_power_cut_has_security_off(effects, gas):
    game = learned("8").knowing(*effects).shaft(6).room("corridor", 0, 3, security=["damage"])
    assert game.explore(0, 7, "BJ", "2H", "7H", "JH").play("end-round").space(0, 3)["gas"] == gas


@pytest.mark.entry("research.zoological-marvel")
class TestZoologicalMarvel:
    def second_zoo(self, rank="9"):
        game = (
            learned(rank).shaft(2).room("zoological-division", 0, 2).house("creature", 1, 0, 2, strength=70)
        )
        return game.explore(0, 3, "AH").build("zoological-division", 0, 3)

    def test_a_new_zoo_may_copy_a_creature_for_twenty(self):
        game = self.second_zoo()
        game.play(f"unit:{game['units'][-1]['id']}")
        assert [(unit["strength"], unit["row"]) for unit in game["units"][-2:]] == [(70, 2), (70, 3)]
        assert game["funding"] == 80

    def test_nothing_is_bred_on_a_floor_that_screams(self):
        game = learned("9").shaft(3).room("zoological-division", 0, 2).house("creature", 1, 0, 2, strength=70)
        assert game.explore(1, 3, "KC", "10H").build("zoological-division", 0, 3).prompt.kind == "orders"

    def test_it_may_be_left_empty(self):
        game = self.second_zoo().play("none")
        assert (game.count("creature"), game["funding"]) == (1, 100)

    def test_without_the_research_nothing_is_offered(self):
        assert self.second_zoo("4").prompt.kind == "orders"


@pytest.mark.entry("research.cognitive-override")
class TestCognitiveOverride:
    def facing(self, *cards, row=5, dice=(1,)):
        """Two Hackers at depth 3, and an enemy below them."""
        game = learned("J").tunnel((0, 1), (-1, 1), (-1, 5)).tunnel((0, 1), (1, 1), (1, row - 1))
        game.room("crew-quarters", 1, 3).house("hacker", 2, 1, 3)
        return game.explore(1, row, *cards, dice=dice)

    def overrides(self, game):
        return [option for option in game.legal if option.startswith("override:")]

    @pytest.mark.parametrize("roll", [1, 2, 3])
    def test_less_than_four_costs_one_hacker(self, roll):
        game = self.facing("9S")
        game.play(*self.overrides(game), dice=[roll])
        assert (game.count("hacker"), game.foes) == (1, [(45, 1, 5)])

    def test_the_player_says_which_of_two_unlike_hackers_is_lost(self):
        game = learned("J").shaft(4).room("crew-quarters", 0, 3).house("hacker", 1, 0, 3, strength=12)
        game.house("hacker", 1, 0, 3).explore(0, 5, "9S", dice=[1])
        game.play(*self.overrides(game), f"unit:{game['units'][-1]['id']}", dice=[1])
        assert game.troop("hacker")["strength"] == 12

    def test_a_four_makes_the_enemy_yours_for_two_rounds(self):
        game = self.facing("9S")
        game.play(*self.overrides(game), dice=[4])
        assert (game.foes, game.troop("puppet")["strength"]) == ([], 45)
        move(game, "puppet", 1, 4).play("end-round")
        assert game.foes == []
        game.play("end-round")
        assert (game.foes, game.count("puppet")) == ([(45, 1, 4)], 0)

    def test_it_keeps_the_wounds_that_it_took_under_your_control(self):
        game = learned("J").shaft(2).room("crew-quarters", 0, 2).house("hacker", 1, 0, 2)
        game.explore(0, 3, "KC", "8H", dice=[1]).play("end-turn").explore(0, 4, "9S", dice=[1, 4])
        move(game.play(*self.overrides(game)), "puppet", 0, 3).stand_fast(2)
        assert game.foes == [(40 - 20, 0, 3)]

    def test_rule_one_wins_the_fight_against_it_too(self):
        game = self.facing("9S")
        game.play(*self.overrides(game), dice=[4]).override()
        game.play("override:win-fight")
        assert (game.prompt.kind, game.foes, game.space(1, 5)["finds"]) == ("orders", [], [])

    def test_an_enemy_that_dies_under_your_control_is_defeated(self):
        game = learned("J").shaft(2).room("crew-quarters", 0, 2).house("hacker", 1, 0, 2)
        game.explore(0, 3, "KC", "8H", dice=[4]).play("end-turn").explore(0, 4, "9S", dice=[1, 4])
        move(game.play(*self.overrides(game)), "puppet", 0, 3)
        assert (game.prompt.kind, game.foes, game.space(0, 4)["finds"]) == ("orders", [], [])

    def test_hackers_cannot_move_and_hack_in_one_round(self):
        game = move(self.facing("9S").knowing("research.splicing"), "hacker", 1, 4)
        assert (game.troop("hacker")["acted"], self.overrides(game)) == (False, [])

    def test_if_rule_one_removes_it_while_it_is_yours_it_is_defeated(self):
        game = self.facing("9S")
        game.play(*self.overrides(game), dice=[4]).override()
        game.play("override:remove-unit", f"unit:{game['units'][-1]['id']}").stand_fast(2)
        assert (game.prompt.kind, game.foes, game.space(1, 5)["finds"]) == ("orders", [], [])

    def test_terrors_and_enemies_out_of_range_are_safe(self):
        assert self.overrides(self.facing("BJ", "AH", "7H", "JH")) == []
        assert self.overrides(self.facing("9S", row=6)) == []

    def test_of_an_outpost_only_the_living_explorers_can_be_hacked(self):
        game = self.facing("6S")
        assert self.overrides(game) == [f"override:{game.troop('hacker')['id']}:{game['enemies'][1]['id']}"]
