"""Carrying out a pack's actions. Each is a step, so that a fight is over before the next action begins."""

from umbra.engine.agenda import step
from umbra.engine.choices import choose
from umbra.engine.entries import Cost
from umbra.engine.prompts import Option
from umbra.engine.table import Table, per_ruleset
from umbra.english import capitalised
from umbra.model.cards import CLUBS, SPADES, Card
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot
from umbra.model.state import Expedition
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.power import is_working, working
from umbra.rules.colony.rooms import damage_room
from umbra.rules.colony.supplies import gain, pay, shortfall
from umbra.rules.colony.units import gain_unit
from umbra.rules.combat.start import make_enemy, start_combat
from umbra.rules.exploration import charts
from umbra.rules.map.connection import occupied
from umbra.rules.map.fluids import fill_with_gas, flood, gas_reach, liquid_reach
from umbra.rules.map.paths import nearest
from umbra.rules.map.surface import landing_site, nearest_open_ground, surface_rooms
from umbra.rules.map.terrain import is_shaft, is_solid, rooms
from umbra.rules.overrides.triggers import bring_home, hack_at_once
from umbra.rules.packs.actions import (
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
    PackRoom,
    Roll,
    Scripted,
)
from umbra.rules.packs.wording import CHARTS, in_words

# Past these, an action does nothing. Draws are counted by the turn, because a chain of them may pass
# through other packs and printed rows, which know nothing of how it began.
MOST_DRAWS_A_TURN = 12
MOST_FIGHTS_A_TURN = 12
MOST_ENEMIES = 60
MOST_UNITS = 500
MOST_SUPPLIES = 50_000

_SUITS = {charts.FORMATIONS.kind: CLUBS, charts.REMNANTS.kind: SPADES}


def fits_table(kind: str, card: Card) -> bool:
    """True if that card can come up on the table."""
    if kind == charts.DISCOVERIES.kind and card.is_face:
        return False
    return not card.is_joker and card.suit == _SUITS.get(kind, card.suit)


def resolve(row_id: str, table: Table, subject: Space | hooks.Hack | Expedition | None = None) -> None:
    """The effect of every pack's row. `subject` is whatever the row's table passes to its effects."""
    row = table.catalogue.lookup(row_id, Scripted)
    if any(entry.needs == row_id for entry in table.catalogue.values()):
        effects.begin(table, row)
    match subject:
        case Space(at=at) | hooks.Hack(device=Space(at=at)) | Expedition(pool=at):
            _queue(table, row, row.actions, [], at)
        case _:
            _queue(table, row, row.actions, [], None)


@per_ruleset
def _active_rooms(table: Table) -> list[PackRoom]:
    return [kind for kind in table.catalogue.entries_of(PackRoom) if kind.actions]


@hooks.TURN_ENDED.on(order=hooks.EXPEDITIONS)
def queue_rooms(table: Table) -> None:
    for kind in _active_rooms(table):
        for space in working(table, kind):
            table.later(work, kind.id, space.at)


@step("pack.room")
def work(table: Table, room_id: str, at: Spot) -> None:
    """What an earlier room has done may have put this one out of action."""
    if is_working(table, at) and table.state.spaces[at].holds(room_id):
        kind = table.catalogue.lookup(room_id, Scripted)
        _queue(table, kind, kind.actions, [], at)


def _queue(table: Table, entry: Scripted, actions: Actions, within: list[int], at: Spot | None) -> None:
    for index in range(len(actions)):
        table.later(perform, entry.id, [*within, index], at)


@step("pack.action")
def perform(table: Table, entry_id: str, address: list[int], at: Spot | None) -> None:
    """`at` is the entry's space. A Surface Event has none, and happens on the free ground by the Bridge."""
    entry, state = table.catalogue.lookup(entry_id, Scripted), table.state
    match action := entry.action_at(address):
        case Gain((resources, funding)):
            room = [max(MOST_SUPPLIES - held, 0) for held in (state.resources, state.funding)]
            gain(table, entry.name, resources=min(resources, room[0]), funding=min(funding, room[1]), at=at)
        case Lose((resources, funding)):
            pay(table, Cost(min(resources, state.resources), min(funding, state.funding)), entry.name)
        case Fight():
            _fight(table, entry, action, at)
        case Join(kind, count):
            for _ in range(min(count, MOST_UNITS - len(state.units))):
                gain_unit(table, kind)
        case Fill(fluid):
            _fill(table, fluid, _open_space(table, at))
        case Damage():
            _damage(table, entry, action, at)
        case Draw(rows) if _allows(table, entry, "draws", MOST_DRAWS_A_TURN):
            draw_on(table, rows, at)
        case Roll() | Choose():
            index = _branch_taken(table, entry, action, at)
            _queue(table, entry, action.branches[index].actions, [*address, index], at)


