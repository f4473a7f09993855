"""Six rumours. Each is marked by looking at the colony, so none can be marked wrongly."""

from collections.abc import Iterator
from typing import NamedTuple

from umbra.engine.chance import cosmetic
from umbra.export.adventure import past
from umbra.export.adventure.setting import Setting
from umbra.model.forces import RANGED
from umbra.rules.colony.units import food, mouths
from umbra.story.wording import in_words

_COMMON, _ALL = 3, 6
_FORTUNE = 50  # Funding.
# Which of them should be true. Each has a mix among the first three, which the players' pack prints.
_PATTERNS = "TFTFTF", "FTTTFT", "TTFFTT", "FTFTTF", "TFFTFT", "FFTTTF"


class Rumour(NamedTuple):
    topic: str
    claim: str
    is_true: bool
    truth: str  # For the game master.


class _Topic(NamedTuple):
    """Its words are a `claim` that it holds, a `denial`, and the truth: `so` or `not-so`."""

    key: str
    holds: bool
    slots: dict[str, object]


def common_rumours(setting: Setting) -> list[Rumour]:
    """Those that the players may be given. They speak of no enemy, Secret Passage or find."""
    return _chosen(setting, _common(setting), _pattern(setting)[:_COMMON], [])


def rumours(setting: Setting) -> list[Rumour]:
    common = common_rumours(setting)
    topics = [*_secret_topics(setting), *_common(setting)]
    return _chosen(setting, topics, _pattern(setting)[_COMMON:_ALL], common)


def _common(setting: Setting) -> list[_Topic]:
    """Enough are true of every colony that the topics never run out."""
    always = (_topic(name, True) for name in ("weapon", "ship", "officers", "log", "stores", "bridge"))
    return _shuffled(setting, _common_topics(setting)) + _shuffled(setting, always)


def _pattern(setting: Setting) -> str:
    return _PATTERNS[cosmetic(setting.state.settings.seed, "rumours", len(_PATTERNS))]


def _shuffled(setting: Setting, topics: Iterator[_Topic]) -> list[_Topic]:
    return sorted(topics, key=lambda topic: cosmetic(setting.state.settings.seed, topic.key, 1 << 30))


def _chosen(setting: Setting, topics: list[_Topic], pattern: str, told: list[Rumour]) -> list[Rumour]:
    """A true denial would be dull, so a topic that does not hold gives only a false claim."""
    for wanted in pattern:
        is_true, used = wanted == "T", {rumour.topic for rumour in told}
        ways = [(it, "claim" if it.holds == is_true else "denial") for it in topics if it.key not in used]
        topic, way = next(
            (topic, way)
            for topic, way in ways
            if (topic.holds or not is_true) and setting.words.has(f"{topic.key}.{way}")
        )
        claim = setting.say(f"{topic.key}.{way}", **topic.slots)
        key = f"{topic.key}.{'so' if topic.holds else 'not-so'}"
        truth = setting.say(key if setting.words.has(key) else "rumour.find.so", **topic.slots)
        told = [*told, Rumour(topic.key, claim, is_true, truth)]
    return told


def _topic(name: str, holds: object, /, **slots: object) -> _Topic:
    return _Topic(f"rumour.{name}", bool(holds), slots)


def _common_topics(setting: Setting) -> Iterator[_Topic]:
    annals, state = setting.annals, setting.state
    gone = [who for who in annals.dead if who.nature in ("human", "alien")]
    dead = [who for who in gone if who.end and who.end.kind == "loss"]
    if dead or not gone:  # Of those who turned or vanished, it cannot be said.
        yield _topic("deaths", dead, dead=in_words(len(dead), "person"))
    murdered = list(filter(past.is_murdered, annals.dead))
    if all(who in gone for who in murdered):  # A beast or a machine is hardly a colonist.
        yield _topic("murder", murdered, victim=murdered[0].title if murdered else "")
    beasts = [who for who in setting.survivors if who.nature == "creature"]
    yield _topic("beast", beasts, at=setting.places(map(setting.spot_of, beasts)) if beasts else "")
    first = [who for who in setting.survivors if who.arrival.kind == "landing"]
    yield _topic("veteran", first, people=setting.roll_call(first) if first else "")
    if setting.words.has(f"{setting.planet()}.claim"):
        yield _Topic(setting.planet(), True, {})
    found = sum(fact.event.amount for fact in annals.facts("haul") if fact.entry == "find.funding")
    if found >= _FORTUNE:
        yield _topic("spent", 2 * state.funding < found, found=found, left=state.funding)
    revived = [who for who in setting.people if who.last("revived")]
    yield _topic("revived", revived, name=revived[0].title if revived else "")


def _secret_topics(setting: Setting) -> Iterator[_Topic]:
    """The most useful in play come first."""
    state, annals, table = setting.state, setting.annals, setting.table
    yield from _enemy_topics(setting)
    for passage in state.passages[:1]:
        yield _topic("passage", True, a=setting.place(passage.a), b=setting.place(passage.b))
    finds = (
        _Topic(kind, True, {"place": setting.signpost(area.at)})
        for kind, area in setting.live_finds.items()
        if setting.words.has(f"{kind}.claim")
    )
    hinted = _shuffled(setting, finds)
    yield from hinted[:1]
    slain = [enemy for enemy in annals.enemies.values() if enemy.is_terror and enemy.end]
    for terror in slain[-1:]:
        if terror.end and terror.end.kind == "enemy-defeated":
            yield _topic("slain", True, foe=terror.called, turn=terror.end.turn, at=setting.scene(terror.end))
    for artefact in state.artefacts[:1]:
        yield _topic("artefact", True, name=setting.artefact_called(artefact), at=setting.at(artefact.at))
    yield from hinted[1:]
    if setting.mood != "derelict":
        yield _topic("hunger", food(table) < len(mouths(table)), food=food(table), mouths=len(mouths(table)))
    yield _topic("gambit", state.gambit_turn, turn=state.gambit_turn)
    if not state.enemies:
        yield _topic("prowler", False)
    if not state.passages:
        yield _topic("passage", False)


def _enemy_topics(setting: Setting) -> Iterator[_Topic]:
    state = setting.state
    for enemy in setting.foes[:1]:
        foe, at = setting.foe(enemy), setting.at(enemy.at)
        if setting.mood == "thriving":
            yield _topic("lurker", True, foe=foe, at=at)
        elif cosmetic(state.settings.seed, "rumoured trait", 2):
            yield _topic("ranged", RANGED in enemy.traits, foe=foe)
        else:
            yield _topic(
                "several", len(state.enemies) > 1, groups=in_words(len(state.enemies), "group"), foe=foe
            )
