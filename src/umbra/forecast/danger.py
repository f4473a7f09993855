"""The danger of the next dig, and the threats that hang over a colony."""

from collections.abc import Iterator
from functools import partial
from hashlib import blake2b
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from umbra.bots.commander import cards
from umbra.content.core.terraformers import countdowns
from umbra.engine.agenda import pack
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.forecast import trials
from umbra.forecast.threats import Danger, Threat, TrialResult, summed
from umbra.forecast.work import Jobs, Work
from umbra.game import Game
from umbra.model.cards import BLACK_JOKER, Card
from umbra.model.spots import BRIDGE, Spot
from umbra.model.state import State
from umbra.rules import turn
from umbra.rules.exploration.explore import exploration_orders
from umbra.rules.exploration.odds import card_odds
from umbra.savefile.record import decode_state, encode_state

TRIALS_A_CARD = 26  # At most: two for each rank of a follow-up table.
ROUGH_TERRORS = 4
TRIALS_A_TURNS_END = 104  # Four times that, since a die may come before the table.
TURNS_AHEAD = 4  # For a Terraformer's clock.
_EXPLORE, _ORDERS = pack(turn.explore), pack(turn.give_orders)


class Situation(NamedTuple):
    """A colony between fights, as its player knows it: without the seed, or any stacked card."""

    snapshot: bytes

    @classmethod
    def of(cls, game: Game) -> "Situation | None":
        """None unless the player is choosing a dig, or giving orders."""
        if not is_calm(game):
            return None
        return cls(encode_state(trials.unseeded(game.record.now.state())))

    @property
    def key(self) -> str:
        return blake2b(self.snapshot, digest_size=12).hexdigest()

    def state(self) -> State:
        return decode_state(self.snapshot)


class Due(NamedTuple):
    """A threat that needs no dig."""

    turn: int  # It comes as this turn ends.
    threat: Threat


class Outlook(NamedTuple):
    dig: Option | None  # The likeliest next one.
    danger: Danger  # That dig's.
    due: list[Due]


def is_calm(game: Game) -> bool:
    prompt, table = game.prompt, game.table
    if prompt is None or table.state.combat:
        return False
    return prompt.kind == "explore" or table.playing == _ORDERS.id


def before_the_dig(situation: Situation) -> Work[Situation]:
    """Where the next dig would be chosen, if the turn's end brought nothing."""
    state = situation.state()
    if state.agenda[0] == _EXPLORE:
        return situation
    table = Table(state)
    state.agenda = [pack(turn.begin_turn)]
    table.decide = partial(trials.usual_answer, table)
    while state.agenda[0] != _EXPLORE:
        table.play()
        yield
        if not state.agenda:  # The game has ended.
            return situation
    return Situation(encode_state(state))


def digs(table: Table) -> Iterator[Option]:
    for offer in exploration_orders(table):
        if order := offer(table) if callable(offer) else offer:
            yield order.option


def latest_dig(game: Game) -> Spot:
    return next((event.at for event in reversed(game.events) if event.kind == "explore"), None) or BRIDGE


def likeliest_dig(table: Table, latest: Spot) -> Option | None:
    """On from the latest dig, underground if that may be."""

    def remoteness(option: Option) -> tuple[int, ...]:
        assert option.at
        site, x, row = option.at
        gap = abs(x - latest.x) + abs(row - latest.row)
        return bool(option.warning), site != latest.site, row < 1, gap, row != latest.row, -row

    return min(digs(table), key=remoteness, default=None)


def outlook(situation: Situation, latest: Spot, jobs: Jobs, *, rough: bool = False) -> Work[Outlook]:
    """The dig's trials are kept in `jobs`, so those made during the orders serve again after End turn."""
    before = yield from before_the_dig(situation)
    dig = likeliest_dig(Table(before.state()), latest)
    danger = (yield from of_dig(before, dig, jobs, rough=rough)) if dig else summed([])
    return Outlook(dig, danger, (yield from jobs.shared(situation.key, partial(of_turn_ends, situation))))


def of_dig(situation: Situation, dig: Option, jobs: Jobs, *, rough: bool = False) -> Work[Danger]:
    """From the choice of that space until the player can next give orders.

    Terrors take most of the time, so a `rough` forecast tries only a few. The full one repeats nothing else.
    """
    odds = _worth_trying(kept_card_odds(Table(situation.state()), dig))
    terror = {BLACK_JOKER: odds.pop(BLACK_JOKER)} if BLACK_JOKER in odds else {}
    results: list[TrialResult] = []
    for part, budget in ((odds, TRIALS_A_CARD), (terror, ROUGH_TERRORS if rough else TRIALS_A_CARD)):
        key = situation.key, dig.id, tuple(part), budget
        results += yield from jobs.shared(key, partial(_try_cards, situation, dig, part, budget))
    return summed(results)._replace(is_rough=rough and bool(terror))


def _try_cards(
    situation: Situation, dig: Option, odds: dict[Card, float], budget: int
) -> Work[list[TrialResult]]:
    assert dig.at
    start, results = situation.state(), []
    start.agenda = [_EXPLORE, _ORDERS]

    def answer(table: Table, prompt: Prompt) -> str:
        if prompt.kind == "orders":
            raise trials.Over
        return dig.id if prompt.kind == "explore" else trials.usual_answer(table, prompt)

    for card, chance in odds.items():
        # A card that lies face up on a space is the one that is found there.
        dealt = replace(start, scanned={**start.scanned, dig.at: str(card)})
        # The same luck all turn, so that two spaces, or two sets of orders, differ only on their merits.
        rng = Random(f"{start.turn} {card}")
        for trial in (yield from trials.every_way(dealt, answer, budget, rng)):
            results.append(trial._replace(weight=trial.weight * chance))
    return results


def kept_card_odds(table: Table, dig: Option) -> dict[Card, float]:
    """Of a Scanner's two, the card that the commander would keep."""
    assert dig.at
    assert dig.source
    odds = card_odds(table, dig.at, partial(cards.value, table, spot=dig.at, origin=dig.source))
    return {card: float(chance) for card, chance in odds.items()}


def _worth_trying(odds: dict[Card, float]) -> dict[Card, float]:
    """One heart is as harmless as another, and so is a diamond: the first of each stands for its suit."""
    standing_for: dict[str, Card] = {}
    merged: dict[Card, float] = {}
    for card, chance in odds.items():
        like = standing_for.setdefault(card.suit, card) if card.is_red and not card.is_joker else card
        merged[like] = merged.get(like, 0) + chance
    return merged


def of_turn_ends(situation: Situation) -> Work[list[Due]]:
    """What this turn's end may bring; and, while a Terraformer's clock runs, what the next few may."""
    start = situation.state()
    start.agenda = [pack(turn.end_turn)]
    found: dict[tuple[str, str], Due] = {}
    for due in range(start.turn, start.turn + (TURNS_AHEAD if countdowns(start) else 1)):
        results: list[TrialResult] = yield from trials.every_way(
            replace(start, turn=due), trials.usual_answer, TRIALS_A_TURNS_END, Random(due)
        )
        for threat in summed(results).threats:
            found.setdefault((threat.example.source, threat.cause), Due(due, threat))
    return list(found.values())
