"""Sentences for what the cards bring. Each thing is introduced once, and after that referred back to."""

from collections.abc import Iterator
from itertools import islice

from umbra.annals import Fact
from umbra.annals.names import mid_sentence, vessel
from umbra.english import listed, with_article
from umbra.story import careers
from umbra.story.mentions import marked
from umbra.story.narrator import Narrator
from umbra.story.wording import ordinal, when

TERROR_FOUND = "find.terror"
# These do no more than send the player to another table, whose result speaks for itself.
REDIRECTS = frozenset({"formation.surface-event", "remnant.surface-event", "formation.anomaly"})
_RESEARCH_FAILURES = frozenset({"research.lab-accident", "research.loose-virus"})
_IN_THE_ROCK = ("formation", "remnant", "anomaly")
_MOST_SIGNS = 3


def entry(narrator: Narrator, fact: Fact, *, void: bool = False, where: str = "") -> Iterator[str]:
    """`void` says that it came to nothing. With `where`, the dig that led to it is told here too."""
    table, name = fact.entry.partition(".")[0], fact.event.name or fact.what
    if table == "artefact":  # Its traits are told with the artefact.
        return
    if fact.entry in REDIRECTS:
        yield "" if void else narrator.say_afresh(fact.entry)
    elif void:
        key = f"void.{fact.entry}"
        yield narrator.say(key if narrator.knows(key) else "void.any", name=name)
    elif fact.entry == TERROR_FOUND:
        yield narrator.say_afresh(TERROR_FOUND) or narrator.say("again.terror", nth=ordinal(fact.ordinal))
    elif _is_wreck(fact):
        yield narrator.say("find.wreckage")
    elif fact.previous is None:
        yield from _introduction(narrator, fact, table, name)
    else:
        yield from _return(narrator, fact, fact.previous, name, where)


def is_familiar(narrator: Narrator, fact: Fact) -> bool:
    """True for a find, a ship or a Discovery that has come up so often that there are no new words for it."""
    if fact.kind != "entry" or fact.entry in REDIRECTS or _is_wreck(fact):
        return False
    is_common = fact.entry.startswith((*_IN_THE_ROCK, "ship.", "discovery."))
    return is_common and fact.ordinal > max(narrator.ways(fact.entry), 1)


def _is_wreck(fact: Fact) -> bool:
    return fact.entry == "formation.breach" and fact.at is not None and fact.at.on_surface


def thing(narrator: Narrator, fact: Fact) -> str:
    """A find as a noun that can be counted: "egg chamber", "nest of Worms"."""
    if fact.entry.startswith("ship."):
        return vessel(fact.what)
    return narrator.noun(fact.entry) or mid_sentence(fact.what).removeprefix("the ")


def _introduction(narrator: Narrator, fact: Fact, table: str, name: str) -> Iterator[str]:
    if not narrator.knows(fact.entry):
        yield narrator.say(f"any.{table}" if narrator.knows(f"any.{table}") else "any.entry", name=name)
        return
    if table == "research" and fact.entry not in _RESEARCH_FAILURES:
        yield narrator.say("any.research", name=name)
    yield narrator.say(fact.entry)


def _return(narrator: Narrator, fact: Fact, previous: Fact, name: str, where: str) -> Iterator[str]:
    table, noun = fact.entry.partition(".")[0], thing(narrator, fact)
    colour = "" if where or table in ("research", "anomaly") else narrator.say_afresh(fact.entry)
    if table in _IN_THE_ROCK:
        key = "again.dug" if where else "again.find" if colour else "again.sudden"
    else:
        key = next(filter(narrator.knows, (f"again.{fact.entry}", f"again.{table}", "again.any")))
    yield colour
    if previous.turn == fact.turn and not where:
        key = "" if colour else "again.at-once"
    yield narrator.say(
        key,
        nth=ordinal(fact.ordinal),
        name=name,
        thing=marked(fact.place, noun) if fact.place and table in _IN_THE_ROCK else noun,
        then=when(previous.turn),
        last=marked(previous.place.district) if previous.place else "the rock",
        where=where,
    )
    yield _last_time(narrator, previous) if previous.turn < fact.turn else ""


def _last_time(narrator: Narrator, previous: Fact) -> str:
    """Whom it cost, the last time that it came up."""
    dead = [who for who in careers.lost_for_good(narrator.annals.sequel(previous)) if who.nature != "program"]
    if not dead:
        return ""
    return narrator.say("again.cost", name=marked(careers.best_known(dead, previous)))


def in_passing(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    """Familiar finds and ships that did no harm."""
    for key, tables in (("passed", _IN_THE_ROCK), ("visited", ("ship.",))):
        things = []
        for fact in {fact.entry: fact for fact in facts if fact.entry.startswith(tables)}.values():
            noun = thing(narrator, fact)
            things.append(f"our {ordinal(fact.ordinal)} {marked(fact.place, noun) if fact.place else noun}")
        if things:
            yield narrator.say(f"again.{key}", things=listed(things))


def terror_signs(narrator: Narrator, fact: Fact) -> Iterator[str]:
    """What its traits look like; or, for a trait that is known, which Terror had it before."""
    terror = fact.enemies[0]
    signs = list(islice(filter(None, map(narrator.say_afresh, terror.traits)), _MOST_SIGNS))
    yield from signs
    earlier = (it for it in reversed(narrator.annals.enemies.values()) if it.is_terror and it.id < terror.id)
    for other in earlier if len(signs) < _MOST_SIGNS else ():
        if shared := [trait for trait in terror.traits if trait in other.traits]:
            yield narrator.say("again.trait", foe=marked(other), trait=narrator.catalogue.called(shared[0]))
            return


def artefact(narrator: Narrator, fact: Fact) -> Iterator[str]:
    found = fact.artefact
    assert found
    yield narrator.say(
        "artefact-found.any", form=narrator.noun(found.form) or with_article(found.form.lower())
    )
    for trait in found.traits:
        name = narrator.catalogue.called(trait)
        holders = (it for it in narrator.annals.artefacts.values() if it.id < found.id and trait in it.traits)
        if other := next(holders, None):
            yield narrator.say("artefact-found.shared", trait=name, other=marked(other))
        else:
            yield narrator.say(trait) or narrator.say("artefact-found.trait", trait=name)
    yield narrator.say("artefact-found.named", name=marked(found))


def look(narrator: Narrator, fact: Fact) -> str:
    """A species is described once. After that, it is recognised, now and then."""
    if fact.previous is None:
        kind = narrator.catalogue.get(fact.entry)
        return narrator.say("incident.look", name=kind.name, text=kind.text) if kind else ""
    if fact.previous.turn == fact.turn or not fact.entry.startswith("species."):
        return ""
    return narrator.say("again.species", name=fact.what, then=when(fact.previous.turn))
