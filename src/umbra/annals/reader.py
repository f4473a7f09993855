"""Reading a game's events into its annals."""

from collections.abc import Callable, Sequence

from msgspec import structs

from umbra.annals import artefacts, combat, people
from umbra.annals.facts import BLOWS, Fact
from umbra.annals.filing import Filing
from umbra.annals.history import Annals
from umbra.annals.old_saves import OldLog
from umbra.game import Game
from umbra.model.events import Event
from umbra.model.forces import TEMPORARY

# Bookkeeping, which only the mechanical log shows.
_UNRECORDED = frozenset(
    {"turn", "card", "roll", "kept", "redraw", "resources", "funding", "restart", "skip", "round"}
    | {"move", "rehouse", "refill", "shot", "shield", "gambit", "expedition-haul"}
    | {"present", "missing", "promoted"}  # No rule tells of these, so a save that has one is damaged.
)
_NO_ROOM = "There is no room for the "  # A large find.


def read_annals(game: Game) -> Annals:
    reader = Reader(game)
    reader.read(game.events, 0)
    reader.add_the_untold(len(game.events))
    return reader.annals


class Reader(Filing):
    def read(self, events: Sequence[Event], start: int) -> None:
        """`start` is the index in the game's log of the first of them. They must run to its end."""
        self.old, self._start = OldLog(events, self.table.state), start
        for index, event in enumerate(events, start):
            if (
                event.kind == "nothing"
                and event.text.startswith(_NO_ROOM)
                and (find := self.annals.last("entry"))
            ):
                event = structs.replace(event, kind="cancelled", entry=find.entry)
            if event.kind in _UNRECORDED or (event.kind == "nothing" and not event.entry):
                continue
            what = self.table.catalogue.called(event.entry) if event.entry else ""
            fact = Fact(event.kind, index, event, what, event.at, fight=self.current_fight(event))
            _READERS.get(event.kind, Filing.add)(self, fact)

    def add_the_untold(self, index: int) -> None:
        """Bring the annals into line with the colony as it stands, where no event says how it came so."""
        state = self.table.state
        now = Event("present", "", state.turn)
        is_drilling = (fight := self.current_fight(now)) and fight.is_drill
        for unit in state.units.values():
            if TEMPORARY not in unit.traits and unit.id not in self.roll:
                person = self.person(unit.id, unit.kind)
                kind = "restored" if person.timeline else "present"
                self.file(Fact(kind, index, now, at=unit.home, people=(person,), inferred=True))
        for person in [] if is_drilling else [it for it in self.roll.values() if it.id not in state.units]:
            self.file(Fact("missing", index, now, people=(person,), cause="causes unknown", inferred=True))
        for token in state.enemies:
            if f"enemy:{token.id}" not in self.annals.enemies:  # A takeover's garrison, until it is fought.
                event = Event("enemy", "", state.turn, 0, token.kind, who=token.id, amount=token.full)
                enemy = combat.new_enemy(self, event, token.name)
                self.file(Fact("enemy", index, event, at=token.at, enemies=(enemy,), inferred=True))
        for space in state.spaces.values():
            if space.room or space.finds or (space.explored and not self.places.is_digital(space.at)):
                self.places.catch_up(space, index)


_READERS: dict[str, Callable[[Filing, Fact], None]] = {
    "landing": people.landing,
    "ship": people.ship,
    "damage": combat.damage,
    **dict.fromkeys(("recruit", "unit", "program"), people.arrival),
    "loss": people.loss,
    "turned": people.turned,
    "revived": people.revived,
    "restored": people.restored,
    "rule-one": people.override,
    "scrapped": people.scrapped,
    "hack": people.hack,
    "enemy": combat.sighting,
    "combat": combat.alarm,
    **dict.fromkeys(BLOWS, combat.blow),
    "enemy-defeated": combat.defeated,
    "takeover": combat.takeover,
    **dict.fromkeys(("combat-over", "ending"), combat.fight_over),
    "artefact": artefacts.found,
    "stolen": artefacts.stolen,
}
