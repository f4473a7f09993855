"""The player's half of a round: each Troop moves, shoots or holds."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from umbra.engine.agenda import step
from umbra.engine.choices import Cancelled, Offer, Order, choose_order
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.combat.board import (
    can_advance,
    enemies_at,
    fight,
    fighting_enemies,
    goals,
    has_enemies_left,
    is_under_cover,
    troop_gait,
)
from umbra.rules.combat.damage import troop_shoots
from umbra.rules.combat.forecast import Fall, charge, shot
from umbra.rules.combat.movement import march, move_barred, move_troop, next_on_march, open_steps
from umbra.rules.combat.takeover import is_deadlocked, withdraw
from umbra.rules.combat.troops import firepower, troop_name, troop_sight
from umbra.rules.map.paths import can_step, closed_to_troops, distance, neighbours, steps_to
from umbra.rules.map.terrain import can_stand, describe
from umbra.rules.orders.quotes import choose_spot

CONTACT = 3  # Steps between a Troop and an enemy at which the player should be asked again.


def ready_troops(table: Table) -> list[Troop]:
    return [troop for troop in fight(table).troops if not troop.acted]


@step("combat.troops")
def command_troops(table: Table) -> None:
    if not has_enemies_left(table) or not (ready := ready_troops(table)):
        return
    combat = fight(table)
    combat.hurrying = combat.hurrying and _is_closing(table)
    if combat.hurrying:
        finish_round(table)
        return
    orders: list[Offer] = [Order(Option("end-round", "Finish round"), partial(finish_round, table))]
    for troop in ready:
        orders += _troop_orders(table, troop)
    orders += [_send_all_order, _hurry_order, _withdraw_order]
    orders += hooks.COMBAT_ORDERS.collect(table)
    if not combat.skirmish:
        orders += hooks.ANY_TIME_ORDERS.collect(table)
    order = choose_order(table, "combat", f"Round {combat.round}: command your Troops.", orders)
    with suppress(Cancelled):
        order.act()
    table.later(command_troops)


def _send_all_order(table: Table) -> Order | None:
    ready = ready_troops(table)
    if len(ready) < 2 or not any(_can_march(table, troop) for troop in ready):
        return None
    return Order(Option("send-all", "Send every Troop"), partial(_send, table, ready))


def _hurry_order(table: Table) -> Order | None:
    option = Option("skip-to-contact", "Skip to contact")
    return Order(option, partial(_hurry, table)) if _is_closing(table) else None


def _withdraw_order(table: Table) -> Order | None:
    option = Option("withdraw", "Withdraw", note="The enemy heals, and holds its ground")
    return Order(option, partial(withdraw, table)) if is_deadlocked(table) else None


def finish_round(table: Table) -> None:
    """Troops under a standing order march; the rest hold."""
    for troop in ready_troops(table):
        if has_enemies_left(table):
            march(table, troop)
        troop.acted = True


def _hurry(table: Table) -> None:
    fight(table).hurrying = True


def _is_closing(table: Table) -> bool:
    """True while the sides are far apart, and one of them is on its way."""
    enemies, troops = fighting_enemies(table), fight(table).troops
    ours = [*goals(table), *(troop.at for troop in troops)]
    if any(distance(table, at, spot) <= CONTACT for at in ours for enemy in enemies for spot in enemy.spots):
        return False
    if any(any(targets(table, troop)) for troop in troops):
        return False
    return any(troop.goal for troop in troops) or any(can_advance(table, enemy) for enemy in enemies)


def targets(table: Table, troop: Troop) -> Iterator[tuple[Enemy, Spot]]:
    """The enemies within the Troop's shooting range, each with the nearest of its spaces."""
    seen = troop_sight(table, troop)
    for enemy in fighting_enemies(table):
        if (at := _aim(enemy, seen)) and not is_under_cover(table, enemy, troop.at):
            yield enemy, at


def _aim(enemy: Enemy, seen: dict[Spot, int]) -> Spot | None:
    return min((spot for spot in enemy.spots if spot in seen), key=seen.__getitem__, default=None)


