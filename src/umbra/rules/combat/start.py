"""Making enemies, and starting a combat with them."""

from collections.abc import Iterable
from functools import partial

from umbra.engine.agenda import step
from umbra.engine.choices import Offer, Order
from umbra.engine.entries import Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Combat, Enemy
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.combat.board import add_enemies, fighting_enemies, has_route, unnumbered
from umbra.rules.combat.passages import share_passages
from umbra.rules.combat.rounds import finish, play_round, reward
from umbra.rules.combat.takeover import can_press_on
from umbra.rules.combat.troops import can_turn_out, muster
from umbra.rules.kinds import EnemyKind
from umbra.rules.map.surface import nearest_open_ground
from umbra.rules.map.terrain import describe

DEPTH_BONUS = 5


def depth_bonus(spot: Spot) -> int:
    return DEPTH_BONUS * (abs(spot.x) if spot.on_surface else spot.depth)


def make_enemy(
    table: Table,
    kind: EnemyKind,
    cause: Entry,
    origin: Spot,
    *,
    at: Spot | None = None,
    strength: int | None = None,
    bonus: bool = True,
    name: str = "",
    traits: Iterable[str] = (),
) -> Enemy:
    """An enemy that `cause` brings. Its STR is the cause's unless given, plus the depth bonus of `origin`."""
    printed = table.strength(cause) if strength is None else strength
    enemy = Enemy(
        table.state.next_id(),
        kind.id,
        name or kind.name,
        at or origin,
        printed,
        printed,
        origin,
        cause.id,
        [*kind.traits, *traits],
    )
    enemy.at = hooks.ENEMY_START.ask(table, enemy) or enemy.at
    if enemy.at == BRIDGE:
        enemy.at = origin if origin != BRIDGE else nearest_open_ground(table, BRIDGE)
    strength = hooks.ENEMY_STRENGTH.total(table, printed, enemy) + (depth_bonus(origin) if bonus else 0)
    enemy.strength = enemy.full = max(strength, 1)
    hooks.ENEMY_MADE.fire(table, enemy)
    return enemy


def split(table: Table, enemy: Enemy, groups: int) -> list[Enemy]:
    """Groups as even as may be, none of them empty."""
    size, extra = divmod(enemy.strength, groups)
    shares = [size + (index < extra) for index in range(groups)]
    return [
        Enemy(
            table.state.next_id(),
            enemy.kind,
            enemy.name,
            enemy.at,
            share,
            share,
            enemy.origin,
            enemy.cause,
            enemy.traits[:],
        )
        for share in shares
        if share
    ]


def start_combat(table: Table, *enemies: Enemy) -> None:
    """Queue a combat. What follows from winning it belongs in a FIGHT_WON subscriber."""
    if enemies:
        table.later(begin, list(enemies))


@step("combat.begin")
def begin(table: Table, enemies: list[Enemy]) -> None:
    if not table.settings.combat:
        for enemy in enemies:
            _announce(table, enemy)
            table.tell(
                "enemy-defeated",
                f"Counted as defeated: {enemy.name}.",
                entry=enemy.kind,
                at=enemy.at,
                who=enemy.id,
                name=enemy.name,
            )
        reward(table, enemies)
    elif table.state.combat:
        for enemy in enemies:
            join(table, enemy)
    else:
        hooks.COMBAT_LOOMS.fire(table, enemies)
        table.later(arrive, enemies)


@step("combat.arrive")
def arrive(table: Table, enemies: list[Enemy]) -> None:
    if enemies:
        add_enemies(table, *enemies)
        open_combat(table, enemies, Combat())


def join(table: Table, enemy: Enemy) -> None:
    """Bring an enemy into the combat in progress."""
    share_passages(enemy, fighting_enemies(table))
    add_enemies(table, enemy)
    _announce(table, enemy)
    hooks.ENEMY_APPEARED.fire(table, enemy)


def place_at_large(table: Table, enemy: Enemy) -> None:
    """Put an enemy on the map without a combat. The player may attack it in any Build phase."""
    if not table.settings.combat:
        start_combat(table, enemy)
        return
    table.change(enemy, fighting=False)
    add_enemies(table, enemy)
    _announce(table, enemy)


