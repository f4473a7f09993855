"""Words and file names that go beyond our font."""

import io
import sys
import zipfile
from urllib.parse import unquote

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader
from typer.testing import CliRunner

from tests.export.scenes import outpost, with_further_sites
from tests.support import spot
from umbra.cli import app
from umbra.export import Options, export, fonts
from umbra.export.files import bundle
from umbra.model.journal import Label, Writing


def test_every_character_that_our_font_lacks_is_known():
    held = set.intersection(*(set(TTFont(file).getBestCmap()) for file in fonts.FOLDER.glob("*.ttf")))
    rest = fonts.FOREIGN_RUN.sub("", "a".join(map(chr, range(sys.maxunicode + 1))))
    marks = set(range(0x300, 0x370))
    assert set(map(ord, "".join(rest.split()))) == held - marks - set(map(ord, " \r\xa0"))


@pytest.mark.parametrize(
    ("words", "runs"),
    [
        ("5♥ and 3♦", ["♥", "♦"]),
        ("Gate שלום, עולם 12 end", ["שלום, עולם 12"]),
        ("to Новый мир now", ["Новый мир"]),
        ("Iq\u0307s ♥\ufe0f", ["q\u0307", "♥\ufe0f"]),
        ("Zoë’s £5", []),
    ],
)
def test_only_what_our_font_lacks_is_set_in_another(words, runs):
    assert fonts.FOREIGN_RUN.findall(words) == runs


def test_a_heart_leaves_the_words_before_it_as_they_were():
    def start_of_note(words):
        game = outpost()
        game.record.journal.writings.append(Writing(1, 1, words, spot(1, 2)))
        picture = Image.open(io.BytesIO(export(game, "png")[0].data))
        return picture.crop((0, picture.height - 200, 300, picture.height)).tobytes()

    assert start_of_note("Remember the Alamo and pay 5♥") == start_of_note("Remember the Alamo and pay 5")
    assert start_of_note("Remember the Alamo and pay 5") != start_of_note("Forget the Alamo and pay 5")


@pytest.mark.parametrize("layout", ["booklet", "poster", "tiles"])
def test_a_pdf_keeps_our_font_round_a_heart(layout):
    game = outpost()
    journal = game.record.journal
    journal.name = "Zebra ♥"
    journal.labels.append(Label(1, "home", "ink", 0, 300, "♥ Zebra"))
    journal.writings.append(Writing(2, 1, "Zebra ♦", spot(1, 2)))
    journal.names[f"room:{game.table.state.spaces[spot(1, 2)].room.serial}"] = "Zebra →"
    used = set()

    def note(text, _matrix, _text_matrix, font, _size):
        if "Z" in text:
            used.add(font["/BaseFont"].partition("+")[2].partition("-")[0])

    for page in PdfReader(io.BytesIO(export(game, "pdf", options=Options(layout=layout))[0].data)).pages:
        page.extract_text(visitor_text=note)
    assert used == {"AtkinsonHyperlegible"}


@pytest.mark.parametrize("stem", ["हिन्दी", "น้ำ ลึก", "Cafe\u0301 v1.2"])
def test_file_names_stay_whole(stem, tmp_path):
    (tmp_path / "in.umbra").write_bytes(outpost().dumps())
    CliRunner().invoke(app, ["export", str(tmp_path / "in.umbra"), "--out", str(tmp_path / f"{stem}.md")])
    assert {path.name for path in tmp_path.iterdir()} == {"in.umbra", f"{stem}.md", f"{stem}-map.png"}
    assert f"({stem}-map.png)" in unquote((tmp_path / f"{stem}.md").read_text("utf-8"))
    archive = bundle(export(with_further_sites(), "svg", stem=stem))
    assert archive.name == f"{stem}.zip"
    assert f"{stem}-wormhole.svg" in zipfile.ZipFile(io.BytesIO(archive.data)).namelist()
