import pytest

from tests.support import colony
from umbra import Game


def event(game, rank, *cards, dice=(), at=(0, 1)):
    return game.explore(*at, "AC", f"{rank}S", *cards, dice=dice)


def damaged(game):
    return {(space["x"], space["row"]) for space in game["spaces"] if space["damaged"]}


def kinds_in_the_field(game):
    return {troop["kind"] for troop in game["troops"]}


@pytest.mark.entry("event.asteroid")
class TestAsteroid:
    @pytest.mark.parametrize(("card", "x"), [("AH", -5), ("5H", -1), ("JH", 5), ("QH", -5), ("KH", -4)])
    def test_the_card_counts_columns_from_the_left_and_loops(self, card, x):
        game = colony().room("corridor", -5, 0).room("corridor", -4, 0).room("corridor", 5, 0)
        assert damaged(event(game, "A", card)) == {(x, 0)}

    def test_it_damages_the_whole_tower_and_nothing_underground(self):
        game = colony().room("medbay", 2, 0).room("barracks", 2, -1, linked_to=(2, 0))
        game.room("barracks", 2, 1, linked_to=(2, 0))
        assert damaged(event(game, "A", "8H")) == {(2, 0), (2, -1)}

    def test_the_bridge_is_never_damaged(self):
        assert damaged(event(colony(), "A", "6H")) == set()

    def test_with_rooms_on_two_pages_a_roll_picks_the_page(self):
        assert damaged(event(colony().room("medbay", 6, 0), "A", "AH", dice=[2])) == {(6, 0)}


@pytest.mark.entry("event.asteroid", "event.glowing-asteroid", "event.crash-landing")
@pytest.mark.parametrize("rank", ["A", "2", "3"])
def test_orbital_defence_saves_its_column_from_anything_that_falls(rank):
    game = event(colony().room("orbital-defence", 2, 0), rank, "8H")
    assert (damaged(game), game["funding"]) == (set(), 20)
    assert "reload" in game.legal


@pytest.mark.entry("event.glowing-asteroid")
class TestGlowingAsteroid:
    def test_on_empty_ground_it_is_a_generator(self):
        game = event(colony(), "2", "10H")
        assert (game.space(4, 0)["room"], game["power"]) == ("room.generator", 50)

    def test_on_a_room_it_only_does_damage(self):
        game = event(colony(), "2", "7H")
        assert (damaged(game), game["power"]) == ({(1, 0)}, 25)


@pytest.mark.entry("event.crash-landing")
@pytest.mark.parametrize(("card", "funding", "rooms"), [("10H", 50, set()), ("7H", 20, {(1, 0)})])
def test_a_crash_pays_thirty_only_on_empty_ground(card, funding, rooms):
    game = event(colony(), "3", card)
    assert (game["funding"], damaged(game)) == (funding, rooms)


@pytest.mark.entry("event.murder")
class TestMurder:
    def test_the_player_chooses_the_victim(self):
        game = event(colony().house("robot", 1, 0, 0), "4")
        game.play(f"unit:{game['units'][-1]['id']}")
        assert (game.count("marine"), game.count("robot")) == (5, 0)

    def test_an_empty_colony_loses_nobody(self):
        game = colony(planet="barren-rock").explore(0, 1, "2C").play("end-turn")
        assert event(game, "4", at=(0, 2)).prompt.kind == "orders"


@pytest.mark.entry("event.solar-flare")
def test_a_solar_flare_keeps_machines_out_of_the_next_combat_only():
    game = colony(upkeep=False).house("robot", 1, 0, 0).house("marine", 1, 0, 0, strength=500)
    event(game, "5").play("end-turn").explore(0, 2, "2H").play("end-turn").explore(0, 3, "5C")
    assert kinds_in_the_field(game) == {"unit.marine"}
    game.stand_fast().play("end-turn").explore(0, 4, "5C")
    assert kinds_in_the_field(game) == {"unit.marine", "unit.robot"}


@pytest.mark.entry("event.power-cut")
def test_a_power_cut_shortens_range_and_stops_security_for_the_next_combat_only():
    def can_shoot():
        return any(option.startswith("shoot:") for option in game.legal)

    game = event(colony(upkeep=False).house("marine", 1, 0, 0, strength=500), "6").play("end-turn")
    game.room("corridor", 0, 1, security=["damage"]).explore(0, 2, "5C")
    assert not can_shoot()
    assert (game.stand_fast(1).foes, can_shoot()) == ([(30, 0, 1)], True)
    game.stand_fast().play("end-turn").explore(1, 2, "5C").stand_fast(1)
    assert can_shoot()
    assert game.stand_fast(1).foes == [(20, 0, 1)]


@pytest.mark.entry("event.mercenaries")
def test_mercenaries_can_be_hired_for_thirty_into_specialised_quarters():
    hire = "recruit:unit.alien-mercenary"
    game = colony(funding=30, upkeep=False).room("specialised-quarters", 2, 0).explore(0, 1, "2H")
    assert hire not in game.legal
    hired = event(game.play("end-turn"), "7", at=(0, 2)).play(hire)["units"][-1]
    assert (hired["strength"], hired["x"], game["funding"]) == (25, 2, 0)


