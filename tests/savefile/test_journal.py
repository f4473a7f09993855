import pytest

from umbra import BadSave, Game, Settings
from umbra.model.journal import Journal, Label, Stroke, Writing
from umbra.model.spots import Spot

DOT = Stroke(1, "home", "ink", 2.0, [(0.0, 0.0, 0.5)])


def reloaded(journal):
    game = Game.new(Settings(seed=7, planet="goldilocks"))
    game.record.journal = journal
    return Game.loads(game.dumps()).record.journal


@pytest.mark.parametrize(
    ("journal", "cause"),
    [
        (Journal(strokes=[DOT, DOT]), "id of another"),
        (Journal(strokes=[Stroke(1, "../x", "ink", 2.0, DOT.points)]), "not the name of a map"),
        (Journal(strokes=[Stroke(1, "home", "ink", 2.0, [(9e6, 0.0, 0.5)])]), "map ends"),
        (Journal(strokes=[Stroke(1, "home", "ink", 2.0, [(float("nan"), 0.0, 0.5)])]), "Expected `float`"),
        (Journal(labels=[Label(1, "home", "ink", 0.0, 0.0, "x" * 201)]), "at most 200"),
        (Journal(writings=[Writing(1, -1, "Before")]), "older than the colony"),
        (Journal(names={"moon:1": "Bob"}), "is not a room"),
        (Journal(names={"room:1": "x" * 81}), "at most 80"),
        (Journal(bare=[Spot("", 0, 0)]), "not the name of a map"),
    ],
)
def test_a_file_with_nonsense_in_its_journal_is_refused(journal, cause):
    with pytest.raises(BadSave, match=cause):
        reloaded(journal)


def test_a_journal_may_refer_to_what_undo_has_taken_away():
    gone = Spot("wormhole", 4, 4)
    journal = Journal(writings=[Writing(1, 90, "Later", gone)], names={"unit:999": "Ash"}, bare=[gone])
    assert reloaded(journal) == journal


def test_a_copy_of_a_game_has_its_own_journal_but_shares_the_strokes():
    game = Game.new(Settings(seed=7, planet="goldilocks"))
    game.record.journal.strokes.append(DOT)
    assert game.copy().record.journal.strokes.pop() is DOT
    assert game.record.journal.strokes == [DOT]
