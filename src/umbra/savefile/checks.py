"""What a well-typed save can still get wrong."""

from collections.abc import Iterable
from itertools import chain, pairwise

from msgspec import DecodeError, Struct

from umbra.engine import agenda
from umbra.engine.entries import Catalogue, complete_catalogue
from umbra.model.cards import DECK, JOKERS
from umbra.model.spots import Spot
from umbra.model.state import State
from umbra.savefile import journal, limits, references
from umbra.savefile.errors import BadSave, damaged
from umbra.savefile.record import Moment, Record

_CARDS = frozenset(DECK + JOKERS)
# A seed may be any size. Ink has checks of its own, and there is a lot of it.
_EXEMPT = ("seed", "strokes", "packs")
_ROLLS = frozenset(map(str, range(1, 101)))


def check_history(record: Record) -> None:
    now = record.now
    if (now.events, now.answers) != (len(record.events), len(record.answers)):
        raise damaged("its log is not as long as its latest move says")
    for earlier, later in pairwise([*record.past, now]):
        if not (0 <= earlier.events <= later.events and 0 <= earlier.answers <= later.answers):
            raise damaged("its history is out of order")


def check_log_and_journal(record: Record, catalogue: Catalogue) -> None:
    try:
        limits.check_name(record.journal.name)
    except ValueError as error:
        raise BadSave(f"This save is too large. {error}") from None
    _check_sizes(record.journal)
    for fault in journal.faults(record.journal):
        raise damaged(fault)
    answers = chain(record.answers, *(undone.answers for undone in record.future))
    _check_sizes(max(answers, key=len, default=""))
    for event in chain(record.events, *(undone.events for undone in record.future)):
        if event.entry and event.entry not in catalogue:
            raise damaged(f"its log names {event.entry!r}, which this release does not know")
        if event.card:
            _check_cards([event.card])
        _check_sizes(max(event.kind, event.text, event.name, key=len))
        for spot in filter(None, (event.at, event.to, *event.spots)):
            _check_sizes(spot)


def check_moment(moment: Moment) -> State:
    """The state of a whole moment. Raises BadSave if it is no possible colony."""
    try:
        state = moment.state()
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(f"a snapshot cannot be read ({error})") from None
    if len(state.spaces) > limits.SPACES:
        raise BadSave(f"This save is too large: its map has more than {limits.SPACES:,} spaces.")
    try:
        complete_catalogue(state.settings.packs)
    except ValueError as error:
        raise damaged(f"one of its packs cannot be used. {error}".removesuffix(".")) from None
    _check_sizes((state, moment.turn, moment.tape))
    _check_chance(moment, state)
    _check_agenda(state)
    for fault in references.faults(state):
        raise damaged(fault)
    return state


def _check_sizes(value: object) -> None:
    """Every text, number and spot within a value, so that a new field is covered without being listed."""
    waiting = [value]
    while waiting:
        match waiting.pop():
            case str(text) if len(text) > limits.TEXT:
                raise BadSave(f"This save is too large: it holds a text of over {limits.TEXT:,} characters.")
            case int(number) | float(number) if not abs(number) <= limits.NUMBER:
                raise damaged(f"it holds the number {number}, which is out of range")
            case Spot(site, x, row):
                if max(abs(x), abs(row)) > limits.REACH or len(site) > limits.TEXT:
                    raise BadSave(f"This save is too large: its map reaches past {limits.REACH:,} spaces.")
            case list(items) | tuple(items):
                waiting += items
            case dict(mapping):
                waiting += (*mapping, *mapping.values())
            case Struct() as struct:
                waiting += (getattr(struct, name) for name in struct.__struct_fields__ if name not in _EXEMPT)


def _check_cards(cards: Iterable[str]) -> None:
    for card in cards:
        if card not in _CARDS:
            raise damaged(f"{card!r} is not a card")


def _check_chance(moment: Moment, state: State) -> None:
    taped: dict[str, list[str]] = {"card": [], "roll": [], "answer": []}
    for item in moment.tape:
        if item.kind not in taped:
            raise damaged(f"{item.kind!r} is not a draw, a roll or an answer")
        taped[item.kind].append(item.value)
    _check_cards([*taped["card"], *state.chance.cards, *state.discards, *state.scanned.values()])
    for roll in (*taped["roll"], *map(str, state.chance.dice)):
        if roll not in _ROLLS:
            raise damaged(f"{roll!r} is not a roll")


def _check_agenda(state: State) -> None:
    for step in state.agenda:
        try:
            _, arguments = agenda.unpack(step)
        except KeyError:
            raise damaged(f"it waits on the step {step.id!r}, which this release does not know") from None
        except (DecodeError, UnicodeError, RecursionError) as error:
            raise damaged(f"the step {step.id} has the wrong arguments ({error})") from None
        _check_sizes(arguments)