def _troop_orders(table: Table, troop: Troop) -> Iterator[Offer]:
    for enemy in fighting_enemies(table):
        yield partial(_shot_order, troop, enemy)
    for there in neighbours(table, troop.at):
        yield partial(_move_order, troop, there)
    yield partial(_send_order, troop)
    yield from hooks.TROOP_ORDERS.collect(table, troop)
    yield partial(_hold_order, troop)


def _option(table: Table, troop: Troop, order_id: str, doing: str, at: Spot | None = None) -> Option:
    return Option(order_id, f"{troop_name(table, troop)}: {doing}", troop.kind, at, troop.at, troop.id)


def _shot_order(troop: Troop, enemy: Enemy, table: Table) -> Order | None:
    if not (at := _aim(enemy, troop_sight(table, troop))) or not (power := firepower(table, troop)):
        return None
    option = replace(
        _option(table, troop, f"shoot:{troop.id}:{enemy.id}", f"fire {power} at {enemy.name}", at),
        note=f"{enemy.name}: {shot(table, troop, enemy).enemy}, with no return fire",
        warning=hooks.SHOT_WARNING.ask(table, troop, at) or "",
        reason=_shot_barred(table, troop, enemy),
    )
    return Order(option, partial(troop_shoots, table, troop, enemy, at))


def _shot_barred(table: Table, troop: Troop, enemy: Enemy) -> str:
    if troop.moved:
        return "It has moved this round"
    if is_under_cover(table, enemy, troop.at):
        return "The enemy keeps under cover from a Troop that it cannot get at"
    return hooks.FIRE_BARRED.ask(table, troop.at) or ""


def _move_order(troop: Troop, there: Spot, table: Table) -> Order | None:
    if not can_step(table, troop.at, there, troop_gait(troop)):
        return None
    opponents = enemies_at(table, there)
    names = " and ".join(enemy.name for enemy in opponents)
    doing = f"attack {names}" if opponents else f"move to {describe(table, there)}"
    option = replace(
        _option(table, troop, f"move:{troop.id}:{there.code}", doing, there),
        note=_melee_note(table, troop, opponents, there) if opponents else "",
        reason=move_barred(table, troop, there),
    )
    return Order(option, partial(_step, table, troop, there))


def _send_order(troop: Troop, table: Table) -> Order | None:
    if not _can_march(table, troop):
        return None
    return Order(_option(table, troop, f"send:{troop.id}", "send further"), partial(_send, table, [troop]))


def _hold_order(troop: Troop, table: Table) -> Order:
    return Order(_option(table, troop, f"hold:{troop.id}", "hold"), partial(_hold, troop))


def _melee_note(table: Table, troop: Troop, opponents: list[Enemy], there: Spot) -> str:
    blows = charge(table, troop, there)
    theirs = "".join(f"{enemy.name}: {blow.enemy}. " for enemy, blow in zip(opponents, blows, strict=True))
    return f"{theirs}Your Troop: {Fall(blows[0].troop.before, blows[-1].troop.after)}"


def _step(table: Table, troop: Troop, there: Spot) -> None:
    troop.goal = None
    move_troop(table, troop, there)


def _hold(troop: Troop) -> None:
    troop.acted, troop.goal = True, None


def _can_march(table: Table, troop: Troop) -> bool:
    return any(not move_barred(table, troop, there) for there in open_steps(table, troop))


def destinations(table: Table, troop: Troop) -> list[Spot]:
    gait, spaces = troop_gait(troop), table.state.spaces
    return [
        spot
        for spot in steps_to(table, troop.at, gait)
        if spot != troop.at and spot not in closed_to_troops(table) and can_stand(table, spaces[spot], gait)
    ]


def _send(table: Table, troops: list[Troop]) -> None:
    spots = dict.fromkeys(spot for troop in troops for spot in destinations(table, troop))
    there = choose_spot(table, "Send them where? They keep going, round after round.", spots, cancel=True)
    for troop in troops:
        troop.goal = there
        if has_enemies_left(table) and next_on_march(table, troop):
            march(table, troop)
