"""Anomalies."""

from umbra.content.core import rooms
from umbra.engine.choices import confirm
from umbra.engine.entries import Entry
from umbra.engine.hooks import DOUBLE, Change
from umbra.engine.table import Table
from umbra.model.cards import BLACK_JOKER, Card
from umbra.model.forces import MECHANICAL, RANGED, TEMPORARY, Troop, Unit
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot, adjacent
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.rooms import gifts, give_room
from umbra.rules.colony.units import (
    choose_unit,
    colonists,
    counted,
    defeat,
    gain_unit,
    is_living,
    likeness,
    lose,
    vacancies,
)
from umbra.rules.combat.board import fight
from umbra.rules.combat.damage import hurt_troop
from umbra.rules.combat.hostiles import can_be_turned, turn_hostile
from umbra.rules.combat.start import make_enemy, split, start_combat
from umbra.rules.combat.troops import households, ready_households, troop_name, troop_units
from umbra.rules.exploration.charts import ANOMALIES, active_finds, spend
from umbra.rules.hooks import Turret
from umbra.rules.kinds import EnemyKind, Footing, RoomKind, UnitKind, unit_kind
from umbra.rules.map.terrain import describe
from umbra.rules.orders.quotes import choose_spot

HIVE = EnemyKind(id="enemy.hive", name="Hostile hive", text="A swarm with one angry mind.")
EVIL_ARMY = EnemyKind(
    id="enemy.evil-army", name="Evil Army", text="Your own people, with worse beards and worse intentions."
)
CYBORG_COMMANDO = UnitKind(
    id="unit.cyborg-commando",
    name="Cyborg Commando",
    text="A Ranged soldier from the future, who can live in any unit room that stands empty.",
    quarters="anywhere",
    traits=(RANGED,),
    recruitable=False,
    printed=False,
)
SPENT = Footing(spent=True)


def _same_floor(a: Spot, b: Spot) -> bool:
    return (a.site, a.row) == (b.site, b.row)


@ANOMALIES.define(
    "A",
    "hive",
    name="Alien hive",
    strength=50,
    text="On 1D2, a 1 means that it attacks. A 2 means that it is friendly, and you can recruit Hive Drones.",
)
def hive(table: Table, space: Space) -> None:
    if table.roll(2, "the hive's temper") == 1:
        start_combat(table, make_enemy(table, HIVE, hive, space.at))
    else:
        effects.begin(table, hive)
        table.tell("detail", "The hive is friendly: you can recruit Hive Drones.", entry=hive.id, at=space.at)


@ANOMALIES.define(
    "2",
    "abandoned-room",
    name="Abandoned room",
    footing=SPENT,
    text="A room of ours that nobody built, long deserted. Choose which it is; it starts out damaged.",
)
def abandoned_room(table: Table, space: Space) -> None:
    made_in_a_lab = space.holds(rooms.ANOMALOUS_LAB.id)
    choices = [kind for kind in gifts(table, space.at) if not (made_in_a_lab and kind is rooms.ANOMALOUS_LAB)]
    give_room(table, space.at, choices, damaged=True)


gravity_shift = ANOMALIES.add(
    "3",
    "gravity-shift",
    name="Gravity shift",
    text="Down is up in the row below this one, and everything there hangs from the ceiling.",
)


miniature_sun = ANOMALIES.add(
    "4",
    "miniature-sun",
    name="Miniature sun",
    footing=Footing(solid=True),
    text="A tiny star, which nothing can pass. Solar Panels can stand next to it, even underground, and "
    "make twice the Power.",
)


@hooks.SKY_UNDERGROUND.of(rooms.SOLAR_PANELS)
def sunlit(table: Table, kind: RoomKind) -> list[Spot]:
    return [spot for sun in active_finds(table, miniature_sun) for spot in adjacent(sun.at)]


@hooks.ROOM_OUTPUT.on(miniature_sun)
def sun_output(table: Table, kind: RoomKind, spot: Spot, lit: frozenset[Spot]) -> Change | None:
    if kind is not rooms.SOLAR_PANELS:
        return None
    if spot in sunlit(table, kind):  # Only its own output doubles, not what it gets from its neighbours.
        return Change(plus=-table.power(kind))
    return None if spot.on_surface else Change(at_most=0)  # Its sun has been scrubbed out.


