"""Digital Threats. Each adds the enemies that it brings to a list, to be fought together."""

from collections.abc import Callable, Iterator
from functools import partial

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.fights import GHOST, HUNTER, WRECKER, ends_threats, flee
from umbra.content.cyberspace.kinds import BOOK, HACK, Threat
from umbra.content.cyberspace.scrapping import WIPED
from umbra.engine.choices import Order
from umbra.engine.hooks import Figure, First
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.cards import SPADES, Card
from umbra.model.forces import EYE, IMMOBILE, RANGED, SLOW, Enemy, Troop
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot, adjacent
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.rooms import damage_room
from umbra.rules.combat.board import enemies_at, fight, in_skirmish
from umbra.rules.combat.damage import hurt_enemy, strike
from umbra.rules.combat.movement import advance
from umbra.rules.combat.start import make_enemy
from umbra.rules.combat.troops import melee_power, troop_name, troop_units
from umbra.rules.exploration.charts import Chart, place_find, reveal
from umbra.rules.kinds import Footing, Row, room_kind
from umbra.rules.map.terrain import describe, rooms
from umbra.rules.orders.quotes import choose_spot

RING_BONUS = 5
TROJAN_SHIELD = 10
MITE_ROUNDS = 3
LOCKED_ROUNDS = 4

THREATS: Chart[[list[Enemy]]] = Chart("threat", "Digital Threats", row_type=Threat)
THREAT_STRENGTH: Figure[[Row]] = Figure()  # Before the ring's bonus.
MITE_STAY: Figure[[]] = Figure()
ADVERTS_BLOCKED: First[[], bool] = First()
define = partial(THREATS.define, book=BOOK)


def unleash(table: Table, intruders: list[Enemy], row: Row | None = None) -> None:
    """Resolve that Threat, or draw for one."""
    while row is None:
        card = table.draw(f"the {THREATS.title} table")
        row = THREATS.row(table, card, BOOK)
        if row is request_flood and effects.in_force(table, row):
            table.tell("redraw", "A second Queen is drawn again.", card=card)
            row = None
    if reveal(table, row, scape.MAINFRAME_SPOTS[0]):
        THREATS.apply(table, row, intruders)


def _intruder(
    table: Table, row: Row, spots: list[Spot], measure: Callable[[Spot], int] = scape.ring
) -> list[Enemy]:
    """The Threat's enemy, in whichever of those spaces measures most. None if adverts fill them all."""
    if not spots:
        return []
    at = scape.most(table, spots, measure)
    strength = max(THREAT_STRENGTH.total(table, table.strength(row), row), 1) + RING_BONUS * scape.ring(at)
    return [
        make_enemy(table, table.catalogue.lookup(row.id, Threat), row, at, strength=strength, bonus=False)
    ]


def _systems_or_edge(table: Table) -> list[Spot]:
    anywhere = scape.open_spots(table)
    edge = max(map(scape.ring, anywhere), default=0)
    return scape.systems(table) or [spot for spot in anywhere if scape.ring(spot) == edge]


def _card_each(table: Table, spots: list[Spot]) -> Iterator[tuple[Spot, Card]]:
    drawn: list[Card] = []
    for spot in spots:
        drawn.append(table.draw(describe(table, spot), out=drawn))
        yield spot, drawn[-1]


@define(
    "A",
    "virus-flood",
    name="Virus flood",
    strength=40,
    text="A swarm pours in at the edge of the Cyberscape, and makes for the Mainframe.",
)
def virus_flood(table: Table, intruders: list[Enemy]) -> None:
    intruders += _intruder(table, virus_flood, scape.open_spots(table))


@define(
    "2",
    "malware-mite",
    name="Malware Mite",
    strength=1,
    traits=(IMMOBILE,),
    text="It hides in the first System to draw a face card, or else the last. Kill it in three rounds, from "
    "next door if you like, or it damages that System and comes back in the next combat.",
)
def malware_mite(table: Table, intruders: list[Enemy]) -> None:
    if spots := scape.intact_systems(table):
        nest = next((spot for spot, card in _card_each(table, spots) if card.is_face), spots[-1])
        intruders += _intruder(table, malware_mite, [nest])
    else:
        table.tell("nothing", "The Mite finds no System to feed on, and starves.", entry=malware_mite.id)


@hooks.TROOP_ORDERS.on(malware_mite)
def swat_orders(table: Table, troop: Troop) -> Iterator[Order]:
    for spot in adjacent(troop.at) if in_skirmish(table) and melee_power(table, troop) else ():
        for mite in enemies_at(table, spot):
            if mite.kind == malware_mite.id:
                label = f"{troop_name(table, troop)}: fight {mite.name} from here"
                note = f"Deals {melee_power(table, troop)}, and takes {mite.strength}"
                option = Option(f"strike:{troop.id}:{mite.id}", label, mite.kind, who=troop.id, note=note)
                yield Order(option, partial(_swat, table, troop, mite))


