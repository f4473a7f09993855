"""The wandering tables. Nothing is met on them that is not in the colony."""

from collections.abc import Iterator
from itertools import chain, islice

from umbra.export.adventure.document import Line, Section
from umbra.export.adventure.setting import Setting
from umbra.model.forces import IMMOBILE

_SIDES, _SIDES_ELSEWHERE = 8, 4


def wandering(setting: Setting) -> Section:
    met = chain(
        islice(_enemies(setting), 4),
        islice(_colonists(setting), 3),
        islice(_strays(setting), 3),
        _echoes(setting),
        (setting.say(f"wandering.{setting.mood}") for _ in range(_SIDES)),
    )
    columns, lines = _table(setting, met, _SIDES)
    about = setting.say("wandering.about")
    return Section(title=setting.say("wandering.title"), paragraphs=[about], columns=columns, lines=lines)


def table_for(setting: Setting, kind: str) -> tuple[tuple[str, str], list[Line]]:
    """A short table for a site other than home."""
    return _table(setting, (setting.say(f"wandering.{kind}") for _ in range(_SIDES)), _SIDES_ELSEWHERE)


def _table(setting: Setting, met: Iterator[str], sides: int) -> tuple[tuple[str, str], list[Line]]:
    rows = [Line(str(roll), words) for roll, words in enumerate(islice(filter(None, met), sides), 1)]
    return (setting.say("wandering.die", sides=sides), setting.say("wandering.what")), rows


def _enemies(setting: Setting) -> Iterator[str]:
    leaders = (band[0] for band in setting.bands)
    roaming = [enemy for enemy in leaders if IMMOBILE not in enemy.traits and setting.is_world(enemy.at)]
    for enemy in roaming:
        key = "penned" if enemy.cut_off and setting.mood != "derelict" else "enemy"
        yield setting.say(f"wandering.{key}", foe=setting.foe(enemy), place=setting.place(enemy.at))
    for enemy in roaming:
        sign = setting.say(f"{enemy.kind}.sign") or setting.say("enemy.any.sign")
        yield setting.say("wandering.sign", foe=setting.foe(enemy), sign=sign)


def _colonists(setting: Setting) -> Iterator[str]:
    say, mood = setting.say, setting.mood
    others = (
        next((who for who in setting.survivors if who.nature == it), None) for it in ("creature", "machine")
    )
    for who in filter(None, [*setting.people[:1], *others]):
        key = who.nature if who.nature in ("creature", "machine") else f"{mood}-person"
        yield say(f"wandering.{key}", name=who.title, place=setting.place(setting.spot_of(who)))
    if mood != "derelict":
        yield say(f"wandering.{mood}-officer", **setting.annals.staff)
    for who in setting.people[1:][-1:]:
        yield say(f"wandering.{mood}-person", name=who.title, place=setting.place(setting.spot_of(who)))


def _strays(setting: Setting) -> Iterator[str]:
    for kind, area in setting.live_finds.items():
        if setting.words.has(f"{kind}.stray"):
            yield setting.say(f"{kind}.stray", place=setting.place(area.at))
    yield setting.say(f"{setting.planet()}.stray")


def _echoes(setting: Setting) -> Iterator[str]:
    for who in [who for who in setting.annals.dead if who.nature == "human"][-1:]:
        yield setting.say("wandering.echo", name=who.name)
