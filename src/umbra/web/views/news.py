"""What has just happened: what to animate, and the words to show and read aloud."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from umbra import Game, story
from umbra.content.cyberspace import scape
from umbra.engine.prompts import Prompt
from umbra.english import sentence
from umbra.model.cards import Card
from umbra.model.events import Event
from umbra.model.spots import Spot
from umbra.web.http.templating import signed

_MOST_ANIMATIONS = 24
_MOST_SPOKEN = 8
_LOG_LINES = 8
SUPPLIES = {"resources": "Resources", "funding": "Funding"}
_FIGURES = {"enemy-hurt": -1, "troop-hurt": -1, "haul": 1}
_VERDICTS = frozenset(
    {"enemy-defeated", "enemy-left", "withdrawal", "takeover", "stalemate", "turned"}
    | {"test", "breach", "offline", "scrapped"}
)
_MINOR = frozenset({"turn", "round", "card", "kept", "explore", "haul", "move", "combat", "redraw"})


class Animation(Struct):
    kind: str
    text: str
    at: tuple[int, int] | None = None
    to: tuple[int, int] | None = None


def animations(fresh: Sequence[Event], site: str) -> list[Animation]:
    def place(spot: Spot | None) -> tuple[int, int] | None:
        return (spot.x, spot.row) if spot else None

    found = []
    for event in fresh:
        if event.kind in SUPPLIES:
            found.append(Animation(event.kind, f"{signed(event.amount)} {event.name}"))
        elif event.at and event.at.site == site and event.kind in ("shot", "melee", *_FIGURES):
            figure = signed(_FIGURES[event.kind] * event.amount) if event.kind in _FIGURES else ""
            found.append(Animation(event.kind, figure, place(event.at), place(event.to)))
    return found[-_MOST_ANIMATIONS:]


def spoken(fresh: Sequence[Event], prompt: Prompt | None) -> str:
    cards = [f"Drew the {Card(event.card).name}." for event in fresh if event.kind == "card"][:_MOST_SPOKEN]
    lines = [event.text for event in fresh if event.kind not in ("card", "move")][-_MOST_SPOKEN:]
    return " ".join([*cards, *lines, prompt.text if prompt else ""])


def latest_lines(game: Game) -> list[Event]:
    """The log's newest lines, newest first, without the minor ones."""
    recent = reversed(game.events[-200:])
    news = (event for event in recent if event.text and event.kind not in _MINOR)
    lines = [event for event in news if event.kind not in SUPPLIES or event.amount > 0][:_LOG_LINES]
    return [replace(event, text=sentence(event.name)) if event.kind == "entry" else event for event in lines]


def aftermath(game: Game) -> list[str]:
    """How the latest fight came out, until the next exploration."""
    combat = game.table.state.combat
    if combat and (combat.skirmish or combat.round > 1):
        return []
    events = _latest_fight(game.events, skip=combat is not None)
    is_digital = bool(events and events[0].at and events[0].at.site == scape.SITE)
    if not events or (combat and not is_digital):
        return []
    verdicts = Counter(event.text for event in events if event.kind in _VERDICTS)
    lines = [text if times == 1 else f"{text[:-1]} (×{times})." for text, times in verdicts.items()]
    if combat:  # A Digital Threat leads straight into the colony's own fight, which needs the room.
        return ["First, in the Cyberscape:", *lines]
    is_undone = any(event.kind == "test" for event in events)
    return lines if is_undone else [*lines, *_toll(game, events)]


def _latest_fight(events: list[Event], skip: bool) -> list[Event]:
    """From its first event to its last, and nothing since. `skip` passes over the one in progress."""
    end = 0
    for index in reversed(range(len(events))):
        kind = events[index].kind
        if kind == "combat-over" and not end:
            end = index
        elif kind == "combat" and skip:
            skip = False
        elif kind == "combat" or (kind == "explore" and not end):
            return events[index:end]
    return []


def _toll(game: Game, events: list[Event]) -> Iterator[str]:
    with story.annals_so_far(game) as annals:
        fight = next(reversed(annals.fights.values()))
        dead = Counter(person.nature == "program" for person in fight.dead)
        revived = sum(fact.people[0].nature != "program" for fact in fight.facts("revived"))
    yield f"Units lost: {dead[False]}{f', and {revived} brought back' if revived else ''}."
    if dead[True] and not any(event.kind == "scrapped" for event in events):  # That takes them all.
        yield f"Programs lost: {dead[True]}."
    damaged = {event.at: event.entry for event in events if event.kind == "damage"}
    systems = sum(entry.startswith("system.") for entry in damaged.values())
    if systems:
        yield f"Systems damaged: {systems}."
    if len(damaged) > systems or not systems:
        yield f"Rooms damaged: {len(damaged) - systems}."
