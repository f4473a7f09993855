import pytest

from tests.rules.combat.scenes import ambush
from tests.support import colony, spot
from umbra.rules.map.terrain import unlink


def crew(hackers=3, **settings):
    """Hackers at (0, 1), and a shaft to depth 4 that has room for probes on either side."""
    game = colony(upkeep=False, **settings).shaft(4).room("crew-quarters", 0, 1)
    return game.house("hacker", hackers, 0, 1)


def hack(game, *cards, at=(1, 4), dice=()):
    """Find a probe and hack it."""
    return game.explore(*at, "5S", *cards, dice=[2, *dice]).play("yes")


def with_robots(game):
    return game.room("charging-bay", 0, 4).house("robot", 2, 0, 4)


@pytest.mark.entry("info.failsafe")
class TestFailsafe:
    def test_a_one_wakes_a_defence_system_at_the_device(self):
        game = hack(crew(), "AH", dice=[1]).play("no")
        assert (game.foes, game["enemies"][0]["kind"]) == ([(70, 1, 4)], "enemy.defence-system")

    def test_a_two_burns_the_hacker_and_every_unit_within_two_steps(self):
        game = with_robots(crew()).room("barracks", 0, 3).house("marine", 1, 0, 3)
        hack(game.room("specialised-quarters", 0, 2).house("mutant", 1, 0, 2), "AH", dice=[2])
        assert [game.count(slug) for slug in ("hacker", "robot", "marine", "mutant")] == [2, 0, 5, 1]


@pytest.mark.entry("info.alarm-call")
def test_an_alarm_call_brings_one_invasion_as_the_turn_ends():
    game = hack(crew().house("mutant", 1, 0, 0, strength=500), "2H")
    assert game.foes == []
    assert game.play("end-turn").foes == [(105, -1, 0)]
    assert "info.alarm-call" not in game["effects"]


@pytest.mark.entry("info.copyable")
class TestCopyable:
    def test_the_chosen_machine_gains_fifteen(self):
        game = with_robots(crew()).house("support-droid", 1, 0, 0)
        hack(game, "3H").play(f"unit:{game['units'][-1]['id']}")
        assert [unit["strength"] for unit in game["units"][-3:]] == [10, 10, 15]

    def test_with_no_machine_nobody_gains(self):
        assert {unit["strength"] for unit in hack(crew(), "3H")["units"]} == {2, 5}


@pytest.mark.entry("info.snitch")
def test_a_snitch_places_an_alien_room_on_empty_ground():
    game = hack(crew(), "4H")
    assert set(game.legal) == {"at:-2,0", "at:2,0"}
    game.play("at:2,0", "room.hydroponics")
    assert (game.space(2, 0)["room"], game["food"], game["resources"]) == ("room.hydroponics", 15, 20)


