"""A fact in one plain sentence, as a timeline lists it."""

import re

from umbra.annals.facts import Fact
from umbra.annals.names import mid_sentence, the
from umbra.english import capitalised, counted, listed, sentence, with_article

_MOST_NAMED = 5
_CAPTIONS = {
    "landing": "The ship landed, with {people} aboard.",
    "ship": "{the_thing} came down {where}.",
    "explore": "A crew opened new ground in {district}.",
    "entry": "On record {where}: {what}.",
    "haul": "{thing} in {district} yielded {amount} {supply}.",
    "room": "{room} was added in {district}.",
    "room-removed": "A room in {district} was stripped out.",
    "installed": "{what} was installed {where}.",
    "fitting": "Fitted {where}: {what}.",
    "repair": "Repairs were made {where}.",
    "drain": "The pumps ran {where}.",
    "link": "A door was opened {where}.",
    "wall": "A door was walled up {where}.",
    "damage": "{place} was damaged by {cause}.",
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
    "hack won": "{people} hacked {thing} in {district}.",
    "hack lost": "{people} failed to hack {thing} in {district}.",
    "artefact": "{artefact} was found in {district}.",
    "stolen": "{enemy} destroyed {artefact}.",
    "combat": "The alarm was raised {where}.",
    "enemy": "{enemy} was sighted {where}, at STR {amount}.",
    "enemy-defeated": "{enemy} was defeated {where}.",
    "kill": "{people} brought down {enemy} {where}.",
    "enemy-left": "{enemy} left undefeated.",
    "withdrawal": "{enemy} was left in possession {where}.",
    "takeover": "{enemy} took hold {where}.",
    "combat-over": "{fight} {outcome} {where}, after {rounds}.",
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


def caption(fact: Fact) -> str:
    """Everything is called what it was called at the time. It opens with a capital, or a player's name."""
    way = _CAPTIONS.get(_key(fact))
    text = way.format_map(_slots(fact)) if way else _logged(fact)
    text = sentence(re.sub(r" +(?=[ .,:])", "", text))
    given = [getattr(subject, "given", "") for subject in fact.subjects]
    given.append(fact.place.during(fact).given if fact.place else "")
    return text if text.startswith(tuple(filter(None, given))) else capitalised(text)


def _key(fact: Fact) -> str:
    if fact.kind == "hack":
        return "hack won" if fact.event.amount else "hack lost"
    if fact.kind == "enemy-defeated" and fact.people:
        return "kill"
    return "overrun" if fact.kind == "ending" and fact.enemy else fact.kind


def _logged(fact: Fact) -> str:
    """The mechanical log's own line, without its grid references."""
    text = re.sub(r" \(-?\d+, [^)]*\)", "", fact.event.text)
    return text.replace(fact.enemy.own_name, fact.enemy.name) if fact.enemy else text


def _slots(fact: Fact) -> dict[str, object]:
    place, fight = fact.place, fact.fight
    phase = place.during(fact) if place else None
    district = place.district.called if place else "the colony"
    is_itself = fact.kind in ("entry", "ship") and phase and phase.since == fact.index
    where = phase.called if phase and phase.entry and not is_itself else district if place else ""
    names = [person.name for person in fact.people] or ["A Hacker" if fact.kind == "hack" else "Somebody"]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [counted(len(names) - _MOST_NAMED + 1, "other")]
    room = with_article(fact.what) if fact.kind == "room" else ""
    return {
        "people": listed(names),
        "what": fact.event.name if fact.kind == "entry" and fact.event.name else fact.what,
        "thing": mid_sentence(fact.what) if fact.what else "",
        "the_thing": the(fact.what) if fact.what else "",
        "a_thing": with_article(fact.what) if fact.what else "",
        "room": f"{phase.given}, {room}," if phase and phase.given else room,
        "place": phase.called if phase else "",
        "where": where and f"in {where}",
        "district": district,
        "cause": fact.cause,
        "amount": fact.event.amount,
        "supply": fact.entry.partition(".")[2].capitalize(),
        "enemy": fact.enemy.called if fact.enemy else "the enemy",
        "artefact": fact.artefact.called if fact.artefact else "an artefact",
        "fight": fight.called if fight else "the fight",
        "outcome": _OUTCOMES[fight.outcome] if fight and fact.kind == "combat-over" else "ended",
        "rounds": counted(fact.event.amount, "round"),
    }