def _swat(table: Table, troop: Troop, mite: Enemy) -> None:
    troop.acted = True
    name, blow, units = troop_name(table, troop), melee_power(table, troop), troop_units(table, troop)
    strike(table, mite, [troop], mite.strength)
    hurt_enemy(table, mite, blow, name, units)


@hooks.ENEMY_ROUND_ENDED.of(malware_mite, order=1)
def mite_countdown(table: Table, mite: Enemy) -> None:
    if mite.fighting and fight(table).round >= MITE_STAY.total(table, MITE_ROUNDS):
        damage_room(table, mite.at, mite.name)
        flee(table, mite, "slips away until the next combat")
        effects.begin(table, malware_mite, table.state.effects.get(malware_mite.id, 0) + 1)


def wake_the_mites(table: Table, intruders: list[Enemy]) -> None:
    lurking = table.state.effects.get(malware_mite.id, 0)
    effects.end(table, malware_mite)
    for _ in range(lurking):
        unleash(table, intruders, malware_mite)


@WIPED.during(malware_mite)
def fumigate(table: Table) -> None:
    effects.end(table, malware_mite)


@define(
    "3",
    "trojan-horse",
    name="Trojan Horse",
    strength=50,
    traits=(HACK,),
    speed=2,
    text="It unpacks in your outermost System, with a shield of 10 and HACK, and runs two spaces a round at "
    "the Mainframe.",
)
def trojan_horse(table: Table, intruders: list[Enemy]) -> None:
    for horse in _intruder(table, trojan_horse, _systems_or_edge(table)):
        horse.shield = TROJAN_SHIELD
        intruders.append(horse)


@define(
    "4",
    "pop-up",
    name="Pop-up",
    footing=Footing(solid=True),
    text="An advert fills an empty space of your choice. Nothing passes it, and only scrapping the whole "
    "Cyberscape gets rid of it.",
)
def pop_up(table: Table, intruders: list[Enemy]) -> None:
    advertise(table)


@hooks.GAS_STOPPED.of(pop_up)
def airtight(table: Table, space: Space) -> bool:
    return True


def advertise(table: Table) -> None:
    empty = [space.at for space in scape.spaces(table) if not (space.room or space.marks or space.finds)]
    if ADVERTS_BLOCKED.ask(table) or not empty:
        table.tell("cancelled", "The advert finds no way in.", entry=pop_up.id, name=pop_up.name)
        return
    spot = choose_spot(table, "Where does the advert go?", empty, entry=pop_up.id)
    place_find(table, table.state.spaces[spot], pop_up)
    table.tell("advert", "An advert pops up.", entry=pop_up.id, at=spot)


@define(
    "5",
    "spyware",
    name="Spyware",
    text="It has your door codes. Each unit room draws a card, and a spade shuts its Troops in for the "
    "first four rounds of the combat in the colony.",
)
def spyware(table: Table, intruders: list[Enemy]) -> None:
    homes = [space.at for space in rooms(table) if space.room and room_kind(table, space.room).houses]
    for spot, card in _card_each(table, [spot for spot in homes if spot != BRIDGE]):
        if card.suit == SPADES:
            effects.begin(table, spyware)
            table.state.lists.setdefault(spyware.id, []).append(spot.code)
            table.tell("locked", f"{describe(table, spot)} is locked.", entry=spyware.id, at=spot)


def is_locked(table: Table, spot: Spot) -> bool:
    return spot.code in table.state.lists.get(spyware.id, ())


@hooks.MOVE_BARRED.during(spyware)
def locked_in(table: Table, troop: Troop, there: Spot) -> str:
    shut = troop.at == troop.home and is_locked(table, troop.at) and fight(table).round <= LOCKED_ROUNDS
    return f"Spyware has locked it in until round {LOCKED_ROUNDS + 1}" if shut else ""


@define(
    "6",
    "thorns",
    name="Thorns",
    text="Each System draws a card, and a black face card wraps it in thorns. It still works, but only "
    "enemies can enter until it is repaired.",
)
def thorns(table: Table, intruders: list[Enemy]) -> None:
    for spot, card in _card_each(table, scape.systems(table)):
        space = table.state.spaces[spot]
        if card.is_face and not card.is_red and not space.has(thorns.id):
            table.add(space.marks, thorns.id)
            table.tell("thorns", f"Thorns cover {describe(table, spot)}.", entry=thorns.id, at=spot)


@hooks.NO_GO.on(thorns)
def thorny_spaces(table: Table) -> Iterator[Spot]:
    return (space.at for space in scape.spaces(table) if thorns.id in space.marks)


@define(
    "7",
    "juggernaut",
    name="Juggernaut",
    strength=100,
    traits=(SLOW, HACK, WRECKER),
    text="Slow, and with HACK. It comes in at the edge and breaks one System after another, the nearest "
    "first.",
)
def juggernaut(table: Table, intruders: list[Enemy]) -> None:
    intruders += _intruder(table, juggernaut, scape.open_spots(table))


