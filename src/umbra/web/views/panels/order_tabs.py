"""The Trade, Build and Recruit tabs."""

from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from umbra import Game
from umbra.engine.choices import CANCEL, END_TURN
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.rules.kinds import RoomKind
from umbra.web.play.commands import is_mid_order
from umbra.web.views.names import Names
from umbra.web.views.panels import cyberspace

PHASES = ("trade", "build", "recruit", cyberspace.TAB)
AT_LARGE = "Enemies at large"
_ROOMS_IN_VIEW = 3

# The first word of an order's id picks its group: a heading, and the fold that hides what cannot be had.
_GROUPS = {
    "trade": ("Trade once", ""),
    "join": ("The new room's doors", ""),
    "wall": ("The new room's doors", ""),
    "build": ("Build one room", "All rooms"),
    "link": ("Build one room", "All rooms"),
    "attack": (AT_LARGE, ""),
    "fit": ("Security", "All security"),
    "upgrade-barrier": ("Security", "All security"),
    "repair-barrier": ("Security", "All security"),
    "recruit": ("Recruit", ""),
    "cyber:program": ("Programs", "All Programs"),
    "cyber:defence": ("Defences", "All Defences"),
    "cyber:system": ("Systems", "All Systems"),
    "cyber": ("Maintenance", "All maintenance"),
}
_OTHER = ("Other orders", "Not yet possible")
_HEADINGS = list(dict.fromkeys([*_GROUPS.values(), _OTHER]))
# Each game's latest orders, with the snapshot that they were offered at. They are costly to work out again.
_offered: WeakKeyDictionary[Game, tuple[bytes, Prompt]] = WeakKeyDictionary()


@dataclass
class OrderGroup:
    table: Table
    heading: str
    fold: str
    legal: list[Option] = field(default_factory=list)
    refused: list[Option] = field(default_factory=list)

    @property
    def is_at_large(self) -> bool:
        return self.heading == AT_LARGE

    @property
    def to_save_for(self) -> list[Option]:
        """When few useful rooms can be afforded, the cheapest that would feed, power and house."""
        if sum(_is_useful(self.table, option) for option in self.legal) >= _ROOMS_IN_VIEW:
            return []
        unaffordable = [
            option
            for option in self.refused
            if _is_useful(self.table, option) and option.reason.endswith(" short")
        ]
        cheapest: dict[int, Option] = {}
        for option in sorted(unaffordable, key=lambda option: sum(option.cost or ())):
            cheapest.setdefault(_usefulness(self.table, option).index(False), option)
        return [*cheapest.values()]

    @property
    def obstacle(self) -> str:
        """The reason that most of the refusals share, if there is one."""
        reasons = [option.reason for option in self.refused]
        commonest = max(reasons, key=reasons.count, default="")
        return commonest if 2 * reasons.count(commonest) > len(reasons) else ""


@dataclass
class OrderTabs:
    tabs: dict[str, list[OrderGroup]]
    end_turn: Option
    chosen: Option | None  # The order that is being asked about.

    @property
    def opens(self) -> str:
        if self.chosen and self.chosen.phase:
            return cyberspace.tab_of(self.chosen)
        return next((tab for tab in ("build", cyberspace.TAB, *self.tabs) if tab in self.tabs), "")


def order_tabs(game: Game) -> OrderTabs | None:
    """The orders on offer, or those to which cancelling would return."""
    prompt = _orders_prompt(game)
    if prompt is None:
        return None
    mid_order, prompt = prompt is not game.prompt, Names(game).prompt(prompt)
    offered = [option for option in prompt.options + prompt.unavailable if option.id != END_TURN.id]
    tabs = {
        phase: _grouped(
            game.table, [option for option in offered if cyberspace.tab_of(option) in (phase, "")]
        )
        for phase in PHASES
        if any(cyberspace.tab_of(option) == phase for option in offered)
    }
    by_id = {option.id: option for option in prompt.options}
    answers = [taped.value for taped in game.record.now.tape if taped.kind == "answer"]
    chosen = by_id.get(answers[0]) if answers and mid_order else None
    return OrderTabs(tabs, by_id[END_TURN.id], chosen)


def _orders_prompt(game: Game) -> Prompt | None:
    prompt, snapshot = game.prompt, game.record.now.snapshot
    if prompt and is_mid_order(game) and END_TURN in reversed(prompt.options):
        if (known := _offered.get(game)) and known[0] == snapshot:
            return known[1]
        cancelled = game.copy()
        cancelled.answer(CANCEL.id)
        prompt = cancelled.prompt
    if prompt is None or prompt.kind != "orders":
        return None
    _offered[game] = snapshot, prompt
    return prompt


def _grouped(table: Table, options: list[Option]) -> list[OrderGroup]:
    groups = {heading: OrderGroup(table, *heading) for heading in _HEADINGS}
    for option in sorted(options, key=partial(_usefulness, table)):
        verb, kind = option.id.partition(":")[0], option.id.partition(".")[0]
        group = groups[_GROUPS.get(kind) or _GROUPS.get(verb, _OTHER)]
        (group.refused if option.reason else group.legal).append(option)
    other = groups[_OTHER]
    # What can be done now must be seen without scrolling, and must not push the rooms down: it gets buttons.
    quick, other.legal = OrderGroup(table, "", "", other.legal), []
    return [group for group in (quick, *groups.values()) if group.legal or group.refused]


def _is_useful(table: Table, option: Option) -> bool:
    return not all(_usefulness(table, option)[:3])


def _usefulness(table: Table, option: Option) -> tuple[bool, ...]:
    """Rooms that feed, power and house the colony come first, and free passages last."""
    room = table.catalogue.get(option.entry)
    if not (option.id.startswith("build:") and isinstance(room, RoomKind)):
        return (True,) * 4
    return not room.food, option.power <= 0, not room.beds, not any(option.cost or ())
