"""Every number that the file can change in the core book is the one that play uses."""

import pytest

from tests import random_play
from tests.optional.scenes import champions, in_layer, shoot_it_out, told, with_hackers
from tests.support import colony
from umbra.engine.entries import CORE_BOOK, complete_catalogue
from umbra.rules.exploration.charts import RESEARCH
from umbra.rules.kinds import BarrierKind, Component, RoomKind, UnitKind
from umbra.savefile.house_rules import changeable

PRICE = {"resources": 37, "funding": 41}
ROOMS = [
    kind.id for kind in complete_catalogue().entries_of(RoomKind) if kind.book == CORE_BOOK and kind.buildable
]
UNITS = [
    kind.id
    for kind in complete_catalogue().entries_of(UnitKind)
    if kind.book == CORE_BOOK and kind.recruitable
]
COMPONENTS = [kind.id for kind in complete_catalogue().entries_of(Component) if kind.book == CORE_BOOK]
BARRIERS = [kind.id for kind in complete_catalogue().entries_of(BarrierKind) if kind.book == CORE_BOOK]


def ruled(entry_id, **numbers):
    plenty = {"room.ships-generator": {"power": -500}}
    return colony(1000, 1000, house_rules=plenty | {entry_id: numbers}).shaft(3)


def spent(game, *answers, cards=()):
    """Resources, Funding and Power."""
    before = game.view()
    after = game.play(*answers, cards=cards).view()
    return tuple(before[name] - after[name] for name in ("resources", "funding", "power"))


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_costs_and_draws_or_makes_what_the_house_says(room):
    power = -43 if complete_catalogue()[room].power < 0 else 43
    game = ruled(room, **PRICE, power=power).knowing(*(row.id for row in RESEARCH.rows[1:13]))
    game.explore(0, 4, "6C").play(f"build:{room}")
    assert spent(game, game.legal[0], cards=["3H"]) == (37, 41, power)


@pytest.mark.parametrize("unit", UNITS)
def test_a_unit_costs_and_is_worth_what_the_house_says(unit):
    game = ruled(unit, **PRICE, strength=43).knowing(
        "event.mercenaries", "anomaly.travellers", "anomaly.hive"
    )
    homes = "barracks crew-quarters charging-bay specialised-quarters"
    for x, slug in enumerate(f"{homes} hydroponics fabrication-bay genetics-lab necryogenics".split(), 2):
        game.room(slug, x, 0)
    assert spent(game.explore(1, 3, "2H"), f"recruit:{unit}") == (37, 41, 0)
    assert (game["units"][-1]["kind"], game["units"][-1]["strength"]) == (unit, 43)


@pytest.mark.parametrize("fitting", COMPONENTS + BARRIERS)
def test_a_fitting_costs_draws_and_has_the_strength_that_the_house_says(fitting):
    game = ruled(fitting, **PRICE, power=3, strength=17).room("fabrication-bay", 0, 2).explore(1, 3, "2H")
    assert spent(game, f"fit:{fitting}", "at:0,2") == (37, 41, 3)
    if fitting in BARRIERS:
        assert game.space(0, 2)["barrier"]["strength"] == 17
    else:
        game.play("end-turn").explore(0, 4, "9S", dice=[4, 2]).stand_fast(3)
        hits = [e.amount for e in game.events if e.kind == "enemy-hurt" and "security" in e.name]
        assert hits[0] == 17


def hired_gun(game):
    return shoot_it_out(
        champions(game)
        .room("alien-beacons", 2, 0)
        .explore(1, 3, "2H")
        .play("end-turn", cards=["3H"], dice=[4])
    )


def found(*cards, dice=(), answers=()):
    """A scene that ends with an enemy, and that enemy's depth bonus."""
    return lambda game: game.explore(1, 3, *cards, dice=dice).play(*answers), 15


def lured(card, answers=()):
    def scene(game):
        game.room("alien-beacons", -2, 0).explore(1, 3, "2H").play("end-turn", cards=[card], dice=[4])
        return game.play(*answers)

    return scene, 10


