from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter

from tests.export.scenes import illustrated
from tests.support import spot
from umbra import story
from umbra.art.sheet import Box
from umbra.export import Options, raster
from umbra.export.illustrated import excerpts
from umbra.export.site_map import SiteMap
from umbra.web.views.pages import whole_maps

BARRACKS = Box(100, 200, 100, 100)


def drawing(game, **options):
    return SiteMap(game.table, "home", game.record.journal, Options()).draw(BARRACKS, **options)


def pixels(svg):
    return Image.open(BytesIO(raster.rasteriser.png(svg, 200, 200))).convert("RGB")


def test_under_ink_covers_the_wall_but_not_the_picture():
    game = illustrated()
    del game.record.journal.strokes[1:]
    inked = pixels(drawing(game))
    game.record.journal.hidden_layers.append("under")
    plain = pixels(drawing(game))
    inside = [(x, y) for x in range(30, 170) for y in range(80, 150)]
    lines = [at for at in inside if plain.getpixel(at) == (0x2A, 0x23, 0x1E)]
    assert len(lines) > 100
    assert all(inked.getpixel(at) == (0x2A, 0x23, 0x1E) for at in lines)
    assert inked.getpixel((170, 30)) == (0xF5, 0xDC, 0x8E) != plain.getpixel((170, 30))
    assert inked.getpixel((60, 56)) == plain.getpixel((60, 56))  # The hole.


def test_only_a_vast_amount_of_ink_is_drawn_coarsely_and_it_looks_much_the_same(monkeypatch):
    game = illustrated()
    full = drawing(game)
    assert drawing(game, grain=1) == full
    monkeypatch.setattr("umbra.art.ink_layers._DRAWN_IN_FULL", 10)
    coarse = drawing(game, grain=1)
    assert len(coarse) < len(full)
    soft = (pixels(each).convert("L").filter(ImageFilter.BoxBlur(3)) for each in (full, coarse))
    assert sum(ImageChops.difference(*soft).histogram()[40:]) < 200


@pytest.mark.parametrize("everywhere", [False, True])
def test_the_past_leaves_bare_what_the_player_draws_and_draws_no_ink(everywhere, monkeypatch):
    game = illustrated().play("explore:0,3", "end-turn", "explore:0,4", "end-turn", cards=["9H", "9D"])
    assert "room_barracks" in whole_maps.replayed(game, "home", 1, "paper")
    journal = game.record.journal
    journal.all_bare, journal.bare = everywhere, [] if everywhere else [spot(1, 2)]
    monkeypatch.setattr("umbra.art.strokes.drawn", None)
    past = whole_maps.replayed(game, "home", 1, "paper")
    assert "room_barracks" not in past
    assert ("room_bridge" in past) != everywhere


@pytest.mark.parametrize("everywhere", [False, True])
def test_the_booklets_scenes_leave_bare_what_the_player_draws(everywhere):
    game = illustrated().play("explore:0,3", "end-turn", cards=["9H"])
    chapter = replace(story.chronicle(game).chapters[-1], weight=3, at=spot(0, 1))

    def scene():
        return excerpts(game, [chapter], Options(), lambda *_: None)[0]

    assert "room_barracks" in scene()
    journal = game.record.journal
    journal.all_bare, journal.bare = everywhere, [] if everywhere else [spot(1, 2)]
    assert "room_barracks" not in scene()
    assert ("room_bridge" in scene()) != everywhere
