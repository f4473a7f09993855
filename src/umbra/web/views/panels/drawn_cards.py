"""The cards on show: those of the latest move that drew any, each with what it meant."""

from bisect import bisect_right
from dataclasses import dataclass, field

from umbra import Game
from umbra.content.core.expeditions import EXPEDITION_CARD
from umbra.content.core.rooms import MOTOR_POOL
from umbra.engine.entries import Catalogue
from umbra.model.cards import Card
from umbra.model.events import Event
from umbra.web.http.templating import signed
from umbra.web.views.news import SUPPLIES

_TITLES = frozenset({"entry", "haul", "landing", "artefact"})
_RESULTS = frozenset({"roll", "chose", "nothing", "cancelled", "unit", "room", "damage", "loss", "hack"})
_UNRELATED = frozenset({"turn", "combat", "round", "rule-one"})  # What follows is not the card's doing.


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
    is_void: bool = False  # It must be drawn again.


def drawn_cards(game: Game) -> list[DrawnCard]:
    events, since = _latest_draw(game)
    shown = _explained(game.table.catalogue, events)
    if any(event.kind == "combat-over" for event in since):
        # A find outlasts its fight. A Threat would be taken for the cause of whatever follows.
        return [each for each in shown if each.title and not each.entry.startswith("threat.")]
    return shown


def _explained(catalogue: Catalogue, events: list[Event]) -> list[DrawnCard]:
    shown: list[DrawnCard] = []
    latest = None  # The card that results are put beside.
    for event in events:
        if event.kind == "card":
            shown = [drawn_card for drawn_card in shown if not drawn_card.is_void]
            shown.append(DrawnCard(event.turn, event.card, event.name))
            latest = latest or shown[-1]
            if event.name == EXPEDITION_CARD:
                latest = shown[-1]
                latest.entry, latest.title = MOTOR_POOL.id, "Expedition"
        elif event.kind == "kept":
            shown = [drawn_card for drawn_card in shown if drawn_card.why != "exploration"]
            shown.append(DrawnCard(event.turn, event.card))
        elif event.kind == "redraw" and shown:
            # It stays until the next card comes, which with a real deck is the player's to draw.
            shown[-1].title, shown[-1].text, shown[-1].is_void = "Draw again", event.text, True
        elif event.kind in _TITLES:
            latest = _explain(catalogue, shown, event)
        elif event.kind in _UNRELATED:
            latest = None
        elif latest and event.kind in SUPPLIES:
            latest.results.append(f"{signed(event.amount)}\N{NO-BREAK SPACE}{SUPPLIES[event.kind]}")
        elif latest and (event.kind in _RESULTS or event.kind.startswith("expedition-")):
            latest.results.append(event.text)
    return shown


def _latest_draw(game: Game) -> tuple[list[Event], list[Event]]:
    """The events between the two prompts on either side of the last card, and those since."""
    events = game.events
    kinds = _TITLES | {"card", "kept"}
    last = next((index for index in reversed(range(len(events))) if events[index].kind in kinds), None)
    if last is None:
        return [], []
    prompts = [0, *(moment.events for moment in game.record.past), len(events)]
    after = bisect_right(prompts, last)
    start, end = prompts[after - 1], prompts[after]
    # Of the turn before, only an Expedition is news: it draws as its turn ends.
    while start < last and events[start].turn < events[last].turn:
        if (events[start].name, events[start].turn) == (EXPEDITION_CARD, events[last].turn - 1):
            break
        start += 1
    return events[start:end], events[end:]


def _explain(catalogue: Catalogue, shown: list[DrawnCard], event: Event) -> DrawnCard:
    """Put a result beside the card that gave it: one of its rank, or else the card that was explored."""
    ranks = catalogue[event.entry].card.split(",") if event.entry in catalogue else []
    waiting = [drawn_card for drawn_card in shown if not drawn_card.title]
    givers = [each for each in waiting if each.card in ranks or Card(each.card).rank in ranks] or [
        each for each in waiting if not each.why
    ]
    if not givers:
        shown.append(DrawnCard(event.turn))
    # Cards that are drawn together give their results in the order drawn.
    drawn_card = next((each for each in givers if each.why == givers[-1].why), shown[-1])
    drawn_card.entry, drawn_card.title = event.entry, event.name
    drawn_card.text = event.text.removeprefix("Landed: ").removeprefix(event.name).lstrip(".: ")
    return drawn_card
