from pathlib import Path

from benchmarks.newcomer import QUOTED, Newcomer
from umbra import Game, Settings
from umbra.bots.base import decider

MANUAL = Path(__file__).parents[2] / "docs" / "playing.md"


def test_each_of_its_rules_is_a_sentence_of_the_manuals_advice():
    advice = " ".join(MANUAL.read_text("utf-8").split("## Advice")[1].split("\n## ")[0].split())
    assert QUOTED
    assert [sentence for sentence in QUOTED if sentence not in advice] == []


def test_the_advice_can_be_followed():
    game = Game.new(Settings(seed=1, planet="barren-rock", grace_turns=30))
    game.run(decider(Newcomer(), game), lambda state: state.turn > 30)
    view = game.view()
    armed = {(space["x"], space["row"]) for space in view["spaces"] if len(space["security"]) == 3}
    assert armed == {(0, 1), (0, 2), (0, 3), (0, 4), (-1, -1), (-1, -2)}
    assert [unit["strength"] for unit in view["units"]].count(10) >= 5
