"""What things are called on the page: by the player's name for them, or else by their own."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from umbra import Game
from umbra.annals.names import legendary_name
from umbra.engine.prompts import Option, Prompt
from umbra.model.forces import Enemy, Troop, Unit
from umbra.model.spaces import Artefact
from umbra.model.spots import Spot
from umbra.rules.colony.artefacts import artefact_name
from umbra.rules.colony.units import counted
from umbra.rules.combat.troops import troop_name
from umbra.rules.map.terrain import describe


class Names:
    def __init__(self, game: Game) -> None:
        self.table, self._given = game.table, game.record.journal.names

    def given(self, kind: str, number: int) -> str:
        return self._given.get(f"{kind}:{number}", "")

    def place(self, spot: Spot) -> str:
        """As `describe`: "The Snug (2, depth 3)"."""
        space, own = self.table.state.spaces.get(spot), describe(self.table, spot)
        if space and space.room and (given := self.given("room", space.room.serial)):
            return given + own.removeprefix(self.table.catalogue.name_of(space.room.kind))
        return own

    def enemy(self, enemy: Enemy) -> str:
        return self.given("enemy", enemy.id) or enemy.name

    def artefact(self, artefact: Artefact) -> str:
        """Its own name comes with its traits, which say what it does."""
        legend = legendary_name(self.table.settings.seed, artefact.id, artefact.form)
        return self.given("artefact", artefact.id) or f"{legend} ({artefact_name(self.table, artefact)})"

    def units(self, units: Iterable[Unit]) -> str:
        """Such as "3 Marines (Ash, Vasquez)"."""
        units = list(units)
        return counted(self.table, units) + self._given_names(unit.id for unit in units)

    def troop(self, troop: Troop) -> str:
        return troop_name(self.table, troop) + self._given_names(member.unit for member in troop.members)

    def within(self, text: str) -> str:
        """Text that the rules have worded, which know nothing of the player's names."""
        if not self._swaps:
            return text
        return self._swappable.sub(lambda own: self._swaps[own[0]], text)

    def option(self, option: Option) -> Option:
        if not self._swaps:
            return option
        wording = {name: getattr(option, name) for name in ("label", "note", "warning", "reason")}
        return replace(option, **{name: self.within(text) for name, text in wording.items() if text})

    def prompt(self, prompt: Prompt) -> Prompt:
        if not self._swaps:
            return prompt
        options = prompt.options + prompt.unavailable
        return Prompt(prompt.kind, self.within(prompt.text), options, self.option, prompt.entry, prompt.at)

    def _given_names(self, units: Iterable[int]) -> str:
        named = [name for unit in units if (name := self.given("unit", unit))]
        return f" ({', '.join(named)})" if named else ""

    @cached_property
    def _swaps(self) -> dict[str, str]:
        """Words that could mean either of two things are left alone."""
        if not self._given:
            return {}
        state = self.table.state
        rooms = (
            at for at, space in state.spaces.items() if space.room and self.given("room", space.room.serial)
        )
        pairs = [
            *((describe(self.table, at), self.place(at)) for at in rooms),
            *((enemy.name, self.enemy(enemy)) for enemy in state.enemies),
            *(
                (own := artefact_name(self.table, artefact), self.given("artefact", artefact.id) or own)
                for artefact in state.artefacts
            ),
        ]
        uses = Counter(own for own, _ in pairs)
        return {own: name for own, name in pairs if uses[own] == 1 and own != name}

    @cached_property
    def _swappable(self) -> re.Pattern[str]:
        longest_first = sorted(self._swaps, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
