"""The painter knows only some SVG. It must refuse the rest, and know all that a cell can hold."""

import random
import re
from itertools import product
from typing import get_args

import pytest

from umbra.art import sheet
from umbra.art.pictures import PICTURE_IDS, VARIANTS, picture
from umbra.art.sheet.cell import Cell, Condition, Extras, Form, Hull, Item, PortalEnd, Side
from umbra.engine.entries import complete_catalogue
from umbra.model.cards import DECK, JOKERS
from umbra.model.spots import HOME, Spot

pytestmark = pytest.mark.browser

REFUSALS = """async ([module, name, drawings]) => {
  const read = (await import(`/static/js/sheet/${module}.js`))[name];
  return drawings.flatMap((markup) => {
    try { read(markup); return []; } catch (error) { return error.message; }
  });
}"""
UNKNOWN = {
    '<circle r="5"/>': "<circle>",
    "<text>a<tspan>b</tspan></text>": "<tspan>",
    '<g><path d="M0 0" fill-opacity=".5"/></g>': "fill-opacity",
    '<use href="#a" x="5"/>': 'x="5"',
    '<path d="M0 0" stroke-linecap="butt"/>': "butt",
    '<g transform="skewX(9)"></g>': "skewX",
    '<text stroke="#000000">a</text>': "stroke",
    '<svg width="5" height="5" viewBox="0 0 9 9"></svg>': "viewBox",
    "<path d='M0 0'/>": "d='M0",
}

EITHER = [False, True]
FOURS = list(product(EITHER, repeat=4))


def ids(kind):
    return [entry.id for entry in complete_catalogue().values() if entry.kind == kind]


# Values for every field. A picture is only a reference within a cell, so pictures are checked apart.
EXTRAS = {
    "items": [
        (),
        (Item("remnant.monolith", name="<Ode>"),),
        (Item("find.funding", True), Item("no.picture")),
    ],
    "marks": [(), ("mark.graffiti",), ("defence.firewall", "room.barracks")],
    "liquid": ["", "liquid", "lava"],
    "liquid_above": EITHER,
    "banks": list(product(EITHER, repeat=2)),
    "gas": EITHER,
    "security": [(), tuple(ids("component"))],
    "barrier": [None, *((kind, 2, 1) for kind in ids("barrier"))],
    "takeover": EITHER,
    "portal_ends": [(), (PortalEnd("remnant.teleporter", 1),), (PortalEnd("lift", 2, (1, 2)),)],
    "hull": [None, *(Hull(ids("ship")[0], joined, *joined[:2]) for joined in FOURS)],
    "card": [""] * 20 + [*DECK, *JOKERS],
    "offline": EITHER,
}
CELLS = {
    "at": [Spot(HOME, 1, row) for row in (-1, 0, 1, 6)],
    "seed": range(99),
    "theme": ["paper", "dark"],
    "form": get_args(Form),
    "sides": list(product(get_args(Side), repeat=4)),
    "corners": FOURS,
    "around": range(512),
    "ladder": [0, 1, 100],
    "room": ["", *ids("room")],
    "label": ["", "Barracks", "A name that is far too long for the floor & so goes on a tag"],
    "span": [1, 3],
    "condition": get_args(Condition),
    "explored": EITHER,
    "inverted": EITHER,
    "bare": [False, False, False, True],
    "layer": ["", *ids("layer")],
    "drawn": [(), (), ("remnant.monolith", "find.funding", *ids("room"))],
}


def mixed_cells(count):
    choose = random.Random(1).choice
    for _ in range(count):
        extras = Extras(*(choose(EXTRAS[field]) for field in Extras._fields))
        yield Cell(*(extras if field == "extras" else choose(CELLS[field]) for field in Cell._fields))


def test_the_painter_refuses_what_it_does_not_know(player, server):
    player.page.goto(server.address)
    refusals = player.page.evaluate(REFUSALS, ["painter", "paintingOf", list(UNKNOWN)])
    for refusal, cause in zip(refusals, UNKNOWN.values(), strict=True):
        assert refusal.startswith("The painter does not know")
        assert cause in refusal


def test_the_painter_knows_every_picture_pattern_and_kind_of_cell(player, server):
    pictures = [picture(entry, variant) for entry in PICTURE_IDS for variant in range(VARIANTS)]
    patterns = re.findall(r"<pattern[^>]*>(.*?)</pattern>", sheet.defs())
    cells = ["".join(sheet.draw_cell(cell).values()) for cell in mixed_cells(600)]
    assert patterns
    # Path data goes to the canvas unread, and is most of the bulk.
    drawings = {re.sub(r' d="[^"]*"', ' d=""', each) for each in pictures + patterns + cells}
    player.page.goto(server.address)
    assert set(player.page.evaluate(REFUSALS, ["shapes", "parse", sorted(drawings)])) == set()
