"""What has just happened: what to animate, and the words to show and read aloud."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from umbra import Game
from umbra.engine.prompts import Prompt
from umbra.model.cards import Card
from umbra.model.events import Event
from umbra.model.spots import Spot
from umbra.web.http.templating import signed

_MOST_ANIMATIONS = 24
_MOST_SPOKEN = 8
_LOG_LINES = 8
SUPPLIES = {"resources": "Resources", "funding": "Funding"}
_FIGURES = {"enemy-hurt": -1, "troop-hurt": -1, "haul": 1}
_VERDICTS = frozenset({"enemy-defeated", "enemy-left", "withdrawal", "takeover", "stalemate", "revived"})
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
    return [event for event in news if event.kind not in SUPPLIES or event.amount > 0][:_LOG_LINES]


def aftermath(game: Game) -> list[str]:
    """How the latest fight came out, until the next exploration."""
    since = list(takewhile(lambda event: event.kind not in ("combat", "explore"), reversed(game.events)))[
        ::-1
    ]
    if game.table.state.combat or not any(event.kind == "combat-over" for event in since):
        return []
    counts: Counter[str] = Counter()
    for event in since:
        counts[event.kind] += event.amount if event.kind == "loss" else 1
    verdicts = dict.fromkeys(event.text for event in since if event.kind in _VERDICTS)
    return [*verdicts, f"Units lost: {counts['loss']}. Rooms damaged: {counts['damage']}."]