ENEMIES = {
    "planet.inhabited": (lambda game: game.explore(2, 0, "2H", dice=[1]), 10),
    "formation.eggs": found("3C", dice=[1]),
    "enemy.parasite": found("3C", dice=[2]),
    "formation.waste-dump": found("4C"),
    "formation.spores": found("5C"),
    "formation.wild-cavern": found("JC", dice=[1], answers=["at:2,3", "at:3,3", "at:4,3"]),
    "formation.lair": found("QC", answers=["at:2,3"]),
    "remnant.defence-system": found("2S"),
    "remnant.outpost": found("6S"),
    "enemy.explorers": found("6S"),
    "remnant.in-the-walls": found("7S", dice=[1]),
    "remnant.war-machine": (lambda game: with_hackers(game).explore(1, 3, "8S", dice=[1]).play("yes"), 15),
    "remnant.assassin": found("JS"),
    "remnant.teleporter": found("KS", dice=[1], answers=["end-turn"]),
    "anomaly.hive": found("KC", "AH", dice=[1]),
    "enemy.terror": found("BJ", "AH", "4H", "7H"),
    "enemy.grunts": (found("BJ", "AH", "4H", "KH")[0], 0),
    "event.attack": (found("AC", "8H")[0], 10),
    "event.invasion": (found("AC", "JH")[0], 5),
    "ship.war-drone": lured("3H"),
    "ship.peacekeepers": lured("6H"),
    "ship.fighter": lured("8H"),
    "ship.pirates": lured("QH"),
    "ship.imperial-frigate": lured("KH", ["no"]),
}


@pytest.mark.parametrize("entry_id", ENEMIES)
def test_an_enemy_has_the_strength_that_the_house_says(entry_id):
    scene, bonus = ENEMIES[entry_id]
    planet = "inhabited" if entry_id == "planet.inhabited" else "goldilocks"
    game = scene(colony(planet=planet, house_rules={entry_id: {"strength": 777}}).shaft(3))
    assert 777 + bonus in [strength for strength, _, _ in game.foes]


def test_the_numbers_that_need_a_scene_of_their_own():
    game = in_layer(6, house_rules={"enemy.collector": {"strength": 777}})
    assert game.explore(-1, 3, "BJ", "AH", "4H", "7H", "10H", "JH", "QH").foes[0][0] == 777 + 15

    game = ruled("anomaly.keep-clear", strength=777).explore(1, 3, "KC", "JH").play("end-turn")
    assert game.explore(-1, 3, "BJ", "AH", "4H", "7H")["units"][-1]["strength"] == 777

    game = ruled("barrier.secret-passage", **PRICE).room("fabrication-bay", 0, 2).explore(1, 3, "2H")
    game.answer("fit:barrier.secret-passage")
    assert spent(game, game.legal[0]) == (37, 41, 0)

    game = ruled("room.ships-generator", **PRICE, power=-77)
    assert game["power"] == 77
    assert spent(game.explore(1, 3, "AC", "AH", "5H"), "repair", "at:-1,0") == (18, 20, -77)

    game = hired_gun(ruled("unit.war-drone", **PRICE)).explore(2, 3, "2H")
    assert spent(game, "repair-drone") == (37, 41, 0)

    game = ruled("unit.war-machine", **PRICE).room("repair-bay", 2, 0).room("charging-bay", 0, 2)
    shoot_it_out(champions(game).house("war-machine", 1, 0, 2, strength=1).explore(1, 2, "9S", dice=[4]))
    assert tuple(game.prompt.options[0].cost) == (18, 20)


def test_no_number_of_the_core_book_is_left_unchecked():
    by_hand = {"enemy.collector", "anomaly.keep-clear", "barrier.secret-passage", "room.ships-generator"}
    by_hand |= {"unit.war-drone", "unit.war-machine", "setup.supplies"}
    numbered = {
        entry.id for entry in complete_catalogue().values() if entry.book == CORE_BOOK and changeable(entry)
    }
    assert numbered == {*ROOMS, *UNITS, *COMPONENTS, *BARRIERS, *ENEMIES, *by_hand}


def extreme(cost, power, strength):
    def numbers(entry):
        drawn = -power if entry.power < 0 else power
        wanted = {"resources": cost, "funding": cost, "power": drawn, "strength": strength}
        return {name: wanted[name] for name in changeable(entry)}

    return {entry.id: numbers(entry) for entry in complete_catalogue().values() if changeable(entry)}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("numbers", [(0, 0, 0), (0, 0, 10_000), (10_000, 10_000, 10_000), (0, 10_000, 1)])
def test_extreme_numbers_leave_the_game_playable(numbers, seed):
    game, _ = random_play.play(seed, most_answers=120, house_rules=extreme(*numbers))
    assert game["turn"] > 1 or game["outcome"]


def test_units_with_no_strength_turn_hostile_at_one():
    game = ruled("unit.marine", strength=0).explore(2, 0, "KC", "10H")
    assert ([event.amount for event in told(game, "enemy")], game["outcome"]) == ([1], "fallen")


def test_games_in_one_process_keep_their_own_prices():
    def can_build(price):
        game = colony(resources=10, house_rules={"room.barracks": {"resources": price}}).explore(0, 1, "2D")
        return "build:room.barracks" in game.legal

    assert [can_build(price) for price in (500, 1, 500)] == [False, True, False]
