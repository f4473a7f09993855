"""Defences: Cyberspace's security."""

from collections.abc import Iterator

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.kinds import HACK, Defence
from umbra.content.cyberspace.status import is_guarded
from umbra.engine.table import Table
from umbra.english import counted
from umbra.model.forces import Enemy
from umbra.model.spaces import Space
from umbra.rules import hooks
from umbra.rules.combat.board import fight, in_skirmish
from umbra.rules.hooks import Turret

FIREWALL = Defence(
    id="defence.firewall",
    name="Firewall",
    brief="Holds an enemy 1D4 rounds",
    text="Each enemy must spend 1D4 rounds breaking into its space, once. One with HACK walks straight in.",
    funding=20,
    power=5,
)


@hooks.ENEMY_STOPPED.of(FIREWALL)
def firewall_stops(table: Table, space: Space, enemy: Enemy) -> bool:
    if HACK in enemy.traits or not _first_meeting(table, space, FIREWALL, enemy):
        return False
    rounds = table.roll(4, f"how long the Firewall holds {enemy.name}")
    enemy.held = max(enemy.held, rounds - 1)  # This round is the first of them.
    text = f"The Firewall holds {enemy.name} for {counted(rounds, 'round')}."
    table.tell("pinned", text, entry=FIREWALL.id, at=enemy.at, to=space.at, who=enemy.id, amount=rounds)
    return True


def _first_meeting(table: Table, space: Space, defence: Defence, enemy: Enemy) -> bool:
    return is_guarded(table, space, defence) and fight(table).once(f"held:{space.at.code}:{enemy.id}")


SANDBOX = Defence(
    id="defence.sandbox",
    name="Sandbox",
    brief="Traps an enemy until a face card",
    text="It traps each enemy that enters, once. The enemy draws as every round begins, and only a face "
    "card lets it move on.",
    funding=30,
    power=10,
)


@hooks.ENEMY_ENTERED.of(SANDBOX)
def sandbox_traps(table: Table, space: Space, enemy: Enemy) -> None:
    if _first_meeting(table, space, SANDBOX, enemy):
        enemy.traits.append(SANDBOX.id)
        table.tell("pinned", f"{enemy.name} is trapped.", entry=SANDBOX.id, at=space.at, who=enemy.id)


@hooks.ENEMY_STOPPED.on(SANDBOX, order=-1)
def no_way_on(table: Table, space: Space, enemy: Enemy) -> bool:
    return enemy.has(SANDBOX.id)


@hooks.ENEMY_ROUND_BEGAN.of(SANDBOX)
def draw_to_leave_sandbox(table: Table, enemy: Enemy) -> None:
    fight(table).quiet_rounds = 0  # It will get out in the end, so this is no stalemate.
    running = is_guarded(table, table.state.spaces[enemy.at], SANDBOX)
    if not running or table.draw(f"{enemy.name} in the Sandbox").is_face:
        enemy.traits.remove(SANDBOX.id)
        table.tell("freed", f"{enemy.name} breaks free.", entry=SANDBOX.id, at=enemy.at, who=enemy.id)
    else:
        enemy.held = max(enemy.held, 1)


SCAN = Defence(
    id="defence.scan",
    name="Scan",
    brief="A security system; its components cost extra",
    text="A security system for the Cyberscape. Its Funding and Power come on top of those of its "
    "components.",
    funding=10,
    power=2,
)


@hooks.TURRETS.on(SCAN)
def scans(table: Table) -> Iterator[Turret]:
    for space in scape.spaces(table) if in_skirmish(table) else ():
        if is_guarded(table, space, SCAN):
            yield Turret(space.at.code, space.at, tuple(space.security))
