"""A combat as a short account: who came, where it was fought, what it cost and how it ended."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from umbra.english import listed
from umbra.model.events import Event
from umbra.model.spots import BRIDGE, adjacent
from umbra.story import names
from umbra.story.closing import is_overrun
from umbra.story.grammar import in_words, number, some, the
from umbra.story.incidents import incidents, the_fallen
from umbra.story.routine import is_routine
from umbra.story.voice import Voice

_MOST_ASIDES = 3
_SHORT, _LONG = 2, 12  # rounds
_FRAME = frozenset({"combat", "combat-over", "enemy", "enemy-hurt", "melee", "ending", "enemy-defeated"})
_COSTS = frozenset({"loss", "revived", "damage"})
_OUTCOMES = frozenset({"withdrawal", "stalemate", "takeover", "enemy-left"})


def account(voice: Voice, events: list[Event]) -> str:
    """`events` run from the start of a combat to its end, or to now."""
    met = {event.who: event for event in events if event.kind == "enemy"}
    foes = {who: names.enemy_name(voice.game, event) for who, event in met.items()}
    told = _FRAME | _COSTS | _OUTCOMES
    asides = [event for event in events if event.kind not in told and not is_routine(event)]
    # A card drawn in mid-fight matters more than a trait at work, so it is never the one left out.
    kinds = list(dict.fromkeys(event.kind for event in asides if event.kind not in ("entry", "detail")))[
        :_MOST_ASIDES
    ]
    voice.is_digital = names.is_digital(voice.game, events[0].at)
    voice.scene = None
    sentences = [
        *_opening(voice, list(met.values()), foes),
        *_contact(voice, events),
        *incidents(voice, (event for event in asides if event.kind in ("entry", *kinds)), foes),
        *_outcome(voice, events, foes),
        *incidents(voice, (event for event in events if event.kind in _OUTCOMES), foes),
        *_cost(voice, events, foes),
        *_last_word(voice, events),
    ]
    voice.is_digital = False
    return " ".join(sentences)


def _opening(voice: Voice, met: list[Event], foes: Mapping[int, str]) -> Iterator[str]:
    if not met:
        yield voice.say("fight.alarm")
        return
    first = foes[met[0].who]
    strength = sum(event.amount for event in met if foes[event.who] == first)
    if names.is_terror(met[0]):
        yield voice.say("fight.terror", foe=first, strength=strength)
    else:
        yield voice.say("fight.opens", foe=first, strength=strength, where=voice.where(met[0].at))
    if others := [foe for foe in dict.fromkeys(foes.values()) if foe != first]:
        yield voice.say("fight.joined", foes=some(others, "band"))


def _contact(voice: Voice, events: list[Event]) -> Iterator[str]:
    blows = [event for event in events if event.kind == "enemy-hurt"]
    # One blow that ends the matter is told once, as the outcome.
    if len(blows) > 1 or (blows and not any(event.kind == "enemy-defeated" for event in events)):
        key = "fight.contact" if blows[0].round <= _LONG else "fight.waited"
        yield voice.say(key, ours=_ours(blows[0].name), where=voice.where_now(blows[0].at))
    if any(event.kind == "melee" for event in events) and len(blows) > 2:
        yield voice.say("fight.melee")


def _outcome(voice: Voice, events: list[Event], foes: Mapping[int, str]) -> Iterator[str]:
    beaten = [event for event in events if event.kind == "enemy-defeated"]
    if not beaten:
        return
    last = next((event for event in reversed(beaten) if names.is_terror(event)), beaten[-1])
    foe = foes.get(last.who) or names.enemy_name(voice.game, last)
    blows = [event for event in events if event.kind == "enemy-hurt" and event.who == last.who]
    if not blows:
        yield voice.say("fight.faded", foe=foe)
        return
    key = "fight.slain" if names.is_terror(last) else "fight.won" if len(blows) > 1 else "fight.one-blow"
    yield voice.say(key, foe=foe, ours=_ours(blows[-1].name), where=voice.where_now(last.at))
    if last.at in (BRIDGE, *adjacent(BRIDGE)) and len(blows) > 1:
        yield voice.say("fight.close")


def _cost(voice: Voice, events: list[Event], foes: Mapping[int, str]) -> Iterator[str]:
    yield from incidents(voice, (event for event in events if event.kind == "damage"), foes)
    losses = [event for event in events if event.kind == "loss"]
    revived = [event for event in events if event.kind == "revived"]
    if not losses:
        return
    fallen = the_fallen(voice, losses)
    if len(revived) >= sum(event.amount for event in losses):
        yield voice.say("fight.all-saved", fallen=fallen)
    else:
        yield voice.say("fight.wounded" if revived else "fight.dead", fallen=fallen)
        yield from incidents(voice, revived, foes)


def _last_word(voice: Voice, events: list[Event]) -> Iterator[str]:
    kinds, last = {event.kind for event in events}, events[-1]
    if last.kind == "ending":
        if is_overrun(last.text):
            yield voice.say("fight.overrun")
    elif last.kind != "combat-over":
        yield voice.say("fight.unfinished")
    elif "enemy-defeated" in kinds and not kinds & (_COSTS | _OUTCOMES):
        is_swift = last.amount <= _SHORT and sum(event.kind == "enemy-hurt" for event in events) <= 1
        yield voice.say("fight.swift" if is_swift else "fight.unhurt")
    elif last.amount > _LONG:
        yield voice.say("fight.long", rounds=in_words(last.amount, "round"))


def _ours(cause: str) -> str:
    """Whatever dealt a blow: "5 Marines and Robot" becomes "five Marines and the Robot"."""
    forces: Counter[str] = Counter()
    for part in re.split(", | and ", cause or "our people"):
        count, _, kind = part.partition(" ")
        if count.isdigit():
            forces[kind] += int(count)
        elif part:
            forces[the(part) if part[0].isupper() else part] += 0
    return listed(f"{number(count)} {kind}" if count else kind for kind, count in forces.most_common(3))
