"""The everyday work of a colony, summed up over one turn or several."""

from collections import defaultdict
from collections.abc import Iterator

from umbra.annals import Fact
from umbra.annals.names import countable, the
from umbra.english import listed, with_article
from umbra.story import careers, expeditions, finds
from umbra.story.mentions import marked, plain
from umbra.story.narrator import PASSAGES, Narrator, room_at
from umbra.story.wording import in_words, ordinal, short_list, tally, when

_ROUTINE = frozenset(
    {
        "explore",
        "haul",
        "room",
        "recruit",
        "fitting",
        "repair",
        "drain",
        "link",
        "wall",
        "installed",
        "program",
    }
)
_MOURNING = 12  # Turns.
_RECENT_HAULS = 8
_COMMONPLACE = 3  # Rooms, or other facts, of one kind.


def is_routine(fact: Fact) -> bool:
    if fact.kind in ("threat", "breach", "online"):  # The Cyberscape can lie open for turn after turn.
        return not fact.fight and fact.ordinal > _COMMONPLACE
    return fact.kind in _ROUTINE or expeditions.is_routine(fact)


def summary(narrator: Narrator, facts: list[Fact], *, in_brief: bool = False) -> Iterator[str]:
    """`in_brief` leaves out an ordinary haul and commonplace rooms, on a turn that has better to tell."""
    done: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        done[_heading(fact)].append(fact)
    if not in_brief or any(map(_is_rich, done["haul"])):
        yield from _digging(narrator, done["explore"], done["haul"])
    if done["explore"] and not (done["haul"] or done["entry"] or in_brief):
        yield narrator.say_afresh("dig.empty")
    for heading in dict.fromkeys(map(_heading, facts)):
        alike = done[heading]
        match heading:
            case "entry":
                yield from finds.in_passing(narrator, alike)
            case "room":
                yield from _building(narrator, alike, in_brief)
            case "expedition":
                yield from expeditions.summary(narrator, alike)
            case "repair" if in_brief and all(fact.entry in PASSAGES for fact in alike):
                pass
            case _:
                yield _work(narrator, heading, alike)


def _heading(fact: Fact) -> str:
    if fact.kind.startswith("expedition") or fact.entry.startswith("discovery."):
        return "expedition"
    return "gained" if fact.kind == "room" and fact.event.text.startswith("Gained") else fact.kind


def _is_rich(haul: Fact) -> bool:
    """Better than any of its kind of late."""
    earlier = haul.previous
    for _ in range(_RECENT_HAULS):
        if earlier and earlier.event.amount >= haul.event.amount:
            return False
        earlier = earlier and earlier.previous
    return True


def aside(narrator: Narrator, last: Fact) -> str:
    """A word on a quiet spell. There are no jokes soon after a death."""
    loss = narrator.annals.last("loss", before=last.index)
    dead = [who for who in careers.lost_for_good([loss] if loss else []) if who.nature != "program"]
    if loss and dead and last.turn - loss.turn <= _MOURNING:
        mourned = careers.best_known(dead, loss)
        key = "quiet.mourning" if mourned.nature == "human" else "quiet.missing"
        return narrator.say(key, name=marked(mourned)) if narrator.is_new("mourned", mourned.key) else ""
    takeover = narrator.annals.last("takeover", "withdrawal", before=last.index)
    if takeover and (foe := takeover.enemy) and not (foe.end and foe.end.index < last.index):
        return narrator.say_afresh("quiet.unease", foe=marked(foe))
    return narrator.say_afresh("quiet.aside")


def dig(narrator: Narrator, fact: Fact) -> str:
    where = narrator.where(fact)
    if fact.place and fact.place.district.timeline[0] is fact and not (fact.at and fact.at.on_surface):
        return narrator.say("dig.first", where=where)
    return narrator.say("dig.above" if fact.at and fact.at.on_surface else "dig.below", where=where)


def room(fact: Fact) -> str:
    """As it was then called."""
    if fact.place is None:
        return the(countable(fact.what))
    phase = fact.place.during(fact)
    return marked(
        fact.place, phase.given if phase.given and phase.entry == fact.entry else the(countable(fact.what))
    )


def rooms(narrator: Narrator, facts: list[Fact]) -> list[str]:
    """Those that share a name are given once."""
    alike: dict[str, list[Fact]] = {}
    for fact in facts:
        alike.setdefault(plain(room(fact)), []).append(fact)
    return [
        in_words(count, countable(same[0].what), narrator.catalogue.plurals)
        if (count := len({it.at for it in same})) > 1
        else room(same[0])
        for same in alike.values()
    ]


