"""Ways to win at no risk, each played as a ruthless player would, and shut."""

from pathlib import Path

from tests.rules.combat.scenes import ambush, hide, move, shoot, shots, told
from tests.support import Colony, colony, spot
from umbra.model.forces import EYE, IMMOBILE
from umbra.rules.combat.forecast import enemy_route

PRISONER = ("BJ", "JH", "JS", "JD")  # 200 STR, and the depth bonus.


def walled(**settings):
    """A row of caverns at depth 1, under the Landing Pad, with a Secret Passage between 1,1 and 2,1."""
    return hide(colony(500, 500, **settings).tunnel((1, 0), (1, 1), (3, 1)), (1, 1), (2, 1))


def mother(game):
    """85 STR at 4,1."""
    return game.explore(4, 1, "3C", dice=[1])


def attack(game):
    return game.play(next(answer for answer in game.legal if answer.startswith("attack:")))


def walk(game, *places):
    for place in places:
        move(game, "marine", *place)
    return game


def through_the_passage(game):
    return walk(attack(game), (1, 0), (1, 1), (2, 1))


def route(game):
    table = game.table
    return [(at.x, at.row, arrival) for at, arrival in enemy_route(table, table.state.enemies[0])]


def claimed(game):
    return {(space["x"], space["row"]) for space in game["spaces"] if space["taken_over"]}


def flood(game, x, row):
    with game.arranging() as table:
        table.state.spaces[spot(x, row)].liquid = "liquid"
    return game


class TestAnEnemyWithNoRoute:
    def barracks(self):
        return walled().room("barracks", 2, 1).house("marine", 2, 2, 1)

    def test_it_goes_for_the_nearest_troop_that_it_can_reach(self):
        game = mother(self.barracks())
        assert (claimed(game), route(game)) == (set(), [(3, 1, 1), (2, 1, 2)])

    def test_the_takeover_comes_when_no_troop_is_left_in_reach(self):
        game = mother(self.barracks()).stand_fast()
        assert (game.count("marine"), game.foes[0]) == (5, (75, 2, 1))
        assert claimed(game) == {(2, 1), (3, 1), (4, 1)}

    def test_withdrawing_does_not_dodge_the_takeover_and_those_who_got_away_live(self):
        game = colony().shaft(5).room("charging-bay", 0, 2).house("robot", 1, 0, 2)
        ambush(game, 50, 0, 5)
        move(flood(game, 0, 1), "robot", 0, 1).play("withdraw")
        assert ((0, 2) in claimed(game), game.count("robot"), game["units"][-1]["row"]) == (True, 1, 0)

    def test_it_cannot_be_shot_from_across_a_flood(self):
        game = ambush(flood(colony().shaft(2), 0, 1), 85, 0, 2).explore(2, 0, "2H")
        assert shots(attack(game)) == []
        assert game.stand_fast().foes == [(85, 0, 2)]

    def test_a_distress_call_that_cannot_answer_still_takes_the_bridge(self):
        assert walled().explore(4, 1, "BJ", "8S", "8C", "8H").stand_fast()["outcome"] == "fallen"


class TestAPassageThatATroopCrosses:
    def test_it_is_known_and_takes_a_round_to_break(self):
        game = through_the_passage(mother(walled()))
        assert route(game) == [(2, 1, 4), (1, 1, 6), (1, 0, 7), (0, 0, 8)]
        shoot(game)
        assert (game["outcome"], game.table.state.passages) == ("fallen", [])

    def test_it_has_ten_str(self):
        game = ambush(walled().room("barracks", 2, 1).house("hacker", 1, 2, 1), 4, 3, 1)
        move(game, "hacker", 1, 1).stand_fast()
        assert [event.amount for event in told(game, "barrier")] == [6, 2, 0]

    def test_a_teleporting_terror_cannot_jump_it(self):
        game = through_the_passage(walled().explore(4, 1, "BJ", "5S", "5C", "5H"))
        game.play(shots(game)[0], dice=[4, 4])
        terror = told(game, "enemy")[0].who
        deeds = [(event.kind, event.to.x) for event in game.events if event.who == terror and event.to]
        assert deeds[:4] == [("move", 3), ("move", 2), ("barrier", 1), ("move", 1)]

    def test_an_enemy_with_the_eye_leaves_it_whole(self):
        game = walled().room("barracks", 2, 1).house("hacker", 1, 2, 1)
        move(ambush(game, 12, 3, 1, EYE), "hacker", 1, 1).stand_fast()
        assert (game.foes, len(game.table.state.passages)) == ([], 1)

    def test_later_enemies_do_not_know_it(self):
        game = shoot(
            through_the_passage(ambush(walled().tunnel((3, 1), (4, 1)), 10, 4, 1).explore(2, 0, "2H"))
        )
        assert (game.foes, claimed(game)) == ([], set())
        assert claimed(ambush(game, 10, 4, 1)) == {(2, 1), (3, 1), (4, 1)}


