"""What an adventure says. test_adventure_files.py has its three formats."""

import re
from functools import cache
from pathlib import Path

import pytest

from tests.export.adventure_checks import (
    adventure_of,
    check_adventure,
    check_rumours,
    entries,
    fact,
    our_words,
    section,
)
from tests.export.scenes import outpost
from tests.support import colony, spot
from umbra import Game, Settings
from umbra.engine.entries import complete_catalogue
from umbra.export.adventure.wording import phrases
from umbra.model.forces import Enemy
from umbra.model.ink import Stroke
from umbra.model.journal import Writing
from umbra.model.sketches import Sketch
from umbra.model.spaces import Find, Passage
from umbra.packs import Pack
from umbra.sim import generate

ROOT = Path(__file__).parents[2]
SAVES = sorted((ROOT / "tests/released/format-1").glob("*.umbra"))
PACK = """
pack = { id = "farm", name = "Farm", version = 1, text = "A farm." }
room.barn = { name = "Barn", text = "It keeps the {hay} dry.", resources = 5 }
enemy.goose = { name = "Goose", text = "It hisses.", strength = 20, traits = ["ranged"] }
"""


@cache
def generated(state):
    return generate(Settings(seed=8), 20, state=state)


def area(adventure, title):
    return next(entry for entry in entries(adventure, "key") if entry.title == title)


def card(adventure, title):
    return next(entry for entry in entries(adventure, "cards") if entry.title == title)


def plain(words):
    return words.replace("\N{NO-BREAK SPACE}", " ")


def told(adventure, title):
    part = section(adventure, title)
    return plain(" ".join([*part.paragraphs, *(line.text for line in part.lines)]))


def lurking(game, kind, name, strength, *traits):
    with game.arranging() as table:
        at = spot(0, 2)
        table.state.enemies.append(Enemy(90, kind, name, at, strength, strength, at, "", [*traits], False))
    return game


# True of any colony


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_an_old_save_makes_a_sound_adventure(save):
    check_adventure(Game.loads(save.read_bytes()))


@pytest.mark.parametrize(
    ("state", "situation", "job"),
    [
        ("thriving", "can muster", "Escort"),
        ("besieged", "can muster.*At large", "Relief"),
        ("derelict", "(fallen|broke off).*At large", "Rescue|The log"),
    ],
)
def test_the_first_page_suits_the_colonys_state(state, situation, job):
    adventure = check_adventure(generated(state))
    assert re.search(situation, told(adventure, "The situation"))
    assert re.fullmatch(job, section(adventure, "Hooks").lines[0].label)
    assert ("commander and the officers" in fact(area(adventure, "Bridge"), "Here")) == (state != "derelict")


def test_what_killed_a_derelict_is_named_and_roams():
    game = generated("derelict")
    killer = re.sub(r"( \d+)? took the Bridge.", "", game.table.state.ending).lower()
    adventure = adventure_of(game)
    assert killer in told(adventure, "What really happened").lower()
    assert killer in told(adventure, "Wandering table").lower()


@pytest.mark.parametrize("seed", range(24))
def test_rumours_are_marked_rightly(seed):
    """The seed picks the topics and the verdicts, and here also what there is to talk about."""
    game = outpost(seed=seed, planet=("goldilocks", "barren-rock", "inhabited", "extreme-climate")[seed % 4])
    if seed % 2:
        lurking(game, "enemy.pirates", "Pirates", 30, *["ranged"] * (seed % 3 == 0))
    with game.arranging() as table:
        kind = ("remnant.war-machine", "remnant.teleporter", "formation.worms")[seed % 3]
        table.state.spaces[spot(0, 1)].finds = [Find(kind, spent=seed % 5 == 0)]
        table.state.passages += [Passage(spot(0, 2), spot(1, 2))] * (seed % 4 == 1)
    check_rumours(game, adventure_of(game))


def test_words_are_filed_under_entries_that_exist():
    kinds = {entry.kind for entry in complete_catalogue().values()} - {"rule", "setup"}
    filed = {key.rpartition(".")[0] for key in phrases() if key.partition(".")[0] in kinds}
    general = {"room.twin", "enemy.digital", *(f"{kind}.any" for kind in kinds)}
    assert filed - general - set(complete_catalogue()) == set()