def _digging(narrator: Narrator, digs: list[Fact], hauls: list[Fact]) -> Iterator[str]:
    digs = [fact for fact in digs if fact.place]
    if len(digs) == len(hauls) == 1 and narrator.knows(key := f"strike.{hauls[0].entry.partition('.')[2]}"):
        yield narrator.say(key, amount=f"{hauls[0].event.amount:,}", where=narrator.where(digs[0]))
        return
    if len(digs) == 1:
        yield dig(narrator, digs[0])
    elif digs:
        districts = dict.fromkeys(fact.place.district for fact in digs if fact.place)
        depth = max(fact.at.depth for fact in digs if fact.at)
        yield narrator.say(
            "dig.many" if depth else "dig.many-above",
            spaces=in_words(len(digs), "space"),
            places=short_list([marked(district) for district in districts], "district"),
            depth=depth,
        )
    resources, funding = (
        sum(fact.event.amount for fact in hauls if fact.entry == entry)
        for entry in ("find.resources", "find.funding")
    )
    if resources or funding:
        key = "haul.both" if resources and funding else "haul.resources" if resources else "haul.funding"
        yield narrator.say(key, resources=f"{resources:,}", funding=f"{funding:,}")


def given_name(fact: Fact) -> str:
    return fact.place.during(fact).given if fact.place else ""


def _building(narrator: Narrator, built: list[Fact], in_brief: bool) -> Iterator[str]:
    rooms = [fact for fact in built if fact.entry not in PASSAGES or given_name(fact)]
    site = next(filter(None, (_what_stood_there(narrator, fact) for fact in rooms)), "")
    worthy = [
        fact for fact in rooms if site or not in_brief or fact.ordinal <= _COMMONPLACE or given_name(fact)
    ]
    if not worthy:
        yield (
            narrator.say_afresh("work.built", rooms=_new_rooms(narrator, built))
            if built and not in_brief
            else ""
        )
        return
    first = worthy[0]
    if len(worthy) > 1 or first.place is None or given_name(first):
        yield narrator.say("work.built", rooms=_new_rooms(narrator, worthy))
    else:
        name = marked(first.place, countable(first.what))
        key = "work.first" if first.previous is None else "work.another"
        yield narrator.say(
            key, room=name, where=_in_district(first), then=when(first.previous.turn if first.previous else 0)
        )
    yield site


def _in_district(fact: Fact) -> str:
    assert fact.place
    return f"{'on' if fact.place.at.on_surface else 'in'} {marked(fact.place.district)}"


def _what_stood_there(narrator: Narrator, built: Fact) -> str:
    """The past of the first room to be built on a spot that has one."""
    place = built.place
    if place is None or not narrator.is_new("site", place.key):
        return ""
    if dead := careers.lost_for_good(place.facts("loss", built.index)):
        return narrator.say("site.grave", room=room(built), name=marked(careers.best_known(dead, built)))
    if (kill := place.last("enemy-defeated", before=built.index)) and kill.enemy:
        return narrator.say("site.battle", room=room(built), foe=marked(kill.enemy), then=when(kill.turn))
    found = place.last("entry", before=built.index)
    if found and found.turn < built.turn - 1 and place.during(found).entry == found.entry:
        thing = finds.thing(narrator, found)
        return narrator.say("site.find", room=room(built), thing=thing, then=when(found.turn))
    return ""


def _new_rooms(narrator: Narrator, facts: list[Fact]) -> str:
    named = [f"{tally([fact.what], 'room')} known as {room(fact)}" for fact in facts if given_name(fact)]
    others = [fact for fact in facts if not given_name(fact)]
    if not others:
        return listed(named)
    words = tally((fact.what for fact in others), "room", narrator.catalogue.plurals)
    if len(others) == 1 and others[0].place:
        words = marked(others[0].place, words)
    return ", and ".join([words, *named])


def _work(narrator: Narrator, heading: str, facts: list[Fact]) -> str:
    match heading:
        case "gained":
            return narrator.say("work.gained", rooms=_new_rooms(narrator, facts))
        case "recruit":
            return careers.newcomers(narrator, facts, "recruit")
        case "fitting" if not any(fact.kind == "loss" for fact in narrator.annals.on_turn(facts[0].turn)):
            return narrator.say_afresh("work.fitted", defences=_defences(facts))
        case "repair" if mended := [fact for fact in facts if fact.entry.startswith(("room.", "system."))]:
            return narrator.say_afresh("work.repaired", rooms=short_list(rooms(narrator, mended), "room"))
        case "threat":
            return narrator.say("work.unguarded", nth=ordinal(facts[-1].ordinal))
        case "drain":
            return narrator.say_afresh("work.drained", spaces=in_words(len(facts), "space"))
        case "installed":
            new = {
                with_article(it.what) if it.entry.startswith("defence.") else it.what: None for it in facts
            }
            return narrator.say_afresh("work.installed", systems=short_list(list(new), "System"))
        case "program":
            return narrator.say_afresh("work.programs", units=tally((fact.what for fact in facts), "Program"))
    return ""


def _defences(facts: list[Fact]) -> str:
    guns = {fact.at: fact for fact in facts if fact.entry.startswith("component.")}
    others = [what for what, _ in dict.fromkeys((it.what, it.at) for it in facts if it.at not in guns)]
    parts = [tally(others, "defence")] if others else []
    if len(guns) == 1 and (gun := next(iter(guns.values()))).place:
        parts.append(f"security for {room_at(gun)}")
    elif guns:
        parts.append(f"security in {in_words(len(guns), 'room')}")
    return ", plus ".join(parts)
