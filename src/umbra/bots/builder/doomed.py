"""Builders who bring trouble on their colony once it is grown, by legal but unwise answers."""

from umbra.bots.builder import Builder, card_of, digs, drill, wants
from umbra.bots.builder.siting import Siting
from umbra.bots.commander import priorities, survey
from umbra.bots.commander.purchases import Purchase, Purchases, at, if_within_means, rooms_up_to
from umbra.content.core import rooms
from umbra.content.core.security import SECRET_PASSAGE
from umbra.engine.choices import END_TURN
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table, derived
from umbra.model.spots import BRIDGE, Spot, direction
from umbra.rules.colony.power import locked
from umbra.rules.exploration.explore import REMNANT_DEPTH, frontier
from umbra.rules.map.connection import footholds
from umbra.rules.map.paths import spread

_TURNS_TO_SAVE = 12  # For a Secret Passage.
_TURNS_DEFENDED = 3  # After its growth, in which Troops still come to the Bridge.
_GATES_WEIGHED = 40
_SHARE_SHUT_OUT = 0.35  # Of the colony's rooms.


class Reckless(Builder):
    """Once the colony is grown, it digs anywhere deep, keeps the black card, and fights badly."""

    def __init__(self, siting: Siting, turns: int) -> None:
        super().__init__(siting)
        self.turns = turns

    def decide(self, table: Table, prompt: Prompt) -> str:
        if table.state.turn > self.turns:
            if prompt.kind == "explore":
                safe = [dig for dig in digs(prompt) if not dig.warning] or digs(prompt)
                return self.rng.choice(self.faces(table, safe)).id
            if prompt.kind == "keep":
                return min(prompt.options, key=lambda option: card_of(option).is_red).id
            if prompt.kind == "combat":
                return self.command(table, prompt)
            if prompt.kind == "orders" and self.has_stopped_building(table):
                return END_TURN.id
        return super().decide(table, prompt)

    def faces(self, table: Table, digs: list[Option]) -> list[Option]:
        """The deeper half, where enemies are stronger."""
        return sorted(digs, key=lambda dig: dig.at.row if dig.at else 0)[len(digs) // 2 :]

    def command(self, table: Table, prompt: Prompt) -> str:
        """Hand to hand, on the Bridge. If that holds for too long, nobody comes to the guard's aid."""
        if table.state.turn > self.turns + _TURNS_DEFENDED:
            return drill.stand(prompt, fires=False)
        return self.rally(table, prompt, fires=False)

    def has_stopped_building(self, table: Table) -> bool:
        return True


class Gatekeeper(Reckless):
    """It shuts off a wing with a Secret Passage, digs behind that, and gives the wing up to what it finds."""

    def shopping_list(self, table: Table) -> Purchases:
        yield from priorities.necessities(table)
        if table.state.turn > self.turns - _TURNS_TO_SAVE and not self.has_stopped_building(table):
            yield from rooms_up_to(table, 1, rooms.FABRICATION_BAY, "It unlocks Secret Passages.")
            savings = Purchase("", "It shuts a wing off.", table.cost(SECRET_PASSAGE))
            # It is fitted last, since any later room might open a way round it.
            if (
                table.state.turn >= self.turns
                and not locked(table, SECRET_PASSAGE)
                and (gate := _gate(table))
            ):
                link = f"{at(gate[0])}:{direction(*gate)}"
                savings = savings._replace(order=f"fit:{SECRET_PASSAGE.id}", then=link)
            yield from if_within_means(table, savings)
        if table.state.turn < self.turns:
            yield from wants.ambitions(table, self.siting)

    def free_building(self, table: Table) -> Purchases:
        if table.state.turn < self.turns:
            yield from super().free_building(table)

    def faces(self, table: Table, digs: list[Option]) -> list[Option]:
        gated = [dig for dig in digs if dig.source and survey.is_behind_a_gate(table, dig.source)]
        return super().faces(table, gated or digs)

    def command(self, table: Table, prompt: Prompt) -> str:
        """A Troop that was seen to use the passage would give it away."""
        return drill.stand(prompt)

    def has_stopped_building(self, table: Table) -> bool:
        return has_gated_wing(table)


@derived
def has_gated_wing(table: Table) -> bool:
    return any(survey.is_behind_a_gate(table, way) for ways in frontier(table).values() for way in ways)


@derived
def _gate(table: Table) -> list[Spot]:
    """The two ends of a link that is the only way to a wing with rock to dig. Empty if there is none."""
    spaces, held = table.state.spaces, footholds(table)
    links = [
        (inside, mouth)
        for inside, steps in held.items()
        for mouth in spaces[inside].links
        if mouth.row > 0 and held.get(mouth, 0) > steps and (spaces[inside].room or spaces[mouth].room)
    ]
    faces = {way for face, ways in frontier(table).items() if face.row >= REMNANT_DEPTH for way in ways}
    wanted = _SHARE_SHUT_OUT * len(survey.rooms_held(table))
    gates = []
    for inside, mouth in links[:: 1 + len(links) // _GATES_WEIGHED]:
        wing = _beyond(table, inside, mouth)
        if BRIDGE not in wing and not faces.isdisjoint(wing):
            gates.append(
                (abs(sum(bool(spaces[spot].room) for spot in wing) - wanted), sorted((inside, mouth)))
            )
    return min(gates)[1] if gates else []


def _beyond(table: Table, inside: Spot, mouth: Spot) -> dict[Spot, int]:
    return spread(table, mouth, lambda here, there: (here, there) != (mouth, inside))
