"""An area's history, and the trace that it left."""

from collections import defaultdict
from collections.abc import Iterator

from umbra.annals import Fact, Phase, Place
from umbra.annals.names import mid_sentence
from umbra.english import listed
from umbra.export.adventure import past
from umbra.export.adventure.areas import COMMON_FINDS, Area
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.rules.map.connection import is_reachable
from umbra.story.careers import is_fatal

# The facts that leave a trace, the most telling first.
_INCIDENTS = ("ending", "loss", "turned", "stolen", "enemy-defeated", "takeover", "hack", "damage", "enemy")
_MOST_INCIDENTS = 3


def trace_and_history(setting: Setting, area: Area) -> tuple[str, str]:
    """What the characters can find there, and what really happened."""
    places = list(dict.fromkeys(filter(None, (setting.annals.place_at(space.at) for space in area.spaces))))
    incidents = _incidents(area, places)
    trace = _trace(setting, area, incidents[0][0]) if incidents else _empty_bed(setting, area, places)

    # Each with its event's index and its turn. An incident is a clause, which is dated as it is told.
    parts = [(since, turn, sentence, "") for since, turn, sentence in _beginnings(setting, area, places)]
    parts += [(group[0].index, group[0].turn, "", _incident(setting, group)) for group in incidents]
    told, latest = [], None
    for _, turn, sentence, clause in sorted(parts):
        key = "incident.same-turn" if turn == latest else "incident.turn"
        told.append(sentence or setting.say(key, turn=turn, clause=clause))
        latest = turn
    return trace, joined(*told)


def _incidents(area: Area, places: list[Place]) -> list[list[Fact]]:
    """The most telling. What one cause did again and again is told once, unless it took lives."""
    facts = [fact for place in places for kind in _INCIDENTS for fact in place.facts(kind) if _matters(fact)]
    facts.sort(key=lambda fact: (_INCIDENTS.index(fact.kind), -len(fact.people), -fact.index))
    if _is_wrecked(area):  # What did that comes first.
        facts[:0] = sorted((fact for fact in facts if fact.kind == "damage"), key=lambda fact: fact.index)[
            -1:
        ]
    alike: defaultdict[object, list[Fact]] = defaultdict(list)
    for fact in dict.fromkeys(facts):
        cause = fact.enemy.called if fact.enemy else fact.cause
        group = alike[fact.kind, cause, fact.turn if fact.kind in ("loss", "hack", "turned") else None]
        if not group or group[0].turn == fact.turn:
            group.append(fact)
    return list(alike.values())[:_MOST_INCIDENTS]


def _is_wrecked(area: Area) -> bool:
    return any(space.room and space.room.damaged for space in area.spaces)


def _matters(fact: Fact) -> bool:
    if fact.fight and fact.fight.is_drill:
        return False
    if fact.kind == "loss":
        return bool(past.lost_in(fact))
    if fact.kind == "hack":
        return not is_fatal(fact)  # The loss tells it.
    if fact.kind == "enemy":
        is_new = fact.enemy and fact.enemy.met is fact and not fact.inferred
        later = fact.enemy.facts("takeover") + fact.enemy.facts("enemy-defeated") if fact.enemy else []
        is_told_later = any(it.place is fact.place for it in later)
        return bool(is_new and not is_told_later and fact.entry != "enemy.turned")
    return bool(fact.enemy) or fact.kind in ("turned", "damage")


def _incident(setting: Setting, facts: list[Fact]) -> str:
    fact, key = facts[0], facts[0].kind
    people = [who for each in facts for who in (past.lost_in(each) if key == "loss" else each.people)]
    if key == "hack":
        key = "hack-won" if fact.event.amount else "hack-lost"
    elif key == "loss" and past.is_by_hack(fact):
        key, fact = "hack-fatal", people[0].last("hack") or fact
    elif key == "enemy-defeated" and people:
        key, people = "kill", people[:1]
    return setting.say(
        f"incident.{key}",
        people=setting.roll_call(people, 5) if people else setting.say("name.somebody"),
        cause=fact.cause,
        thing=mid_sentence(fact.what) if fact.what else "",
        foe=fact.enemy.called if fact.enemy else "",
        artefact=fact.artefact.called if fact.artefact else setting.say("name.an-artefact"),
    )


def _beginnings(setting: Setting, area: Area, places: list[Place]) -> Iterator[tuple[int, int, str]]:
    """When it was dug, what was found there, and when it was built."""
    phases = sorted(phase for place in places for phase in place.phases if phase.turn is not None)

    def dated(phase: Phase, key: str, **slots: object) -> tuple[int, int, str]:
        return phase.since, phase.turn or 0, setting.say(f"began.{key}", turn=phase.turn, **slots)

    finds = {
        it.entry: it
        for it in reversed(phases)
        if it.entry and not it.is_room and it.entry not in COMMON_FINDS
    }
    for phase in list(finds.values())[-2:]:
        name = setting.say(f"{phase.entry}.called") or mid_sentence(phase.what)
        yield dated(phase, "found-it" if list(finds) == [area.kind] else "found", thing=name)
    if standing := sorted(place.now for place in places if place.now.is_room and place.now.turn is not None):
        first = standing[0]
        key = "landed" if not first.turn else "ship" if first.entry.startswith("ship.") else "built"
        yield dated(first, "extended" if standing[-1].turn != first.turn else key, last=standing[-1].turn)
    elif area.is_bare and phases:
        hauls = [fact for place in places for fact in place.facts("haul")]
        totals = {kind: sum(it.event.amount for it in hauls if it.entry == kind) for kind in COMMON_FINDS}
        taken = [
            setting.say(f"supply.{kind.partition('.')[2]}", amount=total)
            for kind, total in totals.items()
            if total
        ]
        key = "surveyed" if area.at.on_surface else "dug"
        yield dated(phases[0], f"{key}-for" if taken else key, taken=listed(taken) if taken else "")


def _trace(setting: Setting, area: Area, fact: Fact) -> str:
    key, dead = fact.kind, past.lost_in(fact)
    if not setting.is_world(area.at):
        key = "digital"
    elif key == "loss":
        is_lost_ground = fact.fight and fact.fight.outcome in ("lost", "unfinished")
        is_recovered = is_reachable(setting.table, fact.at or area.at) and not is_lost_ground
        people = [who for who in dead if who.nature in ("human", "alien")]
        key = "memorial" if is_recovered and people else "remains" if people else dead[0].nature
        dead = people or dead
    elif key == "damage" and _is_wrecked(area):
        key = "ruin"
    elif key == "damage" and not area.is_room:
        return ""
    return setting.say(f"trace.{key}", name=dead[0].name if dead else "")


def _empty_bed(setting: Setting, area: Area, places: list[Place]) -> str:
    """Somebody who first lived here, and was lost elsewhere."""
    arrivals = [fact for place in places for kind in ("landing", "recruit") for fact in place.facts(kind)]
    homes = (fact for fact in arrivals if fact.place and fact.place.during(fact) is fact.place.now)
    gone = [who for fact in homes for who in fact.people if who.end and who.nature == "human"]
    if not (gone and area.is_room):
        return ""
    return setting.say("trace.empty-bed", name=gone[-1].title, fate=past.fate(setting, gone[-1]))