# The key


def test_rooms_come_first_and_runs_are_grouped():
    game = colony().shaft(2).tunnel((0, 2), (5, 2))
    for x in (1, 2):
        game.room("corridor", x, 2)
    key = entries(adventure_of(game), "key")
    assert [(entry.number, entry.title, entry.aside.split(" · ")[-1]) for entry in key] == [
        (1, "Ship's Generator", "surface"),
        (2, "Bridge", "surface"),
        (3, "Landing Pad", "surface"),
        (4, "Corridor", "two spaces"),
        (5, "Shaft", "two spaces"),
        (6, "Gallery", "three spaces"),
    ]
    assert plain(fact(key[3], "Exits")) == "Left to Shaft (5); right to Gallery (6)."


def numbers_on(picture):
    badge = r'h[\d.]+" stroke="#2a231e"[^>]*><text [^>]*>(\d+)</text>'
    return set(map(int, re.findall(badge, picture.svg)))


def test_the_map_has_every_number():
    adventure = adventure_of(generated("thriving"))
    assert numbers_on(adventure.map) == {entry.number for entry in entries(adventure, "key")}


def test_forty_twin_rooms_each_have_their_own_line():
    game = colony().shaft(1)
    for x in range(1, 81):
        game.room("generator" if x % 2 else "airlock", x, 1, linked_to=(x - 1, 1))
    lines = [entry.read_aloud for entry in entries(adventure_of(game), "key") if entry.title == "Generator"]
    assert len(set(lines)) == len(lines) == 40


def test_an_entry_gives_its_people_defences_and_secret_door():
    game = outpost().room("generator", -1, 1, linked_to=(0, 1), damaged=True).house("marine", 2, 1, 2)
    game.room("medbay", 1, 1, linked_to=(0, 1), security=("damage", "ranged"), barrier="defensive", level=2)
    with game.arranging() as table:
        table.state.passages.append(Passage(spot(0, 2), spot(1, 2)))
    adventure = adventure_of(game)
    barracks = area(adventure, "Barracks")
    assert fact(barracks, "Here").startswith("Two Marines, STR 5 each: ")
    assert plain(fact(barracks, "Secret")) == "A secret door in the left wall leads to Shaft (7)."
    assert "Shaft" not in fact(barracks, "Exits")
    assert re.search(
        "barrier, STR 100.*fires .* STR 15.*two spaces", fact(area(adventure, "Medbay"), "Hazards")
    )
    assert "Wrecked" in fact(area(adventure, "Generator"), "Hazards")
    assert not fact(area(adventure, "Generator"), "Use")


def test_a_death_leaves_a_trace_where_it_happened():
    """The brood mother has STR 80 and 5 for her depth, against five Marines of STR 5."""
    game = colony()
    game.record.journal.names["unit:4"] = "Zed"
    game.explore(0, 1, "3C", dice=[1]).stand_fast()
    adventure = check_adventure(game)
    bridge = area(adventure, "Bridge")
    assert re.search("Zed, .* fell here to the brood mother", fact(bridge, "History"))
    assert fact(bridge, "Trace")
    assert "Zed" in told(adventure, "What really happened") + told(adventure, "Timeline")
    assert "Zed" in fact(card(adventure, "Brood mother"), "History")
    assert "Not one of its garrison is left" in told(adventure, "The situation")


def test_the_players_names_and_notes_come_first():
    game = outpost().house("marine", 5, 1, 2)
    journal, last = game.record.journal, max(game.table.state.units)
    journal.names |= {
        f"room:{game.table.state.spaces[spot(1, 2)].room.serial}": "Home",
        f"unit:{last}": "Zed",
    }
    journal.writings += [Writing(1, 1, "Mind the step", spot(1, 2)), Writing(2, 1, "Gold?", spot(7, 7))]
    journal.writings.append(Writing(3, 1, "Dear diary"))
    adventure = adventure_of(game)
    home = area(adventure, "Home")
    assert [note.text for note in home.writings] == ["Mind the step"]
    assert home.aside.startswith("Barracks") and ": Zed, " in fact(home, "Here")
    assert [note.text for note in entries(adventure, "key")[0].writings] == ["Gold?"]
    assert section(adventure, "Colonists").entries[0].title == "Zed"
    assert "Dear diary" in [part.text for part in entries(adventure, "handouts")[0].writings]


