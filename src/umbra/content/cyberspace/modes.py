"""Where the expansion meets the colony's turn: switching it on, Ad Hoc, Real Time, and the choice of book."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from msgspec.structs import replace

from umbra.content.core.info import digitise
from umbra.content.cyberspace import scape
from umbra.content.cyberspace.actions import actions_left, cyber_orders
from umbra.content.cyberspace.fights import INTRUSION, THREATENED, open_fight, shut_down
from umbra.content.cyberspace.kinds import BOOK, Rule
from umbra.content.cyberspace.programs import DIGITISED, USER, add_program, keepers
from umbra.content.cyberspace.scrapping import is_rebuilding
from umbra.content.cyberspace.terrors import is_emerging, lure_in
from umbra.content.cyberspace.threats import THREATS, request_flood, unleash, wake_the_mites
from umbra.engine.agenda import pack, step
from umbra.engine.choices import END_TURN, Cancelled, Order, choose, choose_order
from umbra.engine.entries import CORE_BOOK
from umbra.engine.prompts import IllegalAnswer, Option
from umbra.engine.table import Table
from umbra.english import counted
from umbra.model.forces import Enemy
from umbra.model.spots import HOME
from umbra.model.state import Step
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.combat.board import fight
from umbra.rules.exploration.charts import ARTEFACTS, REMNANTS, RESEARCH, TERRORS
from umbra.rules.kinds import Row
from umbra.rules.orders.research import unknown
from umbra.rules.overrides.triggers import TRIGGERS, Trigger

Mode = Literal["ad-hoc", "real-time"]

AD_HOC = Rule(
    id="cyber.ad-hoc",
    name="Ad Hoc",
    text="Hackers act in the Build phase. A combat with a Remnant starts with a card, and a face card means "
    "that a Digital Threat comes first.",
)
REAL_TIME = Rule(
    id="cyber.real-time",
    name="Real Time",
    text="As Ad Hoc, but from your first Hacker on every turn ends with a digital phase: a card, which "
    "brings a Threat if it is a face card; a second trade; and then the Hackers' actions.",
)


@hooks.MODE_SWITCH.on()
def step_for_mode(table: Table, mode: str) -> Step | None:
    if mode not in get_args(Mode):
        return None
    if mode == table.settings.cyberspace:
        raise IllegalAnswer("Cyberspace is on already, in that mode.")
    return pack(switch_on, str(mode))


@step("cyber.switch-on")
def switch_on(table: Table, mode: Mode) -> None:
    state = table.state
    table.change(state, settings=replace(state.settings, cyberspace=mode))
    if HOME in state.sites:
        set_up_cyberspace(table)


@hooks.LANDED.on(order=1)
def set_up_cyberspace(table: Table) -> None:
    if table.settings.cyberspace == "off":
        return
    rule = REAL_TIME if table.settings.cyberspace == "real-time" else AD_HOC
    table.tell("cyberspace", f"Cyberspace is on: {rule.name}. {rule.text}", entry=rule.id, name=rule.name)
    if not scape.is_on(table):
        table.add(table.state.books, BOOK)
        scape.fresh_sheet(table)
        for _ in range(table.state.effects.get(digitise.id, 0)):
            add_program(table, USER, DIGITISED)


@hooks.BOOK_CHOICE.on()
def pick_a_book(table: Table, kind: str) -> str | None:
    chart = next((chart for chart in (RESEARCH, ARTEFACTS, TERRORS) if chart.kind == kind), None)
    if chart is None or not scape.is_on(table):
        return None
    titles = {CORE_BOOK: "The core book's", BOOK: "Cyberspace's"}

    def option(book: str) -> Option:
        spent = chart is RESEARCH and not any(row.book == book for row in unknown(table))
        return Option(f"book:{book}", titles[book], reason="You know all that is in it" if spent else "")

    return choose(table, "book", f"Draw on which {chart.title} table?", titles, option)


# Threats


@hooks.COMBAT_LOOMS.on(AD_HOC)
def draw_for_threat(table: Table, enemies: list[Enemy]) -> None:
    if not scape.is_on(table) or any(is_emerging(table, enemy) for enemy in enemies):
        return
    first = enemies[0]
    is_remnant = any(first.cause == row.id for row in REMNANTS.rows_in(table))
    threatened = is_remnant and table.draw(f"whether {first.name} brings a Digital Threat").is_face
    if threatened:
        first.memory[AD_HOC.id] = 1
    _attack(table, threatened, lure_in(table, enemies))


def _attack(table: Table, threatened: bool, intruders: list[Enemy], row: Row | None = None) -> None:
    if is_rebuilding(table):
        if threatened:
            table.tell("threat", "A Digital Threat finds the Cyberscape undefended, and wins.")
            shut_down(table)
        return
    wake_the_mites(table, intruders)
    if threatened:
        unleash(table, intruders, row)
    if intruders:
        table.later(open_fight, intruders, INTRUSION.id)


@TRIGGERS.on()
def threat_trigger(table: Table) -> Iterator[Trigger]:
    if scape.is_on(table) and table.state.combat is None:
        yield Trigger(THREATS.kind, THREATS.title, THREATS.rows_in(table), at_large=_trigger_threat)


def _trigger_threat(table: Table, row: Row) -> None:
    _attack(table, True, [], row)


@hooks.ENEMY_APPEARED.on(AD_HOC)
def trace_the_attack(table: Table, enemy: Enemy) -> None:
    if enemy.memory.pop(AD_HOC.id, 0):
        fight(table).once(THREATENED)
        hooks.ENEMY_HACKS.fire(table, enemy)


# The Hackers' part of the turn


@hooks.BUILD_ORDERS.on(AD_HOC, order=1)
def ad_hoc_orders(table: Table) -> Iterable[Order]:
    return cyber_orders(table) if table.settings.cyberspace == "ad-hoc" else ()


@hooks.TURN_ENDED.on(REAL_TIME, order=hooks.EXPEDITIONS - 1)
def queue_digital_phase(table: Table) -> None:
    if table.settings.cyberspace == "real-time" and (effects.in_force(table, REAL_TIME) or keepers(table)):
        effects.begin(table, REAL_TIME)
        table.later(draw_digital_phase_card)
        table.later(give_digital_orders)


@step("cyber.watch")
def draw_digital_phase_card(table: Table) -> None:
    if table.draw("the digital phase").is_face:
        _attack(table, True, [])
    table.later(catch_up)


@step("cyber.catch-up")
def catch_up(table: Table) -> None:
    effects.end(table, request_flood)  # It slows Programs, so it does not wait for a combat in the colony.
    table.state.phase = "trade"


@step("cyber.orders")
def give_digital_orders(table: Table) -> None:
    state, end = table.state, Order(END_TURN, lambda: None)
    before, left = state.phase, actions_left(table)
    trades = hooks.TRADE_ORDERS.collect(table) if before == "trade" else ()
    text = f"The digital phase: {counted(left, 'Hacker action')} left."
    order = choose_order(table, "orders", text, [end, *trades, *cyber_orders(table)])
    done = order is end
    state.phase = "build"
    try:
        order.act()
    except Cancelled as cancelled:
        state.phase, done = before, cancelled.ends_turn
    if done:
        state.phase = "end"
    else:
        table.later(give_digital_orders)
