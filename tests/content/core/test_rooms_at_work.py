"""What the rooms do."""

import pytest

from tests.support import colony


def base(*slugs, **settings):
    """Rooms along the surface from x = 2, with Power and Food to spare."""
    game = colony(100, 100, **settings).room("generator", -2, 0).room("hydroponics", -3, 0)
    for x, slug in enumerate(slugs, 2):
        game.room(slug, x, 0)
    return game


def mother(game, depth=1):
    """The Brood mother, STR 80 plus 5 a depth, straight below the Bridge."""
    return game.shaft(depth - 1).explore(0, depth, "3C", dice=[1])


def garrison(game, slug, count, strength=None):
    return game.house(slug, count, 0, 0, strength)


def share_out(game):
    """Hold fast, giving damage to the first Troop offered, until something else is asked."""
    while game.stand_fast().prompt.kind == "damage":
        game.play(game.legal[0])
    return game


@pytest.mark.entry("room.landing-pad")
def test_recruiting_needs_a_working_landing_pad():
    game = base("barracks").room("landing-pad", 1, 0, damaged=True).explore(0, 1, "AH")
    assert game.why_not("recruit:unit.marine") == "Needs a working Landing Pad"
    assert "recruit:unit.marine" in game.build("landing-pad", 3, 0).legal


def asteroid_on_column_2(game, depth):
    return game.explore(0, depth, "AC", "AH", "8H")


@pytest.mark.entry("room.orbital-defence")
def test_an_orbital_defence_stops_one_asteroid_until_reloaded_for_ten():
    game = asteroid_on_column_2(base("orbital-defence"), 1)
    assert not game.space(2, 0)["damaged"]
    assert asteroid_on_column_2(game.copy().play("end-turn"), 2).space(2, 0)["damaged"]
    assert game.play("reload", "at:2,0", "end-turn")["funding"] == 90
    assert not asteroid_on_column_2(game, 2).space(2, 0)["damaged"]


@pytest.mark.entry("room.orbital-defence")
def test_an_orbital_defence_saves_only_its_own_column_from_strafing():
    game = base("orbital-defence", "medbay").explore(0, 1, "AC", "QH")
    assert (game.space(2, 0)["damaged"], game.space(3, 0)["damaged"]) == (False, True)


@pytest.mark.entry("room.hydroponics")
def test_each_hydroponics_feeds_ten():
    assert base("hydroponics")["food"] == 25


@pytest.mark.entry("room.fabrication-bay")
def test_a_fabrication_bay_unlocks_machines_security_and_barriers():
    def unlocked(game):
        return {option.entry for option in game.explore(0, 1, "AH").prompt.options}

    gained = unlocked(base("charging-bay", "fabrication-bay")) - unlocked(base("charging-bay", "corridor"))
    assert {"unit.robot", "unit.support-droid", "component.damage", "barrier.defensive"} <= gained


@pytest.mark.entry("room.airlock")
def test_a_troop_loses_a_round_in_an_airlock():
    game = mother(base().shaft(1).room("airlock", 0, 1), depth=7)
    game.play(f"move:{game.troop('marine')['id']}:0,1")
    assert (game["round"], game.troop("marine")["row"]) == (3, 1)


@pytest.mark.entry("room.laboratory")
def test_each_fifty_funding_buys_a_research_that_is_not_yet_known():
    assert "research" not in base().explore(0, 1, "AH").legal
    game = base("laboratory").explore(0, 1, "AH").play("research", "research", cards=["4H", "4S", "6D"])
    assert game["funding"] == 0
    assert {"research.cloning", "research.orbital-defences"} <= set(game["effects"])
    assert "research" not in game.legal


@pytest.mark.entry("room.medbay")
@pytest.mark.parametrize(("rooms", "marines"), [((), 1), (("medbay",), 6)])
def test_a_medbay_restores_a_troops_losses(rooms, marines):
    game = mother(garrison(base(*rooms), "marine", 1, strength=100)).stand_fast()
    assert (game.prompt.kind, game.count("marine")) == ("orders", marines)


def two_troops_fallen(*rooms):
    """A parasite of STR 45 kills two Hackers in their room, and then the five Marines."""
    game = garrison(base("crew-quarters", *rooms).house("hacker", 2, 2, 0), "marine", 1, strength=100)
    return game.explore(0, 1, "3C", dice=[2]).stand_fast()