@pytest.mark.entry("info.maintenance")
def test_maintenance_makes_repairs_a_quarter_of_the_price():
    game = hack(with_robots(crew()).room("repair-bay", 0, 2), "5H").play("end-turn")
    game.explore(0, 5, "9S", dice=[1]).stand_fast(1)  # A horde of 45 meets 20 STR of Robots.
    game.play("end-round", "end-round", "end-round", "end-round")
    game.play(next(option for option in game.legal if option.startswith("revive:")))
    assert (game.count("robot"), game["funding"]) == (2, 20 - 40 // 4)


@pytest.mark.entry("info.digitise")
def test_a_digitised_hacker_is_gone_and_stops_every_failsafe():
    game = hack(crew(), "6H")
    assert game.count("hacker") == 2
    for row in (2, 3):
        hack(game.play("end-turn"), "AH", at=(1, row))
        assert (game.prompt.kind, game.foes, game.count("hacker")) == ("orders", [], 2)


@pytest.mark.entry("info.clue")
class TestClue:
    def clues(self, first, second):
        return hack(hack(crew(), first).play("end-turn"), second, at=(1, 3)).play("end-turn")

    def test_two_suits_make_no_map(self):
        assert self.clues("7H", "7D").explore(1, 2, "2H")["resources"] == 24

    def test_the_same_card_twice_can_lead_to_a_terror(self):
        game = self.clues("7H", "7H").explore(-1, 4, "AH", "7H", "JH", dice=[1])
        assert (game.foes, game["enemies"][0]["kind"]) == ([(120, -1, 4)], "enemy.terror")

    def test_a_map_uses_up_both_its_halves(self):
        game = self.clues("7C", "7C").explore(-1, 4, "2H", "3H", dice=[2, 1, 1]).play("end-turn")
        assert "info.clue" not in hack(game, "7C", at=(1, 2))["effects"]

    def test_or_to_an_artefact_past_any_scanner_and_only_once(self):
        game = self.clues("7C", "7C").room("scanner", 0, 2).explore(-1, 4, "2H", "3H", dice=[2, 1, 1])
        assert len(game["artefacts"]) == 1
        assert set(game.play("end-turn").explore(-1, 3, "2H", "3H").legal) == {"keep:2H", "keep:3H"}


@pytest.mark.entry("info.open-source")
@pytest.mark.parametrize(("dice", "hackers"), [([1, 2], 3), ([2, 1], 3), ([1, 1, 2], 2)])
def test_open_source_keeps_the_better_of_two_rolls_and_does_not_stack(dice, hackers):
    game = hack(hack(crew(), "8H").play("end-turn"), "8D", at=(1, 3), dice=[2]).play("end-turn")
    assert game.explore(1, 2, "5S", "5H", dice=dice).play("yes").count("hacker") == hackers


@pytest.mark.entry("info.virus-detected")
class TestVirusDetected:
    def infected(self):
        game = crew().tunnel((0, 4), (0, 9)).room("charging-bay", 0, 9).house("robot", 2, 0, 9)
        return hack(game, "9H")

    def test_machines_are_hostile_for_three_rounds(self):
        game = self.infected()
        assert (game.foes, game.count("robot")) == ([(20, 0, 9)], 0)
        assert game.stand_fast(2).foes == [(20, 0, 7)]
        assert (game.stand_fast(1).foes, game.count("robot"), game["effects"]) == ([], 2, [])

    def test_a_machine_shot_down_meanwhile_stays_lost(self):
        game = crew().room("barracks", 0, 2).house("marine", 2, 0, 2)
        hack(with_robots(game), "9H")
        game.play(f"shoot:{game.troop('marine', 0, 2)['id']}:{game['enemies'][0]['id']}").stand_fast()
        assert (game.prompt.kind, game.count("robot")) == ("orders", 1)

    def test_a_droid_with_no_str_to_turn_is_no_help_until_the_virus_has_passed(self):
        game = crew().tunnel((0, 4), (0, 9)).room("charging-bay", 0, 9).house("robot", 1, 0, 9)
        hack(game.house("support-droid", 1, 0, 9), "9H")
        assert {troop["kind"] for troop in game["troops"]} == {"unit.marine", "unit.hacker"}
        assert ambush(game.stand_fast(), 5, 0, 3).troop("support-droid")["row"] == 9

    def test_with_no_machines_there_is_no_combat(self):
        assert hack(crew(), "9H").prompt.kind == "orders"


@pytest.mark.entry("info.malfunction")
class TestMalfunction:
    def test_a_harmless_device_is_simply_hacked(self):
        game = hack(crew(), "10H")
        assert (game.count("hacker"), game.space(1, 4)["finds"]) == (3, [])

    def test_a_harmless_device_spares_even_a_hacker_of_no_strength(self):
        assert hack(crew(house_rules={"unit.hacker": {"strength": 0}}), "10H").count("hacker") == 3


@pytest.mark.entry("info.weakness")
class TestWeakness:
    @pytest.mark.parametrize(("trait", "strength"), [("terror.vacuum", 105), ("terror.noxious", 130)])
    def test_a_terror_with_the_chosen_trait_loses_twenty_five(self, trait, strength):
        game = hack(crew().shaft(5), "JH").play(trait, "end-turn").explore(0, 6, "BJ", "AH", "7H", "JH")
        assert game.foes == [(strength, 0, 6)]

    def test_each_names_a_new_trait_until_none_is_left(self):
        game = crew().tunnel((0, 4), (0, 17))
        for row, left in enumerate(range(13, 1, -1), 2):
            assert len(hack(game, "JH", at=(1, row)).legal) == left
            game.play(game.legal[0], "end-turn")
        hack(game, "JH", at=(1, 14)).play("end-turn")  # The last one needs no question.
        assert hack(game, "JH", at=(1, 15)).prompt.kind == "orders"
        terror = game.play("end-turn").explore(1, 16, "BJ", "AH", "7H", "JH")
        assert terror.foes == [(100 + 80 - 3 * 25, 1, 16)]

    def test_a_terror_already_on_the_map_loses_it_too(self):
        game = crew().shaft(6).explore(0, 7, "BJ", "AH", "7H", "JH")
        with game.arranging() as table:
            unlink(table, spot(0, 5), spot(0, 6))
        hack(game.stand_fast().play("end-turn"), "JH").play("terror.vacuum")
        assert [strength for strength, *_ in game.foes] == [135 - 25]


@pytest.mark.entry("info.breakthrough")
def test_a_breakthrough_is_free_research_with_no_laboratory():
    game = hack(crew(), "QH", "4S")
    assert (game["effects"], game["funding"]) == (["research.cloning"], 20)


@pytest.mark.entry("info.jackpot")
def test_a_jackpot_pays_the_next_three_diamonds():
    game = hack(crew(), "KH", "AD", "9H", "KD", "2S", "5D")
    assert (game["resources"], game["funding"]) == (20, 20 + 1 + 13 + 5)
