"""What a player can do to a game besides answering it, each with its check."""

from tests.random_play.checks import check_same, picture
from umbra.engine.entries import complete_catalogue


def save_and_load(game):
    """Returns the loaded game, to carry on from."""
    loaded = type(game).loads(game.dumps())
    check_same(loaded, picture(game), "loading changed the game")
    assert loaded.record.past == game.record.past, "loading changed the undo history"
    return loaded


def do_undo_redo(game, act):
    """Undo must take `act` back, and doing it again must come to the same."""
    before = picture(game)
    act()
    after = picture(game)
    game.undo()
    check_same(game, before, "undo did not restore the game")
    act()
    check_same(game, after, "undo changed what came next")


def override(game, rng, inspect):
    """Answer an override at random, calling `inspect` at each prompt. Returns the entries that it named."""
    before, history, used = picture(game), len(game.record.past), game.table.state.overrides
    named = set()
    game.override()
    while game.is_overriding:
        inspect()
        if rng.random() < 0.02:
            save_and_load(game)
        option = _pick(game.prompt, rng)
        named |= {option.entry} & complete_catalogue().keys()
        game.answer(option.id)
    if game.table.state.overrides == used:
        check_same(game, before, "a cancelled override left a trace")
        assert len(game.record.past) == history, "a cancelled override left something to undo"
    elif rng.random() < 0.2:
        undone = game.copy()
        undone.undo()
        check_same(undone, before, "undo did not take the override back")
    return named


def _pick(prompt, rng):
    """Triggers set the most rules going, so they get a larger share."""
    triggers = [option for option in prompt.options if option.id == "override:trigger"]
    return triggers[0] if triggers and rng.random() < 0.35 else prompt.pick(rng)


def other_modes(game):
    return [mode for mode in ("ad-hoc", "real-time") if mode != game.table.settings.cyberspace]
