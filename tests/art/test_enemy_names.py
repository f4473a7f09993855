import re
from itertools import combinations

from tests.support import colony, spot
from umbra.art import sheet
from umbra.model.forces import Enemy
from umbra.model.spots import HOME


def tags(names_by_spot, given=None):
    game = colony().shaft(3).tunnel((0, 2), (1, 2))
    with game.arranging() as table:
        for at, names in names_by_spot.items():
            for name in names:
                enemy = Enemy(
                    table.state.next_id(), "enemy.fauna", name, spot(*at), 9, 9, spot(*at), fighting=False
                )
                table.add(table.state.enemies, enemy)
    style = sheet.MapStyle(names={f"enemy:{game.table.state.enemies[0].id}": given} if given else {})
    return [token for key, token in sheet.tokens(game.table, HOME, style).items() if key.startswith("name:")]


def words(tag):
    return " ".join(re.findall(r">([^<]+)</text>", tag))


def test_an_enemy_has_its_own_name_unless_the_player_gives_another():
    terror = {(0, 2): ["Siall the Caustic Mass"]}
    assert [*map(words, tags(terror))] == ["Siall the Caustic Mass"]
    assert [*map(words, tags(terror, "Bob <b>"))] == ["Bob &lt;b&gt;"]


def test_those_in_one_space_share_a_tag():
    assert [*map(words, tags({(0, 2): ["Alien invaders", "Parasite", "Alien invaders"]}))] == [
        "Alien invaders ×2, Parasite"
    ]


def test_no_tag_covers_its_neighbours():
    crowd = [f"Klesteros the Assimilating Collective {number}" for number in range(6)]
    boxes = []
    for tag in tags({(0, 1): crowd, (0, 2): crowd, (1, 2): crowd, (0, 3): crowd}, "Wide Maw " * 9):
        x, y = map(float, re.search(r"translate\((\S+) (\S+)\)", tag).groups())
        slip = [*map(float, re.findall(r"-?\d*\.?\d+", re.search(r' d="([^"]+)"', tag)[1]))]
        boxes.append((x + min(slip[::2]), y + min(slip[1::2]), x + max(slip[::2]), y + max(slip[1::2])))
    for a, b in combinations(boxes, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
