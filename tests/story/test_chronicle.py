import re
from string import Formatter
from types import SimpleNamespace

import pytest

from tests.random_play import play
from tests.support import colony, spot
from umbra import Game, story
from umbra.annals import read_annals
from umbra.annals.names import words
from umbra.engine.entries import complete_catalogue
from umbra.model.events import Event
from umbra.model.journal import Writing
from umbra.story import wording
from umbra.story.names import place_name
from umbra.story.narrator import Narrator
from umbra.story.phrasebook import phrases


def dig(game, *cards):
    """A turn for each card, straight down."""
    for card in cards:
        game.explore(0, max(space["row"] for space in game["spaces"]) + 1, card).play("end-turn")
    return game


def text(game):
    return "\n".join(
        paragraph.text for chapter in story.chronicle(game).chapters for paragraph in chapter.paragraphs
    )


def spans(game):
    return [(chapter.first, chapter.last) for chapter in story.chronicle(game).chapters]


def with_events(*events, **settings):
    game = colony(**settings)
    game.record.events += events
    return game


def fight(strength):
    """Five Marines of that STR meet the horde from the Clone vats."""
    game = colony()
    with game.arranging() as table:
        for unit in table.state.units.values():
            unit.strength = strength
    card = complete_catalogue()["remnant.clone-vats"].card + "S"
    return game.shaft(3).explore(0, 4, card, dice=[4]).stand_fast()


def test_quiet_turns_fold_into_one_chapter_that_sums_their_hauls():
    game = dig(colony(), "2H", "3H", "4D")
    assert spans(game) == [(0, 0), (1, 4)]
    folded = story.chronicle(game).chapters[1].paragraphs[0].text
    assert "8 Resources" in folded and "7 Funding" in folded  # Each card, plus its depth.


def test_an_entry_keeps_its_own_turn_out_of_a_fold():
    game = dig(colony(), "2H", "3H", "4D", "5D")
    game.record.journal.writings.append(Writing(7, 2, "dear *diary*\n{engineer}"))
    assert spans(game) == [(0, 0), (1, 1), (2, 2), (3, 5)]
    assert story.chronicle(game).chapters[2].paragraphs[-1] == story.Paragraph(
        "entry", "dear *diary*\n{engineer}", 7
    )


def test_writing_outlives_an_undo_past_its_turn():
    game = dig(colony(), "2H", "3H")
    game.record.journal.writings += [Writing(1, 3, "Remember"), Writing(2, 400, "Here", spot(0, 2))]
    while game.can_undo:
        game.undo()
    *_, entry, note = story.chronicle(game).chapters
    assert (entry.first, entry.paragraphs[0].text) == (3, "Remember")
    assert note.paragraphs == [story.Paragraph("note", "Here", 2, spot(0, 2))]


def test_a_fight_is_one_short_account():
    game = fight(strength=100)
    accounts = [p.text for c in story.chronicle(game).chapters for p in c.paragraphs if p.kind == "fight"]
    assert sum(event.kind == "round" for event in game.events) > 1
    assert len(accounts) == 1 and "clone horde" in accounts[0] and "five marines" in accounts[0].lower()
    assert len(accounts[0]) < 400 and "Round" not in accounts[0]


def test_a_fallen_colony_gets_an_epitaph_that_names_its_killer_and_its_dead():
    game = fight(strength=1)
    closing = story.chronicle(game).closing
    assert (closing.outcome, closing.title) == ("fallen", "Epitaph")
    assert "the clone horde took the Bridge" in closing.text
    assert dict(closing.figures).items() >= {"Turns": "1", "Greatest depth": "4", "Units lost": "5"}.items()
    mourned = closing.dead[0].split(",")[0]
    assert mourned in text(game)


def test_the_gambit_gets_a_victory_page():
    game = colony().explore(0, 1, "RJ", "KH", "QH").play("retire")
    closing = story.chronicle(game).closing
    assert closing.outcome == "gambit" and "Reaper's Gambit" in closing.text


def test_the_players_names_are_used_as_typed():
    game = fight(strength=1)
    loss, met = (next(event for event in game.events if event.kind == kind) for kind in ("loss", "enemy"))
    game.record.journal.names |= {f"unit:{loss.who}": "little {0}", f"enemy:{met.who}": "those <b>pests"}
    assert "little {0}" in text(game) and "those <b>pests" in text(game)
    assert "Little" not in text(game) and "Those <b>" not in text(game)


def test_a_named_room_is_a_named_place():
    game = colony().shaft(1).room("barracks", 1, 1, linked_to=(0, 1))
    assert story.place_name(game, spot(1, 1)) == story.place_name(game, spot(0, 1))
    game.record.journal.names[f"room:{game.table.state.spaces[spot(1, 1)].room.serial}"] = "the Snug"
    assert story.place_name(game, spot(1, 1)) == "the Snug"


def test_a_unit_keeps_its_name_in_death():
    alive = colony()
    dead = fight(strength=1)
    who = next(event.who for event in dead.events if event.kind == "loss")
    assert story.unit_name(dead, who) == story.unit_name(alive, who)


def test_no_two_people_share_a_name():
    game = colony()
    assert len({story.unit_name(game, who, "unit.marine") for who in range(1000)}) == 1000


@pytest.mark.parametrize("pool", ["given", "family", "staff", "machines", "beasts", "districts", "depths"])
def test_pools_of_names_have_prime_lengths(pool):
    count = len(set(words(pool)))
    assert count == len(words(pool)) and all(count % factor for factor in range(2, count))


