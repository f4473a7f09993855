"""A colony with a secret and its twin without must give the players the very same bytes."""

import re

import pytest

from tests.export.scenes import outpost
from tests.support import spot
from umbra.export import ExportError, Options, export
from umbra.export.formats import FORMATS
from umbra.model.forces import Enemy
from umbra.model.journal import Label, Writing
from umbra.model.spaces import Artefact, Find, Passage
from umbra.rules.map import terrain

CAVERN, BARRACKS, MEDBAY = spot(0, 2), spot(1, 2), spot(1, 1)


def enemy(table, journal):
    """It sits in the shaft, and so cuts the Barracks off."""
    at = spot(0, 1)
    table.state.enemies.append(Enemy(900, "enemy.native", "Stalker", at, 40, 40, at, fighting=False))
    journal.names["enemy:900"] = "Old Tom"


def takeover(table, journal):
    table.state.spaces[BARRACKS].takeover = 1


def hidden_door(table, journal):
    terrain.link(table, spot(0, 1), MEDBAY)
    table.state.passages.append(Passage(spot(0, 1), MEDBAY))


def hidden_hatch(table, journal):
    terrain.link(table, MEDBAY, BARRACKS)
    table.state.passages.append(Passage(MEDBAY, BARRACKS))


def find(table, journal):
    table.state.spaces[CAVERN].finds = [Find("remnant.war-machine")]


def artefact(table, journal):
    table.state.artefacts.append(Artefact(901, CAVERN, "Orb", 1, []))
    journal.names["artefact:901"] = "The Eye"


def scanned_card(table, journal):
    table.state.scanned[spot(0, 9)] = "KC"


def pinned_note(table, journal):
    journal.writings += [Writing(1, 1, "The cook did it", BARRACKS), Writing(2, 1, "Dig here", spot(9, 9))]


def label(table, journal):
    journal.labels.append(Label(1, "home", "blood", 0, 900, "Do not dig here"))


SECRETS = label, enemy, takeover, hidden_door, hidden_hatch, find, artefact, scanned_card, pinned_note
EXPORTS = [(ending, "booklet") for ending in FORMATS] + [("pdf", "poster"), ("pdf", "tiles")]
EXPORTS += [(ending, "adventure") for ending in ("pdf", "html", "md")]


def colony_with(*secrets):
    game = outpost().room("medbay", 1, 1)
    with game.arranging() as table:
        table.state.spaces[CAVERN].finds = [Find("find.resources", spent=True)]
        for secret in secrets:
            secret(table, game.record.journal)
    return game


def for_players(game, ending="svg", **options):
    return export(game, ending, options=Options(audience="players", **options))


@pytest.mark.parametrize("secret", SECRETS)
def test_each_kind_of_secret_shows_to_the_game_master_alone(secret):
    plain, game = colony_with(), colony_with(secret)
    master = export(game, "svg")
    assert master != export(plain, "svg")
    assert for_players(game) == for_players(plain)
    assert export(game, "svg") == master


@pytest.mark.parametrize(("ending", "layout"), EXPORTS)
def test_no_format_gives_a_secret_away(ending, layout):
    game = colony_with(*SECRETS)
    game.record.journal.writings.append(Writing(3, 1, "A journal entry"))
    assert for_players(game, ending, layout=layout) == for_players(colony_with(), ending, layout=layout)


@pytest.mark.parametrize("ending", ["svg", "html", "md"])
def test_a_fight_is_not_told_and_no_legend_or_definition_hints_at_secrets(ending):
    game = outpost().explore(0, 3, "3C", dice=[1])
    hints = re.compile(rf"(?i){game['enemies'][0]['name']}|enemy|secret|take(n )?over|route|troop|eggs")

    def words(files):
        return re.sub(r"base64,[^)]*", "", files[0].data.decode())

    assert hints.search(words(export(game, ending)))
    assert not hints.findall(words(for_players(game, ending)))


def test_the_players_see_rooms_their_names_and_the_landscape():
    game = colony_with()
    with game.arranging() as table:
        table.state.spaces[CAVERN].finds = [Find("anomaly.miniature-sun")]
        game.record.journal.names[f"room:{table.state.spaces[BARRACKS].room.serial}"] = "Dorm"
    drawing = for_players(game)[0].data.decode().lower()
    assert all(word in drawing for word in (">dorm<", ">medbay<", "miniature-sun"))


def test_an_unknown_audience_is_refused():
    with pytest.raises(ExportError, match="Choose from gm, players"):
        Options(audience="all")
