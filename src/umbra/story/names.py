"""What units, enemies and places are called: the player's name, or else one generated from the seed."""

from umbra.annals.names import pick as _pick
from umbra.engine.entries import CATALOGUE, called
from umbra.game import Game
from umbra.model.events import Event
from umbra.model.forces import CREATURE, MECHANICAL, TERROR
from umbra.model.spots import BRIDGE, HOME, Spot
from umbra.rules.kinds import EnemyKind, UnitKind
from umbra.story.wording import mid_sentence

STAFF = ("engineer", "doctor", "surveyor", "quartermaster")
_DISTRICT_COLUMNS, _DISTRICT_ROWS = 5, 3
_ABOUT_A_UNIT = frozenset({"recruit", "unit", "loss", "revived"})


def unit_name(game: Game, unit_id: int, kind: str = "") -> str:
    """The player's name for a unit, or its own. Without `kind`, a dead unit's is sought in the log."""
    if given := game.record.journal.names.get(f"unit:{unit_id}"):
        return given
    state = game.table.state
    if unit := state.units.get(unit_id):
        kind = unit.kind
    elif not kind:
        about = (event for event in reversed(game.events) if event.kind in _ABOUT_A_UNIT)
        kind = next((event.entry for event in about if event.who == unit_id), "")
    entry, seed = CATALOGUE.get(kind), state.settings.seed
    traits = entry.traits if isinstance(entry, UnitKind) else ()
    if kind.startswith("program."):
        return f"{_pick(seed, 'machines', unit_id)}.{unit_id}"
    if MECHANICAL in traits:
        return f"{_pick(seed, 'machines', unit_id)}-{unit_id}"
    if CREATURE in traits or kind == "unit.creature":
        return _pick(seed, "beasts", unit_id)
    if kind in ("unit.alien-mercenary", "unit.hive-drone", "unit.sentient-artefact"):
        return _pick(seed, "alien-starts", unit_id) + _pick(seed, "alien-ends", unit_id)
    return _person(seed, unit_id)


def staff(seed: int) -> dict[str, str]:
    """The four officers whom the log quotes, by surname. They are no units, and never fight."""
    return {post: _pick(seed, "staff", index) for index, post in enumerate(STAFF)}


def colony_name(seed: int) -> str:
    """Such as "Magpie Landing"."""
    return f"{_pick(seed, 'districts', 0)} {_pick(seed, 'settlements', 0)}"


def enemy_name(game: Game, event: Event) -> str:
    """The enemy that an event is about, as it reads in the middle of a sentence."""
    if given := game.record.journal.names.get(f"enemy:{event.who}"):
        return given
    if is_terror(event) and not event.name.startswith("The "):
        return event.name
    if event.entry == "enemy.turned" and event.name[:1].isdigit():
        return "the turncoats"
    return mid_sentence(event.name or called(event.entry))


def is_terror(event: Event) -> bool:
    kind = CATALOGUE.get(event.entry)
    return isinstance(kind, EnemyKind) and TERROR in kind.traits


def room_name(game: Game, spot: Spot | None) -> str:
    """What the player calls the room that is there now, if anything."""
    space = game.table.state.spaces.get(spot) if spot else None
    return game.record.journal.names.get(f"room:{space.room.serial}", "") if space and space.room else ""


def is_digital(game: Game, spot: Spot | None) -> bool:
    site = game.table.state.sites.get(spot.site) if spot else None
    return site is not None and not site.planet


def place_name(game: Game, spot: Spot) -> str:
    """A named room, or else the district: a few spaces each way share a name, so that the names recur."""
    state = game.table.state
    if given := room_name(game, spot):
        return given
    if is_digital(game, spot):
        return "the Cyberscape"
    if spot == BRIDGE:
        return "the Bridge"
    column = (spot.x + _DISTRICT_COLUMNS // 2) // _DISTRICT_COLUMNS
    band = (spot.depth + _DISTRICT_ROWS - 1) // _DISTRICT_ROWS
    seed, index = state.settings.seed, 9 * band + column + 41 * (spot.site != HOME)
    return f"the {_pick(seed, 'districts', index)} {_pick(seed, 'depths' if band else 'grounds', index)}"


def _person(seed: int, index: int) -> str:
    return f"{_pick(seed, 'given', index)} {_pick(seed, 'family', index)}"
