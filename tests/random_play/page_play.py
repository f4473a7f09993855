"""Random games played through the page's commands, with the page checked after every one."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from tests.random_play import mixture, page_checks, scenes
from tests.random_play.page import Page
from tests.random_play.player import Wanderer
from umbra.bots.base import players_view
from umbra.content.core.terraformers import TERRAFORMERS
from umbra.model.cards import DECK
from umbra.model.forces import TEMPORARY
from umbra.web.play.commands import Answer, AutoFight, Override, Undo, can_auto_fight

_BLACK = [str(card) for card in DECK if not card.is_red]


def _trouble(state, rng):
    return rng.choice(([rng.choice(_BLACK)], ["3C"], ["AC"], ["9S", "JH"], ["BJ"], ["RJ"], [])), []


FIGHTERS = scenes.DEEP._replace(name="fighters", deal=_trouble)
# Each theme is a scene, and the settings that it insists on.
THEMES = {
    "as printed": (scenes.PRINTED, {}),
    "fights": (FIGHTERS, {}),
    "cyberspace": (scenes.CODERS._replace(deal=_trouble), {"cyberspace": "real-time"}),
    "wormhole": (FIGHTERS._replace(likes="explore:.*@wormhole|end-turn"), {"cyberspace": "off"}),
    "overrides": (FIGHTERS, {}),
    "real deck": (FIGHTERS, {"real_deck": True}),
    "terraformers": (FIGHTERS, {"terraformers": tuple(entry.slug for entry in TERRAFORMERS)}),
    "expeditions": (scenes.GARAGE, {}),
}


def play(seed, clicks):
    """The seed picks the theme too. Returns a count of what was met."""
    theme, rng = list(THEMES)[seed % len(THEMES)], Random(f"page {seed}")
    scene, wanted = THEMES[theme]
    page = Page(_start(theme, scene, wanted, seed, rng))
    player, met, roll = Wanderer(rng, scene.likes), Counter(), None
    for _ in range(clicks):
        game, state = page.game, page.game.table.state
        if met["ending"] == 2:
            break
        if game.prompt and game.prompt.kind == "explore" and not state.settings.real_deck:
            game.stack(*scene.deal(state, rng))
        command = _command(game, player, rng, overrides=0.1 if theme == "overrides" else 0.005)
        if isinstance(command, Answer):
            met["promise"] += page_checks.check_the_promise(game, command.answers[0])
        seen, odds = len(game.events), page.parts["panel:odds"].digest
        page.send(command)
        fresh = game.events[seen:]
        if 'id="odds"' in page.panel("odds"):
            assert page.parts["panel:odds"].digest != odds, "the odds outlast a move"
        page_checks.check_figures(page)
        page_checks.check_wording(page, fresh)
        page_checks.check_the_fight_is_in_view(page)
        met["exact forecast"] += page_checks.check_forecasts(page)
        if isinstance(command, Undo) or rng.random() < 0.1:
            page_checks.check_nothing_is_stale(page)
        roll = _follow_the_fight(page, command, fresh, roll, met)
        met.update([type(command).__name__, f"site {page.site}", *{event.kind for event in fresh}])
        met[f"prompt {game.prompt.kind}" if game.prompt else "ending"] += 1
    return met


def _start(theme, scene, wanted, seed, rng):
    settings = mixture.mixed_settings(seed, rng)
    plain = {"combat": True, "real_deck": False}
    game = scene.start(replace(settings, **plain | wanted), rng)
    if theme == "wormhole":
        deepest = max(game.prompt.options, key=lambda option: option.at.row if option.at else 0)
        game.play(deepest.id, cards=["RJ", "AS", "2H"])
    return game


def _command(game, player, rng, overrides):
    if game.can_undo and (not game.prompt or rng.random() < 0.08):
        return Undo()
    if rng.random() < overrides and not game.is_overriding and game.table.state.spaces:
        return Override()
    if can_auto_fight(game) and rng.random() < 0.1:
        return AutoFight()
    return Answer([player.decide(players_view(game.table), game.prompt)])


def _follow_the_fight(page, command, fresh, roll, met):
    """Returns the units that the fight in progress began with; or None if anything has confused the count."""
    state, kinds = page.game.table.state, [event.kind for event in fresh]
    if isinstance(command, Undo | Override) or "turned" in kinds:
        return None
    if "combat" in kinds:
        is_plain = state.combat and not {"loss", "cloned"} & {*kinds} and not state.combat.skirmish
        is_whole = not any(enemy.units for enemy in state.enemies)
        lasting = {unit.id for unit in state.units.values() if not unit.kind.startswith("program.")}
        return lasting - _temporary(state) if is_plain and is_whole else None
    if "combat-over" in kinds:
        if roll is not None and "loss" not in kinds[kinds.index("combat-over") :]:
            page_checks.check_the_toll(page, roll)
            met["toll"] += 1
        return None
    return roll


def _temporary(state):
    return {unit.id for unit in state.units.values() if TEMPORARY in unit.traits}
