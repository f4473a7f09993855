"""A frame: whatever the page needs to show a colony as it is now, less what it holds already."""

from collections.abc import Sequence
from math import inf
from typing import Annotated

from msgspec import Meta, Struct

from umbra import Game
from umbra.art.districts import districts
from umbra.art.ink import style_of
from umbra.art.palette import Theme
from umbra.content.cyberspace import scape
from umbra.engine.table import Table
from umbra.model.events import Event
from umbra.model.forces import Enemy
from umbra.model.spots import BRIDGE, Spot
from umbra.rules.combat.board import fight, fighting_enemies
from umbra.web.play.commands import can_auto_fight
from umbra.web.play.open_games import OpenGame
from umbra.web.views.map import drawing, journal
from umbra.web.views.news import Animation, animations, spoken
from umbra.web.views.panels import cyberspace
from umbra.web.views.panels.assembly import panels
from umbra.web.views.parts import Reach, Slots, ready_part

_Coordinate = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
_RECENT_EVENTS = 200


class Screen(Struct):
    """What the page is looking at, and the digest of each part that it holds."""

    area: tuple[_Coordinate, _Coordinate, _Coordinate, _Coordinate]  # Left, top, right and bottom.
    site: str = ""
    theme: Theme = "paper"
    have: dict[str, str] = {}
    districts: bool = False


class Patch(Struct, omit_defaults=True):
    digest: str
    slots: Slots
    reach: Reach | None = None


class Frame(Struct):
    revision: int
    turn: int
    site: str
    changed: dict[str, Patch]
    gone: list[str]
    bounds: tuple[float, float, float, float]
    focus: tuple[int, int]
    animations: list[Animation]
    news: str
    fighting: bool


def frame(colony: OpenGame, screen: Screen, fresh: Sequence[Event] | None = None) -> Frame:
    """`fresh` is what a command has just made happen. After a command, the frame follows the action."""
    game, state = colony.game, colony.game.table.state
    action = _action(game)
    wanted = (screen.site, action.site) if fresh is None or _may_stay(game, screen, fresh) else (action.site,)
    site = next((site for site in wanted if site in state.sites), "")  # There is none before landing.
    focus = (
        action if action.site == site else next((spot for spot in state.spaces if spot.site == site), BRIDGE)
    )
    style = style_of(game.record.journal, screen.theme)
    area = drawing.clipped(*screen.area)
    parts = panels(colony, site, area, style) | drawing.parts(game, site, area, style)
    parts |= journal.parts(game, site, screen.theme)
    if screen.districts and site:
        parts["districts"] = ready_part({"districts": districts(game.table, site, screen.theme)})
    return Frame(
        revision=colony.revision,
        turn=state.turn,
        site=site,
        changed={
            name: Patch(part.digest, part.draw(), part.reach)
            for name, part in parts.items()
            if screen.have.get(name) != part.digest
        },
        gone=[name for name in screen.have if name not in parts],
        bounds=drawing.bounds(game.table, site),
        focus=(focus.x, focus.row),
        animations=animations(fresh or (), site),
        news=spoken(fresh or (), game.prompt),
        fighting=can_auto_fight(game),
    )


def _may_stay(game: Game, screen: Screen, fresh: Sequence[Event]) -> bool:
    """True if nothing has happened on a map, and whatever is asked can be answered on this one."""
    if not game.prompt or game.prompt.at or game.table.state.combat or any(event.at for event in fresh):
        return False
    if cyberspace.is_digital_phase(game.table):
        return False
    sites = {option.at.site for option in game.prompt.options if option.at}
    return screen.site in sites or game.prompt.kind == "orders" or not sites


def _front(table: Table, enemies: list[Enemy]) -> Spot:
    """The enemy's space that is nearest a Troop. A fight may spread over both ends of a Wormhole."""
    posts = [troop.at for troop in fight(table).troops]

    def gap(spot: Spot) -> float:
        gaps = (abs(at.x - spot.x) + abs(at.row - spot.row) for at in posts if at.site == spot.site)
        return min(gaps, default=inf)

    return min((spot for enemy in enemies for spot in enemy.spots), key=gap)


def _action(game: Game) -> Spot:
    """Where the player's attention is wanted: what is asked about, the enemy, or the latest happening."""
    prompt, table = game.prompt, game.table
    if prompt and prompt.at:
        return prompt.at
    placing = prompt is not None and prompt.kind == "place"
    if table.state.combat and not placing and (enemies := fighting_enemies(table)):
        return _front(table, enemies)
    if prompt and not placing and cyberspace.is_digital_phase(table):
        return scape.MAINFRAME_SPOTS[0]
    # Nothing can be explored on a site that is no world.
    exploring = prompt is not None and prompt.kind == "explore"
    sites = [name for name, site in table.state.sites.items() if site.planet or not exploring]
    recent = reversed(game.events[-_RECENT_EVENTS:])
    latest = next((event.at for event in recent if event.at and event.at.site in sites), BRIDGE)
    choices = [option.at for option in prompt.options if option.at] if prompt and placing else []
    if not choices:
        return latest
    return min(
        choices, key=lambda at: (at.site != latest.site, abs(at.x - latest.x) + abs(at.row - latest.row))
    )
