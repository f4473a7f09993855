"""The text of a space's tip."""

from collections import defaultdict
from collections.abc import Iterator

from umbra import Game
from umbra.model.forces import Unit
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules.colony.power import grid
from umbra.rules.combat.troops import troop_strength
from umbra.rules.map.connection import connection
from umbra.rules.orders.security import barrier_strength
from umbra.web.http.templating import signed
from umbra.web.views.map.journal import journal_lines
from umbra.web.views.names import Names


class SpaceTips:
    """Indexes the colony once, so that hundreds of tips are quick to make."""

    def __init__(self, game: Game) -> None:
        table, self.names, self.journal_lines = game.table, Names(game), journal_lines(game)
        self.table, self.grid, self.connected = table, grid(table), connection(table).connected
        self.residents: defaultdict[Spot, list[Unit]] = defaultdict(list)
        for unit in table.state.units.values():
            self.residents[unit.home].append(unit)

    def explain(self, space: Space) -> list[str]:
        written = self.journal_lines.get(space.at, ())
        return [*self._occupants(space), *self._conditions(space), *self._contents(space), *written]

    def _occupants(self, space: Space) -> Iterator[str]:
        state = self.table.state
        for enemy in state.enemies:
            if space.at in enemy.spots:
                yield f"{self.names.enemy(enemy)}, STR {enemy.strength}"
        for troop in state.combat.troops if state.combat else ():
            if troop.at == space.at:
                yield f"{self.names.troop(troop)}, STR {troop_strength(self.table, troop)}"
        if space.room and space.at in self.residents:
            yield f"Home to {self.names.units(self.residents[space.at])}"
        for artefact in state.artefacts:
            if artefact.at == space.at:
                yield self.names.artefact(artefact)

    def _conditions(self, space: Space) -> Iterator[str]:
        if space.room and space.room.damaged:
            yield "Damaged"
        if space.at in self.grid.dark:
            yield "Shut down for want of Power"
        if space.takeover:
            yield "Taken over"
        if space.liquid:
            yield f"Full of {space.liquid}"
        if space.gas:
            yield "Full of gas"
        if space.at not in self.connected and self.table.state.sites[space.at.site].planet:
            yield "Cut off from the Bridge"

    def _contents(self, space: Space) -> Iterator[str]:
        if space.room:
            yield self.table.catalogue[space.room.kind].text
        if power := self.grid.output.get(space.at, 0) - self.grid.draw.get(space.at, 0):
            yield f"{signed(power)}⚡"
        for find in space.finds:
            if not find.spent:
                yield self.table.catalogue[find.kind].text
        if space.security:
            yield f"Security: {', '.join(map(self.table.catalogue.name_of, space.security))}"
        if space.barrier:
            name = self.table.catalogue.name_of(space.barrier.kind)
            yield f"{name}, STR {barrier_strength(self.table, space.barrier)}"
