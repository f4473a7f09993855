"""Random play with overrides thrown in at any prompt."""

import random

from tests import random_play


def use_an_override(game, rng):
    """Answer at random until the override is done or cancelled."""
    prompt, state, history = game.prompt, game.table.state, len(game.record.past)
    game.override()
    leanings = [*game.legal, *["override:trigger"] * 6, "override:place-enemy"]
    game.answer(rng.choice([answer for answer in leanings if answer in game.legal]))
    while game.is_overriding:
        random_play.check(game)
        if rng.random() < 0.05:
            random_play.check_save(game)
        game.answer(rng.choice(game.legal))
    random_play.check(game)
    if game.table.state.overrides == state.overrides:
        assert (game.prompt, game.table.state, len(game.record.past)) == (prompt, state, history)
    elif rng.random() < 0.1:
        undone = game.copy()
        undone.undo()
        assert (undone.prompt, undone.table.state) == (prompt, state)


def play(seed, most_answers=150, **settings):
    return carry_on(random_play.start(seed, **settings), seed, most_answers)


def carry_on(game, seed, most_answers):
    """Play with overrides, and then without: the game must reach a new turn, or an ending."""
    rng = random.Random(f"meddle {seed}")
    for _ in range(most_answers):
        if game.prompt is None:
            break
        if rng.random() < (0.5 if game.record.now.tape else 0.25):
            use_an_override(game, rng)
        else:
            game.answer(random_play.choose(game, rng))
            random_play.check(game)
    random_play.check_save(game)
    turn = game["turn"]
    for _ in range(5000):
        if game.prompt is None or game.table.state.turn > turn:
            return game
        game.answer(random_play.choose(game, rng))
        random_play.check(game)
    raise AssertionError("the game cannot go on")
