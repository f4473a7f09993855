"""Reading a list of actions: a row's `then`, or a room's `each_turn`."""

from collections.abc import Callable
from typing import get_args

from umbra.engine.entries import Cost, Entry
from umbra.english import listed
from umbra.packs.fields import Field
from umbra.rules.combat.hostiles import TURNED
from umbra.rules.exploration.terrors import COLLECTOR
from umbra.rules.kinds import EnemyKind, UnitKind
from umbra.rules.packs.actions import (
    Action,
    Actions,
    Branch,
    Choose,
    Damage,
    Draw,
    Fight,
    Fill,
    Fluid,
    Gain,
    Join,
    Lose,
    Roll,
    Target,
)
from umbra.rules.packs.wording import CHARTS
from umbra.rules.setup import LARGEST_NUMBER

MOST_ACTIONS = 50  # In one entry, counting those in every branch.
MOST_LEVELS = 5  # Of rolls and choices within each other.
MOST_OPTIONS = 8
MOST_COUNT = 20
MOST_LABEL = 80
USUAL_STRENGTH = 50  # For a printed enemy whose STR comes from the row that brings it.

_DICE = (2, 4)  # Those that a card can stand in for.
_VERBS = ("gain", "lose", "enemy", "unit", "roll", "choose", "fill", "damage", "draw")
_OPTIONS = {"count": "unit", "strength": "enemy"}  # Each with the verb that it goes with.
_AN_ACTION = "a list of actions, such as [{ gain = { funding = 5 } }]"


class ScriptReader:
    """Reads the actions of one entry. `find` gives the entry that a field names, if it is of those kinds."""

    def __init__(self, find: Callable[[Field, tuple[str, ...]], Entry]) -> None:
        self._find = find
        self._count = 0

    def actions(self, field: Field, level: int = 0) -> Actions:
        return tuple(self._action(item, level) for item in field.items(_AN_ACTION, MOST_ACTIONS))

    def _action(self, field: Field, level: int) -> Action:
        self._count += 1
        if self._count > MOST_ACTIONS:
            field.refuse(f"an entry can have {MOST_ACTIONS} actions, counting those in rolls and choices.")
        match verb := _verb_of(field):
            case "gain":
                return Gain(_supplies(field[verb]))
            case "lose":
                return Lose(_supplies(field[verb]))
            case "enemy":
                return self._fight(field)
            case "unit":
                kind = self._find(field[verb], ("unit",))
                assert isinstance(kind, UnitKind)
                return Join(kind, field["count"].number(1, MOST_COUNT, 1))
            case "fill":
                return Fill(field[verb].one_of(get_args(Fluid), "a fluid"))
            case "damage":
                return Damage(field[verb].one_of(get_args(Target), "something to damage"))
            case "draw":
                return Draw(field[verb].one_of(CHARTS, "a table"))
        if level == MOST_LEVELS:
            field.refuse(f"rolls and choices can be nested {MOST_LEVELS} deep at most.")
        return self._roll(field[verb], level + 1) if verb == "roll" else self._choose(field[verb], level + 1)

    def _fight(self, field: Field) -> Fight:
        kind = self._find(field["enemy"], ("enemy",))
        assert isinstance(kind, EnemyKind)
        if kind in (TURNED, COLLECTOR):
            field["enemy"].refuse(f"only the books' own rules can bring {kind.id}.")
        if field["strength"] or not kind.strength:
            return Fight(kind, field["strength"].number(1, LARGEST_NUMBER, USUAL_STRENGTH))
        return Fight(kind)

    def _roll(self, field: Field, level: int) -> Roll:
        outcomes = field.items("a list of outcomes, each of them a list of actions", MOST_ACTIONS)
        if bare := next((it for it in outcomes if not isinstance(it.value, list)), None):
            bare.refuse("each outcome of a roll needs square brackets of its own: roll = [[...], [...]].")
        if len(outcomes) not in _DICE:
            field.refuse(f"a roll has 2 outcomes for 1D2, or 4 for 1D4, and this has {len(outcomes)}.")
        return Roll(tuple(Branch(self.actions(outcome, level)) for outcome in outcomes))

    def _choose(self, field: Field, level: int) -> Choose:
        what = 'a list of options, such as [{ label = "Leave it", then = [] }]'
        branches = []
        for option in field.items(what, MOST_OPTIONS):
            option.table(("label", "then", "cost"), what)
            label = option["label"].text(MOST_LABEL, needed=True)
            cost = _supplies(option["cost"]) if option["cost"] else Cost()
            branches.append(Branch(self.actions(option["then"], level), label, cost))
        if all(any(branch.cost) for branch in branches):
            field.refuse("a choice needs an option with no cost, for a colony that has nothing to pay with.")
        return Choose(tuple(branches))


def _verb_of(field: Field) -> str:
    field.table((*_VERBS, *_OPTIONS), _AN_ACTION)
    verbs = [verb for verb in _VERBS if field[verb]]
    if not verbs:
        field.refuse(f"an action needs one of: {', '.join(_VERBS)}.")
    if len(verbs) > 1:
        field.refuse(f"an action does one thing. Give {listed(verbs)} a pair of braces each, in their order.")
    for option, verb in _OPTIONS.items():
        if field[option] and verb not in verbs:
            field[option].refuse(f"{option} goes with {verb}, and not with {verbs[0]}.")
    return verbs[0]


def _supplies(field: Field) -> Cost:
    field.table(Cost._fields, "written like { resources = 10, funding = 5 }")
    return Cost(*(field[name].number(0, LARGEST_NUMBER) for name in Cost._fields))
