"""The soak's games: every setting, scene and kind of meddling, all dealt from a bot's name and a seed."""

from random import Random

from msgspec.structs import replace

from tests.random_play import checks, packs, reach, scenes
from tests.random_play.player import Veteran, Wanderer
from tests.random_play.playthrough import Habits, Playthrough
from umbra import Settings
from umbra.content.core.terraformers import TERRAFORMERS
from umbra.engine.entries import complete_catalogue
from umbra.rules.kinds import Planet
from umbra.rules.setup import LARGEST_NUMBER
from umbra.savefile.house_rules import changeable

MOST_ANSWERS = {"random": 300, "commander": 1000}
SCENES = {
    "random": {
        scenes.PRINTED: 803,
        scenes.RICH: 100,
        scenes.DEEP: 35,
        scenes.HUNTERS: 20,
        scenes.CODERS: 8,
        scenes.HARBOUR: 10,
        scenes.SCHOLARS: 4,
        scenes.HACKERS: 5,
        scenes.GARAGE: 9,
        scenes.BUILDERS: 4,
        scenes.LONG_HAUL: 2,
    },
    "commander": {scenes.PRINTED: 85, scenes.RICH: 10, scenes.DEEP: 5},
}
HABITS = {
    "random": Habits(stretch=60, inline=0.88, shadow=0.03, audit=0.04, undo=0.1, reload=0.05),
    "commander": Habits(stretch=200, inline=0.93, shadow=0.02, audit=0.02, undo=0.2, reload=0.08),
}
VIEWED = 0.02  # The share of games that end with a save, a chronicle and a map.
PACKED = 0.25  # The share of games that have packs, but for those whose scene lives on the printed cards.
_COUNTS = ("gambit_by", "joker_by", "grace_turns")
_SWITCHES = ("swap_sides", "slow_pace", "deep_jokers", "discard_pile", "real_deck", "generated")
_CHANGEABLE = [entry for entry in complete_catalogue().values() if changeable(entry)]


def mixed_settings(seed, rng, short=0.3):
    slugs = [entry.slug for entry in TERRAFORMERS]
    chosen = {
        "seed": seed,
        "planet": rng.choice([None, *(planet.slug for planet in complete_catalogue().entries_of(Planet))]),
        "layers": rng.random() < 0.3,
        "terraformers": tuple(rng.sample(slugs, rng.choice((0, 0, 0, 0, 0, 1, 1, 2, 4, len(slugs))))),
        "cyberspace": rng.choice(("off", "ad-hoc", "real-time")),
        "combat": rng.random() > 0.04,
        "upkeep": rng.random() > 0.1,
        "house_rules": _house_rules(rng) if rng.random() < 0.12 else {},
        **{switch: True for switch in _SWITCHES if rng.random() < 0.08},
        **{number: rng.randint(1, 8) for number in _COUNTS if rng.random() < 0.08},
    }
    return Settings.short_campaign(**chosen) if rng.random() < short else Settings(**chosen)


def with_packs(settings, choose=packs.some_packs):
    """Perhaps. They have a Random of their own, so that they leave the other games as they are."""
    rng = Random(f"packs {settings.seed}")
    return replace(settings, packs=choose(rng)) if rng.random() < PACKED else settings


def _house_rules(rng):
    def number(entry, name):
        printed = getattr(entry, name)
        # A barrier of STR 10,000 does fall in the end, but later than the limit on a fight.
        most = 100 if name == "strength" else LARGEST_NUMBER
        size = rng.choice((0, 1, abs(printed) // 2, abs(printed) * 2, rng.randrange(100), most))
        return -size if printed < 0 else size

    return {
        entry.id: {name: number(entry, name) for name in changeable(entry) if rng.random() < 0.6}
        for entry in rng.sample(_CHANGEABLE, rng.choice((3, 20, len(_CHANGEABLE))))
    }


def play(bot, seed, narrate=None, most_answers=None):
    """Returns the finished Playthrough. The same bot and seed always give the same game."""
    rng = Random(f"soak {bot} {seed}")
    settings = mixed_settings(seed, rng, short=0.8 if bot == "commander" else 0.3)
    [scene] = rng.choices(list(SCENES[bot]), list(SCENES[bot].values()))
    habits = _habits(bot, scene, rng)
    if not scene.likes:
        settings = with_packs(settings)
    if narrate:
        narrate(f"Scene: {scene.name}\n{settings}\n{habits}")
    game = scene.start(settings, rng)
    given = reach.held(game.table.state) if scene.arrange else ()
    player = Veteran(rng) if bot == "commander" else Wanderer(rng, scene.likes)
    played = Playthrough(game, rng, habits, player, given, narrate).play(most_answers or MOST_ANSWERS[bot])
    if rng.random() < VIEWED:
        played.reload()
        checks.check_views(played.game)
    return played


def _habits(bot, scene, rng):
    """An override bars the Challenges, so most games have none."""
    habits = HABITS[bot]._replace(
        override=rng.choice((0, 0, 0, 0.3, 0.8)), switch_on=rng.choice((0, 0, 0, 0.2)), deal=scene.deal
    )
    if scene.likes:  # These scenes live on their cards, which can be stacked only between stretches.
        return habits._replace(stretch=2, inline=0, stack=1, override=0, undo=0.01, reload=0.005, switch_on=0)
    return habits._replace(stack=0.5 if scene.arrange else 0)
