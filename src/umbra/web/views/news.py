"""What has just happened: the cards on show, the effects to animate, and the words to read aloud."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from umbra import Game
from umbra.engine.entries import CATALOGUE
from umbra.engine.prompts import Prompt
from umbra.model.events import Event
from umbra.model.spots import Spot
from umbra.web.templating import signed

_MOST_EFFECTS = 24
_MOST_SPOKEN = 8
_LOG_LINES = 8
_SUPPLIES = {"resources": "Resources", "funding": "Funding"}
_FIGURES = {"enemy-hurt": -1, "troop-hurt": -1, "haul": 1}
_MINOR = frozenset({"turn", "round", "card", "kept", "explore", "haul", "move", "combat"})


class Effect(Struct):
    kind: str
    text: str
    at: tuple[int, int] | None = None
    to: tuple[int, int] | None = None


@dataclass
class Reveal:
    """A card, and what came of it."""

    card: str = ""
    why: str = ""
    entry: str = ""
    title: str = ""
    text: str = ""
    results: list[str] = field(default_factory=list)


def effects(fresh: Sequence[Event], site: str) -> list[Effect]:
    def place(spot: Spot | None) -> tuple[int, int] | None:
        return (spot.x, spot.row) if spot else None

    found = []
    for event in fresh:
        if event.kind in _SUPPLIES:
            found.append(Effect(event.kind, f"{signed(event.amount)} {event.name}"))
        elif event.at and event.at.site == site and event.kind in ("shot", "melee", *_FIGURES):
            figure = signed(_FIGURES[event.kind] * event.amount) if event.kind in _FIGURES else ""
            found.append(Effect(event.kind, figure, place(event.at), place(event.to)))
    return found[-_MOST_EFFECTS:]


def spoken(fresh: Sequence[Event], prompt: Prompt | None) -> str:
    lines = [event.text for event in fresh if event.kind not in ("card", "move")][-_MOST_SPOKEN:]
    return " ".join([*lines, prompt.text if prompt else ""])


def latest_lines(game: Game) -> list[Event]:
    """The log's newest lines, newest first, without the small change."""
    recent = reversed(game.events[-200:])
    return [event for event in recent if event.text and event.kind not in _MINOR][:_LOG_LINES]


def reveals(game: Game) -> list[Reveal]:
    """The cards of the latest move that drew any, each with what it meant."""
    shown: list[Reveal] = []
    for event in _latest_draw(game):
        _add(shown, event)
    meaningful = [reveal for reveal in shown if reveal.title or reveal.results]
    return meaningful or shown


def _latest_draw(game: Game) -> list[Event]:
    events = game.events
    kinds = ("card", "kept", "entry", "landing")
    last = next((index for index in reversed(range(len(events))) if events[index].kind in kinds), None)
    if last is None:
        return []
    prompts = [0, *(moment.events for moment in game.record.past), len(events)]
    after = bisect_right(prompts, last)
    return [event for event in events[prompts[after - 1] : prompts[after]] if event.turn == events[last].turn]


def _add(shown: list[Reveal], event: Event) -> None:
    if event.kind in ("card", "kept"):
        shown[:] = [reveal for reveal in shown if event.kind == "card" or reveal.why != "exploration"]
        shown.append(Reveal(event.card, event.name))
    elif event.kind in ("entry", "haul", "landing"):
        if not shown or shown[-1].title:
            shown.append(Reveal())
        reveal = shown[-1]
        reveal.entry, reveal.title = event.entry, event.name or CATALOGUE[event.entry].name
        reveal.text = event.text.partition(f"{reveal.title}. ")[2] or event.text
    elif shown and event.kind in _SUPPLIES:
        shown[-1].results.append(f"{signed(event.amount)} {_SUPPLIES[event.kind]}")
    elif shown and event.kind in _OUTCOMES:
        shown[-1].results.append(event.text)


_OUTCOMES = frozenset({"roll", "nothing", "cancelled", "artefact", "unit", "room", "damage", "loss", "hack"})
