"""Artefact traits."""

from collections.abc import Iterator
from functools import partial

from umbra.content.core.planets import GOLDILOCKS
from umbra.content.core.security import DAMAGE, DEFENSIVE_BARRIER
from umbra.content.core.units import MARINE
from umbra.engine.choices import Order, choose, confirm, entry_option
from umbra.engine.entries import Entry
from umbra.engine.hooks import DOUBLE, Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, RANGED, Troop
from umbra.model.spaces import Artefact, Barrier, Portal, Space
from umbra.model.spots import BRIDGE, Spot
from umbra.model.state import Site
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.artefacts import artefact_spot, trait_count, working_artefacts
from umbra.rules.colony.supplies import gain
from umbra.rules.colony.units import counted, gain_unit, units_in
from umbra.rules.combat.board import RANGE, fight
from umbra.rules.combat.troops import troop_name
from umbra.rules.exploration.charts import ANOMALIES, ARTEFACTS, active_finds, discover, place_find, spend
from umbra.rules.hooks import Turret
from umbra.rules.kinds import Footing, Row, UnitKind
from umbra.rules.map.connection import connection, footholds
from umbra.rules.map.decompression import decompress, exposed, vents
from umbra.rules.map.paths import sight
from umbra.rules.map.terrain import describe, dig
from umbra.rules.orders.quotes import choose_spot

SHIELD_LEVEL = 3
CHARGED_COMPONENTS = 3
SENTIENT_STRENGTH = 20

FAR_END = Row(
    id="find.wormhole",
    name="Wormhole",
    text="The far end, on another world.",
    footing=Footing(),
    printed=False,
)
SENTIENT_ARTEFACT = UnitKind(
    id="unit.sentient-artefact",
    name="Sentient artefact",
    text="It lives where it was found, and turns out whenever that space is connected.",
    quarters="nowhere",
    recruitable=False,
    printed=False,
)


def _explored(table: Table) -> list[Spot]:
    state = table.state
    return [spot for spot, space in state.spaces.items() if space.explored and state.sites[spot.site].planet]


wormhole = ARTEFACTS.add(
    "A",
    "wormhole",
    name="Wormhole",
    text="Opens a second map, on the surface of a Goldilocks planet. You can walk through, and dig and "
    "build there too.",
)


@hooks.ARTEFACT_FOUND.of(wormhole)
def open_wormhole(table: Table, found: Artefact) -> None:
    state = table.state
    earlier = sum(site.startswith("wormhole") for site in state.sites)
    far_end = Spot(f"wormhole-{earlier + 1}" if earlier else "wormhole", 0, 0)
    table.store(state.sites, far_end.site, Site(GOLDILOCKS.id))
    table.add(state.portals, Portal(wormhole.id, found.at, far_end, anchor=found.at))
    place_find(table, dig(table, far_end), FAR_END)


recruiter = ARTEFACTS.add(
    "2",
    "recruiter",
    name="Recruiter",
    text="It grows Marines from raw stuff: their price is paid in Resources, not Funding.",
)


@hooks.UNIT_PRICE.during(recruiter)
def recruiter_price(table: Table, kind: UnitKind, currency: hooks.Currency) -> Change | None:
    if kind is not MARINE or not trait_count(table, recruiter):
        return None
    return Change(plus=table.cost(kind).funding) if currency == "resources" else Change(at_most=0)


aim_assist = ARTEFACTS.add(
    "3", "aim-assist", name="Aim Assist", doubles=True, text="Your Ranged units shoot one space further."
)


@hooks.TROOP_RANGE.during(aim_assist)
def aim_assist_range(table: Table, troop: Troop) -> Change | None:
    spaces = trait_count(table, aim_assist)
    ranged = spaces and any(table.state.units[member.unit].has(RANGED) for member in troop.members)
    return Change(plus=spaces) if ranged else None


shield_generator = ARTEFACTS.add(
    "4",
    "shield-generator",
    name="Shield Generator",
    doubles=True,
    text="As each combat begins, it raises a level 3 Defensive Barrier in a room of your choice, until that "
    "combat ends.",
)


@hooks.COMBAT_BEGAN.during(shield_generator)
def raise_shield(table: Table) -> None:
    spaces = table.state.spaces
    level = SHIELD_LEVEL * trait_count(table, shield_generator)
    bare = [at for at in footholds(table) if spaces[at].room and not spaces[at].barrier] if level else []
    if not bare:
        return
    spot = choose_spot(table, "Which room does the shield cover?", bare, entry=DEFENSIVE_BARRIER.id)
    table.change(spaces[spot], barrier=Barrier(DEFENSIVE_BARRIER.id, level, temporary=True))
    text = f"A level {level} shield covers {describe(table, spot)}."
    table.tell("fitting", text, entry=shield_generator.id, at=spot)


