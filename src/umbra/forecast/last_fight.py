"""The fight that ended a colony, read from its events. So it reads the same whoever fought it, and when."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from umbra.engine.table import Table
from umbra.forecast.threats import Attacker, attacker
from umbra.game import Game
from umbra.model.events import Event
from umbra.model.forces import Enemy, Member, Troop
from umbra.model.spots import BRIDGE
from umbra.model.state import State
from umbra.rules.colony.units import unit_strength

_BEGINS_A_BEAT = ("move", "shot", "melee", "barrier", "fall", "ending")
_UNTOLD = ("round", "card", "roll", "look", "combat")
_STRENGTH_LEFT = re.compile(r"leaving STR (\d+)")


class Beat(NamedTuple):
    """One action, or one round's marching, and the board after it."""

    round: int
    events: list[Event]
    state: State


class Tally(NamedTuple):
    """The colony's STR as the fight began."""

    fought: int  # It fired, or was struck.
    elsewhere: int  # It turned out, and never met the enemy.
    stranded: int  # It could not turn out.


class LastFight:
    def __init__(self, game: Game, began: int) -> None:
        self.began = began  # Its place among the game's events.
        self._table, self._events = game.table, game.events[began:]
        assert self._table.state.combat
        self._combat = self._table.state.combat

    @classmethod
    def of(cls, game: Game) -> "LastFight | None":
        """None unless an enemy took the Bridge."""
        state = game.table.state
        if (
            not has_fallen(game)
            or not state.combat
            or not any(BRIDGE in each.spots for each in state.enemies)
        ):
            return None
        openings = [index for index, event in enumerate(game.events) if event.kind == "combat"]
        return cls(game, openings[-1]) if openings else None

    @property
    def rounds(self) -> int:
        return self._combat.round

    @property
    def conqueror(self) -> Enemy:
        return next(enemy for enemy in reversed(self._table.state.enemies) if BRIDGE in enemy.spots)

    @property
    def attacker(self) -> Attacker:
        enemy = self.conqueror
        return attacker(self._table, self._events) or Attacker(enemy.name, enemy.full, [enemy.origin])

    def tally(self) -> Tally:
        troops, table = self._mustered(), self._table
        engaged = {event.who for event in self._events if event.kind in ("shot", "troop-hurt")}
        afield = {member.unit for troop in troops for member in troop.members}
        strengths = {troop.id: sum(member.strength for member in troop.members) for troop in troops}
        return Tally(
            sum(strength for troop, strength in strengths.items() if troop in engaged),
            sum(strength for troop, strength in strengths.items() if troop not in engaged),
            sum(unit_strength(table, unit) for unit in table.state.units.values() if unit.id not in afield),
        )

    def beats(self) -> Iterator[Beat]:
        board = _Board(self._table, self._mustered(), self._events)
        told: list[Event] = []
        for event in self._events:
            if told and event.kind in _BEGINS_A_BEAT and not board.march_together(told[-1], event):
                yield Beat(told[-1].round, told, board.state())
                told = []
            board.apply(event)
            if event.kind not in _UNTOLD:
                told.append(event)
        yield Beat(self.rounds, told, self._table.state)

    def _mustered(self) -> list[Troop]:
        """Each Troop as it turned out: its dead, in the order that they fell, and then its living."""
        troops = {
            troop.id: replace(troop, members=[], acted=False, shield=0) for troop in self._combat.troops
        }
        for loss in self._combat.losses:
            if loss.troop:
                unit = loss.unit
                fallen = Troop(loss.troop, unit.kind, unit.home, loss.at or unit.home, [], unit.traits)
                member = Member(unit.id, unit_strength(self._table, unit))
                troops.setdefault(loss.troop, fallen).members.append(member)
        for troop in self._combat.troops:
            troops[troop.id].members += [replace(member, wounds=0) for member in troop.members]
        for event in reversed(self._events):
            if event.who in troops and event.at:
                troops[event.who].at = event.at
        return list(troops.values())


def has_fallen(game: Game) -> bool:
    """It was lost, and not given up."""
    return game.table.state.outcome == "fallen" and game.record.answers[-1:] != ["abandon"]


class _Board:
    """Who stands where, as the events are played forward."""

    def __init__(self, table: Table, troops: list[Troop], events: list[Event]) -> None:
        state = self._end = table.state
        assert state.combat
        combat = self._combat = state.combat
        self._cast = {
            each.id: each for each in (*combat.beaten, *combat.fled, *combat.absent, *state.enemies)
        }
        fighters = {event.who for event in events if event.kind == "enemy"}
        self._enemies = {enemy.id: enemy for enemy in state.enemies if enemy.id not in fighters}
        self._troops = {troop.id: troop for troop in troops}
        self._wounds = dict.fromkeys(self._troops, 0)
        self._units = state.units | {loss.unit.id: loss.unit for loss in combat.losses}

    def march_together(self, last: Event, event: Event) -> bool:
        return last.round == event.round and all(
            each.kind == "move" and each.who in self._troops for each in (last, event)
        )

    def apply(self, event: Event) -> None:
        at = event.to if event.kind in ("move", "fall") else event.at
        if event.kind == "loss":
            self._bury(event)
        elif at and event.who in self._troops:
            self._troops[event.who] = replace(self._troops[event.who], at=at)
            self._wounds[event.who] += event.amount if event.kind == "troop-hurt" else 0
        elif event.kind in ("enemy-defeated", "enemy-left"):
            self._enemies.pop(event.who, None)
        elif at and event.kind == "enemy" and event.who in self._cast:
            self._enemies[event.who] = replace(self._cast[event.who], at=at, strength=event.amount, body=[])
        elif at and event.who in self._enemies and event.kind != "melee":
            enemy, left = self._enemies[event.who], _STRENGTH_LEFT.search(event.text)
            self._enemies[event.who] = replace(
                enemy, at=at, strength=int(left[1]) if left else enemy.strength
            )

    def _bury(self, event: Event) -> None:
        """The event names the first of its dead, and the combat lists them in order."""
        dead = [loss.unit.id for loss in self._combat.losses]
        first = dead.index(event.who) if event.who in dead else len(dead)
        for loss in self._combat.losses[first : first + event.amount]:
            if troop := self._troops.get(loss.troop):
                living = [member for member in troop.members if member.unit != loss.unit.id]
                absorbed = sum(member.strength for member in troop.members if member not in living)
                self._wounds[troop.id] = max(self._wounds[troop.id] - absorbed, 0)
                self._troops[troop.id] = replace(troop, members=living)

    def state(self) -> State:
        troops = [
            replace(
                troop, members=[replace(troop.members[0], wounds=self._wounds[troop.id]), *troop.members[1:]]
            )
            for troop in self._troops.values()
            if troop.members
        ]
        combat = replace(self._combat, troops=troops, hazards=[])
        return replace(self._end, combat=combat, enemies=list(self._enemies.values()), units=self._units)
