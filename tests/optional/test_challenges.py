import pytest

from tests.optional.scenes import (
    ALL_NINE,
    champions,
    find_gambit,
    hack,
    in_layer,
    pass_turns,
    shoot_it_out,
    standing,
    told,
    with_hackers,
)
from tests.support import colony
from umbra import Game
from umbra.content.core.challenges import combine, progress


def rich(**settings):
    return champions(colony(2000, 2000, **settings).shaft(2))


def earned(game):
    return {result.id.removeprefix("challenge.") for result in progress(game.table.state) if result.earned}


SELF_DENIAL = {"ripley-knows-best", "analogue-only", "automation", "bloody-ethics-committee"}


def workshop():
    game = rich().room("generator", -2, 0).room("generator", -3, 0).room("hydroponics", 2, 0)
    for x, slug in enumerate(("fabrication-bay", "charging-bay", "specialised-quarters", "barracks"), 3):
        game.room(slug, x, 0)
    return game.room("genetics-lab", 7, 0).room("necryogenics", -4, 0)


def test_a_new_colony_has_earned_nothing_and_a_blameless_gambit_earns_four():
    game = rich()
    assert [result.have for result in progress(game.table.state)] == [0] * 14
    assert earned(game) == set()
    assert earned(find_gambit(game)) == SELF_DENIAL
    assert len(told(game, "challenge")) == 4
    assert earned(Game.loads(game.dumps())) == SELF_DENIAL
    game.undo()
    assert earned(game) == set()


@pytest.mark.entry("challenge.ripley-knows-best")
@pytest.mark.parametrize(("card", "roll"), [("3C", 1), ("3C", 2), ("5C", 1)])
def test_eggs_or_spores_lose_ripley(card, roll):
    game = shoot_it_out(rich().explore(1, 2, card, dice=[roll])).play("end-turn")
    assert "Spores" in standing(game, "ripley-knows-best").barred
    assert earned(find_gambit(game)) == SELF_DENIAL - {"ripley-knows-best"}


@pytest.mark.entry("challenge.ripley-knows-best")
def test_spores_that_are_hosed_off_do_not_lose_ripley():
    game = rich().knowing("research.deep-clean").explore(1, 2, "5C", dice=[2]).play("end-turn")
    assert "ripley-knows-best" in earned(find_gambit(game))


@pytest.mark.entry("challenge.analogue-only", "challenge.automation", "challenge.bloody-ethics-committee")
@pytest.mark.parametrize(
    ("answers", "lost"),
    [
        (["recruit:unit.robot"], {"analogue-only"}),
        (["fit:component.damage", "at:3,0"], {"analogue-only"}),
        (["fit:barrier.defensive", "at:3,0"], set()),
        (["recruit:unit.marine"], {"automation"}),
        (["recruit:unit.mutant"], {"automation", "bloody-ethics-committee"}),
        (["recruit:unit.cyber-zombie"], {"analogue-only", "bloody-ethics-committee"}),
    ],
)
def test_what_each_order_loses(answers, lost):
    game = workshop().explore(1, 2, "2H").play(*answers, "end-turn")
    assert earned(find_gambit(game)) == SELF_DENIAL - lost


@pytest.mark.entry("challenge.automation")
def test_hiring_after_the_gambit_takes_nothing_away():
    assert earned(find_gambit(workshop()).play("play-on", "recruit:unit.mutant")) == SELF_DENIAL


def march(game, *rows, dice=()):
    game.tunnel((0, 2), (5, 2)).explore(6, 2, "9S", dice=[1])
    return game.play(*(f"move:{game.troop('marine')['id']}:0,{row}" for row in rows), dice=dice)


@pytest.mark.entry("challenge.bloody-ethics-committee")
def test_the_committee_minds_what_is_used_and_not_what_is_known():
    def minds(game):
        return bool(standing(game, "bloody-ethics-committee").barred)

    learned = ("research.splicing", "research.cloning", "research.false-beacon")
    assert not minds(march(rich().knowing(*learned), 1))
    assert minds(march(rich().knowing(*learned), 1, 2))
    assert minds(march(rich().room("cloning-bays", 0, 1), 1))
    assert minds(pass_turns(rich().room("alien-beacons", 2, 0), 1, cards=["9H"], dice=[4]))
    lit = champions(colony()).explore(0, 1, "KC", "5H").play("end-turn").shaft(2)
    assert minds(march(lit, 1, dice=[1]))


@pytest.mark.entry("challenge.deviants", "challenge.progress-cannot-be-stopped")
def test_research_is_ticked_off_as_it_is_learned():
    game = (
        rich().room("laboratory", 0, 1).explore(1, 2, "2H").play("research", "research", cards=["4H", "5H"])
    )
    assert (standing(game, "deviants").have, standing(game, "deviants").need) == (2, 3)
    assert earned(game.play("research", cards=["JH"])) == {"deviants"}
    for rank in ("2", "3", "6", "7", "8", "9", "10", "Q"):
        game.play("research", cards=[f"{rank}H"])
    assert earned(game) == {"deviants"}
    assert earned(game.play("research", cards=["KH"])) == {"deviants", "progress-cannot-be-stopped"}


