"""The colonies that the export tests share."""

from itertools import cycle
from math import cos, sin

from tests.support import colony, spot
from umbra.model.journal import Label, Stroke, Writing
from umbra.model.spaces import Space
from umbra.model.state import Site

NAME = "<script>#$|é&"
LABEL = '</text>"*_[x](y)'
ROOM = "#emph[a] $b$"
NOTE = "pinned `<i>` &amp; \\n @me"
ENTRY = """# not a title
1. *no* list | $x$ ~~y~~ <script>alert(1)</script>

    - ![a](http://b) {{ 1 }} #panic()"""
HEBREW = "שלום עולם"
LONG = " ".join(f"word{i}" for i in range(600))


def outpost(**settings):
    """A shaft two deep under the Bridge, and a Barracks through a door at its foot."""
    return colony(**settings).shaft(2).room("barracks", 1, 2, linked_to=(0, 2))


def scribbled(**settings):
    game = outpost(**settings)
    journal = game.record.journal
    journal.name = NAME
    journal.names[f"room:{game.table.state.spaces[spot(1, 2)].room.serial}"] = ROOM
    journal.strokes.append(Stroke(1, "home", "leaf", 20, [(-350, 250, 0.5), (-250, 250, 0.5)]))
    journal.labels.append(Label(2, "home", "blood", 300, 350, LABEL))
    journal.writings += [Writing(i, 1, words) for i, words in enumerate((ENTRY, HEBREW, LONG, "a\0b"), 3)]
    journal.writings.append(Writing(9, 1, NOTE, spot(1, 2)))
    return game


def illustrated():
    """Every kind of ink in the Barracks, on both layers, and not in the order in which it is stacked."""

    def stroke(id, colour, width, places, pressures=(0.5,), **more):
        points = [(100 + x, 200 + y, press) for (x, y), press in zip(places, cycle(pressures))]
        return Stroke(id, "home", colour, width, points, **{"order": id} | more)

    edge, hole = [(10, 10), (90, 10), (90, 80), (10, 80)], [(20, 20), (40, 20), (40, 36), (20, 36)]
    loop = [(50 + 30 * cos(step / 3), 55 + 14 * sin(step / 1.5)) for step in range(22)]
    game = outpost()
    game.record.journal.strokes += [
        stroke(1, "#f5dc8e", 0, edge + hole, kind="fill", layer="under", breaks=(4,)),
        stroke(2, "glass", 12, loop, kind="wash", layer="under"),
        stroke(3, "blood", 3, loop, (0.1, 0.4, 0.9, 1, 0.5)),
        stroke(4, "ink", 2, [(50, 15), (60, 28), (70, 16), (85, 20), (62, 40)]),
        stroke(
            5, "#1040ff", 1.5, [(45, 14), (88, 45), (88, 14), (15, 70), (30, 75)], kind="line", breaks=(3,)
        ),
        stroke(6, "leaf", 2, [(55, 20), (80, 22), (66, 50)], kind="fill", order=3.5),
        stroke(7, "plum", 6, [(20, 48)]),
        stroke(8, "plum", 5, [(40, 72), (40.2, 72)], (0.2, 1)),
        stroke(9, "clay", 0.3, [(44 + step / 2, 30 + step % 2) for step in range(16)]),
    ]
    return game


def with_further_sites():
    game = scribbled(cyberspace="ad-hoc")
    with game.arranging() as table:
        table.state.sites["wormhole"] = Site("planet.goldilocks")
        table.state.spaces[spot(0, 0, "wormhole")] = Space(spot(0, 0, "wormhole"))
    return game
