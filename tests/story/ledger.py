"""What a game's events say, worked out with no help from the annals."""

from collections import defaultdict

from umbra import story

FOUNDERS = range(4, 9)
BLOWS = ("melee", "enemy-hurt", "troop-hurt", "loss")


class Ledger:
    def __init__(self, game):
        self.game, self.events, self.given = game, game.events, game.record.journal.names
        self.kinds = dict.fromkeys(FOUNDERS, "unit.marine")
        self.arrived = dict.fromkeys(FOUNDERS, 0)
        self.ends = {}  # Each unit's last loss, unless it came back.
        self.fights = []  # Each a list of events.
        self.turns = defaultdict(list)
        self.enemies = {}  # Each one's first sighting.
        fight = None
        for event in self.events:
            self.turns[event.turn].append(event)
            if event.kind == "combat":
                self.fights.append(fight := [])
            if fight is not None:
                fight.append(event)
            if not (fight and is_drill(fight) and event.kind == "loss"):
                self._enter(event)
            if event.kind == "combat-over":
                fight = None
        self.names = {unit: story.unit_name(game, unit, kind) for unit, kind in self.kinds.items()}

    def _enter(self, event):
        if event.kind in ("recruit", "unit", "program"):
            self.kinds[event.who], self.arrived[event.who] = event.entry, event.turn
        elif event.kind in ("loss", "turned", "rule-one"):
            self.ends |= {unit: event for unit in event.units if unit in self.kinds}
        elif event.kind in ("revived", "restored"):
            for unit in event.units or [event.who]:
                self.ends.pop(unit, None)
        elif event.kind == "enemy":
            self.enemies.setdefault(event.who, event)

    def is_program(self, unit):
        return self.kinds[unit].startswith("program.")

    def named_in(self, words):
        """The units whose names are there, in order."""
        found = [(at, unit) for unit, name in self.names.items() if (at := _find(name, words)) >= 0]
        return [unit for _, unit in sorted(found)]

    def enemy_name(self, enemy):
        return self.given.get(f"enemy:{enemy}") or self.enemies[enemy].name

    def is_called(self, enemy, words):
        name = self.enemy_name(enemy).lower()
        return words.lower() in (name, f"the {name}")

    def fights_of(self, unit, before):
        """Those that were over before that event."""
        stop = self.index(before)
        return sum(
            not is_drill(fight)
            and fight[-1].kind == "combat-over"
            and self.index(fight[-1]) < stop
            and any(unit in event.units for event in fight if event.kind in BLOWS)
            for fight in self.fights
        )

    def index(self, event):
        if not hasattr(self, "_indices"):
            self._indices = {id(each): index for index, each in enumerate(self.events)}
        return self._indices[id(event)]

    def before(self, event):
        return self.events[: self.index(event)]


def is_drill(fight):
    return any(event.entry == "enemy.test-virus" for event in fight[:3])


def _find(name, words):
    at = words.find(name)
    while at >= 0 and (words[at + len(name) : at + len(name) + 1].isalnum() or words[at - 1 : at].isalnum()):
        at = words.find(name, at + 1)
    return at
