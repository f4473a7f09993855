"""Prompts for a player who draws from a real deck and rolls real dice."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from umbra.engine.prompts import IllegalAnswer, Option, Prompt
from umbra.model.cards import DECK, JOKERS, Card, parse_card

FOR_ME = "for-me"
_COLOURS = ("black", "red")


def card_prompt(why: str, deck: Sequence[Card], out: Collection[Card], jokers: bool) -> Prompt:
    def reason(card: Card) -> str:
        if card in out:
            return "That card is already out in this draw"
        if card.is_joker and not jokers:
            return "Jokers count only when exploring, once the colony has reached depth 5. Draw again"
        return "That card is in the discard pile"

    legal = [Option(str(card), card.name) for card in deck]
    others = [
        Option(str(card), f"The {card.name}", reason=reason(card))
        for card in DECK + JOKERS
        if card not in deck
    ]
    options = [Option(FOR_ME, "Draw for me"), *legal, *others]
    return Prompt("card", f"Draw a card for {why}. What came up?", options)


def roll_prompt(why: str, sides: int) -> Prompt:
    faces = [Option(str(face), str(face)) for face in range(1, sides + 1)]
    return Prompt("roll", f"Roll 1D{sides} for {why}. What came up?", [Option(FOR_ME, "Roll for me"), *faces])


def as_option_id(prompt: Prompt, typed: str) -> str:
    """Turn what was typed at a card or roll prompt into an option's id. Other answers pass through."""
    if prompt.kind not in ("card", "roll"):
        return typed
    words = " ".join(typed.casefold().replace("\ufe0f", "").split())
    if words in (FOR_ME, "for me", prompt.options[0].label.casefold()):
        return FOR_ME
    if prompt.kind == "card":
        return str(_card(typed))
    return str(_roll(words, sides=len(prompt.options) - 1))


def _card(typed: str) -> Card:
    try:
        return parse_card(typed)
    except ValueError as error:
        raise IllegalAnswer(str(error)) from None


def _roll(words: str, sides: int) -> int:
    """A number; or, as the book allows, a card, its suit, or for 1D2 its colour."""
    faces = f"a number from 1 to {sides}"
    if re.fullmatch(r"[+-]?\d{1,9}", words):
        if not 1 <= int(words) <= sides:
            raise IllegalAnswer(f"1D{sides} cannot come up {int(words)}. Give {faces}.")
        return int(words)
    if sides not in (2, 4):
        raise IllegalAnswer(f"A card can stand for 1D2 or 1D4 only. Give {faces}.")
    if words in _COLOURS:
        if sides != 2:
            raise IllegalAnswer(f"A colour can stand for 1D2 only. Give the suit, or {faces}.")
        return _COLOURS.index(words) + 1
    for spelling in (words, f"ace of {words}"):
        with suppress(ValueError):
            card = parse_card(spelling)
            break
    else:
        raise IllegalAnswer(f"{words[:40]!r} is not a roll. Give {faces}, or a card like QC.")
    if card.is_joker:
        raise IllegalAnswer("A Joker cannot stand for a roll. Draw again.")
    return card.as_roll(sides)
