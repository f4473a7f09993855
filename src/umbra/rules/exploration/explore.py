"""Exploring a space, and drawing for what is in it."""

from functools import lru_cache, partial
from itertools import filterfalse

from umbra.engine.choices import Offer, Order, choose
from umbra.engine.prompts import Option
from umbra.engine.table import Table, derived
from umbra.english import sentence
from umbra.model.cards import BLACK_JOKER, CLUBS, HEARTS, RED_JOKER, SPADES, Card
from umbra.model.spaces import Space
from umbra.model.spots import Spot, adjacent, direction
from umbra.rules import hooks
from umbra.rules.colony.artefacts import find_artefact
from umbra.rules.colony.supplies import gain_by_suit
from umbra.rules.exploration.charts import FORMATIONS, REMNANTS, discover, place_find
from umbra.rules.exploration.terrors import find_terror
from umbra.rules.kinds import Footing, Row
from umbra.rules.map.connection import footholds, within_touch
from umbra.rules.map.decompression import link_warning, open_link, vents
from umbra.rules.map.terrain import deepest, describe, dig, is_unexplored

JOKER_DEPTH = 5
REMNANT_DEPTH = 2

SEAM = Row(
    id="find.resources",
    name="Crystal seam",
    text="A heart pays its value, plus the depth, in Resources.",
    footing=Footing(spent=True),
    printed=False,
)
CACHE = Row(
    id="find.funding",
    name="Valuables",
    text="A diamond pays its value, plus the depth, in Funding.",
    footing=Footing(spent=True),
    printed=False,
)


@derived
def frontier(table: Table) -> dict[Spot, list[Spot]]:
    """Each space that can be explored, and where it can be dug from: sideways first, and safely first."""
    held, found = footholds(table), {}
    for spot in sorted(filterfalse(held.__contains__, within_touch(table)), key=_listing_order):
        if is_unexplored(table, spot):
            found[spot] = origins = list(filter(held.__contains__, adjacent(spot)))
            if len(origins) > 1 and spot.row < 2:
                origins.sort(key=partial(vents, table, spot))
    return found


@lru_cache(maxsize=20_000)
def _listing_order(spot: Spot) -> tuple[str, bool, int, int, int]:
    site, x, row = spot
    return site, row == 0, row, abs(x), x


def exploration_orders(table: Table) -> list[Offer]:
    """The best way into each space, and then the other ways."""
    ways = frontier(table).items()
    best: list[Offer] = [partial(_dig_order, spot, origins[0], True) for spot, origins in ways]
    return best + [
        partial(_dig_order, spot, origin, False)
        for spot, origins in ways
        for origin in origins[1:]
        if not spot.row == origin.row == 0
    ]


def _dig_order(spot: Spot, origin: Spot, is_best: bool, table: Table) -> Order:
    order_id, label = f"explore:{spot.code}", describe(table, spot)
    if not is_best:
        side = direction(spot, origin)
        order_id, label = f"dig:{spot.code}:{side}", f"{label}, from {side}"
    warning = link_warning(table, origin, spot) if spot.row < 2 else ""
    option = Option(order_id, label, at=spot, source=origin, warning=warning)
    return Order(option, partial(explore_space, table, spot, origin))


def explore_space(table: Table, spot: Spot, origin: Spot) -> None:
    table.tell("explore", f"Exploring {describe(table, spot)}.", at=spot, to=origin)
    card = _card_for(table, spot)
    table.state.deep_digs = 0 if card == RED_JOKER else table.state.deep_digs + is_deep(spot)
    table.tell("kept", f"The card is the {card.name}.", at=spot, card=card)
    hooks.CARD_KEPT.fire(table, card, spot)
    if card.is_red and not card.is_joker:
        if not table.settings.slow_pace:
            place_find(table, _break_through(table, spot, origin), SEAM if card.suit == HEARTS else CACHE)
        _haul(table, card, spot)
    else:
        resolve_card(table, card, _break_through(table, spot, origin))
    hooks.EXPLORED.fire(table, spot)


def is_deep(spot: Spot) -> bool:
    return spot.depth >= JOKER_DEPTH


def jokers_are_in(table: Table) -> bool:
    return deepest(table) >= JOKER_DEPTH


