"""Who turns out for a fight: Programs in the Cyberscape and, with Player_Has_Joined, either side in both."""

from umbra.content.cyberspace.programs import programs
from umbra.content.cyberspace.rooms import ports
from umbra.content.cyberspace.scrapping import is_rebuilding
from umbra.content.cyberspace.status import is_online
from umbra.content.cyberspace.systems import PLAYER_HAS_JOINED
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Unit
from umbra.model.spots import BRIDGE
from umbra.rules import hooks
from umbra.rules.colony.units import counted, unit_strength
from umbra.rules.combat.board import fighting_enemies, nearest_goal
from umbra.rules.combat.troops import form_troop, ready_households
from umbra.rules.map.terrain import describe
from umbra.rules.orders.quotes import choose_spot


def _program_troops(table: Table) -> list[list[Unit]]:
    """One for each kind; a Program with a gift of its own fights apart."""
    groups: dict[tuple[str, ...], list[Unit]] = {}
    for program in [] if is_rebuilding(table) else programs(table):
        groups.setdefault((program.kind, *sorted(program.traits)), []).append(program)
    return list(groups.values())


@hooks.SKIRMISH_BEGAN.on(order=1)
def boot_up(table: Table) -> None:
    post = nearest_goal(table, fighting_enemies(table)[0].at)
    troops = _program_troops(table)
    if is_online(table, PLAYER_HAS_JOINED):
        troops += _volunteers(table, "Who logs in at the Mainframe?", ready_households(table))
    for units in troops:
        form_troop(table, units, post)


@hooks.COMBAT_BEGAN.on(PLAYER_HAS_JOINED, order=-1)  # Before whatever greets a Troop as it spawns.
def step_out(table: Table) -> None:
    if is_online(table, PLAYER_HAS_JOINED):
        for units in _volunteers(table, "Which Programs step out into the colony?", _program_troops(table)):
            question = f"{counted(table, units)}: start where?"
            at = choose_spot(table, question, [BRIDGE, *ports(table)], entry=units[0].kind)
            form_troop(table, units, at)


def _volunteers(table: Table, question: str, waiting: list[list[Unit]]) -> list[list[Unit]]:
    chosen: list[list[Unit]] = []
    while waiting:
        options = [
            Option("all", "All the rest" if chosen else "All of them"),
            *(_volunteer(table, units) for units in waiting),
            Option("none", "Nobody else" if chosen else "Nobody"),
        ]
        answer = table.ask("crossing", question, options, entry=PLAYER_HAS_JOINED.id)
        if answer.id in ("all", "none"):
            return chosen + waiting if answer.id == "all" else chosen
        chosen.append(waiting.pop(options.index(answer) - 1))
    return chosen


def _volunteer(table: Table, units: list[Unit]) -> Option:
    first = units[0]
    note = f"STR {sum(unit_strength(table, unit) for unit in units)}, from {describe(table, first.home)}"
    return Option(f"unit:{first.id}", counted(table, units), first.kind, who=first.id, note=note)
