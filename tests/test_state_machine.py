"""Everything that can be done to a Game, in any order, against a model of what undo should bring back."""

from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.random_play import checks, meddling, mixture
from tests.random_play.player import Wanderer
from tests.random_play.playthrough import Habits, Playthrough
from umbra import IllegalAnswer
from umbra.bots.commander import Commander
from umbra.model.cards import DECK, JOKERS

SEEDS = st.integers(0, 2**32)
under_way = precondition(lambda self: self.game.prompt)


class AnyColony(RuleBasedStateMachine):
    @initialize(seed=SEEDS, scene=st.sampled_from(list(mixture.SCENES["random"])))
    def land(self, seed, scene):
        self.rng = Random(seed)
        self.game = scene.start(mixture.mixed_settings(seed, self.rng), self.rng)
        self.pictures = {}  # How the game looked, by the number of answers given.

    def remember(self):
        """Before a move. Whatever was remembered of later prompts belongs to a line that was undone."""
        now = len(self.game.record.answers)
        self.pictures = {count: picture for count, picture in self.pictures.items() if count < now}
        self.pictures[now] = checks.picture(self.game)

    @under_way
    @rule(count=st.integers(1, 6))
    def answer(self, count):
        for _ in range(count):
            if self.game.prompt:
                self.remember()
                self.game.answer(Wanderer(self.rng).decide(self.game.table, self.game.prompt))

    @under_way
    @rule(text=st.text(max_size=12), is_shown=st.booleans())
    def give_an_illegal_answer(self, text, is_shown):
        legal, before = self.game.legal, checks.picture(self.game)
        shown = [option.id for option in self.game.prompt.unavailable if option.id not in legal]
        with pytest.raises(IllegalAnswer):
            self.game.answer(self.rng.choice(shown) if is_shown and shown else f"no such {text}")
        checks.check_same(self.game, before, "a refused answer changed the game")

    @precondition(lambda self: self.game.can_undo)
    @rule()
    def undo(self):
        self.game.undo()
        if expected := self.pictures.pop(len(self.game.record.answers), None):
            checks.check_same(self.game, expected, "undo did not restore the game")

    @rule()
    def save_and_load(self):
        self.game = meddling.save_and_load(self.game)

    @under_way
    @rule(seed=st.none() | SEEDS)
    def play_on_a_copy(self, seed):
        before, twin = checks.picture(self.game), self.game.copy(seed)
        assert twin.prompt == self.game.prompt
        twin.answer(twin.prompt.pick(self.rng).id)
        checks.check_same(self.game, before, "play on a copy changed the original")

    @precondition(lambda self: self.game.prompt and self.game.table.state.spaces)
    @rule()
    def override(self):
        self.remember()
        meddling.override(self.game, self.rng, self.is_sound)

    @precondition(lambda self: self.game.prompt and self.game.prompt.kind == "explore")
    @rule(card=st.sampled_from(JOKERS) | st.sampled_from(DECK), dice=st.lists(st.integers(1, 6), max_size=2))
    def stack(self, card, dice):
        prompt = self.game.prompt
        self.game.stack([card], dice)
        assert self.game.copy().prompt == prompt

    @under_way
    @rule()
    def switch_cyberspace_on(self):
        mode = self.rng.choice(meddling.other_modes(self.game))
        self.remember()
        meddling.do_undo_redo(self.game, lambda: self.game.switch_on(mode))
        assert self.game.table.settings.cyberspace == mode

    @under_way
    @rule(bot=st.sampled_from((Wanderer, Commander)), answers=st.integers(1, 20))
    def let_a_bot_play(self, bot, answers):
        self.remember()
        habits = Habits(stretch=answers, inline=1, shadow=0.3, stack=0)
        Playthrough(self.game, self.rng, habits, bot(self.rng)).play(answers)

    @invariant()
    def is_sound(self):
        game = self.game
        assert (game.prompt is None) == bool(game.table.state.ending)
        if game.prompt:
            checks.check_prompt(game.table, game.prompt)
            checks.audit(game.table, game.prompt)

    def teardown(self):
        if hasattr(self, "game") and self.rng.random() < 0.1:
            checks.check_views(self.game)


TestAnyColony = AnyColony.TestCase
TestAnyColony.settings = settings(
    max_examples=15,
    stateful_step_count=25,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],  # Shrinking a whole game takes minutes.
    suppress_health_check=list(HealthCheck),
)
