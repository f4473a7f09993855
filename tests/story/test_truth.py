"""The chronicle says only what the events bear out. `scripts/soak_story.py` checks many more colonies."""

import re
from random import Random

import pytest

from tests.story import colonies, truth
from tests.story.test_chronicle import dig, fight, text, with_events
from tests.support import colony, spot
from umbra import Game, Settings, story
from umbra.annals import caption, people, read_annals
from umbra.library.meetings import first_mentions, meetings
from umbra.model.events import Event
from umbra.model.journal import Writing
from umbra.story import fights


@pytest.fixture(scope="module")
def played():
    """Between them: Cyberspace, a fall, hacks, Terrors and artefacts."""
    return [colonies.generated(5, turns=25), *map(colonies.reckless, (2, 11, 14, 17, 29, 56))]


def test_every_death_outcome_number_and_name_is_true(played):
    assert sum(map(truth.check, played)) > 400


def test_the_checks_notice_a_lie(played, monkeypatch):
    def fails():
        with pytest.raises(AssertionError) as caught:
            for game in played:
                truth.check(game)
        return str(caught.value)

    with monkeypatch.context() as patch:
        patch.setattr(fights, "_is_a_bad_day", lambda narrator, fight: False)
        assert "it was not so easy" in fails()
    with monkeypatch.context() as patch:
        patch.setattr(people, "_departed", lambda filing, fact: filing.known(fact.event.units[:1]))
        assert re.search("is not told|is not in|In memory", fails())


def test_an_old_save_has_the_same_dead(played):
    for game in played:
        old = colonies.as_released(game)
        assert {it.key for it in read_annals(old).dead} == {it.key for it in read_annals(game).dead}
        assert len(story.chronicle(old).chapters) == len(story.chronicle(game).chapters)


def test_a_mention_is_the_name_of_what_it_links_to(played):
    linked = set()
    for game in played:
        annals = read_annals(game)
        for paragraph in (it for chapter in story.chronicle(game).chapters for it in chapter.paragraphs):
            assert "".join(words for words, _ in paragraph.runs) == paragraph.text
            for words, key in filter(lambda run: run[1], paragraph.runs):
                kind = key.partition(":")[0]
                linked.add(kind)
                assert kind in ("place", "find") or annals.get(key).name.lower() in f"the {words.lower()}"
                assert annals.get(key)
    assert linked >= {"unit", "place", "district", "enemy", "artefact"}


def test_the_latest_chapters_keep_up_with_moves_undos_copies_and_names():
    game, rng = colony(resources=200, funding=200, seed=4), Random(1)
    for move in range(150):
        if not game.prompt or (move % 13 == 12 and game.can_undo):
            for _ in range(rng.randint(1, 4)):
                game.undo() if game.can_undo else None
        elif move % 5 == 4:  # As the page does when it rehearses a move.
            twin = game.copy()
            twin.answer(twin.prompt.pick(rng).id)
            story.latest(twin, 3)
        else:
            game.answer("end-turn" if "end-turn" in game.legal and move % 3 else game.prompt.pick(rng).id)
        if move % 40 == 39:
            game.record.journal.names["unit:4"] = f"Ash {move}"
        if move % 25 == 24:
            game.record.journal.writings.append(Writing(move, rng.randint(0, game.table.state.turn), "Note"))
        whole = [it for it in story.chronicle(game).chapters if it.first <= game.table.state.turn]
        assert story.latest(game, 100) == whole
    assert game.table.state.turn > 8


def test_gas_that_kills_all_five_marines_has_each_named_and_remembered():
    game = colony(seed=11)
    game.record.journal.names |= {"unit:6": "Vasquez", "unit:8": "Hicks"}
    game.play("explore:0,1")
    chronicle = story.chronicle(game)
    told = chronicle.chapters[-1].paragraphs[0].text
    assert game.count("marine") == 0 and dict(chronicle.closing.figures)["Units lost"] == "5"
    for name in "Vasquez", "Hicks", *(story.unit_name(game, who) for who in (4, 5, 7)):
        assert name in told and f"{name}, Marine, turn 1, lost to gas" in chronicle.closing.dead
    assert re.search("Vasquez|Hicks", chronicle.chapters[-1].question)


