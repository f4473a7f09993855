"""A fact in one plain sentence, as a timeline lists it."""

import re

from umbra.annals.facts import Fact, Subject
from umbra.annals.names import countable, mid_sentence, the
from umbra.english import capitalised, counted, listed, sentence, with_article

_MOST_NAMED = 5
# An enemy, a room or a name that the player typed may be plural, so no verb after one shows its number.
_CAPTIONS = {
    "landing": "The ship landed, with {people} aboard.",
    "ship": "{the_thing} came down {where}.",
    "explore": "A crew opened new ground {around}.",
    "entry": "On record {where}: {what}.",
    "haul": "{thing} {around} yielded {amount} {supply}.",
    "room": "The colony added {room} {around}.",
    "room-removed": "A room {around} was stripped out.",
    "installed": "The Hackers installed {what} {where}.",
    "fitting": "The colony fitted {a_thing} {where}.",
    "component": "The security system {where} gained a part: {what}.",
    "shield": "An artefact raised a shield {where}.",
    "repair": "Repairs were made {where}.",
    "drain": "The pumps ran {where}.",
    "link": "A door was opened {where}.",
    "wall": "A door was walled up {where}.",
    "damage": "{cause} damaged {place}.",
    "recruit": "{people} enlisted as {a_thing}.",
    "unit": "{people}, {a_thing}, joined the colony.",
    "program": "{people}, {a_thing}, began running.",
    "present": "{people} was on the roll.",
    "missing": "{people} was missing from the roll.",
    "promoted": "{people} rose to {what}.",
    "loss": "{people} fell to {cause} {where}.",
    "turned": "{people} turned against the colony, because of {cause}.",
    "revived": "{people} was brought back.",
    "restored": "{people} came back to the colony.",
    "hack won": "{people} hacked {thing} {around}.",
    "hack lost": "{people} failed to hack {thing} {around}.",
    "artefact": "The diggers found {artefact} {around}.",
    "stolen": "{enemy} destroyed {artefact}.",
    "combat": "The alarm was raised {where}.",
    "enemy": "The colony sighted {enemy} {where}, at STR {amount}.",
    "enemy-defeated": "{enemy} came to an end {where}.",
    "kill": "{people} brought down {enemy} {where}.",
    "enemy-left": "{enemy} left undefeated.",
    "withdrawal": "The colony pulled back, and left {enemy} {where}.",
    "takeover": "{enemy} took hold {where}.",
    "combat-over": "{fight} {outcome} {where}{after}.",
    "stronger": "{people} grew stronger.",
    "cancelled": "{what} came to nothing.",
    "decompression": "The air rushed out {where}.",
    "locked": "Spyware locked {place}.",
    "expedition": "An Expedition set out from {place}.",
    "collapse": "The floor gave way {where}.",
    "laser": "A laser cut down from orbit {around}.",
    "impact": "{the_thing} struck {around}.",
    "expedition-damaged": "The Expedition took damage.",
    "expedition-recalled": "The Expedition was called home.",
    "expedition-home": "The Expedition came home.",
    "expedition-lost": "The Expedition was destroyed, with all that it carried.",
    "fluid": "{fluid} filled {spaces} {around}.",
    "advert": "An advert popped up {where}.",
    "haunted": "Ghosts switched off the security {around}.",
    "threat": "A Digital Threat found the Cyberscape undefended, and won.",
    "breach": "The Mainframe was breached.",
    "offline": "The colony's Systems went offline.",
    "scrapped": "The Cyberscape was scrapped.",
    "online": "The new Cyberscape was ready.",
    "overrun": "{enemy} took the Bridge.",
}
_OUTCOMES = {
    "won": "was won",
    "lost": "was lost",
    "withdrew": "was broken off",
    "stalemate": "came to a stand-off",
    "takeover": "ended in a takeover",
    "escaped": "ended with the enemy gone",
    "unfinished": "went on",
}


def caption(fact: Fact, about: Subject | None = None) -> str:
    """Everything is called what it was called at the time. It opens with a capital, or a player's name.

    A long list of people is cut short, but keeps the one whom it is `about`, and those whom the player named.
    """
    way = _CAPTIONS.get(_key(fact))
    text = way.format_map(_slots(fact, about)) if way else _logged(fact)
    text = sentence(re.sub(r" +(?=[ .,:])", "", text))
    given = [getattr(subject, "given", "") for subject in fact.subjects]
    given.append(fact.place.during(fact).given if fact.place else "")
    return text if text.startswith(tuple(filter(None, given))) else capitalised(text)


def _key(fact: Fact) -> str:
    if fact.kind == "hack":
        return "hack won" if fact.event.amount else "hack lost"
    if fact.kind == "enemy-defeated" and fact.people:
        return "kill"
    if fact.kind == "fitting":
        return {"component": "component", "artefact": "shield"}.get(fact.entry.partition(".")[0], "fitting")
    return "overrun" if fact.kind == "ending" and fact.enemy else fact.kind


def _logged(fact: Fact) -> str:
    """The mechanical log's own line, without its grid references."""
    text = re.sub(r" \(-?\d+, [^)]*\)", "", fact.event.text)
    return text.replace(fact.enemy.own_name, fact.enemy.name) if fact.enemy else text


def _where(fact: Fact) -> str:
    """The room or the find, unless that is the very thing that is told of."""
    phase = fact.place.during(fact) if fact.place else None
    if not (phase and phase.entry):
        return _around(fact)
    told = (fact.enemy.called if fact.enemy else fact.cause).lower()
    is_itself = phase.since == fact.index or told == phase.called.lower()
    return _around(fact) if is_itself else f"{phase.preposition} {phase.called}"


def _around(fact: Fact) -> str:
    """The district."""
    if not (place := fact.place):
        return ""
    is_surface = place.at.row <= 0 and not place.district.is_digital
    return f"{'on' if is_surface else 'in'} {place.district.called}"


def _slots(fact: Fact, about: Subject | None) -> dict[str, object]:
    place, fight = fact.place, fact.fight
    phase = place.during(fact) if place else None
    people = sorted(fact.people, key=lambda person: (person is not about, not person.given))
    names = [person.name for person in people] or ["A Hacker" if fact.kind == "hack" else "Somebody"]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [counted(len(names) - _MOST_NAMED + 1, "other")]
    room = with_article(countable(fact.what)) if fact.kind == "room" else ""
    return {
        "people": listed(names),
        "what": fact.event.name if fact.kind in ("entry", "cancelled") and fact.event.name else fact.what,
        "thing": mid_sentence(fact.what) if fact.what else "",
        "the_thing": the(fact.what) if fact.what else "",
        "a_thing": with_article(fact.what) if fact.what else "",
        "room": f"{phase.given}, {room}," if phase and phase.given else room,
        "place": phase.called if phase else "",
        "where": _where(fact),
        "around": _around(fact),
        "cause": fact.cause,
        "amount": fact.event.amount,
        "fluid": fact.event.name,
        "spaces": counted(fact.event.amount, "space"),
        "supply": fact.entry.partition(".")[2].capitalize(),
        "enemy": fact.enemy.called if fact.enemy else "the enemy",
        "artefact": fact.artefact.called if fact.artefact else "an artefact",
        "fight": fight.called if fight else "the fight",
        "outcome": _OUTCOMES[fight.outcome] if fight and fact.kind == "combat-over" else "ended",
        "after": f", after {counted(fact.event.amount, 'round')}" if fact.event.amount else "",
    }
