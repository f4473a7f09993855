"""Starting a game in which one of a pack's entries comes at once, so that it can be tried."""

from msgspec.structs import replace

from umbra.content.core.rooms import SHIPS_GENERATOR
from umbra.engine.agenda import pack as pack_step
from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.game import Game
from umbra.model.settings import Settings
from umbra.model.spots import BRIDGE, Spot
from umbra.packs.pack import BadPack, Pack
from umbra.rerun import moment_before
from umbra.rules.colony import effects
from umbra.rules.colony.power import grid
from umbra.rules.colony.rooms import place_room, room_arrived, room_kinds
from umbra.rules.combat.start import make_enemy, place_at_large
from umbra.rules.exploration.explore import REMNANT_DEPTH
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind
from umbra.rules.map.terrain import describe, dig, link
from umbra.rules.overrides.asking import record_override
from umbra.rules.packs.performing import draw_on
from umbra.savefile.record import Record

# The exploration card that leads to a table. Nothing but a hack or an Expedition leads to the other two.
_LEADS = {"formation": [], "anomaly": ["KC"], "event": ["AC"]}
_SAFE_DIG = "10H"
_MOST_GENERATORS = 20


def try_entry(pack: Pack, entry_id: str, settings: Settings | None = None, name: str = "") -> Game:
    """A new colony with that pack alone. It counts as overridden, so it earns no Challenges.

    Raises ValueError if the pack has no such entry.
    """
    if not any(entry.id == entry_id for entry in pack.entries):
        raise BadPack(f"{pack.name} has no entry called {entry_id[:100]!r}.")
    settings = replace(settings or Settings(planet="goldilocks"), packs=(pack,))
    landed = Game.new(replace(settings, grace_turns=0, real_deck=False), name).record
    table = Table(landed.now.state())
    table.state.chance.cards += _arrange(table, table.catalogue[entry_id])
    events = landed.events + table.events
    return Game(Record(moment_before(table.state, len(events), 0), [], events, [], landed.journal))


def _arrange(table: Table, entry: Entry) -> list[str]:
    """Returns the cards to put on top of the deck."""
    if isinstance(entry, RoomKind | UnitKind):
        _provide_for(table, entry)
        record_override(table, f"try {entry.name}, which you can order once you have explored")
        return [_SAFE_DIG]
    if isinstance(entry, EnemyKind):
        record_override(table, f"try {entry.name}, which you can attack once you have explored")
        den = _dig_down(table, 2)
        place_at_large(table, make_enemy(table, entry, entry, den, strength=table.strength(entry)))
        return [_SAFE_DIG]
    leads = _LEADS.get(entry.kind)
    if leads is not None and not any(("formation", lead) in table.catalogue.added_rows for lead in leads):
        record_override(table, f"try {entry.name}, which is on top of the deck")
        return [*leads, entry.card]
    if entry.kind == "remnant":  # Nearer the surface, a spade would be drawn again and lost.
        below = _dig_down(table, REMNANT_DEPTH - 1).below
        table.state.scanned[below] = entry.card
        record_override(table, f"try {entry.name}, which lies in {describe(table, below)}", below)
        return []
    record_override(table, f"try {entry.name}, which is drawn at once")
    table.state.agenda.insert(0, pack_step(draw_on, entry.kind, _dig_down(table, 1)))
    return [entry.card]


def _dig_down(table: Table, depth: int) -> Spot:
    spot = BRIDGE
    for _ in range(depth):
        link(table, spot, dig(table, spot.below).at)
        spot = spot.below
    return spot


def _provide_for(table: Table, entry: RoomKind | UnitKind) -> None:
    """Its price, and whatever else stands between the colony and ordering it."""
    resources, funding = table.cost(entry)
    table.state.resources += resources
    table.state.funding += funding
    buildable, gifts = room_kinds(table), []
    if needed := table.catalogue.get(entry.needs):
        if isinstance(needed, RoomKind):
            gifts.append(needed)
        else:
            effects.begin(table, needed)
    if isinstance(entry, UnitKind):
        gifts.append(next(kind for kind in buildable if kind.houses == entry.quarters))
        gifts.append(next(kind for kind in buildable if kind.food))
    short = sum(map(table.power, (entry, *gifts))) - grid(table).balance
    gifts += [SHIPS_GENERATOR] * min(-(short // table.power(SHIPS_GENERATOR)), _MOST_GENERATORS)
    spot = _dig_down(table, 1)
    for kind in gifts:
        space = place_room(table, spot.shifted(1, 0), kind)
        link(table, spot, space.at)
        room_arrived(table, space, "Gained")
        spot = space.at