@define(
    "8",
    "worm",
    name="Worm",
    strength=5,
    traits=(GHOST,),
    text="It bores from the edge to the Mainframe, through adverts, and turns at most once. Each System "
    "that it enters doubles its STR.",
)
def worm(table: Table, intruders: list[Enemy]) -> None:
    for enemy in _intruder(table, worm, scape.open_spots(table)):
        enemy.route = _bore(enemy.at)
        intruders.append(enemy)


def _bore(start: Spot) -> list[Spot]:
    """Along the longer axis and then the other, to the nearest space of the Mainframe."""
    end = min(scape.MAINFRAME_SPOTS, key=lambda spot: abs(spot.x - start.x) + abs(spot.row - start.row))
    dx, dy = end.x - start.x, end.row - start.row
    legs = [[(1 if dx > 0 else -1, 0)] * abs(dx), [(0, 1 if dy > 0 else -1)] * abs(dy)]
    path = [start]
    for leg in sorted(legs, key=len, reverse=True):
        for shift in leg:
            path.append(path[-1].shifted(*shift))
    return path[1:]


@hooks.ENEMY_ACTS.of(worm)
def move_worm(table: Table, enemy: Enemy) -> bool:
    enemy.route = enemy.route or _bore(enemy.at)
    if enemy.route:
        advance(table, enemy, enemy.route[0])
    return True


@hooks.ENEMY_ARRIVED.of(worm)
def double_worm(table: Table, enemy: Enemy) -> None:
    if enemy.at in scape.systems(table):
        enemy.strength *= 2
        text = f"{enemy.name} feeds, and is at STR {enemy.strength}."
        table.tell("fed", text, entry=worm.id, at=enemy.at, who=enemy.id)


@define(
    "9",
    "turncoat-security",
    name="Turncoat security",
    text="For one combat, the colony's security systems fire on your own Troops.",
)
def turncoat_security(table: Table, intruders: list[Enemy]) -> None:
    effects.begin(table, turncoat_security)


@hooks.TURRETS_TURNED.during(turncoat_security)
def security_turned(table: Table) -> bool:
    return not in_skirmish(table)


@define(
    "10",
    "executors",
    name="Executors",
    strength=40,
    traits=(RANGED, HACK, HUNTER),
    text="Four of them, Ranged and with HACK, start in your topmost, lowest, leftmost and rightmost Systems. "
    "They hunt your Programs, and leave the Mainframe alone.",
)
def executors(table: Table, intruders: list[Enemy]) -> None:
    def how_far(dx: int, dy: int, spot: Spot) -> int:
        return dx * spot.x + dy * spot.row

    for way in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        for executor in _intruder(table, executors, _systems_or_edge(table), partial(how_far, *way)):
            executor.name = "Executor"
            intruders.append(executor)


@define(
    "J",
    "cloaking",
    name="Cloaking",
    text="All is quiet in the Cyberscape. But the enemy in the colony gains the eye, and your security "
    "cannot see it.",
)
def cloaking(table: Table, intruders: list[Enemy]) -> None:
    effects.begin(table, cloaking)


@hooks.ENEMY_APPEARED.during(cloaking, order=-1)
def cloak_enemy(table: Table, enemy: Enemy) -> None:
    if not in_skirmish(table):
        enemy.traits += [trait for trait in (EYE, cloaking.id) if trait not in enemy.traits]


@hooks.IGNORES_SECURITY.of(cloaking)
def unseen(table: Table, enemy: Enemy) -> bool:
    return True


@define(
    "Q",
    "request-flood",
    name="Request flood",
    text="The servers choke, and every Program is Slow for this combat. A second Threat comes with it.",
)
def request_flood(table: Table, intruders: list[Enemy]) -> None:
    effects.begin(table, request_flood)
    unleash(table, intruders)


@define(
    "K",
    "infiltrator",
    name="Infiltrator",
    strength=80,
    traits=(RANGED,),
    text="Ranged, and well briefed. It draws two cards against your two: if its are higher it starts in "
    "your innermost System, and otherwise in your outermost.",
)
def infiltrator(table: Table, intruders: list[Enemy]) -> None:
    values = [card.value for card in table.draw_until("the Infiltrator's two cards, then your two", 4)]
    outwards = -1 if sum(values[:2]) > sum(values[2:]) else 1
    intruders += _intruder(table, infiltrator, _systems_or_edge(table), lambda at: outwards * scape.ring(at))


@hooks.COMBAT_ENDED.on(spyware)
def end_threat_effects(table: Table) -> None:
    if not ends_threats(table):
        return
    table.state.lists.pop(spyware.id, None)
    for threat in (spyware, turncoat_security, cloaking, request_flood):
        effects.end(table, threat)