def test_a_players_name_keeps_its_case_at_the_start_of_a_sentence():
    game = outpost()
    game.record.journal.name = "iBurrow"
    assert told(adventure_of(game), "The situation").startswith("iBurrow ")


def test_a_won_colony_has_the_gambit_until_it_is_sent_home():
    game = colony().explore(0, 1, "RJ", "KH", "QS")
    kept, sent = game.copy(), game
    kept.answer("play-on")
    sent.answer("retire")
    assert "Reaper's Gambit" in fact(area(check_adventure(kept), "The Reaper's Gambit"), "Loot")
    assert not fact(area(check_adventure(sent), "The Reaper's Gambit"), "Loot")
    assert "sent home" in told(adventure_of(sent), "The situation")


def test_a_far_world_has_its_own_map_and_is_reached_through_the_wormhole():
    game = colony().explore(0, 1, "RJ", "AH", "2H", dice=[1, 1])
    adventure = check_adventure(game)
    far = section(adventure, "Beyond the Wormhole")
    assert [picture.name for picture in far.pictures] == ["map-wormhole"]
    assert f"through the Wormhole to Wormhole ({far.entries[0].number})" in plain(
        fact(area(adventure, "Alien artefact"), "Exits")
    )


def test_a_digital_enemy_is_after_the_mainframe():
    game = colony(cyberspace="ad-hoc")
    with game.arranging() as table:
        at = spot(0, 0, "cyberscape")
        table.state.enemies.append(
            Enemy(90, "threat.virus-flood", "Virus flood", at, 40, 40, at, fighting=False)
        )
    adventure = check_adventure(game)
    assert "Mainframe" in told(adventure, "What happens next")
    assert "Bridge" not in told(adventure, "What happens next")
    assert fact(card(adventure, "Virus flood"), "Wants") == "The Mainframe."


def test_a_map_too_large_for_the_first_page_comes_again_in_sheets():
    assert "Maps" not in [part.title for part in adventure_of(outpost()).sections]
    adventure = adventure_of(colony().shaft(1).tunnel((0, 1), (50, 1)))
    sheets = section(adventure, "Maps").pictures
    assert len(sheets) == 3  # 57 columns, at up to 22 to a sheet.
    assert set().union(*map(numbers_on, sheets)) == {1, 2, 3, 4}
    assert numbers_on(adventure.map) == {2, 4}  # The first page speaks only of the Bridge and the tunnel.


# Cards


def test_a_terrors_card_puts_its_traits_in_plain_words():
    game = lurking(outpost(), "enemy.terror", "Vul", 150, "terror", "terror.noxious", "terror.charging")
    terror = card(adventure_of(game), "Vul")
    assert fact(terror, "STR 150") == "A match for 30 Marines."
    assert "gas" in fact(terror, "Noxious") and "generator" in fact(terror, "Wants")
    assert fact(terror, "Fights") and "<path" in terror.picture.svg


def test_a_players_drawing_is_on_the_card():
    game = lurking(outpost(), "enemy.pirates", "Pirates", 30)
    before = adventure_of(game)
    for entry in ("enemy.pirates", "unit.marine"):
        line = Stroke(0, "", "#123456", 3.0, [(20.0, 40.0, 0.5), (70.0, 60.0, 0.5)])
        game.record.journal.drawings[entry] = Sketch("Mine", [line], entry)
    assert not any("#123456" in each.picture.svg for each in entries(before, "cards"))
    assert all("#123456" in each.picture.svg for each in entries(adventure_of(game), "cards"))


def test_a_packs_entries_are_told_by_their_own_name_and_text():
    game = outpost(packs=(Pack.loads(PACK),)).room("farm.barn", 1, 1, linked_to=(0, 1))
    adventure = adventure_of(game)
    assert "“Barn”" in area(adventure, "Barn").read_aloud
    assert fact(area(adventure, "Barn"), "About") == "It keeps the {hay} dry."
    goose = card(adventure_of(lurking(game, "enemy.farm.goose", "Goose", 20, "ranged")), "Goose")
    assert goose.read_aloud == "It hisses." and "two spaces" in fact(goose, "Traits") and fact(goose, "Wants")