@pytest.mark.entry("room.medbay")
def test_the_player_picks_the_troop_that_one_medbay_saves():
    game = two_troops_fallen("medbay")
    game.play(next(option.id for option in game.prompt.options if option.entry == "unit.hacker"))
    assert (game.count("hacker"), game.count("marine")) == (2, 1)


@pytest.mark.entry("room.medbay")
def test_two_medbays_save_two_troops():
    game = two_troops_fallen("medbay", "medbay")
    assert (game.count("hacker"), game.count("marine")) == (2, 6)


def machines_fallen(*rooms, slug="robot", strength=None, **settings):
    """Two machines stand in the way of the Brood mother, and a giant waits on the Bridge."""
    game = base(*rooms, **settings).shaft(1).room("charging-bay", 0, 1).house(slug, 2, 0, 1, strength)
    return mother(garrison(game, "marine", 1, strength=200), depth=2).stand_fast()


@pytest.mark.entry("room.medbay")
def test_a_medbay_mends_no_machine():
    assert machines_fallen("medbay").count("robot") == 0


@pytest.mark.entry("room.repair-bay")
def test_a_repair_bay_rebuilds_a_troop_for_half_its_price_if_the_player_wants():
    game = machines_fallen("repair-bay")
    declined = game.copy().play("none")
    assert (declined.count("robot"), declined["funding"]) == (0, 100)
    game.play(game.legal[0])
    assert (game.count("robot"), game["funding"], game.count("marine")) == (2, 80, 1)


@pytest.mark.entry("room.repair-bay")
def test_a_repair_that_cannot_be_paid_for_is_not_made():
    game = machines_fallen("repair-bay", house_rules={"unit.robot": {"funding": 101}})
    assert (game.prompt.kind, game.count("robot")) == ("orders", 0)


@pytest.mark.entry("room.repair-bay")
def test_a_worn_out_zombie_is_rebuilt_at_full_strength():
    game = machines_fallen("repair-bay", slug="cyber-zombie", strength=1)
    game.play(game.legal[0])
    assert [unit["strength"] for unit in game["units"] if unit["kind"] == "unit.cyber-zombie"] == [8, 8]
    assert game["funding"] == 85


@pytest.mark.entry("room.research-and-development")
@pytest.mark.parametrize("labs", [1, 2])
def test_research_and_development_doubles_units_on_its_floor_once(labs):
    game = base(*["research-and-development"] * labs).shaft(1).room("barracks", 0, 1).house("marine", 2, 0, 1)
    assert [troop["strength"] for troop in mother(game, depth=6)["troops"]] == [50, 10]


@pytest.mark.entry("room.research-and-development")
@pytest.mark.parametrize(("row", "left"), [(3, 100 - 2 * 15), (2, 100 - 15)])
def test_research_and_development_lets_security_on_its_floor_fire_twice(row, left):
    game = base().shaft(3).room("corridor", 0, 3, security=["ranged", "damage"])
    game.room("research-and-development", 1, row, linked_to=(0, row))
    assert mother(game, depth=4).stand_fast(3).foes[0][0] == left


@pytest.mark.entry("room.scanner")
def test_a_scanner_draws_two_and_the_player_keeps_one():
    game = base("scanner", "scanner").explore(0, 1, "9S", "3C", "KS", "5D")
    assert game.legal == ["keep:3C", "keep:5D"]
    assert (game.play("keep:5D")["funding"], game.foes) == (106, [])


@pytest.mark.entry("room.scanner")
@pytest.mark.parametrize("cards", [("BJ", "KH"), ("KH", "BJ"), ("RJ", "BJ")])
def test_a_scanner_cannot_discard_the_black_joker(cards):
    assert base("scanner").shaft(5).explore(0, 6, *cards, "4H", "6H", "7H").foes == [(130, 0, 6)]


def beat_the_mother(game):
    return mother(garrison(game, "marine", 1, strength=200)).stand_fast()


@pytest.mark.entry("room.zoological-division")
def test_a_zoo_revives_a_beaten_creature_at_the_strength_it_was_met_with():
    game = beat_the_mother(base("zoological-division"))
    assert game.copy().play("no").count("creature") == 0
    game.play("yes", "end-turn").explore(0, 2, "3C", dice=[1])
    assert (game.troop("creature")["strength"], game.troop("creature")["x"]) == (85, 2)