@pytest.mark.entry("event.attack")
class TestAttack:
    def test_it_lands_on_the_nearest_ground_and_damages_the_nearest_room(self):
        game = event(colony(), "8")
        assert (game.foes, damaged(game), game.count("marine")) == ([(60, -2, 0)], {(-1, 0)}, 5)
        assert game["enemies"][0]["traits"] == ["ranged"]

    def test_on_barren_rock_the_holed_room_decompresses(self):
        assert event(colony(planet="barren-rock"), "8").count("marine") == 0

    def test_an_empty_habitat_decompresses_too(self):
        game = event(colony(planet="barren-rock").room("habitat", -2, 0).room("habitat", 2, 0), "8")
        assert (damaged(game), game.count("marine")) == ({(-2, 0)}, 0)

    def test_a_room_open_to_the_sky_has_no_air_to_lose(self):
        game = event(colony(planet="barren-rock", swap_sides=True), "8")
        assert (damaged(game), game.count("marine")) == ({(-1, 0)}, 5)

    def test_the_emptied_ship_can_be_built_in(self):
        game = event(colony(combat=False, upkeep=False), "8").build("barracks", -2, 0)
        assert game.space(-2, 0)["room"] == "room.barracks"


@pytest.mark.entry("event.supply-drop")
def test_a_supply_drop_pays_three_red_cards_plus_the_greatest_depth():
    game = event(colony().shaft(4), "9", "KH", "9C", "2D", "3S", "AH", at=(1, 1))
    assert (game["resources"], game["funding"]) == (20 + 17 + 5, 20 + 6)


@pytest.mark.entry("event.blockade")
def test_a_blockade_bars_living_recruits_this_turn_and_next():
    game = colony(funding=100, upkeep=False).room("barracks", 2, 0).room("fabrication-bay", 3, 0)
    event(game.room("charging-bay", 4, 0), "10")
    for row in (2, 3):
        assert ("recruit:unit.marine" in game.legal, "recruit:unit.robot" in game.legal) == (False, True)
        game.play("end-turn").explore(0, row, "2H")
    assert "recruit:unit.marine" in game.legal


@pytest.mark.entry("event.invasion")
class TestInvasion:
    def test_ranged_invaders_beam_into_the_most_central_room(self):
        game = event(colony().room("medbay", 2, 0), "J")
        assert (game.foes, game["enemies"][0]["traits"]) == ([(105, -1, 0)], ["ranged"])

    def test_height_comes_before_the_centre(self):
        game = colony().room("medbay", 3, 0).room("medbay", 3, -1, linked_to=(3, 0))
        assert event(game, "J").foes == [(115, 3, -1)]

    def test_they_split_evenly_between_the_shortest_routes(self):
        game = colony().room("corridor", 2, 0).room("corridor", 3, 0)
        game.room("corridor", 3, -1, linked_to=(3, 0)).room("corridor", 2, -1, linked_to=(2, 0))
        game.tunnel((2, -1), (3, -1)).room("corridor", 3, -2, linked_to=(3, -1))
        assert event(game, "J").foes == [(58, 3, -2), (57, 3, -2)]
        assert {foe[1:] for foe in game.stand_fast(2).foes} == {(2, -1), (3, 0)}


@pytest.mark.entry("event.strafing-run")
class TestStrafingRun:
    def test_it_damages_the_top_room_of_every_column_but_the_bridges(self):
        game = colony().tunnel((0, 0), (0, 2), (3, 2)).room("medbay", 0, 1).room("medbay", 1, 2)
        game.room("corridor", 3, 2).room("corridor", 2, 0).room("corridor", 2, -1, linked_to=(2, 0))
        assert damaged(event(game, "Q", at=(0, 3))) == {(-1, 0), (1, 0), (2, -1), (3, 2)}

    def test_a_room_above_the_bridge_is_hit(self):
        game = colony().room("medbay", 0, -1, linked_to=(0, 0))
        assert damaged(event(game, "Q")) == {(-1, 0), (0, -1), (1, 0)}

    def test_orbital_defence_saves_its_column_though_the_generator_is_hit(self):
        assert damaged(event(colony().room("orbital-defence", 2, 0), "Q")) == {(-1, 0), (1, 0)}


@pytest.mark.entry("event.friendly-alien")
def test_a_friendly_ship_is_a_free_room_that_needs_no_habitat_but_draws_power():
    game = event(colony(planet="barren-rock"), "K")
    assert set(game.legal) == {"at:-2,0", "at:2,0"}
    assert "room.cloning-bays" not in game.play("at:2,0").legal
    game.play("room.hydroponics")
    assert (game.space(2, 0)["room"], game["food"]) == ("room.hydroponics", 15)
    assert (game["resources"], game["power"]) == (20, 21)
    assert Game.loads(game.dumps()).view() == game.view()
