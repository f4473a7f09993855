"""What a set of trials adds up to: the chance of a fight and of a fall, and what would bring them."""

from collections.abc import Iterable
from typing import NamedTuple

from umbra.engine.table import Table
from umbra.model.events import Event
from umbra.model.spots import BRIDGE, Spot

_HAZARDS = ("decompression", "fluid", "damage")  # The worst first.
_ROOMS_TO_A_UNIT = 2  # In weighing harm.


class Attacker(NamedTuple):
    name: str
    strength: int  # With all those of its name.
    route: list[Spot]  # From where it appeared to where it ended.


class TrialResult(NamedTuple):
    """How one trial went."""

    weight: float  # The share of all that could happen that it stands for.
    card: str  # The exploration card, if there was one.
    cause: str  # The last entry to be revealed before any fight.
    source: str  # What the first draw or roll was for.
    fought: bool
    fell: bool
    ending: str
    units_lost: int
    lost_before_the_fight: int
    rooms_damaged: int
    attacker: Attacker | None
    hazard: Event | None

    @property
    def harm(self) -> float:
        return self.units_lost + self.rooms_damaged / _ROOMS_TO_A_UNIT

    @property
    def strikes(self) -> Spot | None:
        return self.attacker.route[0] if self.attacker else self.hazard.at if self.hazard else None


class Threat(NamedTuple):
    """One cause, whichever cards lead to it."""

    cause: str
    cards: list[str]
    chance: float  # That it comes.
    fall: float  # That it comes, and ends the colony.
    units_lost: float  # On average, if it comes.
    harm: float  # In units, times its chance.
    example: TrialResult  # A middling one among its worst.


class Danger(NamedTuple):
    fight: float
    fall: float
    threats: list[Threat]  # The greatest first.
    trials: int
    is_rough: bool = False  # A fuller forecast is to be had.


def result_of(weight: float, table: Table, events: list[Event], units: Iterable[int]) -> TrialResult:
    """`units` are those that the colony had at the start."""
    state = table.state
    began = next((index for index, event in enumerate(events) if event.kind == "combat"), len(events))
    causes = [event.entry for event in events[:began] if event.kind == "entry"]
    hazards = [event for event in events[:began] if event.kind in _HAZARDS and event.at]
    enemy = attacker(table, events[began:])
    return TrialResult(
        weight,
        card=next((event.card for event in events if event.kind == "kept"), ""),
        cause=causes[-1] if causes else "",
        source=next((event.name for event in events[:began] if event.kind in ("card", "roll")), ""),
        fought=began < len(events),
        fell=state.outcome == "fallen",
        ending=state.ending,
        units_lost=sum(unit not in state.units for unit in units),
        lost_before_the_fight=sum(event.amount for event in events[:began] if event.kind == "loss"),
        rooms_damaged=sum(event.kind == "damage" for event in events),
        attacker=enemy,
        hazard=min(hazards, key=lambda event: _HAZARDS.index(event.kind), default=None),
    )


def attacker(table: Table, events: list[Event]) -> Attacker | None:
    """Of the enemies in those events, the one on the Bridge, or else the strongest."""
    met = {event.who: event for event in events if event.kind == "enemy"}
    conquerors = [enemy.id for enemy in table.state.enemies if BRIDGE in enemy.spots]
    worst = max(met.values(), key=lambda event: (event.who in conquerors, event.amount), default=None)
    if worst is None or worst.at is None:
        return None
    steps = [event.to for event in events if event.kind == "move" and event.who == worst.who and event.to]
    strength = sum(event.amount for event in met.values() if event.name == worst.name)
    return Attacker(worst.name, strength, [worst.at, *steps])


def summed(results: list[TrialResult]) -> Danger:
    by_cause: dict[str, list[TrialResult]] = {}
    for each in results:
        if each.fell or each.fought or each.harm:
            by_cause.setdefault(each.cause or (each.attacker.name if each.attacker else ""), []).append(each)
    return Danger(
        fight=sum(each.weight for each in results if each.fought),
        fall=sum(each.weight for each in results if each.fell),
        threats=sorted(map(_threat, by_cause.values()), key=severity, reverse=True),
        trials=len(results),
    )


def severity(threat: Threat) -> tuple[float, float, int]:
    enemy = threat.example.attacker
    return round(threat.fall, 9), round(threat.harm, 9), enemy.strength if enemy else 0


def _threat(results: list[TrialResult]) -> Threat:
    chance, falls = sum(each.weight for each in results), [each for each in results if each.fell]
    worst = sorted(
        falls or results, key=lambda each: (each.attacker.strength if each.attacker else 0, each.harm)
    )
    return Threat(
        results[0].cause,
        cards=[card for card in dict.fromkeys(each.card for each in results) if card],
        chance=chance,
        fall=sum(each.weight for each in falls),
        units_lost=sum(each.weight * each.units_lost for each in results) / chance,
        harm=sum(each.weight * each.harm for each in results),
        example=worst[len(worst) // 2],
    )