quantum_linked = ARTEFACTS.add(
    "5",
    "quantum-linked",
    name="Quantum Linked",
    text="Two spaces of your choice become neighbours, for walking and for shooting, to friend and foe "
    "alike.",
)


@hooks.ARTEFACT_FOUND.of(quantum_linked)
def entangle(table: Table, found: Artefact) -> None:
    first = choose_spot(table, "Choose the first space to link.", _explored(table), entry=quantum_linked.id)
    others = [spot for spot in _explored(table) if spot != first]
    second = choose_spot(
        table, f"Link {describe(table, first)} to which space?", others, entry=quantum_linked.id
    )
    table.add(table.state.portals, Portal(quantum_linked.id, first, second, anchor=found.at))


@hooks.EXTRA_SIGHT.on(quantum_linked)
def fire_through(table: Table, spot: Spot) -> Iterator[Spot]:
    for portal in table.state.portals:
        if (
            portal.kind == quantum_linked.id
            and spot in (portal.a, portal.b)
            and portal.anchor in connection(table).connected
        ):
            yield portal.b if spot == portal.a else portal.a


charged = ARTEFACTS.add(
    "6",
    "charged",
    name="Charged",
    doubles=True,
    text="A Mechanical Troop that meets it has twice its STR for that combat. It also guards its space as a "
    "30 STR security system.",
)


@hooks.TURRETS.during(charged)
def charged_turrets(table: Table) -> Iterator[Turret]:
    for found in working_artefacts(table, charged):
        components = (DAMAGE.id,) * CHARGED_COMPONENTS * found.traits.count(charged.id)
        yield Turret(f"artefact-{found.id}", artefact_spot(table, found), components)


def _bless(table: Table, trait: Entry, troop: Troop, what: str) -> None:
    """Give the trait to a Troop that stands with such an artefact, until the combat ends."""
    if not troop.has(trait.id) and any(
        artefact_spot(table, found) == troop.at for found in working_artefacts(table, trait)
    ):
        troop.traits.append(trait.id)
        table.tell(
            "blessed", f"{troop_name(table, troop)}: {what}.", entry=trait.id, at=troop.at, who=troop.id
        )


@hooks.TROOP_ENTERED.during(charged)
def charge_up(table: Table, space: Space, newcomer: Troop) -> None:
    # The newcomer may be the artefact itself, walking in on the machines.
    for troop in fight(table).troops:
        if troop.at == space.at and MECHANICAL in troop.traits:
            _bless(table, charged, troop, "charged to twice the STR")


@hooks.COMBAT_BEGAN.during(charged)
def charge_at_home(table: Table) -> None:
    for troop in fight(table).troops:
        charge_up(table, table.state.spaces[troop.at], troop)


@hooks.TROOP_STRENGTH.of(charged)
def overcharged(table: Table, troop: Troop) -> Change:
    return DOUBLE


plasma = ARTEFACTS.add(
    "7",
    "plasma",
    name="Plasma",
    text="A Troop that enters its space can shoot through walls for the rest of that combat. Where there is "
    "no air, a shot through the ground lets yours out.",
)


@hooks.TROOP_ENTERED.during(plasma)
def load_plasma(table: Table, space: Space, troop: Troop) -> None:
    if troop.members:
        _bless(table, plasma, troop, "able to shoot through walls")


@hooks.COMBAT_BEGAN.during(plasma)
def load_at_home(table: Table) -> None:
    for troop in fight(table).troops:
        load_plasma(table, table.state.spaces[troop.at], troop)


@hooks.SHOOTS_THROUGH_WALLS.of(plasma)
def burns_through(table: Table, troop: Troop) -> bool:
    return True


def _holed(table: Table, troop: Troop, at: Spot) -> Spot | None:
    """The space that the shot would open to vacuum, by passing through the ground."""
    upper, lower = sorted((troop.at, at))
    ground = upper._replace(row=0)
    if lower._replace(row=0) != ground or upper.on_surface == lower.on_surface:
        return None
    if at in sight(table, troop.at, hooks.TROOP_RANGE.total(table, RANGE, troop)):
        return None  # It has a clear line, up a shaft or through a Quantum link.
    roofed = table.state.spaces.get(ground.below)
    if (roofed and ground in roofed.links) or not vents(table, ground, ground.below):
        return None
    return roofed.at if roofed else lower


@hooks.SHOT_WARNING.of(plasma)
def plasma_warning(table: Table, troop: Troop, at: Spot) -> str:
    hole = _holed(table, troop, at)
    victims = units_in(table, exposed(table, hole)) if hole else []
    return f"This opens the colony to vacuum, and would kill {counted(table, victims)}" if victims else ""


@hooks.TROOP_FIRED.of(plasma)
def plasma_decompression(table: Table, troop: Troop, at: Spot) -> None:
    if hole := _holed(table, troop, at):
        decompress(table, hole)


