"""The page to run the adventure from."""

from collections import Counter
from collections.abc import Iterator

from umbra.annals import Person
from umbra.english import listed
from umbra.export.adventure.backstory import backstory
from umbra.export.adventure.document import Line, Section
from umbra.export.adventure.hooks import hooks
from umbra.export.adventure.prospects import prospects
from umbra.export.adventure.rumours import Rumour, rumours
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.spots import HOME
from umbra.story.wording import in_words

_MOST_BANDS = 3
_NOUNS = {"human": "person", "alien": "person", "machine": "machine", "creature": "tame beast"}


def first_page(setting: Setting) -> list[Section]:
    say = setting.say
    situation = joined(introduction(setting), *_colony(setting), *_enemies(setting), *_extras(setting))
    heard = [_rumour(setting, roll, rumour) for roll, rumour in enumerate(rumours(setting), 1)]
    return [
        Section(title=say("situation.title"), paragraphs=[situation]),
        Section(title=say("happened.title"), paragraphs=list(filter(None, backstory(setting)))),
        Section(title=say("next.title"), paragraphs=list(filter(None, prospects(setting)))),
        Section(title=say("hook.title"), lines=hooks(setting)),
        Section(title=say("rumours.title"), columns=(say("rumours.die"), say("rumours.what")), lines=heard),
    ]


def _rumour(setting: Setting, roll: int, rumour: Rumour) -> Line:
    words = setting.say("rumours.line", claim=rumour.claim, truth=rumour.truth)
    verdict = setting.say("rumours.true" if rumour.is_true else "rumours.false")
    return Line(str(roll), words, verdict, warns=not rumour.is_true)


def introduction(setting: Setting) -> str:
    """It holds no secret."""
    depth = max(spot.row for spot in setting.state.spaces if spot.site == HOME)
    return setting.say(
        "situation.dug" if depth > 0 else "situation.undug",
        colony=setting.colony,
        planet=setting.say(f"{setting.planet()}.about"),
        levels=in_words(depth, "level"),
    )


def _colony(setting: Setting) -> Iterator[str]:
    say, mood, survivors = setting.say, setting.mood, setting.survivors
    is_new = mood == "thriving" and len(setting.annals.facts("explore")) < 3
    yield say("situation.new" if is_new else f"situation.{mood}")
    if not survivors:
        yield say("situation.no-survivors" if mood == "derelict" else "situation.no-garrison")
    else:
        key = "situation.survivors" if mood == "derelict" else "situation.garrison"
        yield say(key, count=_headcount(survivors), at=setting.places(map(setting.spot_of, survivors), 2))
    if setting.state.combat and mood != "derelict":
        yield say("situation.fighting")


def _headcount(survivors: list[Person]) -> str:
    counts = Counter(_NOUNS[who.nature] for who in survivors)
    return listed(in_words(counts[noun], noun) for noun in dict.fromkeys(_NOUNS.values()) if counts[noun])


def _enemies(setting: Setting) -> Iterator[str]:
    told = [
        setting.say(
            "situation.foe",
            foe=setting.foe(band[0]),
            strength=sum(enemy.strength for enemy in band),
            at=setting.places((enemy.at for enemy in band), 2),
        )
        for band in setting.bands[:_MOST_BANDS]
    ]
    told += [setting.say("situation.more-foes")] * (len(setting.bands) > _MOST_BANDS)
    if told:
        yield setting.say("situation.foes", foes="; ".join(told))


def _extras(setting: Setting) -> Iterator[str]:
    if setting.state.gambit_turn:
        key = (
            "collector" if setting.state.outcome == "collector" else "gambit" if setting.gambit else "shipped"
        )
        yield setting.say(f"situation.{key}")
    for site_map in list(setting.maps.values())[1:]:
        yield setting.say("situation.far-world" if site_map.is_world else "situation.digital")
