"""New Artefacts."""

from collections.abc import Iterator
from functools import partial

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.kinds import BOOK
from umbra.content.cyberspace.programs import AVATAR, add_program, is_program, programs
from umbra.content.cyberspace.status import SLOTS
from umbra.engine.choices import Order, choose
from umbra.engine.entries import Cost
from umbra.engine.hooks import Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, RANGED, TERROR, Enemy, Troop, Unit
from umbra.model.spaces import Artefact
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.artefacts import trait_count, working_artefacts
from umbra.rules.colony.units import choose_unit, counted
from umbra.rules.combat.board import fight
from umbra.rules.combat.troops import households, troop_name
from umbra.rules.exploration.charts import ARTEFACTS
from umbra.rules.kinds import Row, UnitKind, unit_kind
from umbra.rules.orders.recruit import cannot_recruit, recruit, unit_kinds

FANS = 50
add = partial(ARTEFACTS.add, book=BOOK)

given_form = add("A,2", "given-form", name="Given Form", text="It casts an Avatar into your Cyberscape.")


@hooks.ARTEFACT_FOUND.of(given_form)
def project(table: Table, found: Artefact) -> None:
    add_program(table, AVATAR)


wall_hack = add(
    "3,4",
    "wall-hack",
    name="Wall_Hack",
    text="One Program of your choice is Ranged, and no wall, advert or barrier stops its shots.",
)


@hooks.SHOOTS_THROUGH_WALLS.of(wall_hack)
def wall_hack_works(table: Table, troop: Troop) -> bool:
    return bool(trait_count(table, wall_hack))


aim_bot = add(
    "5,6",
    "aim-bot",
    name="Aim_Bot",
    doubles=True,
    text="One Program of your choice is Ranged, and deals twice its STR.",
)


@hooks.UNIT_BLOW.of(aim_bot)
def aim_bot_damage(table: Table, program: Unit) -> Change:
    """Each such artefact has a Program of its own, so only a doubled trait raises the figure."""
    copies = (found.traits.count(aim_bot.id) for found in working_artefacts(table, aim_bot))
    return Change(times=2 * max(copies, default=0) or 1)


@hooks.SKIRMISH_BEGAN.on(aim_bot)
@hooks.COMBAT_BEGAN.on(aim_bot, order=-2)
def update_gifted_range(table: Table) -> None:
    """A Program keeps the Ranged that an artefact gives it only while the artefact works."""
    for program in programs(table):
        if RANGED not in unit_kind(table, program).traits:
            armed = any(program.has(gift.id) and trait_count(table, gift) for gift in (wall_hack, aim_bot))
            program.traits = [trait for trait in program.traits if trait != RANGED] + [RANGED] * armed


godmode = add(
    "7,8",
    "godmode",
    name="Godmode",
    text="One Program of your choice shrugs off the first enemy attack on it in every combat.",
)


@hooks.TROOP_SPARED.of(godmode)
def not_a_scratch(table: Table, troop: Troop) -> bool:
    spared = bool(trait_count(table, godmode)) and fight(table).once(f"godmode:{troop.members[0].unit}")
    if spared:
        table.tell(
            "foiled", f"{troop_name(table, troop)}: unhurt, in Godmode.", entry=godmode.id, at=troop.at
        )
    return spared


gone_viral = add(
    "9,10",
    "gone-viral",
    name="Gone Viral",
    doubles=True,
    text="The galaxy is watching. For each Terror you kill, you may recruit 50 STR of units for nothing.",
)


@hooks.ENEMY_BEATEN.on(gone_viral)
def recruit_for_free(table: Table, enemy: Enemy) -> None:
    left = FANS * trait_count(table, gone_viral) if TERROR in enemy.traits else 0

    def option(kind: UnitKind | None) -> Option:
        if kind is None:
            return Option("none", "No more")
        reason = cannot_recruit(table, kind) or ("It is too strong" if table.strength(kind) > left else "")
        return Option(
            f"recruit:{kind.id}", kind.name, kind.id, note=f"STR {table.strength(kind)}", reason=reason
        )

    while left:
        question = f"You have Gone Viral, and can recruit {left} STR more for nothing."
        kind = choose(table, "entry", question, [*unit_kinds(table), None], option, entry=gone_viral.id)
        if kind is None:
            return
        recruit(table, kind, Cost())
        left -= table.strength(kind)


single_slot = add(
    "J,Q",
    "single-slot",
    name="Single Slot",
    doubles=True,
    text="One System can be built inside it, where no Threat can reach.",
)


@SLOTS.on(single_slot)
def artefact_slots(table: Table) -> Iterator[Spot]:
    for found in table.state.artefacts:
        yield from [found.at] * found.traits.count(single_slot.id)


incorruptible = add(
    "K",
    "incorruptible",
    name="Incorruptible",
    text="One Mechanical Troop of your choice can never be turned against you.",
)


@hooks.STAYS_LOYAL.of(incorruptible)
def is_incorruptible(table: Table, unit: Unit) -> bool:
    return bool(trait_count(table, incorruptible))


# Bestowing a trait on somebody. If they fall, or there was nobody, it can be bestowed in a Build phase.

GIFTS = (wall_hack, aim_bot, godmode, incorruptible)


def _candidates(table: Table, gift: Row) -> list[Unit]:
    """Who could take the gift. Nobody, if every artefact with it has a bearer."""
    units = table.state.units.values()
    bearers = [unit for unit in units if unit.has(gift.id)]
    if len(households(bearers) if gift is incorruptible else bearers) >= len(working_artefacts(table, gift)):
        return []
    suitable = (MECHANICAL in unit.traits if gift is incorruptible else is_program(unit) for unit in units)
    return [unit for unit, suits in zip(units, suitable, strict=True) if suits and not unit.has(gift.id)]


def _bestow(table: Table, gift: Row, cancel: bool = False) -> None:
    candidates = _candidates(table, gift)
    chosen = choose_unit(table, f"Who gets {gift.name}?", candidates, cancel=cancel)
    together = next(units for units in households(candidates) if chosen in units)
    bearers = together if gift is incorruptible else [chosen]
    for unit in bearers:
        unit.traits.append(gift.id)
    table.tell(
        "blessed", f"{counted(table, bearers)}: {gift.name}.", entry=gift.id, at=chosen.home, who=chosen.id
    )


@hooks.ARTEFACT_FOUND.on()
def bestow_new_gifts(table: Table, found: Artefact) -> None:
    for gift in GIFTS:
        if found.has(gift.id) and _candidates(table, gift):
            _bestow(table, gift)


@hooks.BUILD_ORDERS.on(wall_hack)
def gift_orders(table: Table) -> Iterator[Order]:
    for gift in GIFTS if scape.is_on(table) and table.state.artefacts else ():
        if _candidates(table, gift):
            note = "Free, and takes no action"
            option = Option(f"cyber:{gift.id}", f"Bestow {gift.name}", gift.id, phase="build", note=note)
            yield Order(option, partial(_bestow, table, gift, cancel=True))