def hackers():
    game = colony().room("crew-quarters", 2, 0).room("generator", 3, 0).house("hacker", 2, 2, 0).shaft(3)
    first, second = (unit.id for unit in game.table.state.units.values() if unit.kind == "unit.hacker")
    game.record.journal.names |= {f"unit:{first}": "Case", f"unit:{second}": "Molly"}
    return game


def card(game, entry, suit):
    return game.table.catalogue[entry].card.split(",")[0] + suit


def test_a_failed_hack_and_its_death_come_before_the_hack_that_succeeds():
    game = hackers()
    game.explore(0, 4, card(game, "remnant.probe", "S")).play("yes", dice=[1])
    game.play("hack:0,4", dice=[2], cards=[card(game, "info.copyable", "H")])
    sentences = text(game).split(". ")
    case, molly = ([at for at, words in enumerate(sentences) if name in words] for name in ("Case", "Molly"))
    assert len(case) >= 2 and case[1] < molly[0] and "our Hacker" not in text(game).replace("Our", "our")
    assert "no machine to fit them to" in text(game) and "one of our machines" not in text(game)


def test_a_room_has_its_name_only_from_the_turn_that_it_is_built():
    game = dig(colony(resources=100, funding=100), "2H")
    game.explore(0, 2, "3H").build("barracks", 0, 1).play("end-turn")
    game.record.journal.writings.append(Writing(1, 1, "So that turn 1 is a chapter."))
    game.record.journal.names[f"room:{game.table.state.spaces[spot(0, 1)].room.serial}"] = "the Snug"
    for version in game, colonies.as_released(game):
        _, first, second = (it.paragraphs[0].text for it in story.chronicle(version).chapters)
        assert "Snug" not in first and "a Barracks known as the Snug" in second
        place = read_annals(version).place_at(spot(0, 1))
        assert [place.on_turn(turn).name for turn in (1, 2)] == ["Crystal seam", "the Snug"]


def test_a_renamed_enemy_never_gets_its_old_name():
    game = fight(strength=1)
    game.record.journal.names[f"enemy:{next(it.who for it in game.events if it.kind == 'enemy')}"] = (
        "the Steves"
    )
    chronicle = story.chronicle(game)
    everything = f"{text(game)} {chronicle.closing} {chronicle.chapters[-1].question}"
    assert everything.count("the Steves") > 7 and "horde" not in everything.lower()


def test_the_last_words_count_the_living():
    assert re.search("nobody left|roll is empty", text(fight(strength=1)))
    game = colony().shaft(3).room("barracks", 5, 5).house("marine", 34, 5, 5)  # Cut off, and so of no help.
    game.explore(0, 4, card(game, "remnant.clone-vats", "S"), dice=[4]).stand_fast()
    assert game["outcome"] == "fallen" and "34 units on the roll" in text(game)
    assert "nobody left" not in text(game)


def test_a_species_is_introduced_once():
    looks = [Event("look", "", turn, entry="species.joogs", name="Joogs") for turn in range(1, 27)]
    game = with_events(*looks)
    game.table.state.turn = 26
    assert text(game).count(game.table.catalogue["species.joogs"].text) == 1
    assert "turn 25" in text(game).splitlines()[-1]


