"""One game, played by a bot, checked and meddled with as it goes."""

from collections.abc import Callable
from typing import NamedTuple

from tests.random_play import checks, meddling, packs, reach
from tests.random_play.player import Wanderer
from umbra.bots.base import players_view


def rarities(state, rng):
    return [rng.choice(("RJ", "RJ", "BJ", "KC", "KC", "AC", "5S"))], []


class Habits(NamedTuple):
    """How likely each thing is. Play goes in stretches, and the meddling comes between them."""

    stretch: int = 1  # The most answers in a stretch.
    inline: float = 0  # That a stretch goes through `Game.run`, rather than `Game.answer`.
    shadow: float = 0  # That a twin follows a stretch, on a fresh table at every prompt.
    audit: float = 0  # That a prompt gets the dear checks.
    override: float = 0
    undo: float = 0
    reload: float = 0
    switch_on: float = 0
    stack: float = 0.1  # That `deal` stacks the deck, where a stretch begins with an exploration.
    deal: Callable = rarities  # Takes the state and a Random, and returns cards and dice.
    pack_cards: float = 0.5  # That a pack's row is stacked instead, in a game that has packs.


class Playthrough:
    def __init__(self, game, rng, habits, bot=None, given=(), narrate=None):
        self.game, self.rng, self.habits = game, rng, habits
        self.bot = bot or Wanderer(rng)
        self.narrate = narrate or (lambda line: None)
        self.answers = 0
        self._watch = checks.Watch(game.table.state.turn)
        self._given = set(given)
        self._seen = set()
        self._twin = None

    def play(self, most_answers):
        """Play to the end; or, after that many answers, on to a new turn that offers a way forward."""
        while self.game.prompt and self.answers < most_answers:
            self._meddle()
            if self.game.prompt:
                self._stretch(min(self.rng.randint(1, self.habits.stretch), most_answers - self.answers))
        last_turn = self.game.table.state.turn
        self.run(lambda state: self._watch.open_turn > last_turn)
        assert self.game.prompt or self.game.table.state.ending, "dead end: no prompt, and no ending"
        return self

    def reached(self):
        found = self._seen | reach.in_the_log(self.game.events) | reach.in_force(self.game.table.state)
        return (found - reach.unearned(self._given)).intersection(reach.PLAYABLE)

    # Playing

    def answer(self):
        self.game.answer(self._decide(self.game.prompt))

    def run(self, until):
        """Answer inline. `until` is tested between steps."""

        def watched(state):
            self._watch.step(state)
            return until(state)

        self.game.run(self._decide, watched)

    def inspect(self):
        self._inspect(self.game.prompt)

    def _stretch(self, length):
        goal = self.answers + length
        self._twin = self.game.copy() if self._chance(self.habits.shadow) else None
        if self._chance(self.habits.inline):
            self.run(lambda state: self.answers >= goal)
        while self.game.prompt and self.answers < goal:
            self.answer()
        if self._twin:
            checks.check_same(self.game, checks.picture(self._twin), "a fresh table plays otherwise")
            self._twin = None

    def _decide(self, prompt):
        self._inspect(prompt)
        answer = self.bot.decide(players_view(self.game.table), prompt)
        self.narrate(f"Turn {self.game.table.state.turn}, {prompt.kind}: {answer}")
        self.answers += 1
        if self._twin:
            assert prompt == self._twin.prompt, "a fresh table asks otherwise"
            self._twin.answer(answer)
            self._twin = self._twin.copy()
        return answer

    def _inspect(self, prompt):
        table = self.game.table
        checks.check_prompt(table, prompt)
        self._watch.prompt(table.state, prompt)
        self._seen |= reach.at_large(table.state)
        if self._chance(self.habits.audit):
            checks.audit(table, prompt)

    # Meddling

    def _meddle(self):
        habits = self.habits
        for chance, act in (
            (habits.reload, self.reload),
            (habits.switch_on, self.switch_on),
            (habits.override, self.override),
            (habits.undo, self.undo),
            *[(habits.pack_cards, self.stack_for_packs)] * bool(self.game.table.settings.packs),
            (habits.stack, self.stack),
        ):
            if self.game.prompt and self._chance(chance):
                self.narrate(f"[{act.__name__}]")
                act()

    def reload(self):
        self.game = meddling.save_and_load(self.game)

    def switch_on(self):
        mode = self.rng.choice(meddling.other_modes(self.game))
        meddling.do_undo_redo(self.game, lambda: self.game.switch_on(mode))

    def override(self):
        if self.game.table.state.spaces:
            self._given |= meddling.override(self.game, self.rng, self.inspect)

    def undo(self):
        """Take one answer back and give it again; then perhaps go further back, and another way."""
        answer = self._decide(self.game.prompt)
        meddling.do_undo_redo(self.game, lambda: self.game.answer(answer))
        for _ in range(min(self.rng.choice((0, 0, 1, 3)), len(self.game.record.past))):
            self.game.undo()
        self._watch = checks.Watch(self.game.table.state.turn)

    def stack(self):
        self._stack(self.habits.deal)

    def stack_for_packs(self):
        self._stack(lambda state, rng: (packs.pack_cards(self.game.table, rng), []))

    def _stack(self, deal):
        game, state = self.game, self.game.table.state
        is_stacked = game.record.now.chance.cards
        if game.prompt.kind == "explore" and not (state.settings.real_deck or is_stacked):
            game.stack(*deal(state, self.rng))

    def _chance(self, odds):
        return self.rng.random() < odds
