"""What must hold in any game. Each check raises AssertionError, naming what is wrong."""

import json
from functools import partial
from xml.etree import ElementTree

from msgspec.structs import asdict

from tests.export.adventure_checks import check_adventure
from umbra import story
from umbra.art.sheet import whole_sheet
from umbra.engine.choices import Shortlist
from umbra.engine.hooks import Hook
from umbra.engine.table import Table
from umbra.rules import hooks
from umbra.rules.colony.power import grid
from umbra.rules.orders.quotes import PriceList
from umbra.savefile.record import decode_state, encode_state

LONGEST_FIGHT = 1000  # Rounds.
LONGEST_TURN = 20_000  # Answers and steps together.
MOST_BARREN_TURNS = 5


def check_prompt(table, prompt):
    """Cheap enough for every prompt of every game: it leaves most options undescribed."""
    state = table.state
    assert not state.ending, "a prompt after the end"
    assert next(prompt.legal(), None), "dead end: a prompt with no legal option"
    assert prompt.kind != "orders" or _offers(prompt, "end-turn"), "dead end: the turn cannot be ended"
    assert state.resources >= 0 and state.funding >= 0, "supplies below nothing"
    for enemy in state.enemies:
        assert state.combat or not enemy.fighting, f"{enemy.name} fights outside a combat"
        assert enemy.strength > 0 or prompt.kind != "combat", f"{enemy.name} fights on with no STR"


def audit(table, prompt):
    """The dearer checks of one prompt."""
    state = table.state
    assert len({option.id for option in prompt.options}) == len(prompt.options), "two options share an id"
    if not state.spaces:
        return
    check_figures(table)
    if prompt.kind == "orders":
        check_shortlists(table)
    assert grid(Table(state)).spare >= 0, "more Power is drawn than made"
    assert all(unit.home in state.spaces for unit in state.units.values()), "a unit lives in solid rock"
    for space in state.spaces.values():
        assert all(space.at in state.spaces[there].links for there in space.links), "a one-way link"


def check_figures(table):
    """Every figure that the table remembers must be what a fresh table works out."""
    fresh = Table(table.state)
    assert fresh.ruleset.in_force == table.ruleset.in_force, "stale figure: the rules in force"
    for key, remembered in [*table._derived.items(), *table.ruleset.items()]:
        if isinstance(key, Hook):
            assert fresh.ruleset[key] == remembered, "stale figure: the subscribers of a hook"
            continue
        function, args = key if isinstance(key, tuple) else (key, ())
        worked_out = function(fresh, *args)
        is_fresh = worked_out == remembered or _plain(worked_out) == _plain(remembered)
        assert is_fresh, f"stale figure: {function.__qualname__}"


def check_shortlists(table):
    for offer in [*hooks.BUILD_ORDERS.collect(table), *hooks.RECRUIT_ORDERS.collect(table)]:
        for each in offer.every if isinstance(offer, Shortlist) else ():
            if each not in offer.hopeful:
                assert each(table).option.reason, f"left off a shortlist: {each(table).option.id}"


def _plain(figure):
    """Some figures hold partial functions, which are never equal as they stand."""
    if isinstance(figure, partial):
        return figure.func, _plain(figure.args), figure.keywords
    if isinstance(figure, PriceList):
        return _plain([*vars(figure).values()])
    return [_plain(part) for part in figure] if isinstance(figure, list | tuple) else figure


def picture(game):
    """The game at this prompt, as values that later play cannot alter."""
    now = game.record.now
    return {
        "prompt": game.prompt,
        "state": encode_state(game.table.state),
        "chance": repr(now.chance),
        "events": game.events,
        "answers": game.record.answers[:],
    }


def check_same(game, expected, complaint):
    """The game must match a `picture`."""
    actual = picture(game)
    differing = [part for part in expected if actual[part] != expected[part]]
    if "state" in differing:
        ours, theirs = (asdict(decode_state(each["state"])) for each in (actual, expected))
        differing += [f"state.{name}" for name in ours if repr(ours[name]) != repr(theirs[name])]
    assert not differing, f"{complaint}: {', '.join(differing)}"


def check_views(game):
    """The view, the chronicle, the adventure and every site's map can all be made."""
    json.dumps(game.view())
    assert story.chronicle(game).chapters, "the chronicle is empty"
    if game.table.state.sites:
        check_adventure(game)
    for site in game.table.state.sites:
        ElementTree.fromstring(whole_sheet(game.table, site, title="Soak"))


class Watch:
    """Follows a game from step to step, for the faults that no single prompt shows."""

    def __init__(self, turn):
        self.turn = self.open_turn = turn  # The latter last offered a space to explore, or an end.
        self.moves = 0

    def step(self, state):
        self.moves = self.moves + 1 if state.turn == self.turn else 0
        self.turn = state.turn
        assert not state.combat or state.combat.round < LONGEST_FIGHT, "endless fight"
        assert self.moves < LONGEST_TURN, "dead end: the turn goes on for ever"
        barren = state.turn - self.open_turn
        assert barren <= MOST_BARREN_TURNS, "dead end: turn after turn with nothing to explore, and no end"

    def prompt(self, state, prompt):
        if prompt.kind == "explore" or (self.open_turn != state.turn and _offers(prompt, "abandon")):
            self.open_turn = state.turn
        self.step(state)


def _offers(prompt, answer):
    return any(option.id == answer for _, option in prompt.legal())
