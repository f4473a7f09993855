import pytest

from tests.optional.scenes import champions, find_gambit, hack, pass_turns, shoot_it_out, told, with_hackers
from tests.support import colony
from umbra.content.core.terraformers import countdowns


def under(*slugs):
    return colony(500, 500, terraformers=slugs).shaft(2)


def with_a_robot(game):
    return game.room("fabrication-bay", 0, 1).room("charging-bay", 0, 2).house("robot", 1, 0, 2)


def test_an_unknown_terraformer_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="tidal-lock"):
        under("tidal")


@pytest.mark.entry("terraformer.solar-interference")
def test_solar_interference_bars_making_and_fielding_machines():
    game = with_a_robot(under("solar-interference")).explore(1, 2, "2H")
    assert "Solar Interference" in game.why_not("recruit:unit.robot")
    game.play("end-turn").explore(2, 2, "JS")
    assert [troop["kind"] for troop in game["troops"]] == ["unit.marine"]


@pytest.mark.entry("terraformer.solar-interference")
def test_solar_interference_ignores_what_touches_only_machines():
    game = with_hackers(with_a_robot(under("solar-interference"))).explore(1, 2, "AC", "5H").play("end-turn")
    hack(game, -1, 2, "9H")
    assert [event.entry for event in told(game, "cancelled")] == ["event.solar-flare", "info.virus-detected"]
    assert "event.solar-flare" not in game["effects"]


@pytest.mark.entry("terraformer.tidal-lock")
def test_under_tidal_lock_only_panels_by_a_miniature_sun_work():
    game = under("tidal-lock").room("solar-panels", 2, 0).room("solar-panels", 3, 0)
    assert game["power"] == 25
    assert game.explore(1, 2, "KC", "4H").build("solar-panels", 1, 1)["power"] == 25 + 20


@pytest.mark.entry("terraformer.tidal-lock")
def test_tidal_lock_turns_an_eruption_into_an_empty_cavern():
    space = under("tidal-lock").explore(1, 2, "6C").space(1, 2)
    assert (space["liquid"], space["finds"]) == (None, [])


@pytest.mark.entry("terraformer.machine-world")
def test_on_a_machine_world_a_failsafe_follows_the_info_result():
    game = hack(with_hackers(under("machine-world")), 1, 2, "8H", dice=[2])
    assert "info.open-source" in game["effects"] and game.count("hacker") == 0


@pytest.mark.entry("terraformer.machine-world")
def test_a_failsafe_does_not_follow_a_failsafe_and_a_digitised_hacker_stops_it():
    game = hack(with_hackers(under("machine-world")), 1, 2, "AH", dice=[2])
    assert [event.entry for event in told(game, "entry")].count("info.failsafe") == 1
    game = hack(with_hackers(under("machine-world")), 1, 2, "6H")
    assert [event.entry for event in told(game, "cancelled")] == ["info.failsafe"]


@pytest.mark.entry("terraformer.machine-world", "terraformer.strip-mined")
@pytest.mark.parametrize(
    ("slugs", "hearts", "diamonds"),
    [(["machine-world"], 18, 9), (["strip-mined"], 4, 4), (["machine-world", "strip-mined"], 9, 4)],
)
def test_what_a_seven_pays_at_depth_two(slugs, hearts, diamonds):
    game = under(*slugs).explore(1, 2, "7H").play("end-turn").explore(2, 2, "7D")
    assert (game["resources"], game["funding"]) == (500 + hearts, 500 + diamonds)


@pytest.mark.entry("terraformer.strip-mined")
def test_a_strip_mined_planet_has_no_outposts():
    game = under("strip-mined").explore(1, 2, "6S")
    assert (game.prompt.kind, game.foes, game.space(1, 2)["finds"]) == ("orders", [], [])


@pytest.mark.entry("terraformer.psychic-storm")
def test_the_psychic_storm_gives_the_living_three_strength():
    game = with_a_robot(under("psychic-storm"))
    assert {unit["kind"]: unit["strength"] for unit in game["units"]} == {"unit.marine": 8, "unit.robot": 10}


@pytest.mark.entry("terraformer.psychic-storm")
def test_after_a_combat_a_face_card_destroys_the_troop_that_the_player_picks():
    game = with_hackers(champions(under("psychic-storm")), 2).explore(1, 2, "9S", dice=[1])
    calm = shoot_it_out(game.copy().play(cards=["10S"]))
    assert (calm.prompt.kind, calm.count("hacker")) == ("orders", 2)
    shoot_it_out(game.play(cards=["JH"]))
    assert [option.label for option in game.prompt.options] == ["5 Marines", "2 Hackers"]
    game.answer(game.legal[1])
    assert (game.prompt.kind, game.count("hacker"), game.count("marine")) == ("orders", 0, 5)


