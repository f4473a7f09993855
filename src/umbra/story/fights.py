"""A combat as a short account: who came, where it was fought, what it cost and how it ended."""

import re
from collections import Counter
from collections.abc import Iterator

from umbra.annals import Enemy, Fact, Fight
from umbra.annals.names import the
from umbra.model.spots import BRIDGE, adjacent
from umbra.story import careers, finds, incidents
from umbra.story.mentions import marked
from umbra.story.narrator import Narrator
from umbra.story.routine import is_routine
from umbra.story.wording import in_words, number, ordinal, short_list, when

_MOST_COLOUR = 2
_SHORT, _LONG = 2, 12  # Rounds.
_UNTOLD = frozenset({"combat", "combat-over", "melee", "troop-hurt", "ending", "test", "present", "ship"})
# A band is told of as beaten when its last group falls, and the saved when the last of them is.
_TOLD_LAST = frozenset({"enemy-defeated", "revived"})


def describe_fight(narrator: Narrator, fight: Fight) -> list[str]:
    narrator.is_digital = fight.is_digital
    sentences = list(_drill(narrator, fight) if fight.is_drill else _account(narrator, fight))
    narrator.is_digital = False
    return sentences


def _account(narrator: Narrator, fight: Fight) -> Iterator[str]:
    beats, colour = _beats(fight), 0
    if not fight.enemies:
        yield narrator.say("fight.alarm")
    for alike in beats:
        first = alike[0]
        if first.kind == "enemy":
            yield from _sighting(narrator, fight, alike)
        elif first.kind == "enemy-hurt":
            yield _contact(narrator, fight, alike)
        elif first.kind == "enemy-defeated":
            yield from _kill(narrator, fight, alike)
        elif first.kind == "promoted" or (first.kind == "enemy-left" and fight.facts("breach")):
            continue
        elif first.kind not in incidents.COLOUR:
            yield from incidents.tell(narrator, alike)
        elif colour < _MOST_COLOUR:
            told = [sentence for sentence in incidents.tell(narrator, alike) if sentence]
            colour += bool(told)
            yield from told
    yield _verdict(narrator, fight)
    yield from careers.promotions(narrator, fight.facts("promoted"))


def _beats(fight: Fight) -> list[list[Fact]]:
    """A fight's rounds repeat themselves, so like facts are told together, and in order of time."""
    groups: dict[object, list[Fact]] = {}
    for fact in fight.timeline:
        if fact.kind not in _UNTOLD and not is_routine(fact):
            groups.setdefault(
                fact.kind if fact.kind == "enemy-hurt" else incidents.likeness(fact), []
            ).append(fact)
    return sorted(groups.values(), key=lambda alike: _time(fight, alike))


def _time(fight: Fight, alike: list[Fact]) -> int:
    first = alike[0]
    melee = fight.last("melee", before=first.index)
    if (
        first.kind == "enemy-hurt"
        and melee
        and (melee.at, melee.event.round) == (first.at, first.event.round)
    ):
        return melee.index  # Both sides strike at once, though the log tells of our losses first.
    return alike[-1 if first.kind in _TOLD_LAST else 0].index


def _sighting(narrator: Narrator, fight: Fight, band: list[Fact]) -> Iterator[str]:
    first, foe = band[0], band[0].enemies[0]
    at_once = [fact for fact in band if fact.event.round == first.event.round]
    slots = {"foe": marked(foe), "strength": sum(fact.event.amount for fact in at_once)}
    if first is not fight.facts("enemy")[0]:
        yield narrator.say("fight.joined", **slots)
    elif foe.met.turn < first.turn:
        yield narrator.say("fight.resumed", then=when(foe.met.turn), where=narrator.where(first), **slots)
    elif foe.is_terror:
        yield narrator.say("fight.terror", **slots)
        yield from finds.terror_signs(narrator, first) if foe.met is first else ()
    else:
        is_its_own_ship = first.place and first.place.during(first).what == foe.own_name
        where = "" if is_its_own_ship else narrator.where_now(first)
        yield narrator.say(
            "fight.opens" if where or fight.is_digital else "fight.opens-here", where=where, **slots
        )
        yield _old_acquaintance(narrator, foe, first)


def _old_acquaintance(narrator: Narrator, foe: Enemy, sighting: Fact) -> str:
    """How the last fight with their kind went."""
    if foe.entry == "enemy.turned":
        return ""
    fights: dict[Fight, None] = {}
    earlier = sighting.previous
    while earlier:
        if earlier.fight and earlier.fight is not sighting.fight:
            fights[earlier.fight] = None
        earlier = earlier.previous
    if not fights:
        return ""
    last = next(iter(fights))
    slots = {"nth": ordinal(len(fights) + 1), "then": when(last.turn)}
    if dead := [
        who
        for who in last.dead
        if who.end and who.end.enemy and who.end.enemy.entry == foe.entry and who.nature != "program"
    ]:
        return narrator.say("fight.old-grief", name=marked(careers.best_known(dead, sighting)), **slots)
    is_worth_saying = last.turn < sighting.turn and (len(fights) == 1 or (len(fights) + 1) % 5 == 0)
    return narrator.say("fight.old-foe", **slots) if is_worth_saying else ""


def _contact(narrator: Narrator, fight: Fight, blows: list[Fact]) -> str:
    """The first blow of a hard fight, unless it is by those who also struck the last."""
    kill, first = fight.last("enemy-defeated"), blows[0]
    if kill and (kill.cause == first.cause or not first.people or not fight.facts("loss")):
        return ""
    return narrator.say_afresh("fight.contact", ours=_attackers(first), where=narrator.where_now(first))


