"""Random content packs, as unkind as the format allows, and ways to make their cards come up."""

import json

from umbra import Pack
from umbra.model.cards import DECK
from umbra.packs import shipped_packs
from umbra.rules.packs.performing import fits_table
from umbra.rules.packs.wording import CHARTS

MARKUP = '<img src=x onerror="alert(1)">'
_WORDS = ("Thing", "The Things", "7", "?", "Ünï 𝕔ode", MARKUP, "{name} {0} %s \\1", "[a](b) *c* #d $e$ `f`")
_PICTURES = ("", "", "@crate 40 82", "*9 40 0 @skull 0 0 3", "say 50 50 9 <b>&amp")
_PRINTED = {
    "unit": ("unit.marine", "unit.hacker", "unit.creature", "unit.support-droid", "unit.cyborg-commando"),
    "enemy": (
        "enemy.parasite",
        "enemy.wall-thing",
        "enemy.defence-system",
        "enemy.terror",
        "enemy.explorers",
    ),
    "room": ("room.barracks", "room.charging-bay", "room.specialised-quarters", "room.zoological-division"),
}
_TRAITS = ("ranged", "mechanical", "creature", "slow", "eye", "immobile", "swimmer")
_LEADS = {"anomaly": ["KC"], "event": ["AC"], "formation": [], "remnant": []}


def some_packs(rng):
    """The game's own, or one or two random ones that go together."""
    if rng.random() < 0.4:
        return shipped_packs()
    cards = rng.sample(DECK, len(DECK))
    return tuple(random_pack(rng, f"p{n}", cards[n::2]) for n in range(rng.randint(1, 2)))


def pack_cards(table, rng):
    """Cards to stack, so that exploring meets a row of some pack."""
    rows = [row for row in table.catalogue.added_rows.values() if row.kind in _LEADS]
    return [card for row in rng.sample(rows, min(len(rows), 1)) for card in (*_LEADS[row.kind], row.card)]


def random_pack(rng, pack_id="p", cards=DECK):
    return Pack.loads(_Author(rng).file(pack_id, cards))


class _Author:
    def __init__(self, rng):
        self.rng = rng
        self.own = {kind: [f"{kind}.e{n}" for n in range(rng.randint(0, 3))] for kind in _PRINTED}

    def file(self, pack_id, cards):
        rng, entries = self.rng, {}
        for name in self.own["room"]:
            power, beds = rng.choice((0, 1, 4, -30, 10_000)), rng.choice((0, 1, 3, 50))
            entries[name] = self._price() | {"power": power, "food": self._number(), "beds": beds}
            entries[name]["each_turn"] = self._actions(1)
        homes = [*_PRINTED["room"], *(name for name in self.own["room"] if entries[name]["beds"])]
        for name in self.own["unit"]:
            entries[name] = self._price() | self._fighter(0, _TRAITS[:2]) | {"lives_in": rng.choice(homes)}
        for name in self.own["enemy"]:
            entries[name] = self._fighter(1, _TRAITS)
        for kind in CHARTS:
            free = [card for card in cards if fits_table(kind, card)]
            for number, card in enumerate(rng.sample(free, min(rng.randint(0, 3), len(free)))):
                entries[f"{kind}.e{number}"] = {"card": card, "then": self._actions(2)}
        for name in (*self.own["room"], *self.own["unit"]):
            if rng.random() < 0.2:
                entries[name]["needs"] = rng.choice(
                    ["room.medbay", *(it for it in entries if "card" in entries[it])]
                )
        tables = {"pack": {"id": pack_id, "name": rng.choice(_WORDS)}}
        tables |= {name: self._looks() | keys for name, keys in entries.items()}
        return "\n".join(f"[{name}]\n" + "\n".join(_pairs(keys)) for name, keys in tables.items())

    def _looks(self):
        name, text, *phrases = (self.rng.choice(_WORDS) for _ in range(self.rng.randint(2, 4)))
        return {"name": name, "text": text, "phrases": phrases, "picture": self.rng.choice(_PICTURES)}

    def _number(self):
        return self.rng.choice((0, 0, 1, 3, 8, 25, 200))

    def _price(self):
        return {"resources": self._number(), "funding": self._number()}

    def _fighter(self, least, traits):
        return {
            "strength": max(self._number(), least),
            "traits": self.rng.sample(traits, self.rng.randint(0, 2)),
        }

    def _named(self, kind):
        return self.rng.choice([*self.own[kind] * 3, *_PRINTED[kind]])

    def _actions(self, levels):
        return [self._action(levels) for _ in range(self.rng.randint(0, 1 + levels))]

    def _action(self, levels):
        rng = self.rng
        makers = [
            lambda: {"gain": self._price()},
            lambda: {"lose": self._price()},
            lambda: {"enemy": self._named("enemy")},
            lambda: {"enemy": self._named("enemy"), "strength": 1},
            lambda: {"unit": self._named("unit"), "count": rng.choice((1, 2, 20))},
            lambda: {"fill": rng.choice(("liquid", "gas", "lava"))},
            lambda: {"damage": rng.choice(("surface-room", "nearest-room"))},
            *[lambda: {"draw": rng.choice([*CHARTS])}] * 2,
        ]
        branching = [
            lambda: {"roll": [self._actions(levels - 1) for _ in range(2 if levels > 1 else 4)]},
            lambda: {"choose": [self._option(levels), self._option(levels) | {"cost": self._price()}]},
        ]
        return rng.choice(makers + branching * bool(levels))()

    def _option(self, levels):
        return {"label": self.rng.choice(_WORDS), "then": self._actions(levels - 1)}


def _pairs(table):
    return [f"{key} = {_toml(value)}" for key, value in table.items()]


def _toml(value):
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}"
    return (
        f"[{', '.join(map(_toml, value))}]"
        if isinstance(value, list)
        else json.dumps(value, ensure_ascii=False)
    )
