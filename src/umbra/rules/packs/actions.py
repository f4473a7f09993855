"""The actions that a pack's entry can list, as plain data. `performing.py` carries them out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from umbra.engine.entries import Cost, Entry
from umbra.rules.kinds import EnemyKind, RoomKind, Row, UnitKind

Fluid = Literal["liquid", "gas", "lava"]
Target = Literal["surface-room", "nearest-room"]


class Gain(Struct, frozen=True):
    supplies: Cost


class Lose(Struct, frozen=True):
    supplies: Cost


class Fight(Struct, frozen=True):
    kind: EnemyKind
    strength: int | None = None  # In place of the kind's own.


class Join(Struct, frozen=True):
    kind: UnitKind
    count: int = 1


class Fill(Struct, frozen=True):
    fluid: Fluid


class Damage(Struct, frozen=True):
    target: Target


class Draw(Struct, frozen=True):
    kind: str  # Of the table's rows.


class Branch(Struct, frozen=True):
    """An outcome of a roll, or an option of a choice."""

    actions: "Actions"
    label: str = ""
    cost: Cost = Cost()


class Roll(Struct, frozen=True):
    branches: tuple[Branch, ...]


class Choose(Struct, frozen=True):
    branches: tuple[Branch, ...]


Action = Gain | Lose | Fight | Join | Fill | Damage | Draw | Roll | Choose
Actions = tuple[Action, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Scripted(Entry):
    actions: Actions = ()

    def action_at(self, address: list[int]) -> Action:
        """An address is an action's index, then a branch's and an action's for each level below it.

        Raises IndexError if there is none there.
        """
        action = self.actions[address[0]]
        for at in range(1, len(address), 2):
            branches = action.branches if isinstance(action, Roll | Choose) else ()
            action = branches[address[at]].actions[address[at + 1]]
        return action


@dataclass(frozen=True, kw_only=True, eq=False)
class PackRow(Scripted, Row):
    """Its actions are done when it is drawn."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PackRoom(Scripted, RoomKind):
    """Its actions are done as each turn ends, while it works."""


def every_action(actions: Actions) -> Iterator[Action]:
    """With those in every branch."""
    for action in actions:
        yield action
        for branch in action.branches if isinstance(action, Roll | Choose) else ():
            yield from every_action(branch.actions)