mutating_light = ANOMALIES.add(
    "5",
    "mutating-light",
    name="Mutating light",
    text="A living Troop that walks in rolls 1D2. A 2 kills it. A 1 doubles its STR, once and for good, "
    "but it can no longer shoot.",
)


@hooks.TROOP_ENTERED.of(mutating_light)
def mutate(table: Table, space: Space, troop: Troop) -> None:
    flesh = [unit for unit in troop_units(table, troop) if is_living(unit) and unit in colonists(table)]
    if not flesh:
        return
    if table.roll(2, "the Mutating light") == 2:
        defeat(table, flesh, "the Mutating light")
        return
    if not (untouched := [unit for unit in flesh if not unit.has(mutating_light.id)]):
        return
    for member in troop.members:
        unit = table.state.units[member.unit]
        if unit in untouched:
            unit.traits = [*(trait for trait in unit.traits if trait != RANGED), mutating_light.id]
            member.strength *= 2
    text = f"{troop_name(table, troop)}: mutated, to twice the STR."
    table.tell("mutated", text, entry=mutating_light.id, at=space.at, who=troop.id)


@hooks.UNIT_STRENGTH.of(mutating_light)
def mutated(table: Table, unit: Unit) -> Change:
    return DOUBLE


spectral_static = ANOMALIES.add(
    "6",
    "spectral-static",
    name="Spectral static",
    text="As each combat begins, a 1 on 1D4 frees ghosts that switch off this floor's security systems "
    "until it ends.",
)


@hooks.COMBAT_BEGAN.on(spectral_static)
def haunt(table: Table) -> None:
    for space in active_finds(table, spectral_static):
        if table.roll(4, "the Spectral static") == 1:
            fight(table).once(f"haunted:{space.at.site}:{space.at.row}")
            table.tell(
                "haunted", "Ghosts switch off this floor's security.", entry=spectral_static.id, at=space.at
            )


@hooks.TURRET_OFF.on(spectral_static)
def haunted(table: Table, turret: Turret) -> bool:
    combat = table.state.combat
    return combat is not None and f"haunted:{turret.at.site}:{turret.at.row}" in combat.tally


@ANOMALIES.define(
    "7",
    "travellers",
    name="Travellers",
    text="Short, bearded miners step out of another dimension. From now on you can recruit Dwarf Soldiers.",
)
def travellers(table: Table, space: Space) -> None:
    effects.begin(table, travellers)


@ANOMALIES.define(
    "8",
    "toxic-pool",
    name="Toxic pool",
    text="A living Troop that walks in takes damage: 20 times a 1D4, rolled once, when the pool is found.",
)
def toxic_pool(table: Table, space: Space) -> None:
    pool = space.finds[-1]
    pool.number = table.roll(4, "the Toxic pool") * 20
    text = f"The pool deals {pool.number} damage."
    table.tell("detail", text, entry=toxic_pool.id, at=space.at, amount=pool.number)


@hooks.TROOP_ENTERED.of(toxic_pool)
def poison(table: Table, space: Space, troop: Troop) -> None:
    pool = space.find(toxic_pool.id)
    if pool and MECHANICAL not in troop.traits:
        hurt_troop(table, troop, pool.number, "the Toxic pool")


@ANOMALIES.define(
    "9",
    "beckoning-portal",
    name="Beckoning portal",
    footing=SPENT,
    text="It calls to every Troop, once. Each that rolls a 1 on 1D4 walks in, and is never seen again.",
)
def beckoning_portal(table: Table, space: Space) -> None:
    for units in ready_households(table):
        if table.roll(4, f"{counted(table, units)} in {describe(table, units[0].home)}") == 1:
            lose(table, units, "the portal")


@ANOMALIES.define(
    "10",
    "psychic-screams",
    name="Psychic screams",
    footing=Footing(lasting=True),
    text="No unit, even a machine, can bear to be housed on this floor. Those here move out at once, "
    "and any with no bed to go to turn hostile.",
)
def psychic_screams(table: Table, space: Space) -> None:
    while waiting := _next_to_flee(table, _sufferers(table, space.at)):
        kind = unit_kind(table, waiting[0])
        free = vacancies(table, kind)
        home = choose_spot(
            table, f"The screams drive out {counted(table, waiting)}. Where to?", free, entry=kind.id
        )
        moving = waiting[: free[home]]
        for unit in moving:
            unit.home = home
        table.tell(
            "rehouse", f"Moved {counted(table, moving)} to {describe(table, home)}.", to=home, entry=kind.id
        )
    trapped = households(unit for unit in _sufferers(table, space.at) if can_be_turned(table, unit))
    start_combat(table, *[turn_hostile(table, units, psychic_screams, space.at) for units in trapped])