# The players' pack. test_audience.py shows that no secret on the map changes a byte of it.


@pytest.mark.parametrize("state", ["thriving", "besieged", "derelict"])
def test_the_players_pack_tells_nothing_of_what_happened(state):
    game = generated(state)
    pack, whole = adventure_of(game, audience="players"), adventure_of(game)
    words = " ".join(our_words(pack)).lower()
    met = {event.name.lower() for event in game.events if event.kind == "enemy"}
    assert not [name for name in met if name in words or name in pack.map.svg.lower()]
    assert not re.search(r"\b(true|false|secret|enemy|turn \d+|fell|gambit)\b", words)
    assert not entries(pack, "cards") and not entries(pack, "handouts")
    talk, rumours = section(pack, "Talk in the port").lines, section(whole, "Rumours").lines
    assert [(line.text, line.verdict) for line in talk] == [
        (line.text.partition("” ")[0] + "”", "") for line in rumours[:3]
    ]


def test_the_players_rooms_have_the_game_masters_numbers():
    game = generated("besieged")
    rooms = section(adventure_of(game), "The colony").entries
    listed = section(adventure_of(game, audience="players"), "The colony's plans").lines
    assert [(line.label, line.text.split(" · ")[0]) for line in listed] == [
        (str(entry.number), entry.title) for entry in rooms
    ]


def test_no_detail_recurs_in_forty_rooms_half_of_them_gassed():
    game, kinds = (
        colony(upkeep=False).shaft(1),
        ("barracks", "laboratory", "medbay", "hydroponics", "scanner"),
    )
    for x in range(1, 21):
        game.room(kinds[x % 5], x, 1, linked_to=(x - 1, 1))
        game.room(kinds[x % 5], -x, 1, linked_to=(1 - x, 1))
    with game.arranging() as table:
        for x in range(1, 21):
            table.change(table.state.spaces[spot(x, 1)], gas=True)
    details = [entry.read_aloud.split(". ")[-1] for entry in entries(adventure_of(game), "key")]
    assert len(set(details)) == len(details) > 40


def test_a_fatal_hack_is_told_once_with_its_area():
    game = colony().room("crew-quarters", 2, 0).room("generator", 3, 0).house("hacker", 1, 2, 0).shaft(3)
    game.record.journal.names[f"unit:{max(game.table.state.units)}"] = "Case"
    game.explore(0, 4, game.table.catalogue["remnant.probe"].card.split(",")[0] + "S").play("yes", dice=[1])
    adventure = adventure_of(game)
    [probe] = [entry for entry in entries(adventure, "key") if entry.title == "Alien probe"]
    timeline = section(adventure, "Timeline").lines[-1].text
    for told in timeline, fact(probe, "History"):
        assert told.count("Case") == 1 and "Case died hacking the alien probe" in told


def test_no_threat_has_its_rules_read_aloud():
    threats = [it for it in complete_catalogue().values() if it.kind == "threat" and it.strength]
    assert threats and [it.id for it in threats if f"{it.id}.look" not in phrases()] == []


def test_people_are_in_a_named_bridge_and_not_on_it():
    game = colony()
    game.record.journal.names["room:1"] = "the Nest"
    words = " ".join(our_words(adventure_of(game)))
    assert "in the Nest" in words and "on the Nest" not in words


def test_a_fight_that_cost_nothing_is_not_hushed_up():
    game = colony(upkeep=False).shaft(3)
    with game.arranging() as table:
        for unit in table.state.units.values():
            unit.strength = 1000
    vats = game.table.catalogue["remnant.clone-vats"].card.split(",")[0] + "S"
    game.explore(0, 4, vats, dice=[4]).stand_fast()
    told = section(check_adventure(game), "What really happened").paragraphs[0]
    assert game.count("marine") == 5 and re.match("The colonists like to tell|Every visitor hears", told)
