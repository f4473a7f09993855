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
from umbra.packs import shipped_packs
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
    player, met, rolls = Wanderer(rng, scene.likes), Counter(), {}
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
        met["toll"] += _follow_the_fight(page, fresh, rolls)
        met.update([type(command).__name__, f"site {page.site}", *{event.kind for event in fresh}])
        met[f"prompt {game.prompt.kind}" if game.prompt else "ending"] += 1
    return met


def _start(theme, scene, wanted, seed, rng):
    # A random pack's words would be taken for slips in the page's own.
    settings = mixture.with_packs(mixture.mixed_settings(seed, rng), lambda _: shipped_packs())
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


def _follow_the_fight(page, fresh, rolls):
    """`rolls` has the units that each fight began with, by its first event. Returns 1 if one was checked."""
    state, kinds = page.game.table.state, [event.kind for event in page.game.events]
    if "combat" not in kinds or not any(event.kind in ("combat", "combat-over") for event in fresh):
        return 0
    start = len(kinds) - 1 - kinds[::-1].index("combat")
    fight = kinds[start:]
    if start >= len(kinds) - len(fresh):
        is_whole = state.combat and "loss" not in fight and not any(enemy.units for enemy in state.enemies)
        rolls[start] = {unit.id for unit in state.units.values() if _lasts(unit)} if is_whole else None
    if state.combat or rolls.get(start) is None or "combat-over" not in fight:
        return 0
    if {"turned", "rule-one"} & {*fight} or "loss" in fight[fight.index("combat-over") :]:
        return 0  # Units have left by another door.
    page_checks.check_the_toll(page, rolls[start])
    return 1


def _lasts(unit):
    return TEMPORARY not in unit.traits and not unit.kind.startswith("program.")
