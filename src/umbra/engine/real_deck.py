"""Prompts for a player who draws from a real deck and rolls real dice."""

from collections.abc import Collection, Sequence

from umbra.engine.prompts import IllegalAnswer, Option, Prompt
from umbra.model.cards import DECK, JOKERS, Card, parse_card

FOR_ME = "for-me"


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
    return Prompt(
        "card", f"Draw a card for {why}. What came up?", [Option(FOR_ME, "Draw for me"), *legal], others
    )


def roll_prompt(why: str, sides: int) -> Prompt:
    faces = [Option(str(face), str(face)) for face in range(1, sides + 1)]
    return Prompt("roll", f"Roll 1D{sides} for {why}. What came up?", [Option(FOR_ME, "Roll for me"), *faces])


def as_option_id(prompt: Prompt, typed: str) -> str:
    """Turn what was typed at a card or roll prompt into an option's id. Other answers pass through."""
    if prompt.kind not in ("card", "roll") or typed == FOR_ME:
        return typed
    if prompt.kind == "roll" and typed.strip().isdecimal():
        return typed.strip()
    try:
        card = parse_card(typed)
    except ValueError as error:
        raise IllegalAnswer(str(error)) from None
    if prompt.kind == "card":
        return str(card)
    sides = len(prompt.options) - 1
    if card.is_joker:
        raise IllegalAnswer("A Joker cannot stand for a roll. Draw again.")
    if sides not in (2, 4):
        raise IllegalAnswer(f"A card can stand for 1D2 or 1D4 only. Give a number from 1 to {sides}.")
    return str(card.as_roll(sides))