anomalous = ARTEFACTS.add(
    "8",
    "anomalous",
    name="Anomalous",
    doubles=True,
    text="Once, whenever you like, it makes the anomaly of your choice in the explored space of your choice.",
)


@hooks.ANY_TIME_ORDERS.during(anomalous)
def anomaly_orders(table: Table) -> Iterator[Order]:
    for found in working_artefacts(table, anomalous):
        if found.used < found.traits.count(anomalous.id):
            option = Option(
                f"make-anomaly:{found.id}",
                "Make an anomaly",
                anomalous.id,
                who=found.id,
                note="Uses the Anomalous artefact",
            )
            yield Order(option, partial(_make_anomaly, table, found))


def _make_anomaly(table: Table, found: Artefact) -> None:
    row = choose(table, "entry", "Which anomaly?", ANOMALIES.rows_in(table), entry_option, cancel=True)
    spots = [spot for spot in _explored(table) if spot != BRIDGE]
    spot = choose_spot(table, f"{row.name}: where?", spots, entry=row.id, cancel=True)
    found.used += 1
    discover(table, row, table.state.spaces[spot])


holy = ARTEFACTS.add(
    "9", "holy", name="Holy", doubles=True, text="Pilgrims come to see it, and leave 5♦ as each turn begins."
)


@hooks.TURN_BEGAN.during(holy)
def pilgrims(table: Table) -> None:
    gain(table, "pilgrims", funding=5 * trait_count(table, holy))


assembler = ARTEFACTS.add(
    "10",
    "assembler",
    name="Assembler",
    doubles=True,
    text="It builds by itself: you have one more build every turn.",
)


@hooks.BUILDS.during(assembler)
def assembler_builds(table: Table) -> Change | None:
    return Change(plus=extra) if (extra := trait_count(table, assembler)) else None


psychic = ARTEFACTS.add(
    "J",
    "psychic",
    name="Psychic",
    text="It warns you in time. You may throw away the outcome of any hack, Research or Beacon, with no "
    "second draw.",
)


@hooks.CANCELLED.during(psychic)
def offer_to_discard(table: Table, entry: Entry, at: Spot | None) -> bool:
    if entry.kind not in ("info", "research", "ship") or not trait_count(table, psychic):
        return False
    return not confirm(
        table,
        f"The Psychic artefact foresees {entry.name}. Accept it?",
        "Accept it",
        "Discard it",
        entry=entry.id,
    )


@hooks.HACK_DISCARDED.during(psychic)
def offer_to_discard_hack(table: Table) -> bool:
    question = "The Psychic artefact foresees that the hack fails. Discard that?"
    return bool(trait_count(table, psychic)) and confirm(
        table, question, "Discard it", "Let it fail", entry=psychic.id
    )


reality_scrubber = ARTEFACTS.add(
    "Q",
    "reality-scrubber",
    name="Reality Scrubber",
    text="It undoes anomalies: any you choose, as they appear or later, as often as you like.",
)


@hooks.CANCELLED.during(reality_scrubber)
def scrub_on_sight(table: Table, entry: Entry, at: Spot | None) -> bool:
    if entry.kind != "anomaly" or not trait_count(table, reality_scrubber):
        return False
    return not confirm(
        table,
        f"The Reality Scrubber could undo {entry.name}.",
        "Let it be",
        "Scrub it",
        entry=entry.id,
        at=at,
    )


@hooks.BUILD_ORDERS.during(reality_scrubber)
def scrub_orders(table: Table) -> Iterator[Order]:
    for row in ANOMALIES.rows_in(table) if trait_count(table, reality_scrubber) else ():
        for space in active_finds(table, row):
            option = Option(
                f"scrub:{space.at.code}:{row.slug}",
                f"Scrub {row.name}",
                row.id,
                space.at,
                phase="build",
                note=describe(table, space.at),
            )
            yield Order(option, partial(_scrub, table, space, row))


def _scrub(table: Table, space: Space, row: Row) -> None:
    spend(table, space.at, row.id)
    if not active_finds(table, row):
        effects.end(table, row)
    table.tell("scrubbed", f"{table.catalogue.name_of(row.id)} is scrubbed out.", entry=row.id, at=space.at)


sentient = ARTEFACTS.add(
    "K",
    "sentient",
    name="Sentient",
    doubles=True,
    text="It lives, eats and fights as a unit. Its STR is 20 times the second die rolled for its form.",
)


@hooks.ARTEFACT_FOUND.of(sentient)
def awaken(table: Table, found: Artefact) -> None:
    strength = SENTIENT_STRENGTH * found.traits.count(sentient.id) * found.column
    look = f"form.{found.form.lower().replace(' ', '-')}"
    found.unit = gain_unit(table, SENTIENT_ARTEFACT, strength=strength, look=look, home=found.at).id
