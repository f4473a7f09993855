"""Sentences for the events that are not routine."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from umbra.engine.entries import CATALOGUE, called
from umbra.english import listed, with_article
from umbra.model.events import Event
from umbra.story import names, routine
from umbra.story.narrator import Narrator
from umbra.story.wording import in_words, mid_sentence, number, retold, short_list, the

TERROR_FOUND = "find.terror"
# These do no more than send the player to another table, whose result speaks for itself.
_TABLE_REDIRECTS = frozenset({"formation.surface-event", "remnant.surface-event"})
_RESEARCH_FAILURES = frozenset({"research.lab-accident", "research.loose-virus"})
_TOLD_TOGETHER = frozenset({"damage", "unit", "revived", "enemy-hurt", "blessed"})


def incidents(narrator: Narrator, events: Iterable[Event], foes: Mapping[int, str]) -> Iterator[str]:
    """Like events are told once, where the first of them came. `foes` names the enemies by id."""
    groups: dict[tuple[str, str], list[Event]] = {}
    for event in events:
        about = event.name if event.kind in ("loss", "fluid", "artefact") else event.entry
        groups.setdefault((event.kind, "" if event.kind in _TOLD_TOGETHER else about), []).append(event)
    for (kind, _), alike in groups.items():
        sentence = (
            _SENTENCE_MAKERS[kind](narrator, alike)
            if kind in _SENTENCE_MAKERS
            else _other(narrator, alike[-1], foes)
        )
        if sentence:
            yield sentence


def the_fallen(narrator: Narrator, losses: list[Event]) -> str:
    """The log names one unit of each loss: "Ada Osei, Rex-4 and three others"."""
    known = list(dict.fromkeys(names.unit_name(narrator.game, e.who, e.entry) for e in losses if e.who))[:3]
    others = sum(max(event.amount, 1) for event in losses) - len(known)
    if not known:
        return in_words(others, "unit")
    return listed(known + [in_words(others, "other")] * (others > 0))


def _entry(narrator: Narrator, events: list[Event]) -> str:
    event = events[0]
    table, name = event.entry.partition(".")[0], event.name or called(event.entry)
    if event.entry in _TABLE_REDIRECTS or table == "artefact":  # Its traits are told with the artefact.
        return ""
    if event.entry == TERROR_FOUND:
        traits = (
            trait.lower().replace(" ", "-") for trait in event.text.rpartition(": ")[2][:-1].split(", ")
        )
        signs = [narrator.say(f"terror.{trait}") for trait in traits if narrator.knows(f"terror.{trait}")]
        return " ".join([narrator.say(TERROR_FOUND), *signs[:3]])
    if not narrator.knows(event.entry):
        return narrator.say(f"any.{table}" if narrator.knows(f"any.{table}") else "any.entry", name=name)
    if len(events) > 2:
        return f"{narrator.say(event.entry)} {narrator.say('any.again', times=in_words(len(events), 'time'))}"
    if table == "research" and event.entry not in _RESEARCH_FAILURES:
        return f"{narrator.say('any.research', name=name)} {narrator.say(event.entry)}"
    return narrator.say(event.entry)


def _landing(narrator: Narrator, events: list[Event]) -> str:
    planet = narrator.say(events[0].entry) if narrator.knows(events[0].entry) else ""
    return " ".join(filter(None, [narrator.say("landing.down"), planet, narrator.say("landing.staff")]))


def _artefact(narrator: Narrator, events: list[Event]) -> str:
    event, state = events[0], narrator.game.table.state
    sentences = [narrator.say("incident.artefact", name=the(event.name))]
    traits = next((artefact.traits for artefact in state.artefacts if artefact.id == event.who), [])
    sentences += [narrator.say(trait) for trait in dict.fromkeys(traits) if narrator.knows(trait)]
    if given := narrator.game.record.journal.names.get(f"artefact:{event.who}"):
        sentences.append(narrator.say("any.christened", name=given))
    return " ".join(sentences)


def _damage(narrator: Narrator, events: list[Event]) -> str:
    rooms = list(dict.fromkeys(routine.room(narrator, event) for event in events))
    if len(events) > max(len(rooms), 4):
        return narrator.say("incident.ruin", rooms=in_words(len(events), "room"), room=rooms[0])
    return narrator.say("incident.damage", rooms=short_list(rooms, "room"))


def _loss(narrator: Narrator, events: list[Event]) -> str:
    cause = events[0].name
    key = f"loss.{cause}" if narrator.knows(f"loss.{cause}") else "loss.any"
    return narrator.say(key, fallen=the_fallen(narrator, events), cause=cause)


def _hack(narrator: Narrator, events: list[Event]) -> str:
    event = events[-1]
    hacker = names.unit_name(narrator.game, event.who, "unit.hacker") if event.who else "our Hacker"
    key = "hack.won" if event.amount else "hack.lost"
    return narrator.say(key, hacker=hacker, device=mid_sentence(called(event.entry)))


def _fluid(narrator: Narrator, events: list[Event]) -> str:
    fluid = events[0].name
    key = f"fluid.{fluid}" if narrator.knows(f"fluid.{fluid}") else "fluid.liquid"
    return narrator.say(key, spaces=in_words(sum(event.amount for event in events), "space"))


def _revived(narrator: Narrator, events: list[Event]) -> str:
    who = list(dict.fromkeys(names.unit_name(narrator.game, event.who, event.entry) for event in events))
    return narrator.say("incident.revived", names=short_list(who, "casualty"))


def _look(narrator: Narrator, events: list[Event]) -> str:
    entry = CATALOGUE.get(events[0].entry)
    return narrator.say("incident.look", name=entry.name, text=entry.text) if entry else ""


def _other(narrator: Narrator, event: Event, foes: Mapping[int, str]) -> str:
    """A kind with no wording of its own falls back on the mechanical log's line."""
    key = "incident.cut-off" if event.kind == "takeover" and not event.amount else f"incident.{event.kind}"
    if narrator.knows(particular := f"{key} {event.entry.partition('.')[2]}"):
        key = particular
    if not narrator.knows(key):
        return "" if event.kind == "detail" else retold(event.text)  # A detail is mostly figures.
    return narrator.say(
        key,
        foe=foes.get(event.who) or (names.enemy_name(narrator.game, event) if event.name else "the enemy"),
        unit=names.unit_name(narrator.game, event.who, "unit.marine"),
        thing=mid_sentence(called(event.entry)),
        kind=with_article(called(event.entry)),
        what=retold(event.name),
        count=number(event.amount),
        turns=in_words(event.amount, "turn"),
    )


_SENTENCE_MAKERS: dict[str, Callable[[Narrator, list[Event]], str]] = {
    "entry": _entry,
    "layer": _entry,
    "terraformer": _entry,
    "challenge": _entry,
    "look": _look,
    "landing": _landing,
    "artefact": _artefact,
    "damage": _damage,
    "loss": _loss,
    "hack": _hack,
    "fluid": _fluid,
    "revived": _revived,
    "unit": lambda narrator, events: routine.newcomers(narrator, events, "joined"),
    "explore": lambda narrator, events: routine.dig(narrator, events[0]),
    "ending": lambda narrator, events: "",  # The closing page tells it.
}
