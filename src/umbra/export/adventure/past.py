"""What the annals say, in an adventure's words: how an enemy came, a fight, and an area's history."""

from collections.abc import Iterator

from umbra import annals
from umbra.annals import Fact, Fight, Person, Place
from umbra.annals.names import mid_sentence
from umbra.english import listed
from umbra.export.adventure.areas import COMMON_FINDS, Area
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.rules.map.connection import is_reachable

# The facts that leave a trace, the most telling first.
_INCIDENTS = ("ending", "loss", "turned", "stolen", "enemy-defeated", "takeover", "hack", "damage", "enemy")
_MOST_INCIDENTS = 3


def origin(setting: Setting, enemy: annals.Enemy) -> str:
    """How it came, as a clause."""
    found, slug = enemy.found, enemy.entry.partition(".")[2]
    keys = f"origin.{found.entry}.{slug}" if found else "", f"origin.{slug}", "origin.any"
    source = setting.scene(found) if found and found.at else setting.scene(enemy.met)
    key = next(filter(setting.words.has, keys))
    return setting.say(key, foe=enemy.called, source=source, at=setting.scene(enemy.met))


def foes_of(fight: Fight) -> str:
    return listed(list(dict.fromkeys(enemy.called for enemy in fight.enemies))[:3])


def dead_of(fight: Fight) -> list[Person]:
    return [who for who in fight.dead if who.nature != "program"]


def result(setting: Setting, fight: Fight) -> str:
    """How a fight came out, and what it cost."""
    dead, last = dead_of(fight), fight.last("melee", "enemy-hurt", "troop-hurt") or fight.timeline[0]
    outcome = "breached" if fight.is_digital and fight.outcome == "lost" else fight.outcome
    return joined(
        setting.say(f"fight.{outcome}", at=setting.scene(last), foes=foes_of(fight)),
        setting.say("fight.dead", people=setting.roll_call(dead)) if dead else "",
    )


def fate(setting: Setting, who: Person) -> str:
    """How one who is gone was lost, as a predicate."""
    assert who.end
    key = f"fate.{who.end.kind}" if setting.words.has(f"fate.{who.end.kind}") else "fate.missing"
    return setting.say(key, cause=who.end.cause, at=setting.scene(who.end), turn=who.end.turn)


def history(setting: Setting, area: Area) -> tuple[str, str]:
    """The trace that the characters can find there, and what really happened."""
    places = [place for space in area.spaces if (place := setting.annals.place_at(space.at))]
    places = list(dict.fromkeys(places))
    facts = [fact for place in places for kind in _INCIDENTS for fact in place.facts(kind) if _matters(fact)]
    facts.sort(key=lambda fact: (_INCIDENTS.index(fact.kind), -len(fact.people), -fact.index))
    # One sentence for all that one cause did on one turn.
    alike: dict[object, list[Fact]] = {}
    for fact in facts:
        alike.setdefault((fact.kind, fact.turn, fact.enemy.called if fact.enemy else fact.cause), []).append(
            fact
        )
    chief = list(alike.values())[:_MOST_INCIDENTS]
    told = [(group[0].index, _incident(setting, group)) for group in chief]
    trace = _trace(setting, area, chief[0][0]) if chief else _empty_bed(setting, area, places)
    return trace, joined(*(words for _, words in sorted([*_beginnings(setting, area, places), *told])))


def _matters(fact: Fact) -> bool:
    if fact.fight and fact.fight.is_drill:
        return False
    if fact.kind == "loss":
        return any(who.end is fact for who in fact.people)
    if fact.kind == "enemy":
        return bool(fact.enemy and fact.enemy.met is fact and not fact.inferred)
    return bool(fact.enemy) or fact.kind in ("turned", "hack", "damage")


def _incident(setting: Setting, facts: list[Fact]) -> str:
    fact = facts[0]
    people = [who for each in facts for who in each.people if fact.kind != "loss" or who.end is each]
    key = fact.kind
    if key == "hack":
        key = "hack-won" if fact.event.amount else "hack-lost"
    elif key == "enemy-defeated" and people:
        key, people = "kill", people[:1]
    return setting.say(
        f"incident.{key}",
        turn=fact.turn,
        people=setting.roll_call(people, 5) if people else setting.say("name.somebody"),
        cause=fact.cause,
        foe=fact.enemy.called if fact.enemy else "",
        artefact=fact.artefact.called if fact.artefact else setting.say("name.an-artefact"),
    )


def _trace(setting: Setting, area: Area, fact: Fact) -> str:
    if not setting.is_world(area.at):
        return setting.say("trace.digital")
    key = fact.kind
    if key == "loss":
        is_recovered = is_reachable(setting.table, fact.at or area.at) and not (
            fact.fight and fact.fight.outcome in ("lost", "unfinished")
        )
        is_machine = all(who.nature == "machine" for who in fact.people)
        key = "wreck" if is_machine else "memorial" if is_recovered else "remains"
    elif key == "damage" and any(space.room and space.room.damaged for space in area.spaces):
        key = "ruin"
    elif key == "enemy" and not (fact.enemy and fact.enemy.end):
        return ""
    dead = [who for who in fact.people if who.end is fact]
    return setting.say(f"trace.{key}", name=dead[0].name if dead else "")


def _empty_bed(setting: Setting, area: Area, places: list[Place]) -> str:
    """Somebody who first lived here, and was lost elsewhere."""
    arrivals = [fact for place in places for kind in ("landing", "recruit") for fact in place.facts(kind)]
    homes = (fact for fact in arrivals if fact.place and fact.place.during(fact) is fact.place.now)
    gone = [who for fact in homes for who in fact.people if who.end and who.nature == "human"]
    if not (gone and area.is_room):
        return ""
    return setting.say("trace.empty-bed", name=gone[-1].title, fate=fate(setting, gone[-1]))


def _beginnings(setting: Setting, area: Area, places: list[Place]) -> Iterator[tuple[int, str]]:
    """When it was built, found or dug, by the index of that event."""
    phases = [(place.now, place) for place in places if place.now.turn is not None]
    if not phases:
        return
    first, place = min(phases, key=lambda pair: pair[0].since)
    last = max(phase.turn or 0 for phase, _ in phases)
    when = setting.say("began.turn" if last == first.turn else "began.turns", first=first.turn, last=last)
    if area.is_room:
        before = [it for it in place.phases if it.entry and not it.is_room and it.entry not in COMMON_FINDS]
        key = "landed" if not first.turn else "ship" if first.entry.startswith("ship.") else "built"
        over = mid_sentence(before[-1].what) if before else ""
        yield first.since, setting.say("began.built-over" if over else f"began.{key}", when=when, over=over)
    elif not area.is_bare:
        yield first.since, setting.say("began.found", when=when)
    else:
        hauls = [fact for place in places for fact in place.facts("haul")]
        totals = {kind: sum(it.event.amount for it in hauls if it.entry == kind) for kind in COMMON_FINDS}
        taken = [setting.say(f"began.{kind}", amount=total) for kind, total in totals.items() if total]
        dug = setting.say("began.surveyed" if area.at.on_surface else "began.dug", when=when)
        yield first.since, joined(dug, setting.say("began.yield", taken=listed(taken)) if taken else "")
