"""Packs that nobody wrote: they play, save and load, or else are refused with a line number."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.packs.samples import SOURCE
from tests.random_play import checks
from tests.random_play.packs import random_pack
from tests.random_play.playthrough import Habits, Playthrough
from umbra import Game, Pack, Settings
from umbra.packs import BadPack

RICH = {"setup.supplies": {"resources": 200, "funding": 200}}
HABITS = Habits(stretch=6, inline=0.5, audit=0.1, undo=0.1, reload=0.3, override=0.05, pack_cards=1)
VALUES = st.sampled_from(
    ["0", "-1", "1e99", "nan", "true", '""', '"x"', "[]", "[[]]", "{}", "[{}]", "12:00:00"]
)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=False), st.integers(0, 1000))
def test_a_random_pack_survives_random_play_and_a_save(author, seed):
    game = Game.new(Settings(seed=seed, packs=(random_pack(author),), house_rules=RICH))
    played = Playthrough(game, Random(seed), HABITS).play(30)
    played.reload()
    checks.check_views(played.game)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.sampled_from([at for at, sign in enumerate(SOURCE) if sign == "="]), VALUES, st.booleans())
def test_a_wrong_value_anywhere_is_read_or_refused_with_its_line(at, value, to_the_lines_end):
    rest = SOURCE[at + 1 :]
    kept = rest[rest.index("\n") :] if to_the_lines_end else rest[min(map((rest + "},").index, "\n},")) :]
    try:
        pack = Pack.loads(f"{SOURCE[:at]}= {value}{kept}")
    except BadPack as error:
        assert str(error).startswith("Line ")
    else:
        assert Game.new(Settings(packs=(pack,))).prompt