def _kill(narrator: Narrator, fight: Fight, kills: list[Fact]) -> Iterator[str]:
    last, foe = kills[-1], kills[-1].enemies[0]
    band = [enemy for enemy in fight.enemies if enemy.called == foe.called and enemy.entry == foe.entry]
    if len(kills) < len(band):
        yield narrator.say("fight.some", foe=marked(foe), beaten=number(len(kills)), groups=number(len(band)))
        return
    blow = fight.last("enemy-hurt", before=last.index)
    if not (last.cause and blow):
        yield narrator.say("fight.faded", foe=marked(foe))
        return
    hits = sum(hit.enemy in band for hit in fight.facts("enemy-hurt"))
    is_easy = hits == 1 and not fight.facts("loss") and not fight.facts("damage")
    key = "slain" if foe.is_terror else "easy" if is_easy else "won"
    if not blow.people and blow.cause.startswith(("a ", "the ", "gas")):
        key = "trap"
    elif last.people and re.search(r"\d", blow.cause):
        key += "-by"
    slots = {"foe": marked(foe), "ours": _attackers(blow), "where": narrator.where_now(last)}
    yield narrator.say(
        f"fight.{key}", name=careers.named(last.people[0], last) if last.people else "", **slots
    )
    avenged = [who for who in foe.victims if who.end and who.end.turn < last.turn and who.nature != "program"]
    if avenged:
        yield narrator.say("fight.avenged", name=marked(careers.best_known(avenged, last)))
    elif key == "trap":
        before = narrator.remember(("trap", blow.cause))
        yield (
            narrator.say("fight.trap-again", nth=ordinal(before + 1), ours=blow.cause)
            if before % 3 == 2
            else ""
        )
    else:
        yield careers.kill_tally(narrator, last) or _same_ground(narrator, last)
    if last.at in (BRIDGE, *adjacent(BRIDGE)) and hits > 1:
        yield narrator.say_afresh("fight.close")


def _same_ground(narrator: Narrator, kill: Fact) -> str:
    """What else has happened on the spot."""
    place = kill.place
    if place is None or place.district.is_digital:
        return ""
    dead = careers.lost_for_good(loss for loss in place.facts("loss", kill.index) if loss.turn < kill.turn)
    if dead and narrator.is_new("grave", (fallen := careers.best_known(dead, kill)).key):
        return narrator.say("site.same-grave", name=marked(fallen))
    earlier = [fact for fact in place.facts("enemy-defeated", kill.index) if fact.turn < kill.turn]
    if earlier and narrator.remember(("ground", place.key)) % 4 == 0:
        return narrator.say(
            "site.same-battle", foe=marked(earlier[-1].enemies[0]), then=when(earlier[-1].turn)
        )
    return ""


def _verdict(narrator: Narrator, fight: Fight) -> str:
    """The tone of the last word follows from what the fight cost."""
    if ending := fight.last("ending"):
        return _last_words(narrator, ending)
    if not fight.is_over:
        return narrator.say("fight.unfinished")
    dead = [person for person in fight.dead if person.nature != "program"]
    if len(dead) >= careers.HEAVY:
        return narrator.say(
            "fight.dear" if fight.outcome == "won" else "fight.disaster", dead=number(len(dead))
        )
    if fight.outcome == "won" and not _is_a_bad_day(narrator, fight):
        is_swift = fight.rounds <= _SHORT and len(fight.facts("enemy-hurt")) <= 1
        if words := narrator.say_afresh("fight.swift" if is_swift else "fight.unhurt"):
            return words
    if fight.rounds > _LONG and narrator.is_new("rounds", fight.rounds // _LONG):
        return narrator.say("fight.long", rounds=in_words(fight.rounds, "round"))
    return ""


def _is_a_bad_day(narrator: Narrator, fight: Fight) -> bool:
    return any(fact.kind in ("loss", "turned", "damage") for fact in narrator.annals.on_turn(fight.turn))


def _last_words(narrator: Narrator, ending: Fact) -> str:
    if not ending.enemy:
        return ""
    alive = [person for person in narrator.annals.living if person.nature != "program"]
    if not alive:
        return narrator.say("fight.overrun-alone", foe=marked(ending.enemy))
    return narrator.say("fight.overrun", foe=marked(ending.enemy), alive=in_words(len(alive), "unit"))


def _drill(narrator: Narrator, fight: Fight) -> Iterator[str]:
    yield narrator.say("drill.begins", strength=fight.enemies[0].strength)
    if verdict := fight.last("test"):
        yield narrator.say("drill.failed" if "failed" in verdict.event.text else "drill.passed")
    yield from incidents.incidents(narrator, fight.facts("offline") + fight.facts("rule-one"))


def _attackers(blow: Fact) -> str:
    """Whatever dealt a blow: "5 Marines and Robot" becomes "five Marines and the Robot"."""
    if 0 < len(blow.people) == len(blow.cause.split(" and ")) <= 2 and not re.search(r"\d", blow.cause):
        return careers.everyone(blow.people, blow)
    forces: Counter[str] = Counter()
    for part in re.split(", | and ", blow.cause or "our people"):
        count, _, kind = part.partition(" ")
        if count.isdecimal() and len(count) < 5:
            forces[kind] += int(count)
        elif part:
            forces[the(part) if part[0].isupper() else part] += 0
    return short_list([f"{number(n)} {kind}" if n else kind for kind, n in forces.most_common()], "Troop")