def _sufferers(table: Table, source: Spot) -> list[Unit]:
    return [
        unit
        for unit in table.state.units.values()
        if _same_floor(unit.home, source)
        and unit_kind(table, unit).quarters != "nowhere"
        and TEMPORARY not in unit.traits
    ]


def _next_to_flee(table: Table, sufferers: list[Unit]) -> list[Unit]:
    """Units that are alike, and have a bed to go to. Where the beds will not go round, the player picks."""
    beds = {unit.id: vacancies(table, unit_kind(table, unit)) for unit in sufferers}
    if not (able := [unit for unit in sufferers if beds[unit.id]]):
        return []
    first = able[0]
    rivals = [unit for unit in able if beds[unit.id].keys() & beds[first.id].keys()]
    if len(rivals) > sum(beds[first.id].values()):
        first = choose_unit(table, "There are too few beds away from the screams. Who goes first?", rivals)
    return [unit for unit in able if likeness(unit) == likeness(first)]


@hooks.HOUSING_BARRED.on(psychic_screams)
def screams_bar_housing(table: Table, space: Space, kind: UnitKind) -> str:
    screaming = any(_same_floor(space.at, source.at) for source in active_finds(table, psychic_screams))
    return "Psychic screams fill this floor" if screaming else ""


keep_clear = ANOMALIES.add(
    "J",
    "keep-clear",
    name="Keep clear!",
    strength=80,
    footing=Footing(takes=None),
    text="A warning cut into the rock. If you have built nothing here when a Terror wakes, a Cyborg "
    "Commando steps out of the future to join you.",
)


@hooks.CARD_KEPT.on(keep_clear)
def send_commando(table: Table, card: Card, at: Spot) -> None:
    for space in active_finds(table, keep_clear) if card == BLACK_JOKER else ():
        if space.room is None:
            # It fights before it could be rehoused, so the room is the player's to pick.
            empty = vacancies(table, CYBORG_COMMANDO) or [BRIDGE]
            home = choose_spot(table, "A Cyborg Commando arrives. Where to?", empty, entry=CYBORG_COMMANDO.id)
            gain_unit(table, CYBORG_COMMANDO, strength=table.strength(keep_clear), home=home)


@ANOMALIES.define(
    "Q",
    "evil-dimension",
    name="Evil dimension",
    text="Your doubles pour through a tear, in four groups that add up to the STR of all your units. It "
    "shuts behind them.",
)
def evil_dimension(table: Table, space: Space) -> None:
    # A mutation is for good, and so is part of a unit's own STR.
    total = sum(unit.strength * (2 if unit.has(mutating_light.id) else 1) for unit in colonists(table))
    if total:
        army = make_enemy(table, EVIL_ARMY, evil_dimension, space.at, strength=total, bonus=False)
        start_combat(table, *split(table, army, 4))
    else:
        spend(table, space.at, evil_dimension.id)


@ANOMALIES.define(
    "K",
    "blue-box",
    name="Blue box",
    text="Ring it, once, to cancel a find, an event or a Terror as it is revealed. There is only ever one: "
    "a second draw moves it.",
)
def blue_box(table: Table, space: Space) -> None:
    newest = space.finds[-1]
    for other in active_finds(table, blue_box):
        table.change(
            other, finds=[find for find in other.finds if find is newest or find.kind != blue_box.id]
        )


@hooks.CANCELLED.on(blue_box, order=1)
def ring_for_help(table: Table, entry: Entry, at: Spot | None) -> bool:
    boxes = active_finds(table, blue_box)
    if not boxes or entry is blue_box or entry.kind in ("artefact", "research"):
        return False
    question = f"Ring the Blue box, and cancel {entry.name}? It answers only once."
    if not confirm(table, question, "Ring for help", "Let it happen", entry=entry.id, at=at):
        return False
    table.change(boxes[0], finds=[find for find in boxes[0].finds if find.kind != blue_box.id])
    return True