def test_a_long_chronicle_seldom_repeats_itself():
    """Three hundred turns of cards, written straight into the log, since playing them takes a minute."""
    game, rng, events = Game.new(Settings(seed=1, planet="goldilocks")), Random(1), []
    rows = [it for it in game.table.catalogue.values() if it.kind in ("formation", "remnant", "event")]
    for turn in range(1, 301):
        at, row = spot(turn % 9, 1 + turn // 9), rng.choice(rows)
        found = Event("entry", "", turn, entry=row.id, at=at, name=row.name)
        haul = Event("haul", "", turn, entry="find.resources", at=at, amount=at.row + rng.randint(1, 13))
        events += [Event("explore", "", turn, at=at), rng.choice([found, haul])]
    game.record.events[:] = [event for event in game.record.events if not event.turn] + events
    game.table.state.turn = 300
    assert truth.repeats(story.chronicle(game)) < 0.05


def test_an_artefact_is_named_for_a_legend_and_asked_about():
    game = colony().explore(0, 1, "RJ", "3H", "6H", dice=[3, 4])
    chapter = story.chronicle(game).chapters[-1]
    assert re.fullmatch(r"The (\w+'s \w+|\w+ of \w+)", chapter.title) and "Aim Assist" not in text(game)
    assert chapter.title[4:] in text(game) and chapter.title[4:] in chapter.question
    game.record.journal.writings.append(Writing(1, 1, "My answer."))
    assert story.chronicle(game).chapters[-1].question == ""


def test_a_career_has_fights_kills_and_a_rank():
    game = colony(upkeep=False).shaft(3)
    with game.arranging() as table:
        for unit in list(table.state.units.values())[1:]:
            del table.state.units[unit.id]
        table.state.units[4].strength = 1000
    for row in (4, 5):
        game.explore(0, row, card(game, "remnant.clone-vats", "S"), dice=[4]).stand_fast().play("end-turn")
    marine = read_annals(game).people["unit:4"]
    assert (marine.arrival.turn, len(marine.fights), len(marine.kills), marine.rank) == (0, 2, 2, "Corporal")
    assert "Corporal" in text(game) and "second" in text(game).splitlines()[-1]


def test_a_caption_suits_a_plural_name_and_its_place():
    events = [
        Event("room", "", 1, entry="room.stairs", at=spot(0, 1), who=90),
        Event("room", "", 1, entry="room.solar-panels", at=spot(2, 0), who=91),
        Event("damage", "", 1, entry="room.solar-panels", at=spot(2, 0), name="Asteroid"),
        Event("enemy", "", 1, entry="enemy.invaders", at=spot(0, 0), who=92, name="Alien invaders", amount=9),
    ]
    stairs, panels, damage, sighting = map(caption, read_annals(with_events(*events)).on_turn(1)[:4])
    assert stairs.startswith("The colony added a stairwell in the ")
    assert panels.startswith("The colony added a Solar Panel array on the ")
    assert damage == "The asteroid damaged the Solar Panels."
    assert sighting == "The colony sighted the alien invaders on the Bridge, at STR 9."


def test_no_caption_makes_a_verb_agree_with_an_enemy_or_a_room(played):
    names = r"No\d+(enemy|room|artefact)"
    for fact in (fact for game in played for fact in read_annals(game).timeline if fact.subjects):
        assert not re.search(rf"^{names}(, [^,]*,)? (was|is|has)\b|in the Bridge| 0 rounds", caption(fact))


def test_two_devices_of_a_kind_that_are_hacked_in_one_turn_are_told_apart():
    hacks = [Event("hack", "", 1, entry="remnant.probe", at=spot(x, 1), amount=1) for x in (0, 1)]
    game = with_events(*hacks)
    game.table.state.turn = 1
    assert [text(game).lower().count(f"{it} alien probe") for it in ("the", "another")] == [1, 1]


def test_the_field_guide_counts_the_dead_whom_the_chronicle_remembers(played):
    tolls = 0
    for game in played:
        turns = [int(re.search(r"turn (\d+)", line)[1]) for line in story.chronicle(game).closing.dead]
        for meeting in meetings(game, game.events, first_mentions(game.table, game.events)):
            if told := re.search(r"(?:lost (\d+) units?|Nobody was lost) that turn", meeting.outcome):
                assert int(told[1] or 0) == turns.count(meeting.turn)
                tolls += bool(told[1])
    assert tolls
