"""A fight in the side panel: the enemies, and each Troop with what it can do."""

from dataclasses import dataclass

from markupsafe import Markup

from umbra.art.notation import svg
from umbra.art.sheet import MapStyle, icon_kind, portrait, troop_badge
from umbra.art.sheet.fragments import themed
from umbra.engine.entries import Entry
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.forces import RANGED, Enemy, Troop
from umbra.model.spots import adjacent
from umbra.rules.combat.board import fight, fighting_enemies
from umbra.rules.combat.forecast import enemy_route
from umbra.rules.combat.troops import troop_name, troop_strength
from umbra.rules.map.terrain import describe
from umbra.web.views.names import Names
from umbra.web.views.panels.breakdowns import troop_sum
from umbra.web.views.panels.troop_actions import TroopAction, troop_actions


@dataclass
class EnemyRow:
    enemy: Enemy
    portrait: Markup
    traits: list[Entry]
    words: list[str]  # Such as "ranged".
    due: str


@dataclass
class TroopRow:
    """A Troop, and its options."""

    troop: Troop
    name: str
    badge: Markup
    status: str
    sum: list[str]
    options: list[Option]
    refused: list[Option]
    actions: list[TroopAction]

    def option_for(self, verb: str) -> Option | None:
        return next((option for option in self.options if option.id.startswith(f"{verb}:")), None)

    @property
    def exchanges(self) -> list[TroopAction]:
        return [action for action in self.actions if action.exchange]

    def labels(self, names: Names, many_enemies: bool) -> list[str]:
        """For the buttons of the exchanges. No two are alike, even against enemies of one name."""
        forecasts = [action.exchange for action in self.actions if action.exchange]
        labels = [names.within(f"{it.verb}: {it.opponents}") if many_enemies else it.verb for it in forecasts]
        return [
            f"{label} ({labels[: index + 1].count(label)})" if labels.count(label) > 1 else label
            for index, label in enumerate(labels)
        ]

    @property
    def listed(self) -> list[Option]:
        """Special actions, steps through a portal, and refusals. Plain moves are made on the map."""
        forecast = [action.option for action in self.exchanges]
        return [
            option for option in self.options + self.refused if not (_is_plain(option) or option in forecast)
        ]


def _is_plain(option: Option) -> bool:
    if option.id.startswith("move:") and option.at and option.source:
        return not option.note and option.at in adjacent(option.source)
    return option.id.startswith(("send:", "hold:"))


def enemy_rows(table: Table, names: Names, style: MapStyle) -> list[EnemyRow]:
    enemies = fighting_enemies(table) if table.state.combat else []
    return [_enemy_row(table, enemy, names, style) for enemy in enemies]


def _enemy_row(table: Table, enemy: Enemy, names: Names, style: MapStyle) -> EnemyRow:
    return EnemyRow(
        enemy,
        Markup(
            svg(themed(portrait(table, enemy, style, by_reference=True), style.theme), 88, 88, "0 0 100 92")
        ),
        [table.catalogue[trait] for trait in enemy.traits if trait in table.catalogue],
        [trait for trait in enemy.traits if trait not in table.catalogue],
        _due(table, enemy, names),
    )


def _due(table: Table, enemy: Enemy, names: Names) -> str:
    if not (route := enemy_route(table, enemy)):
        return ""
    goal, arrival = route[-1]
    due = f"Reaches {names.place(goal).rpartition(' (')[0]} in round {arrival}"
    return f"{due} at the earliest" if RANGED in enemy.traits else due  # It stops to shoot.


def troop_rows(table: Table, prompt: Prompt, style: MapStyle) -> list[TroopRow]:
    """Those that can fire come first, then those nearest an enemy, and last those that have acted."""
    spots = [spot for enemy in fighting_enemies(table) for spot in enemy.spots]
    shooters = {option.who for option in prompt.options if option.id.startswith("shoot:")}

    def urgency(troop: Troop) -> tuple[bool, bool, int]:
        gaps = (abs(spot.x - troop.at.x) + abs(spot.row - troop.at.row) for spot in spots)
        return troop.acted, troop.id not in shooters, min(gaps, default=0)

    return [
        TroopRow(
            troop,
            troop_name(table, troop),
            Markup(
                troop_badge(icon_kind(table, troop.kind), troop_strength(table, troop), troop.acted, style)
            ),
            _status(table, troop),
            troop_sum(table, troop),
            options,
            [option for option in prompt.unavailable if option.who == troop.id and option.note],
            troop_actions(table, troop, options),
        )
        for troop in sorted(fight(table).troops, key=urgency)
        for options in [[option for option in prompt.options if option.who == troop.id]]
    ]


def general_options(table: Table, prompt: Prompt) -> list[Option]:
    """The options that belong to no one Troop."""
    troops = {troop.id for troop in fight(table).troops}
    return [option for option in prompt.options if option.who not in troops]


def _status(table: Table, troop: Troop) -> str:
    if troop.goal:
        return f"Marching to {describe(table, troop.goal)}"
    doing = "Held up in" if troop.held else "Done, in" if troop.acted else "In"
    return f"{doing} {describe(table, troop.at)}"
