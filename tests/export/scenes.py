"""The colonies that the export tests share."""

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


def with_further_sites():
    game = scribbled(cyberspace="ad-hoc")
    with game.arranging() as table:
        table.state.sites["wormhole"] = Site("planet.goldilocks")
        table.state.spaces[spot(0, 0, "wormhole")] = Space(spot(0, 0, "wormhole"))
    return game
