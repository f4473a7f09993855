"""Expeditions. They are numbered, and after the first their comings and goings are routine."""

from collections.abc import Iterator

from umbra.annals import Fact
from umbra.english import listed
from umbra.story.narrator import Narrator
from umbra.story.wording import in_words, ordinal

_COMINGS_AND_GOINGS = frozenset(
    {"expedition", "expedition-recalled", "expedition-damaged", "expedition-home"}
)


def is_routine(fact: Fact) -> bool:
    return fact.kind in _COMINGS_AND_GOINGS and (
        fact.previous is not None or fact.kind == "expedition-recalled"
    )


def numbered(narrator: Narrator, fact: Fact) -> str:
    """Such as "third"."""
    launches = reversed(narrator.annals.facts("expedition"))
    return ordinal(next((launch.ordinal for launch in launches if launch.event.who == fact.event.who), 1))


def summary(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    launched = {fact.event.who: fact for fact in facts if fact.kind == "expedition"}
    for home in (fact for fact in facts if fact.kind == "expedition-home"):
        key = "expeditions.round-trip" if launched.pop(home.event.who, None) else "incident.expedition-home"
        yield narrator.say(key, trip=numbered(narrator, home), turns=in_words(home.event.amount, "turn"))
    for launch in launched.values():
        yield narrator.say("incident.expedition", trip=ordinal(launch.ordinal))
    if found := [
        f"“{fact.what}”" for fact in facts if fact.kind == "entry" and fact.entry.startswith("discovery.")
    ]:
        yield narrator.say("expeditions.familiar", things=listed(dict.fromkeys(found)))