@pytest.mark.entry("room.zoological-division")
def test_a_zoo_holds_one_creature():
    game = beat_the_mother(base("zoological-division").house("creature", 1, 2, 0, strength=5))
    assert (game.prompt.kind, game.count("creature")) == ("orders", 1)


@pytest.mark.entry("room.zoological-division")
def test_a_zoo_takes_only_the_creatures_of_natural_formations():
    game = base("zoological-division", planet="inhabited", combat=False).explore(3, 0, "AH", dice=[1])
    assert (game.prompt.kind, game.count("creature")) == ("orders", 0)


def beacon_rolls(game, roll):
    """A Care Ship, if anything."""
    return game.explore(0, 1, "AH").play("end-turn", cards=["9H"], dice=[roll])


def rooms_in(game):
    return [space["room"] for space in game["spaces"]]


@pytest.mark.entry("room.alien-beacons")
@pytest.mark.parametrize("roll", [1, 2, 3, 4])
def test_a_beacon_lures_a_ship_on_a_four_and_is_used_up(roll):
    rooms = rooms_in(beacon_rolls(base("alien-beacons"), roll))
    assert ("room.medbay" in rooms, "room.alien-beacons" in rooms) == (roll == 4, roll != 4)


@pytest.mark.entry("room.alien-beacons")
def test_a_used_beacon_leaves_its_habitat_and_a_damaged_one_lures_nothing():
    sheltered = base("habitat", planet="barren-rock").room("alien-beacons", 2, 0)
    assert beacon_rolls(sheltered, 4).space(2, 0)["room"] == "room.habitat"
    assert "room.medbay" not in rooms_in(beacon_rolls(base().room("alien-beacons", 2, 0, damaged=True), 4))


@pytest.mark.parametrize(("beacon", "other"), [(0, -1), (-1, 0)])
def test_a_used_beacon_in_a_tower_leaves_a_habitat_so_that_nothing_floats(beacon, other):
    game = (
        base()
        .room("corridor", 2, 0)
        .room("corridor", 2, -1, linked_to=(2, 0))
        .room("alien-beacons", 2, beacon)
    )
    beacon_rolls(game, 4)
    assert [game.space(2, row)["room"] for row in (beacon, other)] == ["room.habitat", "room.corridor"]


def experiment(card):
    game = base().knowing("research.anomalous-materials").explore(0, 1, "AH")
    return game.play(cards=[card]).build("anomalous-lab", 0, 1)


@pytest.mark.entry("room.anomalous-lab")
def test_an_anomalous_lab_puts_a_drawn_anomaly_in_its_own_space():
    space = experiment("6H").space(0, 1)
    assert (space["room"], space["finds"]) == ("room.anomalous-lab", ["anomaly.spectral-static"])


@pytest.mark.entry("room.anomalous-lab")
def test_an_anomalous_lab_cannot_make_another():
    choices = experiment("2H").legal
    assert ("room.medbay" in choices, "room.anomalous-lab" in choices) == (True, False)


@pytest.mark.entry("room.cloning-bays")
def test_cloning_bays_copy_the_first_troop_for_one_combat_and_refill_for_twenty():
    game = garrison(base().shaft(1).room("cloning-bays", 0, 1), "marine", 1, strength=200)
    troop = mother(game, depth=6).troop("marine")["id"]
    game.play(f"move:{troop}:0,1")
    assert [(troop["strength"], troop["row"]) for troop in game["troops"]] == [(225, 1)] * 2
    game.play(f"move:{troop}:0,0", "end-round", f"move:{troop}:0,1", "end-round", f"move:{troop}:0,0")
    assert len(game["troops"]) == 2
    assert share_out(game).count("marine") == 6
    assert game.play("refill", "at:0,1")["resources"] == 80
    assert "refill" not in game.legal


@pytest.mark.entry("room.motor-pool")
def test_a_motor_pool_sends_out_one_expedition_for_twenty():
    assert "expedition" not in base().explore(0, 1, "AH").legal
    game = base("motor-pool").explore(0, 1, "AH").play("expedition", "at:2,0")
    assert (game["funding"], len(game["expeditions"]), "expedition" in game.legal) == (80, 1, False)
