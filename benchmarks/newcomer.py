"""A player who has read the Advice in docs/playing.md, and leaves every fight to Auto-fight.

It sees only the view and the options. Each of its rules quotes the sentences that it follows, and a test
holds them to the manual. Where the manual is silent, it takes the first option that carries no warning.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from random import Random
from typing import Any, NamedTuple, TypeVar

from umbra import Option, Prompt
from umbra.bots import Bot, tactics, view
from umbra.engine.table import Table

Place = tuple[int, int]  # Its column and its row.
Rule = TypeVar("Rule", bound=Callable[..., Any])

BRIDGE = (0, 0)
R_AND_D = "room.research-and-development"
QUOTED: list[str] = []


def follows(*sentences: str) -> Callable[[Rule], Rule]:
    QUOTED.extend(sentences)
    return lambda rule: rule


class Want(NamedTuple):
    order: str
    where: Place | None = None


class Colony:
    """What the page shows."""

    def __init__(self, table: Table) -> None:
        self.view = view(table)
        self.spaces = {(s["x"], s["row"]): s for s in self.view["spaces"] if s["site"] == "home"}
        self.rooms = Counter(space["room"] for space in self.spaces.values() if space["connected"])
        self.marines = sum(unit["kind"] == "unit.marine" for unit in self.view["units"])


@follows("Repair and drain your rooms.")
def mend(colony: Colony) -> Iterator[Want]:
    for place, space in colony.spaces.items():
        if space["room"] and (space["liquid"] or space["gas"]):
            yield Want("drain", place)
        if space["damaged"]:
            yield Want("repair", place)


@follows("Build a Scanner, and then a Fabrication Bay.")
def equip(colony: Colony) -> Iterator[Want]:
    yield from (
        Want(f"build:{room}") for room in ("room.scanner", "room.fabrication-bay") if not colony.rooms[room]
    )


@follows(
    "Make a shaft under the Bridge: Stairs at depth 1, then Airlocks down to depth 4.",
    "Fit each with three Damage components.",
    "Stack two Habitats on the Ship's Generator, and arm them in the same way.",
    "Fit a Defensive Barrier on the Bridge.",
)
def fortify(colony: Colony) -> Iterator[Want]:
    shaft = {(0, 1): "stairs", (0, 2): "airlock", (0, 3): "airlock", (0, 4): "airlock"}
    for place, room in (shaft | {(-1, -1): "habitat", (-1, -2): "habitat"}).items():
        space = colony.spaces.get(place)
        if not (space and space["room"]):
            yield Want(f"build:room.{room}", place)
        elif len(space["security"]) < 3:
            yield Want("fit:component.damage", place)
    if not colony.spaces[BRIDGE]["barrier"]:
        yield Want("fit:barrier.defensive", BRIDGE)


@follows(
    "Recruit Marines, with Barracks and Hydroponics as they need them.",
    "Once you have ten, build Research and Development, upgrade the barrier, and go on recruiting.",
)
def recruit(colony: Colony) -> Iterator[Want]:
    if colony.marines >= 10:
        if not colony.rooms[R_AND_D]:
            yield Want(f"build:{R_AND_D}")
        yield Want("upgrade-barrier", BRIDGE)
    if colony.marines >= 5 + 5 * colony.rooms["room.barracks"]:
        yield Want("build:room.barracks")
    elif colony.view["mouths"] >= colony.view["food"]:
        yield Want("build:room.hydroponics")
    else:
        yield Want("recruit:unit.marine")


@follows(
    "Dig straight down from the Bridge in the grace turns.",
    "Then dig along depth 1, where there are no Remnants.",
    "Once Research and Development stands, dig out from the foot of the shaft, at depths 5 to 7.",
)
def dig(colony: Colony, options: list[Option], in_grace: bool) -> Option:
    def rank(option: Option) -> tuple[int, ...]:
        if not (option.at and option.source):
            return (2,)
        _, x, depth = option.at
        if in_grace:
            return x != 0, -depth
        if colony.rooms[R_AND_D]:
            return option.source.row < 4, min(abs(depth - row) for row in (5, 6, 7)), abs(x) + depth
        return depth != 1 or (option.source.row != 1 and x != 0), depth, abs(x)

    return min(options, key=rank)


@follows("Of the Scanner's two cards, keep a Red Joker, or else the richer red card.")
def keep(options: list[Option]) -> Option:
    def worth(option: Option) -> int:
        if option.note.startswith("+"):
            return int(option.note.split()[0]) * (2 if "Funding" in option.note else 1)
        return 1000 if option.id == "keep:RJ" else 0

    return max(options, key=worth)


@follows("Leave old guns, devices and pods alone while you are learning.")
def decline() -> str:
    return "no"


class Newcomer(Bot):
    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.want: Want | None = None  # The order that it has just given.
        self.amount = 0  # The Funding that it means to buy or sell.
        self.given_up: set[tuple[int, Want]] = set()  # What it found no place for, with the turn.

    def decide(self, table: Table, prompt: Prompt) -> str:
        if table.state.combat:
            return tactics.decide(table, prompt)
        safe = [option for option in prompt.options if not option.warning] or prompt.options
        match prompt.kind:
            case "explore":
                return dig(Colony(table), safe, table.state.turn <= table.settings.grace_turns).id
            case "keep":
                return keep(safe).id
            case "orders":
                return self.buy(Colony(table), prompt)
            case "place" if self.want:
                return self.place(self.want, table.state.turn, safe)
            case "amount" if self.want:
                return f"amount:{self.amount}"
            case "confirm":
                return decline()
        return safe[0].id

    @follows("Buy in this order, saving up for each thing.", "Build a Generator whenever Power is short.")
    def buy(self, colony: Colony, prompt: Prompt) -> str:
        options = {option.id: option for option in prompt.options + prompt.unavailable}
        for want in chain(mend(colony), equip(colony), fortify(colony), recruit(colony)):
            if want.order in options and -options[want.order].power > colony.view["power"]:
                want = Want("build:room.generator")
            if want.order not in options or (colony.view["turn"], want) in self.given_up:
                continue
            self.want, option = want, options[want.order]
            if not option.reason:
                return option.id
            resources, funding = option.cost or (0, 0)
            if resources > colony.view["resources"] or funding > colony.view["funding"]:
                if (trade := self.trade(colony, resources, funding)) in options:
                    return trade
                break
            if want.order.startswith("build:") and "nowhere" not in option.reason:
                break
        self.want = None
        return "end-turn"

    @follows("Trade for the supply that you lack.")
    def trade(self, colony: Colony, resources: int, funding: int) -> str:
        spare = colony.view["resources"] - resources
        if spare + 2 * (colony.view["funding"] - funding) < 0:
            return ""
        self.amount = abs(spare // 2)
        return "trade:resources" if spare < 0 else "trade:funding"

    @follows("Put your other rooms in a row along depth 1, so that the shaft stays the only way up.")
    def place(self, want: Want, turn: int, options: list[Option]) -> str:
        places = {(option.at.x, option.at.row): option.id for option in options if option.at}
        self.want = None
        if want.where is None and places:
            return places[min(places, key=lambda at: (at[1] != 1 or at[0] == 0, at[1] < 1, abs(at[0])))]
        if want.where in places:
            return places[want.where]
        self.given_up.add((turn, want))
        return "cancel"
