import errno
import io
import os
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.export.scenes import outpost
from umbra.cli import app
from umbra.export import ExportError, File, export, files, write
from umbra.export.files import bundle
from umbra.export.formats import FORMATS

PAIR = [File("a.md", b"words", ""), File("a-map.png", b"map", "")]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "c.umbra").write_bytes(outpost().dumps())
    return lambda *arguments: CliRunner().invoke(app, ["export", *arguments])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_nothing_is_written_if_any_of_the_files_exists(tmp_path):
    (tmp_path / "a-map.png").write_bytes(b"mine")
    with pytest.raises(ExportError, match=r"a-map\.png exists already"):
        write(PAIR, tmp_path)
    assert contents(tmp_path) == {"a-map.png": b"mine"}
    write(PAIR, tmp_path, force=True)
    assert contents(tmp_path) == {"a.md": b"words", "a-map.png": b"map"}


def test_a_full_disk_leaves_the_old_files_and_no_others(tmp_path, monkeypatch):
    outcomes = [None, OSError(errno.ENOSPC, "No space left on device")]

    def fsync(descriptor):
        if error := outcomes.pop(0):
            raise error

    (tmp_path / "a.md").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(ExportError, match="No space left"):
        write(PAIR, tmp_path, force=True)
    assert contents(tmp_path) == {"a.md": b"old"}


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: (tmp_path / "a.md").write_bytes(b"theirs"))
    with pytest.raises(ExportError, match="exists already"):
        write(PAIR, tmp_path)
    assert contents(tmp_path) == {"a.md": b"theirs"}


def test_a_file_system_without_links_still_works(tmp_path, monkeypatch):
    def refuse(*paths):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(files.os, "link", refuse)
    write(PAIR, tmp_path)
    assert contents(tmp_path) == {"a.md": b"words", "a-map.png": b"map"}


def test_several_files_download_as_one_archive():
    assert bundle(PAIR[:1]) == PAIR[0]
    archive = bundle(PAIR)
    assert archive.name == "a.zip" and zipfile.ZipFile(io.BytesIO(archive.data)).read("a-map.png") == b"map"


@pytest.mark.parametrize("ending", FORMATS)
def test_progress_only_rises_and_the_game_is_untouched(ending):
    game, shares = outpost(), []
    before = game.dumps()
    export(game, ending, progress=lambda share, doing: shares.append(share))
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
    assert game.dumps() == before


def test_the_command_replaces_a_file_only_when_forced(run, tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")  # Only a terminal gets the progress bar.
    (tmp_path / "Map.SVG").write_text("mine")
    refused = run("c.umbra", "--out", "Map.SVG")
    assert refused.exit_code == 1 and "--force" in refused.stderr
    assert (tmp_path / "Map.SVG").read_text() == "mine"
    forced = run("c.umbra", "--out", "Map.SVG", "--force")
    assert forced.stdout == "Wrote Map.SVG\n" and "100%" in forced.stderr
    assert (tmp_path / "Map.SVG").read_bytes().startswith(b"<svg")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("c.umbra --out a.docx", ".svg, .png, .pdf, .html, .md, .dd2vtt"),
        ("c.umbra --out a", "needs an ending"),
        ("c.umbra --out nowhere/a.svg", "no folder called nowhere"),
        ("c.umbra --out a.pdf --paper a3", "a4, letter"),
        ("c.umbra --out a.png --layout tiles", "only for a PDF"),
        ("c.umbra --out a.md --layout adventure --paper a4", "only for a PDF"),
        ("c.umbra --out a.png --layout adventure", "An adventure cannot be a .png"),
        (f"c.umbra --out {'a' * 300}.svg", "Cannot write"),
        ("missing.umbra --out a.svg", "Cannot read missing.umbra"),
        (f"{os.devnull} --out a.svg", "Cannot open"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(run, tmp_path, arguments, message):
    result = run(*arguments.split())
    assert result.exit_code == 1 and message in result.stderr
    assert list(contents(tmp_path)) == ["c.umbra"]


def test_an_adventure_need_not_be_a_pdf(run, tmp_path):
    assert run("c.umbra", "--out", "a.html", "--layout", "Adventure").stdout == "Wrote a.html\n"
    assert "What really happened" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_the_example_colony_exports_with_its_ink(run, tmp_path):
    example = Path(__file__).parents[2] / "examples" / "last-lantern.umbra"
    assert run(str(example), "--out", "a.svg").exit_code == 0
    assert "Do NOT dig here" in (tmp_path / "a.svg").read_text(encoding="utf-8")
