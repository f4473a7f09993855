"""Rule #1 in the Cyberscape."""

import pytest

from tests.content.cyberspace.scenes import POWER, SITE, WEST, wired
from tests.content.cyberspace.test_terrors import treasure
from tests.rules.overrides.test_overrides import decree, snapshot
from tests.support import colony, spot


def test_without_the_expansion_there_is_none():
    game = colony()
    game.override()
    assert not [
        option for option in (*game.prompt.options, *game.prompt.unavailable) if "digital" in option.id
    ]


def test_a_system_is_placed_for_nothing_and_with_no_hacker_but_only_once():
    game = decree(wired(0), "place-digital-room", "system.marine-aim-assist", f"at:5,5@{SITE}")
    assert (game["units"][0]["strength"], game["funding"], game["power"]) == (5 + 1, 1000, POWER - 1)
    assert decree(game, "place-digital-room").why_not("system.marine-aim-assist") == "You have one already"


def test_a_scan_is_placed_with_its_components_and_removed_with_them():
    game = decree(wired(), "place-digital-room", "defence.scan", "component.gas")
    assert "special" in game.why_not("component.confusing")
    assert game.play("component.ranged", "done", f"at:1,2@{SITE}")["power"] == POWER - 2 - 2
    decree(game, "remove-digital-room", f"defence.scan:1,2@{SITE}")
    assert (game["power"], game.cell(1, 2)) == (POWER, wired().cell(1, 2))


def test_a_system_goes_with_its_thorns_and_leaves_the_defence_in_its_space():
    game = wired().having("system.meat-exe").having("defence.firewall")
    with game.arranging() as table:
        table.state.spaces[spot(5, 5, SITE)].marks.append("threat.thorns")
    space = decree(game, "remove-digital-room", f"system.meat-exe:5,5@{SITE}").table.state.spaces[
        spot(5, 5, SITE)
    ]
    assert (space.room, space.marks, game["power"]) == (None, ["defence.firewall"], POWER - 5)


def test_a_system_is_placed_in_an_artefact_and_taken_out_again():
    game = decree(treasure("single-slot"), "place-digital-room", "system.meat-exe", "at:1,5")
    assert game["power"] == POWER - 5
    assert decree(game, "remove-digital-room", "system.meat-exe:1,5")["power"] == POWER


def test_removing_an_advert_in_a_fight_opens_the_way():
    game = wired().running("avatar").adverts((1, 2)).threat("AH", dice=[WEST])
    assert decree(game, "remove-digital-room", f"threat.pop-up:1,2@{SITE}").stand_fast(1).footsteps == [
        (1, 1, 2)
    ]


def test_a_program_is_placed_beyond_capacity_and_removed_as_any_unit_is():
    game = decree(wired(0), "place-digital-unit", "program.defender")
    assert (game.programs, game["funding"]) == (["defender"], 1000)
    assert decree(game, "remove-unit", f"unit:{game['units'][-1]['id']}").programs == []


def test_a_user_placed_with_no_hacker_to_spare_kills_none():
    game = decree(wired().running("user"), "place-digital-unit", "program.user")
    assert [unit.traits for unit in game.table.state.units.values()][-2:] == [[], ["digitised"]]


@pytest.mark.parametrize("slug", ["place-digital-room", "place-digital-unit"])
def test_nothing_is_placed_during_a_digital_fight(slug):
    game = wired().running("avatar").trial("5H")
    game.override()
    assert game.why_not(f"override:{slug}") == "Not until this fight is over"


def test_cancelling_at_the_last_question_changes_nothing():
    game = wired()
    before = snapshot(game)
    assert snapshot(decree(game, "place-digital-room", "defence.sandbox", "cancel")) == before
