"""Units: recruiting, housing, and what each does in a fight."""

import pytest

from tests.support import colony

# Resources, Funding, STR, traits, quarters, and what unlocks it.
PRINTED = {
    "marine": (0, 8, 5, {"ranged"}, "barracks", None),
    "hacker": (0, 10, 2, set(), "crew-quarters", None),
    "support-droid": (0, 5, 0, {"mechanical"}, "charging-bay", "room.fabrication-bay"),
    "robot": (0, 20, 10, {"mechanical", "ranged"}, "charging-bay", "room.fabrication-bay"),
    "mutant": (0, 20, 15, set(), "specialised-quarters", "room.genetics-lab"),
    "alien-mercenary": (0, 30, 25, {"ranged"}, "specialised-quarters", "event.mercenaries"),
    "cyber-zombie": (0, 15, 8, {"mechanical"}, "charging-bay", "room.necryogenics"),
    "dwarf-soldier": (0, 6, 5, set(), "specialised-quarters", "anomaly.travellers"),
    "hive-drone": (10, 0, 5, set(), "specialised-quarters", "anomaly.hive"),
}
QUARTERS = {"barracks": 5, "crew-quarters": 5, "charging-bay": 2, "specialised-quarters": 5}


def base(*slugs):
    """Rooms along the surface from x = 2, 200 of each supply, and orders to give."""
    game = colony(198, 200).room("generator", -2, 0).room("hydroponics", -3, 0)
    for x, slug in enumerate(slugs, 2):
        game.room(slug, x, 0)
    return game.explore(0, 1, "AH")


def unlock(game, slug):
    kind, _, key = (PRINTED[slug][-1] or "").partition(".")
    return game.room(key, -4, 0) if kind == "room" else game.knowing(f"{kind}.{key}") if kind else game


def homes(game, slug):
    return sorted(unit["x"] for unit in game["units"] if unit["kind"] == f"unit.{slug}")


@pytest.mark.entry("unit.marine", "unit.hacker", "unit.support-droid", "unit.robot", "unit.mutant")
@pytest.mark.entry("unit.alien-mercenary", "unit.cyber-zombie", "unit.dwarf-soldier", "unit.hive-drone")
@pytest.mark.parametrize("slug", PRINTED)
def test_a_recruit_is_as_printed_and_moves_into_its_own_kind_of_room(slug):
    resources, funding, strength, traits, quarters, _ = PRINTED[slug]
    game = unlock(base(*QUARTERS), slug).play(f"recruit:unit.{slug}")
    unit = game["units"][-1]
    assert (200 - game["resources"], 200 - game["funding"]) == (resources, funding)
    assert (unit["kind"], unit["strength"], set(unit["traits"])) == (f"unit.{slug}", strength, traits)
    assert game.space(unit["x"], 0)["room"] == f"room.{quarters}"
    assert game["mouths"] == (5 if "mechanical" in traits else 6)


@pytest.mark.entry("room.genetics-lab", "room.fabrication-bay", "room.necryogenics")
@pytest.mark.parametrize("slug", PRINTED)
def test_each_key_unlocks_its_own_units_and_no_others(slug):
    offered = {answer.removeprefix("recruit:unit.") for answer in unlock(base(*QUARTERS), slug).legal}
    assert offered & set(PRINTED) == {
        name for name, row in PRINTED.items() if row[-1] in (None, PRINTED[slug][-1])
    }


def test_a_damaged_lab_unlocks_nothing():
    game = base("specialised-quarters").room("genetics-lab", 3, 0, damaged=True)
    assert game.why_not("recruit:unit.mutant") == "Needs a working Genetics Lab"


@pytest.mark.entry("room.barracks", "room.crew-quarters", "room.charging-bay", "room.specialised-quarters")
@pytest.mark.parametrize("slug", ["marine", "hacker", "robot", "mutant"])
def test_a_room_houses_so_many_and_no_more(slug):
    quarters = PRINTED[slug][4]
    game = unlock(base(quarters), slug).play(*[f"recruit:unit.{slug}"] * QUARTERS[quarters])
    assert "free bed" in game.why_not(f"recruit:unit.{slug}")


def test_a_recruit_must_be_paid_for():
    game = colony(20, 7).room("hydroponics", 2, 0).room("barracks", 3, 0).explore(0, 1, "AH")
    assert game.why_not("recruit:unit.marine") == "You are 1 Funding short"


@pytest.mark.entry("unit.mutant", "room.specialised-quarters")
def test_irradiated_quarters_take_only_mutants():
    game = unlock(unlock(base(), "mutant"), "dwarf-soldier").build("specialised-quarters", -2, 1)
    assert ("recruit:unit.mutant" in game.legal, "recruit:unit.dwarf-soldier" in game.legal) == (True, False)


