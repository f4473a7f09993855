"""A combat as a short account: who came, where it was fought, what it cost and how it ended."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from umbra.english import listed
from umbra.model.events import Event
from umbra.model.spots import BRIDGE, adjacent
from umbra.story import names
from umbra.story.closing import is_overrun
from umbra.story.incidents import incidents, the_fallen
from umbra.story.narrator import Narrator
from umbra.story.routine import is_routine
from umbra.story.wording import in_words, number, short_list, the

_MOST_ASIDES = 3
_SHORT, _LONG = 2, 12  # rounds
_COURSE = frozenset({"combat", "combat-over", "enemy", "enemy-hurt", "melee", "ending", "enemy-defeated"})
_COSTS = frozenset({"loss", "revived", "damage"})
_OUTCOMES = frozenset({"withdrawal", "stalemate", "takeover", "enemy-left"})


def describe_fight(narrator: Narrator, events: list[Event]) -> str:
    """`events` run from the start of a combat to its end, or to now."""
    met = {event.who: event for event in events if event.kind == "enemy"}
    foes = {who: names.enemy_name(narrator.game, event) for who, event in met.items()}
    told = _COURSE | _COSTS | _OUTCOMES
    asides = [event for event in events if event.kind not in told and not is_routine(event)]
    # A card drawn in mid-fight matters more than a trait at work, so it is never the one left out.
    kinds = list(dict.fromkeys(event.kind for event in asides if event.kind not in ("entry", "detail")))[
        :_MOST_ASIDES
    ]
    narrator.is_digital = names.is_digital(narrator.game, events[0].at)
    narrator.current_place = None
    sentences = [
        *_opening(narrator, list(met.values()), foes),
        *_contact(narrator, events),
        *incidents(narrator, (event for event in asides if event.kind in ("entry", *kinds)), foes),
        *_outcome(narrator, events, foes),
        *incidents(narrator, (event for event in events if event.kind in _OUTCOMES), foes),
        *_cost(narrator, events, foes),
        *_closing_sentence(narrator, events),
    ]
    narrator.is_digital = False
    return " ".join(sentences)


def _opening(narrator: Narrator, met: list[Event], foes: Mapping[int, str]) -> Iterator[str]:
    if not met:
        yield narrator.say("fight.alarm")
        return
    first = foes[met[0].who]
    strength = sum(event.amount for event in met if foes[event.who] == first)
    if names.is_terror(met[0]):
        yield narrator.say("fight.terror", foe=first, strength=strength)
    else:
        yield narrator.say("fight.opens", foe=first, strength=strength, where=narrator.where(met[0].at))
    if others := [foe for foe in dict.fromkeys(foes.values()) if foe != first]:
        yield narrator.say("fight.joined", foes=short_list(others, "band"))


def _contact(narrator: Narrator, events: list[Event]) -> Iterator[str]:
    blows = [event for event in events if event.kind == "enemy-hurt"]
    # One blow that ends the matter is told once, as the outcome.
    if len(blows) > 1 or (blows and not any(event.kind == "enemy-defeated" for event in events)):
        key = "fight.contact" if blows[0].round <= _LONG else "fight.waited"
        yield narrator.say(key, ours=_attackers(blows[0].name), where=narrator.where_now(blows[0].at))
    if any(event.kind == "melee" for event in events) and len(blows) > 2:
        yield narrator.say("fight.melee")


def _outcome(narrator: Narrator, events: list[Event], foes: Mapping[int, str]) -> Iterator[str]:
    beaten = [event for event in events if event.kind == "enemy-defeated"]
    if not beaten:
        return
    last = next((event for event in reversed(beaten) if names.is_terror(event)), beaten[-1])
    foe = foes.get(last.who) or names.enemy_name(narrator.game, last)
    blows = [event for event in events if event.kind == "enemy-hurt" and event.who == last.who]
    if not blows:
        yield narrator.say("fight.faded", foe=foe)
        return
    key = "fight.slain" if names.is_terror(last) else "fight.won" if len(blows) > 1 else "fight.one-blow"
    yield narrator.say(key, foe=foe, ours=_attackers(blows[-1].name), where=narrator.where_now(last.at))
    if last.at in (BRIDGE, *adjacent(BRIDGE)) and len(blows) > 1:
        yield narrator.say("fight.close")


def _cost(narrator: Narrator, events: list[Event], foes: Mapping[int, str]) -> Iterator[str]:
    yield from incidents(narrator, (event for event in events if event.kind == "damage"), foes)
    losses = [event for event in events if event.kind == "loss"]
    revived = [event for event in events if event.kind == "revived"]
    if not losses:
        return
    fallen = the_fallen(narrator, losses)
    if len(revived) >= sum(event.amount for event in losses):
        yield narrator.say("fight.all-saved", fallen=fallen)
    else:
        yield narrator.say("fight.wounded" if revived else "fight.dead", fallen=fallen)
        yield from incidents(narrator, revived, foes)


def _closing_sentence(narrator: Narrator, events: list[Event]) -> Iterator[str]:
    kinds, last = {event.kind for event in events}, events[-1]
    if last.kind == "ending":
        if is_overrun(last.text):
            yield narrator.say("fight.overrun")
    elif last.kind != "combat-over":
        yield narrator.say("fight.unfinished")
    elif "enemy-defeated" in kinds and not kinds & (_COSTS | _OUTCOMES):
        is_swift = last.amount <= _SHORT and sum(event.kind == "enemy-hurt" for event in events) <= 1
        yield narrator.say("fight.swift" if is_swift else "fight.unhurt")
    elif last.amount > _LONG:
        yield narrator.say("fight.long", rounds=in_words(last.amount, "round"))


def _attackers(cause: str) -> str:
    """Whatever dealt a blow: "5 Marines and Robot" becomes "five Marines and the Robot"."""
    forces: Counter[str] = Counter()
    for part in re.split(", | and ", cause or "our people"):
        count, _, kind = part.partition(" ")
        if count.isdigit():
            forces[kind] += int(count)
        elif part:
            forces[the(part) if part[0].isupper() else part] += 0
    return listed(f"{number(count)} {kind}" if count else kind for kind, count in forces.most_common(3))
