"""The odds of an exploration, from the deck and the settings. They never look at the next card."""

from collections.abc import Callable
from fractions import Fraction
from math import comb

from umbra.engine.table import Table
from umbra.model.cards import BLACK_JOKER, DECK, JOKERS, RED_JOKER, Card
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.exploration.explore import is_joker_due, jokers_are_in, why_redrawn


def red_first(card: Card) -> float:
    """A cautious player's liking for a card: the Red Joker, then supplies by value, then the rest."""
    return 100 if card == RED_JOKER else card.value if card.is_red else 0


def card_odds(table: Table, spot: Spot, liking: Callable[[Card], float] = red_first) -> dict[Card, Fraction]:
    """The exact chance of each card that exploring `spot` now could resolve. They add up to 1.

    With a Scanner the player is taken to keep the card of the higher `liking`, if not the Black Joker.
    """
    if is_joker_due(table, spot):
        return {RED_JOKER: Fraction(1)}
    if forced := hooks.FORCED_AMONG.ask(table):
        return dict.fromkeys(forced, Fraction(1, len(forced)))
    if scanned := table.state.scanned.get(spot):
        return {Card(scanned): Fraction(1)}
    return draw_odds(table, spot, liking)


def draw_odds(table: Table, spot: Spot, liking: Callable[[Card], float] = red_first) -> dict[Card, Fraction]:
    """As `card_odds`, for an exploration whose card comes from the deck."""
    jokers, draws = jokers_are_in(table), hooks.EXPLORATION_DRAWS.total(table, 1)
    counting = [card for card in (DECK + JOKERS if jokers else DECK) if not why_redrawn(table, card, spot)]
    deck = frozenset(table.deck(jokers=jokers))
    pool, certain = [card for card in counting if card in deck], []
    if len(pool) < draws:  # The last of the deck is drawn, and then the discard pile is shuffled back.
        pool, certain, draws = [card for card in counting if card not in deck], pool, draws - len(pool)
    hand = pool + certain
    if draws + len(certain) > 1:
        hand.sort(key=lambda card: (card != BLACK_JOKER, card == BLACK_JOKER or -liking(card)))
    # A card is kept when it is drawn and none before it in this order is.
    odds, hands, left = {}, comb(len(pool), draws), len(pool)
    for card in hand:
        if card in certain:
            odds[card] = Fraction(comb(left, draws), hands)
            break
        left -= 1
        odds[card] = Fraction(comb(left, draws - 1), hands)
    return {card: chance for card, chance in odds.items() if chance}
