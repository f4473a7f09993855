"""A pack's entries beyond the rules: on the page, in the exports and the forecast, and for the commander."""

import json
import re

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from tests.forecast.scenes import forecast
from tests.packs.samples import FILE, SALT, SOURCE, pack_of, row
from tests.random_play.page import Page
from tests.support import colony
from umbra import Game, Pack
from umbra.bots import commander
from umbra.cli import app
from umbra.export import Options, export
from umbra.library import Library
from umbra.packs import shipped_packs
from umbra.web.play.commands import Answer
from umbra.web.server.app import create_server_app

MARKUP = "<img src=x onerror=a(1)> {a} [l](http://e)"
HOSTILE = Pack.loads(
    re.sub(r'\b(name|text|plural|label|phrases) = (\[?)"[^"]*"', rf'\1 = \2"{MARKUP}"', SOURCE)
)
TOUR = (
    *("explore:0,1", "build:room.salt-works.brine-pans", "at:0,1", "end-turn"),
    *("explore:0,2", "choice:2", "end-turn", "explore:1,1", "end-turn", "explore:-1,1"),
)


def touring(pack):
    """`TOUR` builds a room, makes a choice, gains three units and starts a fight."""
    return colony(packs=(pack,), upkeep=False).play(cards=["AH", "KC", "4D", "6C", "6C"], dice=[2, 1])


def test_the_chronicle_uses_a_packs_phrases_plurals_and_choices():
    text = export(touring(SALT).play(*TOUR), "md")[0].data.decode()
    for words in ("The lamps found a hall of salt.", "three Pansmen", "Wall it up", "Brine Pans"):
        assert words in text


def test_the_chronicle_keeps_a_number_that_is_part_of_an_enemys_name():
    pack = pack_of("""
        [enemy]
        a = { name = "Subject 13", strength = 900, traits = ["immobile"] }
        [formation]
        b = { name = "Cell", card = "7C", then = [{ enemy = "enemy.a" }, { enemy = "enemy.a" }] }
    """)
    game = colony(packs=(pack,)).shaft(2).explore(1, 2, "7C").play("withdraw", "withdraw", "end-turn")
    text = export(game, "md")[0].data.decode().casefold()
    assert (len(game.foes), set(re.findall(r"subject[ \d]*\d|subject", text))) == (2, {"subject 13"})


@pytest.mark.parametrize(
    ("form", "layout"),
    [("svg", "booklet"), ("html", "booklet"), ("html", "adventure"), ("md", "booklet"), ("md", "adventure")],
)
def test_a_packs_words_are_only_text_in_an_export(form, layout):
    text = export(touring(HOSTILE).play(*TOUR), form, options=Options(layout=layout))[0].data.decode()
    assert "onerror" in text
    assert not re.search(r"(?<!\\)(<img src=x|\[l\]\()" if form == "md" else "<img src=x", text)


def test_a_packs_words_are_only_text_on_the_page():
    page = Page(touring(HOSTILE))
    for answer in TOUR:
        page.send(Answer([answer]))
        markup = "".join(slot for part in page.parts.values() for slot in part.slots.values())
        assert "onerror" in markup
        assert "<img src=x" not in markup


def test_the_server_gives_new_colonies_its_packs_and_only_they_show_them(tmp_path):
    with Library(tmp_path) as library:
        client = TestClient(create_server_app(library, packs=[HOSTILE]), base_url="http://127.0.0.1:8627")
        form = {"house_rules": "[unit.salt-works.pansman]\nfunding = 1"}
        address = client.post("/colonies", data=form).url.path
        entry = client.get(f"{address}/reference/unit.salt-works.pansman").text
        assert ("House rule" in entry, "&lt;img src=x" in entry, "<img src=x" in entry) == (True, True, False)
        assert client.get("/reference/unit.salt-works.pansman").status_code == 404


def test_two_versions_of_a_room_are_offered_and_drawn_each_as_its_own():
    def shown(pack):
        page = Page(touring(pack))
        page.send(Answer(["explore:0,1"]))
        return page.panel("prompt"), export(page.game.play(*TOUR[1:3]), "svg")[0].data

    later = Pack.loads(SOURCE.replace("They dry", "They boil").replace("@barrel 44", "@skull 44"))
    (orders, drawing), (later_orders, later_drawing) = shown(SALT), shown(later)
    assert ("They dry" in orders, "They dry" in later_orders, drawing == later_drawing) == (
        True,
        False,
        False,
    )


def test_the_forecast_gives_a_packs_one_card_its_own_chance():
    game = colony(packs=(row("event", "7H", '{ enemy = "enemy.fauna", strength = 900 }'),))
    threats = {each.cause: each for each in forecast(game, "explore:0,1").threats}
    # At depth 1 there are 39 cards, of which the ace of clubs leads to the Surface Events.
    assert threats["event.test.thing"].fall == pytest.approx(1 / 39 / 52)


def test_the_commander_takes_the_better_option():
    def answer(first, second):
        options = f'{{ label = "A", then = [{first}] }}, {{ label = "B", then = [{second}] }}'
        game = colony(packs=(row("formation", "7C", f"{{ choose = [{options}] }}"),)).explore(0, 1, "7C")
        return commander.advise(game.table, game.prompt).answer

    windfall, doom = "{ gain = { funding = 30 } }", '{ enemy = "enemy.fauna", strength = 500 }'
    assert [answer("", windfall), answer(windfall, ""), answer(f"{doom}, {windfall}", "")] == [
        "choice:2",
        "choice:1",
        "choice:2",
    ]


def test_the_commander_buys_what_is_good_and_leaves_what_is_not():
    pack = pack_of("""
        [room]
        mint = { name = "Mint", resources = 10, each_turn = [{ gain = { funding = 9 } }] }
        folly = { name = "Folly", resources = 40, food = 1 }
        trap = { name = "Trap", each_turn = [{ gain = { funding = 50 } }, { fill = "lava" }] }
        [unit]
        hero = { name = "Hero", funding = 8, strength = 20 }
        fop = { name = "Fop", funding = 30, strength = 1 }
    """)
    game = colony(600, 600, packs=(pack,), grace_turns=99)
    game.run(lambda prompt: commander.advise(game.table, prompt).answer, lambda state: state.turn > 28)
    bought = {event.entry for event in game.events if event.kind in ("room", "recruit")}
    assert {entry for entry in bought if ".test." in entry} == {"room.test.mint", "unit.test.hero"}


def test_generate_and_simulate_take_packs(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(app, [*map(str, arguments), "--seed", "1", "--pack", str(FILE)]).stdout

    run("generate", "--turns", 2, "--out", tmp_path / "salt.umbra")
    assert Game.loads((tmp_path / "salt.umbra").read_bytes()).table.settings.packs == (SALT,)
    summary = json.loads(run("simulate", "--games", 2, "--max-turns", 2, "--workers", 2, "--json"))
    assert (summary["games"], summary["errors"]) == (2, 0)
    assert summary["settings"][0]["packs"] == [{"id": "salt-works", "name": "Salt Works", "version": 3}]


def test_the_games_own_pack_has_a_picture_for_every_entry_and_a_phrase_for_every_row():
    (pack,) = shipped_packs()
    assert len(pack.entries) == 22
    assert [it.id for it in pack.entries if not it.picture or (it.card and not it.phrases)] == []
