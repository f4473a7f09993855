"""The panels round the map. Each is a template of its own, and fills the slot of the same name."""

from typing import Any

from umbra.art.sheet import Area, MapStyle
from umbra.forecast.danger import is_calm
from umbra.rules.colony.power import grid
from umbra.rules.colony.units import food, food_matters, mouths
from umbra.story.figures import figures
from umbra.web.http.templating import render
from umbra.web.play import guide
from umbra.web.play.commands import can_auto_fight, is_mid_order, refusals, safe_shots
from umbra.web.play.open_games import OpenGame
from umbra.web.views import news
from umbra.web.views.defeat import defeat
from umbra.web.views.map import drawing, marks
from umbra.web.views.map.inset import inset
from umbra.web.views.names import Names
from umbra.web.views.panels import advice, breakdowns, cyberspace, fight, in_force, override_menu
from umbra.web.views.panels.discoveries import added_by, first_discoveries
from umbra.web.views.panels.drawn_cards import drawn_cards
from umbra.web.views.panels.goal import goal_line
from umbra.web.views.panels.latest_chronicle import latest_chronicle
from umbra.web.views.panels.order_tabs import order_tabs
from umbra.web.views.panels.records import at_a_glance
from umbra.web.views.parts import Part, ready_part

PANELS = (
    "guide",
    "inset",
    "thumbnails",
    "odds",
    "orbit",
    "in-force",
    "bar",
    "outlook",
    "sites",
    "tools",
    "drawn-cards",
    "aftermath",
    "enemies",
    "prompt",
    "actions",
    "log",
    "marks",
    "over-tokens",
)


def panels(colony: OpenGame, site: str, area: Area, style: MapStyle) -> dict[str, Part]:
    context = _context(colony, site, area, style)
    slots = {name: {name: render(f"panels/{name}.html", **context)} for name in PANELS}
    slots["prompt"]["orders"] = render("prompts/orders.html", **context) if _lists_orders(context) else ""
    return {f"panel:{name}": ready_part(filled) for name, filled in slots.items()}


def _lists_orders(context: dict[str, Any]) -> bool:
    """The list stays up while a room is being placed, so that another can be picked instead."""
    if not context["order_tabs"] or (context["game"].is_overriding and context["mid_order"]):
        return False
    kind = context["prompt"].kind
    return bool(kind == "orders" or (kind == "place" and context["on_the_map"]))


def _context(colony: OpenGame, site: str, area: Area, style: MapStyle) -> dict[str, Any]:
    game = colony.game
    table, names = game.table, Names(game)
    prompt = game.prompt and names.prompt(game.prompt)
    commanding = prompt if prompt and prompt.kind == "combat" else None
    return {
        "colony": colony,
        "game": game,
        "state": table.state,
        "catalogue": table.catalogue,
        "prompt": prompt,
        "site": site,
        "style": style,
        "pictures": style.pictures(table),
        "names": names,
        "upkeep": _upkeep(colony) if table.state.spaces else None,
        "drawn_cards": drawn_cards(game),
        "first_discoveries": {entry.id: entry for entry in first_discoveries(colony)},
        "discovered": lambda: added_by(colony),
        "lesson": guide.lesson(game),
        "topics": guide.TOPICS,
        "hackers": cyberspace.hacker_status(table, prompt),
        "inset": inset(table, site, style),
        "risky_options": advice.risky_options(game),
        "override_menu": override_menu.menu,
        "in_force": in_force.in_force(table),
        "goal": goal_line(table),
        "is_calm": is_calm(game),
        "defeat": defeat(game),
        "aftermath": news.aftermath(game),
        "figures": lambda: figures(game),
        "at_a_glance": lambda: at_a_glance(table, names),
        "latest_chronicle": latest_chronicle(game),
        "lines": news.latest_lines(game),
        "order_tabs": order_tabs(game),
        "mid_order": is_mid_order(game),
        "on_the_map": prompt and marks.all_on_the_map(prompt),
        "plots": lambda: marks.plots(names, prompt, site, area) if prompt else "",
        "ghost": drawing.ghost(table, prompt, style),
        "enemy_rows": fight.enemy_rows(table, names, style),
        "troop_rows": fight.troop_rows(table, commanding, style) if commanding else [],
        "general_options": fight.general_options(table, commanding) if commanding else [],
        "shooters": len({shot.who for shot in safe_shots(game)}),
        "can_auto_fight": can_auto_fight(game),
        "refusals": refusals(game),
    }


def _upkeep(colony: OpenGame) -> dict[str, Any]:
    table = colony.game.table
    fed, eating = food(table), len(mouths(table))
    return {
        "power": grid(table).balance,
        "power_sum": breakdowns.power_sum(table),
        "food": fed,
        "mouths": eating,
        "food_sum": breakdowns.food_sum(table),
        "starving": food_matters(table) and eating > fed,
    }
