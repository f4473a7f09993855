"""Actions in words. A pack's own text may say anything, so players are also shown what it really does."""

from collections.abc import Callable

from umbra.engine.entries import Entry
from umbra.english import listed, with_article
from umbra.rules.exploration import charts
from umbra.rules.packs.actions import (
    Action,
    Actions,
    Branch,
    Choose,
    Damage,
    Draw,
    Fight,
    Fill,
    Gain,
    Join,
    Lose,
    Roll,
)

# The tables to which a pack can add rows, and on which it can draw.
CHARTS = {
    chart.kind: chart
    for chart in (
        charts.FORMATIONS,
        charts.REMNANTS,
        charts.ANOMALIES,
        charts.SURFACE_EVENTS,
        charts.INFO,
        charts.DISCOVERIES,
    )
}


def in_words(actions: Actions, strength: Callable[[Entry], int]) -> str:
    """Such as "gain 40♦, then liquid floods out". `strength` gives an enemy's, as house rules have it."""
    return ", then ".join(_words(action, strength) for action in actions) or "nothing happens"


def _words(action: Action, strength: Callable[[Entry], int]) -> str:
    match action:
        case Gain(supplies) | Lose(supplies):
            return f"{'gain' if isinstance(action, Gain) else 'lose'} {supplies}"
        case Fight(kind, given):
            return f"fight {kind.name} at STR {given or strength(kind)} plus the depth bonus"
        case Join(kind, count):
            return f"gain {with_article(kind.name) if count == 1 else kind.counted(count)}"
        case Fill(fluid):
            return f"{fluid} pours out"
        case Damage(target):
            return f"the nearest {'surface ' * (target == 'surface-room')}room is damaged"
        case Draw(kind):
            return f"draw on the {CHARTS[kind].title} table"
        case Roll(branches):
            faces = (f"{face}: {in_words(it.actions, strength)}" for face, it in enumerate(branches, 1))
            return f"roll 1D{len(branches)} ({'; '.join(faces)})"
        case Choose(branches):
            options = [f"“{it.label}” ({_price(it)}{in_words(it.actions, strength)})" for it in branches]
            return f"choose {listed(options, 'or')}"


def _price(branch: Branch) -> str:
    return f"for {branch.cost}, " if any(branch.cost) else ""