@pytest.mark.entry("terraformer.deep-space")
def test_in_deep_space_hiring_starts_a_four_turn_wait_for_marines_and_hackers_only():
    game = with_hackers(with_a_robot(under("deep-space"))).room("hydroponics", -2, 0).room("barracks", 3, 0)
    game.explore(1, 2, "2H").play("recruit:unit.marine", "recruit:unit.hacker", "end-turn")
    for x in (2, 3, 4):
        game.explore(x, 2, "2H")
        assert all("turn 5" in game.why_not(f"recruit:unit.{slug}") for slug in ("marine", "hacker"))
        assert "recruit:unit.robot" in game.legal
        game.play("end-turn")
    assert "recruit:unit.marine" in game.explore(5, 2, "2H").legal


@pytest.mark.entry("terraformer.deep-space")
def test_in_deep_space_no_beacon_can_be_built():
    game = under("deep-space").knowing("research.false-beacon").explore(1, 2, "2H")
    assert "Deep Space" in game.why_not("build:room.alien-beacons")


@pytest.mark.entry("terraformer.deep-space")
@pytest.mark.parametrize("card", ["8H", "JH", "QH"])
def test_in_deep_space_nobody_attacks_from_the_sky(card):
    game = under("deep-space").explore(1, 2, "AC", card)
    assert (game.prompt.kind, game.foes) == ("orders", [])
    assert not any(space["damaged"] for space in game["spaces"])


@pytest.mark.entry("terraformer.forbidden-space")
@pytest.mark.parametrize(
    ("roll", "event"), list(enumerate(["blockade", "strafing-run", "attack", "invasion"], 1))
)
def test_in_forbidden_space_the_fourth_turn_ends_with_a_patrol(roll, event):
    game = pass_turns(under("forbidden-space"), 4, dice=[roll])
    assert [(told_.turn, told_.entry) for told_ in told(game, "entry")] == [(4, f"event.{event}")]


@pytest.mark.entry("terraformer.forbidden-space", "terraformer.deep-space")
def test_deep_space_cancels_a_patrols_attack_but_not_its_blockade():
    game = pass_turns(under("forbidden-space", "deep-space"), 4, dice=[4])
    assert game.prompt.kind == "explore"
    assert "event.blockade" in pass_turns(game, 4, dice=[1])["effects"]


@pytest.mark.entry("terraformer.forbidden-space")
def test_the_first_beacon_in_forbidden_space_brings_a_smuggler_who_is_never_paid():
    game = under("forbidden-space").room("alien-beacons", 2, 0).explore(1, 2, "2H").play("end-turn", dice=[4])
    assert "ship.smuggler" in game["effects"] and game["funding"] == 500
    game.room("alien-beacons", -2, 0).explore(2, 2, "2H")
    assert "dismiss-smuggler" not in game.legal
    game.play("end-turn", cards=["9H"], dice=[4])
    assert [ship.kind for ship in game.table.state.ships] == ["ship.smuggler", "ship.care-ship"]
    assert game["funding"] == 500


@pytest.mark.entry("terraformer.forbidden-space")
def test_if_the_free_smuggler_is_turned_away_a_later_one_wants_paying():
    game = under("forbidden-space").room("alien-beacons", 2, 0).explore(1, 2, "KC", "KH")
    game.play("end-turn", "yes", dice=[4])  # The Blue box cancels the ship.
    game.explore(2, 2, "2H").play("end-turn", cards=["JH"], dice=[4])
    assert ("ship.smuggler" in game["effects"], game["funding"]) == (True, 500 - 2)


@pytest.mark.entry("terraformer.under-strange-skies")
def test_the_sixth_murder_or_monolith_ends_the_game_and_each_monolith_teaches_something():
    game = under("under-strange-skies")
    for x in (1, 2, 3, 4):
        game.explore(x, 2, "AC", "4H").play("end-turn")
    game.explore(5, 2, "4S", "5H", "2H", dice=[1]).play("end-turn")
    assert "research.splicing" in game["effects"]
    assert countdowns(game.table.state) == {"terraformer.under-strange-skies": "5 of 6 omens"}
    assert (game.explore(6, 2, "4S").prompt, game["outcome"]) == (None, "fallen")


@pytest.mark.entry("terraformer.dying")
def test_a_dying_planet_is_lost_as_turn_thirty_ends_unless_the_gambit_is_found():
    game = pass_turns(under("dying"), 29)
    assert (game["turn"], game["outcome"]) == (30, None)
    saved = find_gambit(game.copy()).play("play-on", "end-turn")
    assert (saved["turn"], saved["outcome"], countdowns(saved.table.state)) == (31, "gambit", {})
    assert (pass_turns(game, 1).prompt, game["turn"], game["outcome"]) == (None, 30, "fallen")