@pytest.mark.entry("challenge.space-trucker")
@pytest.mark.parametrize(("last_card", "turns"), [("2H", 20), ("2S", 19)])
def test_an_expedition_must_live_through_its_twentieth_card(last_card, turns):
    game = rich().room("generator", 0, 1).room("motor-pool", 2, 0).explore(1, 2, "2H")
    game.play("expedition", "at:2,0", "end-turn", cards=["2S"])
    for card in ["2S", *["2H"] * 17, last_card]:
        pass_turns(game, 1, cards=[card])
    result = standing(game, "space-trucker")
    assert (result.have, result.earned) == (turns, turns == 20)


@pytest.mark.entry("challenge.no-one-can-hear-you-scream")
def test_the_scream_needs_every_terraformer():
    assert "no-one-can-hear-you-scream" in earned(find_gambit(rich(terraformers=ALL_NINE)))
    assert earned(find_gambit(rich(terraformers=ALL_NINE[1:]))) == SELF_DENIAL


@pytest.mark.entry("challenge.hubworld")
def test_the_tenth_ship_makes_a_hubworld():
    game = rich()
    for x in range(2, 12):
        assert earned(game) == set()
        game.room("alien-beacons", x, 0).explore(x - 1, 2, "2H").play("end-turn", cards=["9H"], dice=[4])
    assert earned(game) == {"hubworld"}


@pytest.mark.entry("challenge.kick-ass-and-chew-bubblegum")
def test_a_terror_must_die_with_no_unit_lost_even_to_the_medbay():
    terror = ("BJ", "JH", "QH", "JS")
    assert earned(shoot_it_out(rich().explore(1, 2, *terror))) == {"kick-ass-and-chew-bubblegum"}
    game = rich().room("medbay", 2, 0).room("specialised-quarters", 0, 2)
    shoot_it_out(game.house("mutant", 1, 0, 2).tunnel((0, 2), (1, 2)).explore(2, 2, *terror))
    assert (game.foes, game.count("mutant"), earned(game)) == ([], 1, set())


@pytest.mark.entry("challenge.delving-deep")
def test_delving_deep_takes_the_gambit_and_the_living_layer_in_either_order():
    assert "delving-deep" in earned(find_gambit(in_layer(4)))
    game = find_gambit(in_layer(3)).play("play-on", "end-turn")
    assert "delving-deep" not in earned(game)
    assert "delving-deep" in earned(game.explore(0, 7, "KC", "3H"))


@pytest.mark.entry("challenge.hack-the-planet")
def test_hacking_the_planet_takes_all_thirteen_results_and_a_discarded_ace_counts():
    game = with_hackers(rich(terraformers=("deep-space",)), 3)
    for x, rank in enumerate(("6", "A", "2", "3", "4", "5", "7", "9", "10", "J", "Q", "K", "8"), 1):
        assert (standing(game, "hack-the-planet").have, earned(game)) == (x - 1, set())
        hack(game, x, 2, f"{rank}H", *["3H"] * (rank == "Q"))
        while game.prompt.kind != "orders":
            game.answer(game.legal[0])
        game.answer("end-turn")
    assert earned(game) == {"hack-the-planet"}


@pytest.mark.entry("challenge.exterminator")
def test_killing_the_collector_is_noted_before_the_game_ends():
    game = champions(in_layer(6)).explore(-1, 3, "BJ", "JH", "JS", "JD", "QH", "QS", "QD")
    assert shoot_it_out(game)["outcome"] == "collector"
    assert "exterminator" in earned(game) and "Exterminator" in [e.name for e in told(game, "challenge")]


@pytest.mark.entry("challenge.master-of-the-universe")
def test_the_master_of_the_universe_is_made_across_colonies():
    def master(games):
        result = combine(progress(game.table.state) for game in games)[-1]
        return result.have, result.earned

    planets = ("barren-rock", "extreme-climate", "inhabited", "inhabited")
    games = [find_gambit(rich(planet=planet)) for planet in planets]
    assert master([*games, rich(), find_gambit(rich(upkeep=False))]) == (3, False)
    assert master([*games, find_gambit(rich())]) == (4, True)


def test_other_challenges_take_the_best_colony_and_do_not_add_up():
    one, other = (
        rich().knowing("research.cloning", "research.splicing"),
        rich().knowing("research.cognitive-override"),
    )
    deviants = combine(progress(game.table.state) for game in (other, one))[1]
    assert (deviants.have, deviants.parts) == (2, ("research.cloning", "research.splicing"))
    assert [(result.have, result.barred) for result in combine([])] == [(0, "")] * 14


@pytest.mark.parametrize("switch", ["combat", "upkeep"])
def test_a_colony_without_combat_or_upkeep_earns_nothing(switch):
    game = find_gambit(rich(**{switch: False}))
    assert (earned(game), told(game, "challenge")) == (set(), [])
    assert switch in standing(game, "automation").barred


def test_a_generated_colony_earns_nothing():
    game = find_gambit(rich(generated=True))
    assert (earned(game), told(game, "challenge")) == (set(), [])


def test_an_override_forfeits_even_what_was_earned_until_it_is_undone():
    game = find_gambit(rich()).play("play-on")
    game.override()
    assert earned(game.play("override:add-funding", "amount:1")) == set()
    game.undo()
    assert earned(game) == SELF_DENIAL