def _announce(table: Table, enemy: Enemy) -> None:
    """The event's own `name` has no number, so that the chronicle tells of like enemies as one band."""
    name = unnumbered(table, enemy.kind, enemy.name)
    text = f"{enemy.name}, STR {enemy.strength}, in {describe(table, enemy.at)}."
    table.tell("enemy", text, entry=enemy.kind, at=enemy.at, who=enemy.id, name=name, amount=enemy.strength)


def open_combat(table: Table, enemies: list[Enemy], combat: Combat) -> None:
    """Begin at once, against enemies who are on the map."""
    table.tell("combat", "Combat begins.", at=enemies[0].at)
    table.change(table.state, combat=combat)
    for enemy in enemies:
        table.change(enemy, fighting=True)
        _announce(table, enemy)
    if combat.skirmish:
        hooks.SKIRMISH_BEGAN.fire(table)
    else:
        muster(table)
        hooks.COMBAT_BEGAN.fire(table)
    for enemy in enemies:
        hooks.ENEMY_APPEARED.fire(table, enemy)
    table.later(play_round)
    table.later(finish)


@step("combat.restart")
def restart(table: Table, enemy_id: int, voluntary: bool) -> None:
    """Take up the fight with an enemy on the map, and with all who share its takeover."""
    if band := _band_to_fight(table, enemy_id):
        if voluntary:
            table.state.this_turn.tally.update(dict.fromkeys(map(_attacked_key, band), 1))
        hooks.COMBAT_LOOMS.fire(table, band)
        table.later(resume, enemy_id, voluntary)


@step("combat.resume")
def resume(table: Table, enemy_id: int, voluntary: bool) -> None:
    if band := _band_to_fight(table, enemy_id):
        open_combat(table, band, Combat(voluntary=voluntary, resumed=True))


def _band_to_fight(table: Table, enemy_id: int) -> list[Enemy]:
    enemies = [] if table.state.combat else table.state.enemies
    bands = [_band(enemy) for enemy in enemies if enemy.id == enemy_id]
    return [enemy for enemy in enemies if _band(enemy) in bands]


def _band(enemy: Enemy) -> int:
    return enemy.takeover or enemy.id


def _attacked_key(enemy: Enemy) -> str:
    return f"attacked:{enemy.id}"


def restart_if_reconnected(table: Table) -> bool:
    """Queue a combat if the player has opened a route to enemies who had none. True if so."""
    for enemy in table.state.enemies:
        if enemy.cut_off and not enemy.fighting and has_route(table, enemy, BRIDGE):
            enemy.cut_off = False
            table.later(restart, enemy.id, False)
            return True
    return False


@hooks.TURN_ENDED.on(order=hooks.RAIDS)
def queue_takeover_spread(table: Table) -> None:
    for band in _bands(table):
        if band[0].takeover:
            table.later(press_on, band[0].takeover)


@step("combat.press-on")
def press_on(table: Table, takeover: int) -> None:
    """A takeover does not sit beside an open door."""
    for enemy in table.state.enemies:
        if enemy.takeover == takeover and can_press_on(table, enemy):
            table.later(restart, enemy.id, False)
            return


@hooks.BUILD_ORDERS.on()
def attack_orders(table: Table) -> list[Offer]:
    return [partial(_attack_order, band) for band in _bands(table)]


def _bands(table: Table) -> list[list[Enemy]]:
    bands: dict[int, list[Enemy]] = {}
    for enemy in table.state.enemies:
        bands.setdefault(_band(enemy), []).append(enemy)
    return list(bands.values())


def _attack_barred(table: Table, band: list[Enemy]) -> str:
    if any(_attacked_key(enemy) in table.state.this_turn.tally for enemy in band):
        return "You have attacked it this turn already"
    can_fight = any(can_turn_out(table, unit) for unit in table.state.units.values())
    return "" if can_fight else "You have no Troop to send"


def _attack_order(band: list[Enemy], table: Table) -> Order:
    first = band[0]
    option = Option(
        f"attack:{first.id}",
        f"Attack {first.name}{f' and {len(band) - 1} more' if len(band) > 1 else ''}",
        first.kind,
        first.at,
        who=first.id,
        phase="build",
        note=f"STR {' + '.join(str(enemy.strength) for enemy in band)}; {describe(table, first.at)}",
        reason=_attack_barred(table, band),
    )
    return Order(option, partial(table.later, restart, first.id, True))
