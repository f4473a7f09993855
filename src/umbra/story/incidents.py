"""Whatever breaks the routine, a sentence or so each."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from umbra.engine.entries import CATALOGUE, called
from umbra.english import listed, with_article
from umbra.model.events import Event
from umbra.story import names, routine
from umbra.story.grammar import common, in_words, number, retold, some, the
from umbra.story.voice import Voice

TERROR_FOUND = "find.terror"
# These do no more than send the player to another table, whose result speaks for itself.
_SIGNPOSTS = frozenset({"formation.surface-event", "remnant.surface-event"})
_MISHAPS = frozenset({"research.lab-accident", "research.loose-virus"})
_TOLD_TOGETHER = frozenset({"damage", "unit", "revived", "enemy-hurt", "blessed"})


def incidents(voice: Voice, events: Iterable[Event], foes: Mapping[int, str]) -> Iterator[str]:
    """Like events are told once, where the first of them came. `foes` names the enemies by id."""
    groups: dict[tuple[str, str], list[Event]] = {}
    for event in events:
        about = event.name if event.kind in ("loss", "fluid", "artefact") else event.entry
        groups.setdefault((event.kind, "" if event.kind in _TOLD_TOGETHER else about), []).append(event)
    for (kind, _), alike in groups.items():
        sentence = _TELLERS[kind](voice, alike) if kind in _TELLERS else _other(voice, alike[-1], foes)
        if sentence:
            yield sentence


def the_fallen(voice: Voice, losses: list[Event]) -> str:
    """The log names one unit of each loss: "Ada Osei, Rex-4 and three others"."""
    known = list(dict.fromkeys(names.unit_name(voice.game, e.who, e.entry) for e in losses if e.who))[:3]
    others = sum(max(event.amount, 1) for event in losses) - len(known)
    if not known:
        return in_words(others, "unit")
    return listed(known + [in_words(others, "other")] * (others > 0))


def _entry(voice: Voice, events: list[Event]) -> str:
    event = events[0]
    table, name = event.entry.partition(".")[0], event.name or called(event.entry)
    if event.entry in _SIGNPOSTS or table == "artefact":  # Its traits are told with the artefact.
        return ""
    if event.entry == TERROR_FOUND:
        traits = (
            trait.lower().replace(" ", "-") for trait in event.text.rpartition(": ")[2][:-1].split(", ")
        )
        signs = [voice.say(f"terror.{trait}") for trait in traits if voice.knows(f"terror.{trait}")]
        return " ".join([voice.say(TERROR_FOUND), *signs[:3]])
    if not voice.knows(event.entry):
        return voice.say(f"any.{table}" if voice.knows(f"any.{table}") else "any.entry", name=name)
    if len(events) > 2:
        return f"{voice.say(event.entry)} {voice.say('any.again', times=in_words(len(events), 'time'))}"
    if table == "research" and event.entry not in _MISHAPS:
        return f"{voice.say('any.research', name=name)} {voice.say(event.entry)}"
    return voice.say(event.entry)


def _landing(voice: Voice, events: list[Event]) -> str:
    planet = voice.say(events[0].entry) if voice.knows(events[0].entry) else ""
    return " ".join(filter(None, [voice.say("landing.down"), planet, voice.say("landing.staff")]))


def _artefact(voice: Voice, events: list[Event]) -> str:
    event, state = events[0], voice.game.table.state
    sentences = [voice.say("incident.artefact", name=the(event.name))]
    traits = next((artefact.traits for artefact in state.artefacts if artefact.id == event.who), [])
    sentences += [voice.say(trait) for trait in dict.fromkeys(traits) if voice.knows(trait)]
    if given := voice.game.record.journal.names.get(f"artefact:{event.who}"):
        sentences.append(voice.say("any.christened", name=given))
    return " ".join(sentences)


def _damage(voice: Voice, events: list[Event]) -> str:
    rooms = list(dict.fromkeys(routine.room(voice, event) for event in events))
    if len(events) > max(len(rooms), 4):
        return voice.say("incident.ruin", rooms=in_words(len(events), "room"), room=rooms[0])
    return voice.say("incident.damage", rooms=some(rooms, "room"))


def _loss(voice: Voice, events: list[Event]) -> str:
    cause = events[0].name
    key = f"loss.{cause}" if voice.knows(f"loss.{cause}") else "loss.any"
    return voice.say(key, fallen=the_fallen(voice, events), cause=cause)


def _hack(voice: Voice, events: list[Event]) -> str:
    event = events[-1]
    hacker = names.unit_name(voice.game, event.who, "unit.hacker") if event.who else "our Hacker"
    key = "hack.won" if event.amount else "hack.lost"
    return voice.say(key, hacker=hacker, device=common(called(event.entry)))


def _fluid(voice: Voice, events: list[Event]) -> str:
    fluid = events[0].name
    key = f"fluid.{fluid}" if voice.knows(f"fluid.{fluid}") else "fluid.liquid"
    return voice.say(key, spaces=in_words(sum(event.amount for event in events), "space"))


def _revived(voice: Voice, events: list[Event]) -> str:
    who = list(dict.fromkeys(names.unit_name(voice.game, event.who, event.entry) for event in events))
    return voice.say("incident.revived", names=some(who, "casualty"))


def _look(voice: Voice, events: list[Event]) -> str:
    entry = CATALOGUE.get(events[0].entry)
    return voice.say("incident.look", name=entry.name, text=entry.text) if entry else ""


def _other(voice: Voice, event: Event, foes: Mapping[int, str]) -> str:
    """A kind with no wording of its own falls back on the mechanical log's line."""
    key = "incident.cut-off" if event.kind == "takeover" and not event.amount else f"incident.{event.kind}"
    if voice.knows(particular := f"{key} {event.entry.partition('.')[2]}"):
        key = particular
    if not voice.knows(key):
        return "" if event.kind == "detail" else retold(event.text)  # A detail is mostly figures.
    return voice.say(
        key,
        foe=foes.get(event.who) or (names.enemy_name(voice.game, event) if event.name else "the enemy"),
        unit=names.unit_name(voice.game, event.who, "unit.marine"),
        thing=common(called(event.entry)),
        kind=with_article(called(event.entry)),
        what=retold(event.name),
        count=number(event.amount),
        turns=in_words(event.amount, "turn"),
    )


_TELLERS: dict[str, Callable[[Voice, list[Event]], str]] = {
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
    "unit": lambda voice, events: routine.newcomers(voice, events, "joined"),
    "explore": lambda voice, events: routine.dig(voice, events[0]),
    "ending": lambda voice, events: "",  # The closing page tells it.
}
