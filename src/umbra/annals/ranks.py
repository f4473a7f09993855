"""Ranks, which are earned in fights and hacks, and change nothing in play."""

from umbra.annals.subjects import Person

# Each with the merit that it takes.
_SOLDIERS = {"Corporal": 6, "Sergeant": 14, "Lieutenant": 28, "Captain": 50, "Major": 90}
_HACKERS = {"Specialist": 5, "Chief": 12}
_OTHERS = {"Veteran": 10}


def merit(person: Person) -> int:
    """1 for a fight, and 2 for a kill or a successful hack. A Terror counts as four kills."""
    kills = sum(4 if enemy.is_terror else 1 for enemy in person.kills)
    hacks = sum(fact.event.amount for fact in person.facts("hack"))
    return len(person.facts("combat-over")) + 2 * (kills + hacks)


def earned_rank(person: Person) -> str:
    if person.nature == "program":
        return ""
    ladder = _HACKERS if person.entry == "unit.hacker" else _SOLDIERS if person.nature == "human" else _OTHERS
    earned = merit(person)
    return next((rank for rank, needed in reversed(ladder.items()) if earned >= needed), "")