def test_units_are_rehoused_for_free_and_leave_a_bed_behind():
    game = base("barracks").play("rehouse", "at:2,0", "amount:3")
    assert (homes(game, "marine"), game["funding"]) == ([0, 0, 2, 2, 2], 200)
    assert homes(game.play("recruit:unit.marine"), "marine") == [0, 0, 0, 2, 2, 2]


@pytest.mark.parametrize("answered", range(3), ids=["who", "where", "how many"])
def test_rehousing_can_be_cancelled_at_any_question(answered):
    game = base("barracks", "barracks").house("marine", 1, 0, 0, strength=15).play("rehouse")
    for _ in range(answered):
        game.answer(game.legal[0])
    assert (game.play("cancel").prompt.kind, homes(game, "marine")) == ("orders", [0] * 6)


def test_no_more_move_than_there_are_beds():
    game = base("barracks").house("marine", 3, 2, 0).play("rehouse", "at:2,0")
    assert game.legal == ["amount:1", "amount:2", "cancel", "end-turn"]


def test_nobody_is_rehoused_into_a_room_that_is_unfit_or_not_working():
    assert "rehouse" not in base("crew-quarters").room("barracks", 3, 0, damaged=True).legal


def test_units_in_full_rooms_can_swap():
    game = base("charging-bay", "charging-bay").house("robot", 2, 2, 0).house("support-droid", 2, 3, 0)
    game.play("rehouse")
    game.play(next(option.id for option in game.prompt.options if option.entry == "unit.robot"), "at:3,0")
    assert (homes(game, "robot"), homes(game, "support-droid")) == ([2, 3], [2, 3])


def test_a_commando_needs_an_empty_room_and_so_never_swaps():
    game = (
        base("barracks", "barracks").house("cyborg-commando", 1, 2, 0, strength=80).house("marine", 5, 3, 0)
    )
    assert "unit.cyborg-commando" not in [option.entry for option in game.play("rehouse").prompt.options]


@pytest.mark.parametrize(("rooms", "home"), [((), 0), (("crew-quarters",), 2)])
def test_a_unit_gained_by_an_event_takes_a_fitting_bed_or_else_crowds_the_bridge(rooms, home):
    game = base(*rooms).room("alien-beacons", -4, 0).play("end-turn", cards=["AH"], dice=[4])
    assert homes(game, "hacker") == [home] * 3


def facing_the_mother(slug, count, strength=None):
    """A Troop at depth 1, and the Brood mother, STR 95, two spaces below. A giant guards the Bridge."""
    game = colony().shaft(2).room("hydroponics", 2, 0).house("marine", 1, 0, 0, strength=200)
    game.room(PRINTED[slug][4], 0, 1).house(slug, count, 0, 1, strength)
    return game.explore(0, 3, "3C", dice=[1])


@pytest.mark.parametrize("slug", PRINTED)
def test_only_ranged_units_can_shoot(slug):
    game = facing_the_mother(slug, 2)
    shots = [answer for answer in game.legal if answer.startswith(f"shoot:{game.troop(slug, 0, 1)['id']}:")]
    _, _, strength, traits, _, _ = PRINTED[slug]
    assert game.play(*shots).foes == [(95 - 2 * strength if "ranged" in traits else 95, 0, 3)]


@pytest.mark.entry("unit.support-droid")
def test_support_droids_shield_a_neighbour_for_five_each_once_a_combat():
    game = facing_the_mother("support-droid", 2)
    game.play(f"shield:{game.troop('support-droid')['id']}:{game.troop('marine')['id']}", "end-round")
    assert (game.troop("marine")["shield"], game.troop("marine")["strength"]) == (10, 225)
    assert not any(answer.startswith("shield:") for answer in game.legal)
    assert game.stand_fast().count("support-droid") == 0


@pytest.mark.entry("unit.support-droid")
def test_a_shield_does_not_reach_two_spaces():
    game = colony().room("charging-bay", 2, 0).house("support-droid", 1, 2, 0).explore(0, 1, "3C", dice=[1])
    assert not any(answer.startswith("shield:") for answer in game.legal)


@pytest.mark.entry("unit.cyber-zombie")
@pytest.mark.parametrize(("before", "after"), [(8, [4]), (4, [2]), (2, [1]), (1, [])])
def test_a_fallen_zombie_rises_at_half_strength_while_it_has_any(before, after):
    game = facing_the_mother("cyber-zombie", 1, before).stand_fast()
    assert [unit["strength"] for unit in game["units"] if unit["kind"] == "unit.cyber-zombie"] == after


@pytest.mark.entry("unit.hacker")
@pytest.mark.parametrize("hackers", [0, 1])
def test_a_device_can_be_hacked_only_with_a_hacker(hackers):
    game = colony().shaft(1).room("crew-quarters", 0, 1).house("hacker", hackers, 0, 1).explore(0, 2, "5S")
    assert ("hack" in game.prompt.text.lower(), game.prompt.kind == "orders") == (bool(hackers), not hackers)