def _allows(table: Table, entry: Scripted, what: str, most: int) -> bool:
    """Count one more of something that packs can do only so often in a turn."""
    tally, key = table.state.this_turn.tally, f"pack-{what}"
    if tally.get(key, 0) >= most:
        table.tell("nothing", f"Packs have brought {most} {what} this turn, so no more come.", entry=entry.id)
        return False
    tally[key] = tally.get(key, 0) + 1
    return True


def _open_space(table: Table, at: Spot | None) -> Spot:
    """That space, unless it is solid."""
    if at and not is_solid(table, table.state.spaces[at]):
        return at
    return nearest_open_ground(table, BRIDGE)


def _fill(table: Table, fluid: Fluid, source: Spot) -> None:
    if fluid == "gas":
        fill_with_gas(table, gas_reach(table, source))
    else:
        flood(table, liquid_reach(table, source), fluid)


def _fight(table: Table, entry: Scripted, action: Fight, at: Spot | None) -> None:
    if len(table.state.enemies) >= MOST_ENEMIES:
        table.tell("nothing", f"There are {MOST_ENEMIES} enemies already, so no more come.", entry=entry.id)
    elif _allows(table, entry, "fights", MOST_FIGHTS_A_TURN):
        strength = action.strength or table.strength(action.kind)
        start_combat(table, make_enemy(table, action.kind, entry, _open_space(table, at), strength=strength))


def _damage(table: Table, entry: Scripted, action: Damage, at: Spot | None) -> None:
    exposed = surface_rooms(table) if action.target == "surface-room" else rooms(table)
    sound = (space for space in exposed if space.room and not space.room.damaged and space.at != BRIDGE)
    if struck := nearest(table, at or landing_site(table, BRIDGE)[0], sound):
        damage_room(table, struck.at, entry.name)
    else:
        table.tell("nothing", "There is no room to damage.", entry=entry.id)


def _branch_taken(table: Table, entry: Scripted, action: Roll | Choose, at: Spot | None) -> int:
    if isinstance(action, Roll):
        return table.roll(len(action.branches), entry.name) - 1
    options = options_of(table, action)
    question = f"{entry.name}: what do you do?"
    index = choose(table, "choice", question, range(len(options)), options.__getitem__, entry=entry.id, at=at)
    chosen = action.branches[index]
    table.tell("chose", f"You chose “{chosen.label}”.", entry=entry.id, at=at, name=chosen.label)
    pay(table, chosen.cost, entry.name)
    return index


def options_of(table: Table, action: Choose) -> list[Option]:
    def option(number: int, branch: Branch) -> Option:
        note, cost = capitalised(in_words(branch.actions, table.strength)), branch.cost
        price, reason = cost if any(cost) else None, shortfall(table, cost)
        return Option(f"choice:{number}", branch.label, cost=price, note=note, reason=reason)

    return [option(number, branch) for number, branch in enumerate(action.branches, 1)]


@step("pack.draw")
def draw_on(table: Table, kind: str, at: Spot | None) -> None:
    """Draw a row, and resolve it as Rule #1 would."""
    chart = CHARTS[kind]
    (card,) = table.draw_until(f"the {chart.title} table", 1, lambda card: fits_table(kind, card))
    row = chart.row(table, card)
    if chart is charts.SURFACE_EVENTS:
        charts.surface_event(table, row)
    elif chart is charts.DISCOVERIES:
        bring_home(table, row)
    elif chart is charts.INFO:
        hack_at_once(table, row, _empty_space(table, at))
    else:
        charts.discover(table, row, _empty_space(table, at))


def _empty_space(table: Table, at: Spot | None) -> Space:
    """The printed finds expect a space to themselves. If that one is in use, they get the nearest ground."""
    spaces = table.state.spaces
    if at and not (spaces[at].room or at in occupied(table) or is_shaft(table, spaces[at])):
        finds = (table.catalogue[find.kind] for find in spaces[at].finds if not find.spent)
        if all(find.from_pack for find in finds):
            return spaces[at]
    return spaces[nearest_open_ground(table, BRIDGE)]
