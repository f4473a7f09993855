"""What the annals say, in an adventure's words: how an enemy came, how a fight went, how a life ended."""

from umbra import annals
from umbra.annals import Fact, Fight, Person
from umbra.annals.names import mid_sentence
from umbra.english import listed
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.rules.kinds import Row
from umbra.story.careers import is_fatal
from umbra.text import printable


def origin(setting: Setting, enemy: annals.Enemy) -> str:
    """How it came, as a clause."""
    found, slug = enemy.found, enemy.entry.partition(".")[2]
    entry = setting.table.catalogue.get(found.entry) if found and found.at else None
    thing = mid_sentence(entry.name) if isinstance(entry, Row) and entry.footing else ""
    general = (
        "origin.any-find" if thing and found and found.at and setting.is_world(found.at) else "origin.any"
    )
    keys = f"origin.{found.entry}.{slug}" if found else "", f"origin.{slug}", general
    source = setting.scene(found if found and found.at else enemy.met)
    key, at = next(filter(setting.words.has, keys)), setting.scene(enemy.met)
    if at == source and key in (keys[0], "origin.any-find"):
        at = setting.say("name.there")
    return setting.say(key, foe=enemy.called, thing=thing, source=source, at=at)


def real_fights(setting: Setting) -> list[Fight]:
    return [fight for fight in setting.annals.fights.values() if fight.enemies and not fight.is_drill]


def foes_of(fight: Fight) -> str:
    return listed(list(dict.fromkeys(enemy.called for enemy in fight.enemies))[:3])


def dead_of(fight: Fight) -> list[Person]:
    return [who for who in fight.dead if who.nature != "program"]


def lost_in(fact: Fact) -> list[Person]:
    """Those of its people who never came back."""
    return [who for who in fact.people if who.end is fact and who.nature != "program"]


def is_by_hack(loss: Fact) -> bool:
    """True for a death that is told with the hack that caused it."""
    hacks = (who.last("hack") for who in loss.people)
    return any(hack and is_fatal(hack) and hack.people[0].end is loss for hack in hacks)


def result(setting: Setting, fight: Fight) -> str:
    """How a fight came out, and what it cost."""
    dead, outcome = dead_of(fight), fight.outcome
    people = setting.roll_call(dead) if dead else ""
    if outcome == "lost" and not fight.is_digital:
        last = dead[-1].end if dead else None
        return setting.say("fight.lost", people=people, at=setting.scene(last)) if last else ""
    scene = setting.scene(fight.last("enemy-defeated") or fight.timeline[0])
    key: str = "breached" if outcome == "lost" else outcome
    if outcome == "won" and scene == setting.scene(fight.timeline[0]):
        key = "won-there"
    return joined(
        setting.say(f"fight.{key}", at=scene),
        setting.say("fight.dead", people=people) if dead else "",
    )


def is_murdered(who: Person) -> bool:
    return bool(who.end and not who.end.enemy and who.end.cause == "murder")


def fate(setting: Setting, who: Person) -> str:
    """How one who is gone was lost, as a predicate."""
    assert who.end
    key = next(
        filter(
            setting.words.has, ("fate.murdered" * is_murdered(who), f"fate.{who.end.kind}", "fate.missing")
        )
    )
    return setting.say(key, cause=who.end.cause, at=setting.scene(who.end), turn=who.end.turn)


def ending(setting: Setting) -> str:
    """Why the game is over."""
    return setting.say(f"ending.{setting.state.outcome}") or printable(setting.state.ending)
