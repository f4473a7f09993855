"""Names for those who need just one, and not the whole annals."""

from umbra.annals import names, read_annals
from umbra.game import Game
from umbra.model.spots import BRIDGE, Spot


def unit_name(game: Game, unit_id: int, kind: str = "") -> str:
    """The player's name for a unit, or its own. Without `kind`, a dead unit's is sought in the annals."""
    table, key = game.table, f"unit:{unit_id}"
    if given := game.record.journal.names.get(key):
        return given
    if body := next((found for found in table.state.artefacts if found.unit == unit_id), None):
        return artefact_name(game, body.id, body.form)
    if unit := table.state.units.get(unit_id):
        kind = unit.kind
    elif not kind and (person := read_annals(game).people.get(key)):
        return person.name
    return names.unit_name(table.settings.seed, unit_id, names.nature_of(table.catalogue.get(kind)))


def artefact_name(game: Game, artefact_id: int, form: str) -> str:
    given = game.record.journal.names.get(f"artefact:{artefact_id}")
    return given or names.legendary_name(game.table.settings.seed, artefact_id, form)


def colony_name(seed: int) -> str:
    """Such as "Magpie Landing"."""
    return f"{names.pick(seed, 'districts', 0)} {names.pick(seed, 'settlements', 0)}"


def place_name(game: Game, spot: Spot) -> str:
    """As it is today: a named room, or else its district."""
    state = game.table.state
    space, site = state.spaces.get(spot), state.sites.get(spot.site)
    if space and space.room and (given := game.record.journal.names.get(f"room:{space.room.serial}")):
        return given
    if site and not site.planet:
        return "the Cyberscape"
    return "the Bridge" if spot == BRIDGE else f"the {names.district_name(state.settings.seed, spot)}"
