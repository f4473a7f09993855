"""One app on two hosts: the same games, files, routes and exports."""

import io
import zipfile

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from pypdf import PdfReader
from starlette.testclient import TestClient

from tests.web.endpoints import endpoints
from umbra import Game, Settings, sim
from umbra.export import Options, export
from umbra.library import Library
from umbra.model.journal import Label
from umbra.web.app import create_app

pytestmark = pytest.mark.browser

ASK = """async ([method, address]) => {
  const { status, headers } = await fetch(address, { method });
  return [status, headers.get("content-type")];
}"""


def downloaded(page, act):
    with page.expect_download() as download:
        act()
    return download.value.path().read_bytes()


def test_a_seed_plays_the_same_and_its_file_passes_both_ways(player):
    page, form, seed = player.page, player.page.locator("#generate"), 2**40 + 7  # Wider than the tab's words.
    page.goto(player.server.address)
    form.get_by_text("More settings").click()
    form.get_by_label("Seed").fill(str(seed))
    form.get_by_label("Age in turns").fill("500")
    form.get_by_role("button", name="Generate a colony").click()
    expect(player.shell.locator("#busy")).to_contain_text("of 500")
    player.shell.get_by_role("button", name="Cancel").click()
    form.get_by_label("Age in turns").fill("20")
    form.get_by_role("button", name="Generate a colony").click()
    page.wait_for_selector("#chronicle")

    page.goto(player.server.address)
    page.locator(".colony summary").click()  # There is only one: the cancelled colony was never made.
    from_tab = Game.loads(downloaded(page, page.locator(".colony").get_by_text("Download").click))
    native = sim.generate(Settings(seed=seed), 20)
    assert (from_tab.view(), from_tab.events) == (native.view(), native.events)

    native.record.journal.name = "From the server"
    page.get_by_text("Import a colony").click()
    file = {"name": "mine.umbra", "mimeType": "application/octet-stream", "buffer": native.dumps()}
    page.get_by_label("A .umbra file").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    page.get_by_role("link", name="From the server").click()
    player.expect(".turn", "21")


def test_every_route_answers_as_it_does_on_the_server(player, tmp_path):
    game = Game.new(Settings(seed=7, planet="goldilocks"))
    player.open(game)
    with Library(tmp_path / "native") as library:
        app, ids = create_app(library), (library.create(game), player.page.url.rpartition("/")[2])
        client = TestClient(app)
        for route in sorted(endpoints(app), key=lambda route: "delete" in route.pattern):
            on_server, in_tab = (route.address(colony=each) for each in ids)
            expected = client.request(route.method, on_server)
            answer = player.page.evaluate(ASK, [route.method, in_tab])
            assert answer == [expected.status_code, expected.headers.get("content-type")], route


def difference(first, second):
    """The mean gap between two pictures' pixels, out of 255, once the ways of smoothing edges are blurred."""
    first, second = (Image.open(io.BytesIO(each)).convert("RGB") for each in (first, second))
    assert first.size == second.size
    return max(ImageStat.Stat(ImageChops.difference(first.reduce(4), second.reduce(4))).mean)


def test_exports_match_the_servers_and_work_offline_once_fetched(player, server):
    game = sim.generate(Settings(seed=1, planet="goldilocks"), 4, name="Tallow Глубь")
    player.open(game)
    page = player.page

    def made(kind, meanwhile=lambda: None):
        page.click("#export-now")
        page.locator(f'#export [value="{kind}"]').check()
        return downloaded(page, lambda: (page.get_by_role("button", name="Make it").click(), meanwhile()))

    def pages(pdf):
        return [each.extract_text().split() for each in PdfReader(io.BytesIO(pdf)).pages]

    def native(format, **options):
        return export(game, format, options=Options(**options))[0].data

    assert pages(made("pdf:booklet")) == pages(native("pdf"))
    server.kill()
    for name in "fonts.json", "compiler.mjs", "compiler.wasm", "DejaVuSans.ttf":  # For a later worker.
        assert player.shell.evaluate("async (url) => (await fetch(url)).ok", f"{server.site}typst/{name}")
    assert pages(made("pdf:tiles")) == pages(native("pdf", layout="tiles"))
    assert made("html") == native("html")
    with zipfile.ZipFile(io.BytesIO(made("md"))) as archive:
        assert difference(archive.read(archive.namelist()[1]), native("png")) < 3
    with zipfile.ZipFile(io.BytesIO(made("dd2vtt"))) as archive:
        token = Image.open(archive.open(archive.namelist()[-1]))
        assert [token.getpixel(at)[3] for at in ((0, 0), (100, 100))] == [0, 255]

    # Labels far from the colony make a sheet so large that it is painted in bands.
    game.record.journal.labels += [
        Label(1, "home", "ink", -2000, 2000, "Far"),
        Label(2, "home", "ink", 2000, 2000, "Off"),
    ]
    player.open(game := Game.from_record(game.record))
    on_another_page = made("png", page.locator("#whole-chronicle").click)
    assert difference(on_another_page, native("png")) < 3
