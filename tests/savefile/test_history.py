"""Past moments, stored as differences."""

import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack
from msgspec.structs import replace

from tests.savefile.playing import rich_game
from umbra import BadSave, Game
from umbra.library import Library, Unreadable
from umbra.savefile import limits
from umbra.savefile.differences import edited, edits_between


def dug(turns):
    """The game, and the state at each turn's first prompt."""
    game, states = rich_game(combat=False, upkeep=False), {}
    while (turn := game.table.state.turn) < turns:
        states.setdefault(turn, game.record.now.encoded_state())
        ids = [option.id for option in game.prompt.options if option.id != "retire"]
        game.answer("end-turn" if "end-turn" in ids else ids[0])
    return game, states


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.binary(min_size=30), st.binary(max_size=3), st.binary(max_size=3))))
def test_edits_turn_the_one_into_the_other(parts):
    old, new = (b"".join(part[0] + part[side] for part in parts) for side in (1, 2))
    assert edited(old, edits_between(old, new)) == new


def test_ten_times_the_turns_cost_at_most_fifteen_times_the_bytes_and_every_turn_is_kept(tmp_path):
    sizes = []
    for turns in (40, 400):
        game, states = dug(turns)
        with Library(tmp_path / str(turns)) as library:
            game, _ = library.open(library.create(game))
        sizes.append((len(game.dumps()), library.path.stat().st_size))
    assert all(large <= 15 * small for small, large in zip(*sizes, strict=True))
    firsts = {moment.turn: index for index, moment in reversed(list(enumerate(game.record.past)))}
    assert {turn: game.history.whole(index).encoded_state() for turn, index in firsts.items()} == states


@pytest.mark.parametrize(
    "body",
    [b"", msgpack.encode((0, [[(1, 2**63, b"x")], [], []])), bytes(limits.SNAPSHOT_BYTES + 1)],
    ids=["empty", "wrong", "huge"],
)
def test_a_damaged_difference_stops_undo_there_and_nothing_else(body):
    game, _ = dug(50)
    game.record.past[-1] = replace(game.record.past[-1], snapshot=body, is_difference=True)
    game = Game.loads(game.dumps())
    game.answer(game.prompt.options[0].id)
    game.undo()
    with pytest.raises(BadSave):
        game.undo()


def test_a_damaged_row_of_the_past_leaves_the_colony_playable(tmp_path):
    game, _ = dug(5)
    with Library(tmp_path) as library:
        colony = library.create(game)
        with closing(sqlite3.connect(library.path)) as db, db:
            db.execute("UPDATE pieces SET body = 'text' WHERE part = 'past' AND position = 1")
        opened, revision = library.open(colony)
        opened.undo()
        library.save(colony, opened, revision)
        assert library.open(colony)[0].record == opened.record


@pytest.mark.parametrize("kept", [50, 5000, 20_000])
def test_a_truncated_library_is_kept_and_says_how_to_start_again(tmp_path, kept):
    with Library(tmp_path) as library:
        library.create(rich_game())
    library.path.write_bytes(cut := library.path.read_bytes()[:kept])
    for call in (library.list, lambda: library.create(rich_game())):
        with pytest.raises(Unreadable, match="To start again"):
            call()
    assert library.path.read_bytes() == cut