def digs_to_joker(table: Table) -> int | None:
    """The most deep explorations that the next Red Joker can take, counting its own. None with no bound."""
    bound = table.settings.joker_by
    return max(bound - table.state.deep_digs, 1) if bound else None


def is_joker_due(table: Table, spot: Spot) -> bool:
    return is_deep(spot) and digs_to_joker(table) == 1


def _card_for(table: Table, spot: Spot) -> Card:
    scanned = table.state.scanned.pop(spot, "")
    if is_joker_due(table, spot):
        text = "The Red Joker is due, so no card is drawn."
        table.tell("card", text, card=RED_JOKER, name="exploration")
        return RED_JOKER
    return hooks.FORCED_CARD.ask(table, spot) or Card(scanned) or _draw_and_keep(table, spot)


def _break_through(table: Table, spot: Spot, origin: Spot) -> Space:
    space = dig(table, spot)
    open_link(table, origin, spot)
    return space


def resolve_card(table: Table, card: Card, space: Space) -> None:
    if card == RED_JOKER:
        find_artefact(table, space)
    elif card == BLACK_JOKER:
        find_terror(table, space)
    else:
        discover(table, (FORMATIONS if card.suit == CLUBS else REMNANTS).row(table, card), space)


def worth(table: Table, card: Card, spot: Spot) -> int:
    return hooks.HAUL.total(table, card.value + spot.depth, card)


def _haul(table: Table, card: Card, spot: Spot) -> None:
    find, amount = SEAM if card.suit == HEARTS else CACHE, worth(table, card, spot)
    adjusted = "".join(
        f", then {table.catalogue.name_of(entry)}" for entry, _ in hooks.HAUL.changes(table, card)
    )
    text = f"{card.value} for the card and {spot.depth} for the depth{adjusted}."
    table.tell("haul", text, entry=find.id, at=spot, amount=amount, card=card, name=find.name)
    gain_by_suit(table, find.name, card, amount, spot)


def exploration_card(table: Table, spot: Spot, out: list[Card]) -> Card:
    """Draw until a card comes that counts in that space. Every card drawn is added to `out`."""
    jokers = jokers_are_in(table)
    while True:
        card = table.draw("exploration", out=out, exploring=True, jokers=jokers)
        out.append(card)
        if not (reason := why_redrawn(table, card, spot)):
            return card
        table.tell("redraw", f"{reason}, so another card is drawn.", card=card)


def why_redrawn(table: Table, card: Card, spot: Spot) -> str:
    """Empty if the card counts in that space."""
    if table.state.turn <= table.settings.grace_turns and not card.is_red:
        return "Black cards do not count in the grace turns"
    if card.is_joker:
        shallow = table.settings.deep_jokers and not is_deep(spot)
        return f"Jokers do not count above depth {JOKER_DEPTH}" if shallow else ""
    too_shallow = card.suit == SPADES and spot.depth < REMNANT_DEPTH
    return f"Spades do not count above depth {REMNANT_DEPTH}" if too_shallow else ""


def _draw_and_keep(table: Table, spot: Spot) -> Card:
    out: list[Card] = []
    cards = [exploration_card(table, spot, out) for _ in range(hooks.EXPLORATION_DRAWS.total(table, 1))]
    if BLACK_JOKER in cards:
        return BLACK_JOKER
    if len(cards) == 1:
        return cards[0]
    return choose(
        table, "keep", "Which card do you keep?", cards, partial(_card_option, table, spot), at=spot
    )


def _card_option(table: Table, spot: Spot, card: Card) -> Option:
    if card.is_joker:
        return Option(f"keep:{card}", card.name, note="An artefact")
    if card.is_red:
        find, supply = (SEAM, "Resources") if card.suit == HEARTS else (CACHE, "Funding")
        return Option(f"keep:{card}", card.name, find.id, note=f"+{worth(table, card, spot)} {supply}")
    row = (FORMATIONS if card.suit == CLUBS else REMNANTS).row(table, card)
    text = "On this world it leaves only an empty cavern." if hooks.IGNORED.ask(table, row) else row.text
    return Option(f"keep:{card}", card.name, row.id, note=f"{sentence(row.name)} {text}")
