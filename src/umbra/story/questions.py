"""Writing prompts: a question for the player, at a turning point."""

from typing import NamedTuple

from umbra.annals import Fact
from umbra.story import careers
from umbra.story.mentions import plain
from umbra.story.narrator import Narrator

_SENIOR = frozenset({"Sergeant", "Lieutenant", "Captain", "Major", "Chief"})
_TURNS_APART = 5  # A lesser turning point gets a question only if it is the first in such a span.


class _TurningPoint(NamedTuple):
    weight: int  # From 2 up, it is always asked about.
    key: str
    fact: Fact
    name: str = ""


def question(narrator: Narrator, facts: list[Fact]) -> str:
    """About the chief turning point among one turn's facts, if there is one."""
    point = max(filter(None, map(_turning_point, facts)), key=lambda it: it.weight, default=None)
    if point is None:
        return ""
    fact = point.fact
    if not narrator.is_new("question", fact.turn // _TURNS_APART) and point.weight < 2:
        return ""
    narrator.begin_chapter()  # So that the place is given in full.
    text = narrator.say_afresh(
        f"question.{point.key}",
        name=point.name,
        foe=fact.enemy.called if fact.enemy else "the enemy",
        cause=fact.cause,
        artefact=fact.artefact.called if fact.artefact else "",
        what=fact.what,
        where=narrator.where(fact),
    )
    return plain(text)


def _turning_point(fact: Fact) -> _TurningPoint | None:
    if fact.kind == "loss":
        return _death(fact)
    name = fact.people[0].name if fact.people else ""
    is_terror = fact.enemy is not None and fact.enemy.is_terror
    is_kill = fact.kind == "enemy-defeated"
    candidates = (
        (5, "overrun" if fact.enemy else "end", fact.kind == "ending" and fact.event.name == "fallen"),
        (5, "gambit", fact.kind == "entry" and fact.entry == "find.gambit"),
        (4, "slayer" if name else "terror", is_kill and is_terror),
        (3, "artefact", fact.kind == "artefact"),
        (2, "landing", fact.kind == "landing"),
        (2, "turned", fact.kind == "turned" and name),
        (2, "takeover", fact.kind == "takeover" and fact.event.amount),
        (1, "promoted", fact.kind == "promoted" and fact.what in _SENIOR),
        (1, "saved", fact.kind == "revived" and fact.people[0].nature == "human" and not fact.previous),
        (1, "first-fight", is_kill and name and fact.fight and fact.fight.key == "fight:1"),
        (1, "layer", fact.kind == "layer"),
    )
    return next((_TurningPoint(weight, key, fact, name) for weight, key, holds in candidates if holds), None)


def _death(loss: Fact) -> _TurningPoint | None:
    dead = [person for person in careers.lost_for_good([loss]) if person.nature != "program"]
    if not dead or (loss.fight and not loss.fight.is_over):
        return None
    person = careers.best_known(dead, loss)
    is_felt = person.given or person.rank_before(loss.index) or loss.previous is None
    return _TurningPoint(
        3 if is_felt else 1, "death" if person.nature == "human" else "loss", loss, person.name
    )
