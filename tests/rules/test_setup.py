import pytest

from tests.support import colony
from umbra import Game, Settings


def rooms_of(game):
    return {(space["x"], space["depth"]): space["room"] for space in game.view()["spaces"]}


def test_a_colony_lands_with_three_rooms_five_marines_and_its_supplies():
    game = Game.new(Settings(seed=1))
    view = game.view()
    assert [view[key] for key in ("turn", "resources", "funding", "power", "food")] == [1, 20, 20, 25, 5]
    assert rooms_of(game) == {
        (-1, 0): "room.ships-generator",
        (0, 0): "room.bridge",
        (1, 0): "room.landing-pad",
    }
    assert [(unit["kind"], unit["strength"], unit["x"]) for unit in view["units"]] == [
        ("unit.marine", 5, 0)
    ] * 5


def test_the_generator_and_the_pad_can_swap_sides():
    rooms = rooms_of(colony(swap_sides=True))
    assert (rooms[-1, 0], rooms[1, 0]) == ("room.landing-pad", "room.ships-generator")


def test_a_house_rule_changes_the_starting_supplies():
    view = Game.new(Settings(house_rules={"setup.supplies": {"resources": 50}})).view()
    assert (view["resources"], view["funding"]) == (50, 20)


@pytest.mark.parametrize(
    "numbers", [{"resources": -1}, {"strength": -5}, {"funding": 10**12}, {"power": -(10**12)}]
)
def test_a_house_rule_with_a_senseless_number_is_refused(numbers):
    with pytest.raises(ValueError, match="must be from"):
        Game.new(Settings(house_rules={"room.barracks": numbers}))


@pytest.mark.parametrize(
    "rules", [{"room.casino": {"resources": 1}}, {"room.barracks": {"resources": 1, "beds": 9}}]
)
def test_a_house_rule_for_an_unknown_entry_or_number_is_refused(rules):
    with pytest.raises(ValueError, match="does not exist"):
        Game.new(Settings(house_rules=rules))