def test_wording_is_fixed_for_a_colony_and_differs_between_colonies():
    games = [dig(colony(seed=seed), "2H", "3D") for seed in range(4)]
    assert len(set(map(text, games))) == 4
    assert text(Game.loads(games[0].dumps())) == text(games[0])


def test_a_repeated_find_is_told_a_new_way_each_time():
    game = dig(colony(), *[complete_catalogue()["formation.worms"].card + "C"] * 3)
    assert [text(game).count(way) for way in phrases()["formation.worms"]] == [1, 1, 1]


def test_unknown_kinds_and_entries_still_read_well():
    game = with_events(
        Event("moonfall", "Your Barracks (2, depth 3) drifts away from you.", 1),
        Event("entry", "Singing ice. Roll 1D4.", 1, entry="weather.singing-ice", name="Singing ice"),
    )
    assert "Our Barracks drifts away from us." in text(game)
    assert "“Singing ice”" in text(game) and "1D4" not in text(game)


def test_every_printed_row_of_the_core_tables_has_its_own_words():
    tables = "planet formation remnant anomaly event info research discovery ship artefact terror"
    printed = [entry for entry in complete_catalogue().values() if entry.printed and entry.book == "core"]
    rows = [entry.id for entry in printed if entry.kind in tables.split()]
    assert {row for row in rows if row not in phrases()} == {
        "formation.surface-event",
        "remnant.surface-event",
    }


def test_the_ways_to_say_an_entry_need_only_the_officers():
    ways = [way for key, ways in phrases().items() if key in complete_catalogue() for way in ways]
    slots = {slot for way in ways for _, slot, _, _ in Formatter().parse(way) if slot}
    assert slots == {"engineer", "doctor", "surveyor", "quartermaster"}


@pytest.mark.parametrize("seed", [1, 2, 5, 8])
def test_a_played_colony_reads_as_prose(seed):
    game, _ = play(seed, 150, save_rate=0)
    whole = story.chronicle(game).chapters
    for line in text(game).splitlines():
        assert re.fullmatch(r"[A-Z“][^{}]*[.!?”]", line) and not re.search(
            r"  |\(-?\d|\bthe the\b|STR|1D\d", line
        )
    assert [story.latest(game, count) for count in (0, 1, 5)] == [[], whole[-1:], whole[-5:]]


def test_a_digital_combat_has_its_own_words():
    at = spot(0, 0, "cyberscape")
    game = with_events(
        Event("combat", "", 1, at=at),
        Event("enemy", "", 1, entry="threat.worm", at=at, who=50, name="Worm", amount=10),
        Event("loss", "", 1, entry="program.defender", who=51, name="Worm", amount=1),
        cyberspace="ad-hoc",
    )
    openings = [way.format(foe="the worm", strength=10) for way in phrases()["digital.fight.opens"]]
    assert any(opening in text(game) for opening in openings)
    assert story.unit_name(game, 51) in text(game) and story.unit_name(game, 51).endswith(".51")


def test_the_latest_page_reads_a_long_history_only_once():
    class Counting(list):
        reads = 0

        def __getitem__(self, index):
            found = super().__getitem__(index)
            self.reads += len(found) if isinstance(index, slice) else 1
            return found

        def __iter__(self):
            raise AssertionError("walked the whole history")

        __add__ = __reversed__ = __iter__

    game = colony()
    game.table.state.turn = 1010
    game.record.events = Counting(Event("explore", "", turn, at=spot(0, turn)) for turn in range(1, 1011))
    story.latest(game, 3)
    game.record.events.reads = 0
    assert story.latest(game, 3)[-1].last == 1010
    assert game.record.events.reads < 150


def test_the_replay_shows_each_turn_as_it_ended():
    game = dig(colony(), "2H", "3H", "4D")
    assert story.replay_turns(game) == [0, 1, 2, 3, 4]
    depths = [
        max(at.row for at in story.table_at(game, turn).state.spaces) for turn in (-5, 0, 1, 2, 3, 4, 99)
    ]
    assert depths == [0, 0, 1, 2, 3, 3, 3]


def test_lists_are_counted_and_cut_short():
    assert wording.tally(["Airlock", "Laboratory", "Laboratory"], "room") == (
        "two Laboratories and an Airlock"
    )
    assert wording.short_list(list("abcdef"), "room") == "a, b, c and three other rooms"


@pytest.mark.parametrize(("last_row", "mentions"), [(1, 1), (2, 2)])
def test_a_fight_names_its_place_again_only_when_it_moves(last_row, mentions):
    def event(kind, row, name):
        return Event(kind=kind, text="Left at STR 0.", turn=1, at=spot(0, row), who=9, name=name, amount=5)

    blows = [event("enemy-hurt", row, "5 Marines") for row in (1, last_row)]
    events = [event("enemy", 1, "Worm"), *blows, event("enemy-defeated", last_row, "Worm")]
    game = with_events(event("combat", 1, ""), *events, event("combat-over", 1, ""))
    told = text(game).splitlines()[-1]
    district = place_name(game, spot(0, 1))
    assert sum(district in line or "at depth" in line for line in told.split(". ")) == mentions
    assert not re.search(r" [ ,.]|,\.", told)


def test_an_entrys_own_phrases_are_text_in_which_only_the_officers_are_slots():
    game = colony()
    narrator = Narrator(game, annals := read_annals(game))
    narrator.catalogue = {
        "event.rain": SimpleNamespace(phrases=("{doctor} saw {0.__class__} and {rain\x01}.",))
    }
    assert narrator.say("event.rain") == f"{annals.staff['doctor']} saw {{0.__class__}} and {{rain}}."