class TestATakeover:
    def test_it_claims_caverns_and_nothing_is_dug_or_built_from_them(self):
        game = mother(walled())
        assert not {"at:2,1", "at:2,2"} & set(game.copy().play("build:room.barracks").legal)
        assert not {"explore:2,2", "explore:3,2"} & set(game.play("end-turn").legal)

    def test_it_leaves_open_ground(self):
        game = hide(colony().tunnel((1, 0), (3, 0), (3, 1)), (0, 0), (1, 0))
        assert claimed(ambush(game, 10, 3, 1)) == {(1, 0), (3, 1)}

    def test_only_a_terror_damages_the_rooms_that_it_claims(self):
        game = walled().room("medbay", 2, 1)
        assert not mother(game.copy()).space(2, 1)["damaged"]
        assert game.explore(4, 1, *PRISONER).space(2, 1)["damaged"]

    def test_it_spreads_to_what_is_dug_in_its_reach(self):
        game = hide(colony().tunnel((1, 0), (3, 0), (3, 1)), (1, 0), (2, 0))
        ambush(game, 10, 3, 1).explore(2, 1, "2H").play("end-turn")
        assert claimed(game) == {(2, 1), (3, 1)}

    def test_after_a_stalemate_it_comes_on_as_the_turn_ends(self):
        game = ambush(colony().shaft(6), 40, 0, 6)
        with game.arranging() as table:
            table.state.enemies[0].held = 100
        assert game.stand_fast().explore(2, 0, "2H").play("end-turn").stand_fast()["outcome"] == "fallen"


def test_a_format_1_save_opens_as_it_was_and_plays_on_by_these_rules():
    """The first release saved it as the attack on the Brood mother began. Its takeover claimed no cavern."""
    game = Colony.loads(Path(__file__).with_name("attacking-a-takeover.umbra").read_bytes())
    assert (game["round"], game.foes, claimed(game)) == (1, [(85, 4, 1)], set())
    assert claimed(game.copy().play("withdraw")) == {(2, 1), (3, 1), (4, 1)}
    assert shoot(walk(game, (1, 0), (1, 1), (2, 1)))["outcome"] == "fallen"


def test_a_prisoner_that_can_reach_nobody_is_never_lasered():
    game = attack(walled().explore(4, 1, *PRISONER)).stand_fast()
    assert (game.foes, told(game, "laser")) == ([(205, 4, 1)], [])


class TestAttackingAnEnemyAtLarge:
    def lair(self, *effects):
        game = ambush(colony().shaft(2), 20, 0, 2, IMMOBILE).play("withdraw")
        return game.explore(2, 0, "2H").knowing(*effects)

    def test_with_no_kill_the_next_combat_is_still_to_come(self):
        effects = ["event.power-cut", "event.solar-flare", "cyber.breach"]
        assert attack(self.lair(*effects)).play("withdraw")["effects"] == effects

    def test_a_kill_uses_the_effect_up(self):
        assert shoot(attack(self.lair("event.solar-flare")))["effects"] == []

    def test_it_can_be_done_once_a_turn(self):
        game = attack(self.lair()).play("withdraw")
        order = f"attack:{game['enemies'][0]['id']}"
        assert game.why_not(order) == "You have attacked it this turn already"
        assert order in game.play("end-turn").explore(3, 0, "2H").legal
