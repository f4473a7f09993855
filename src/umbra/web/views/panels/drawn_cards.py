"""The cards on show: those of the latest move that drew any, each with what it meant."""

from bisect import bisect_right
from dataclasses import dataclass, field

from umbra import Game
from umbra.engine.entries import CATALOGUE
from umbra.model.cards import Card
from umbra.model.events import Event
from umbra.web.http.templating import signed
from umbra.web.views.news import SUPPLIES

_TITLES = frozenset({"entry", "haul", "landing", "artefact"})
_RESULTS = frozenset({"roll", "nothing", "cancelled", "unit", "room", "damage", "loss", "hack"})


@dataclass
class DrawnCard:
    """A card drawn only for its number or suit has no title. A result that no card gave has no card."""

    turn: int
    card: str = ""
    why: str = ""
    entry: str = ""
    title: str = ""
    text: str = ""
    results: list[str] = field(default_factory=list)


def drawn_cards(game: Game) -> list[DrawnCard]:
    shown: list[DrawnCard] = []
    latest = None
    for event in _latest_draw(game):
        if event.kind == "card":
            shown.append(DrawnCard(event.turn, event.card, event.name))
        elif event.kind == "kept":
            shown = [drawn_card for drawn_card in shown if drawn_card.why != "exploration"]
            shown.append(DrawnCard(event.turn, event.card))
        elif event.kind == "redraw":
            shown = [drawn_card for drawn_card in shown if drawn_card.title or drawn_card.card != event.card]
        elif event.kind in _TITLES:
            latest = _explain(shown, event)
        elif latest and event.kind in SUPPLIES:
            latest.results.append(f"{signed(event.amount)}\N{NO-BREAK SPACE}{SUPPLIES[event.kind]}")
        elif latest and event.kind in _RESULTS:
            latest.results.append(event.text)
    return shown


def _latest_draw(game: Game) -> list[Event]:
    """The events between the two prompts on either side of the last card."""
    events = game.events
    kinds = _TITLES | {"card", "kept"}
    last = next((index for index in reversed(range(len(events))) if events[index].kind in kinds), None)
    if last is None:
        return []
    prompts = [0, *(moment.events for moment in game.record.past), len(events)]
    after = bisect_right(prompts, last)
    return [event for event in events[prompts[after - 1] : prompts[after]] if event.turn == events[last].turn]


def _explain(shown: list[DrawnCard], event: Event) -> DrawnCard:
    """Put a result beside the card that gave it: one of its rank, or else the card that was explored."""
    ranks = CATALOGUE[event.entry].card.split(",") if event.entry in CATALOGUE else []
    waiting = [drawn_card for drawn_card in shown if not drawn_card.title]
    givers = [each for each in waiting if each.card in ranks or Card(each.card).rank in ranks] or [
        each for each in waiting if not each.why
    ]
    if not givers:
        shown.append(DrawnCard(event.turn))
    drawn_card = (givers or shown)[-1]
    drawn_card.entry, drawn_card.title = event.entry, event.name
    drawn_card.text = event.text.removeprefix("Landed: ").removeprefix(event.name).lstrip(".: ")
    return drawn_card
