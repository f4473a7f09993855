"""A subject at a glance: its picture, and a line on what it is and what became of it."""

from markupsafe import Markup

from umbra import Game
from umbra.annals import Artefact, District, Enemy, Fight, Person, Place, Subject
from umbra.art import ink, sheet
from umbra.art.notation import svg
from umbra.content.core.looks import LOOKS
from umbra.english import counted
from umbra.model import forces
from umbra.model.spots import BRIDGE, HOME

_ENDS = {
    "loss": "Fell",
    "turned": "Turned against the colony",
    "enemy-defeated": "Defeated",
    "enemy-left": "Left undefeated",
    "restored": "Came back to the colony",
    "stolen": "Destroyed",
}
_OUTCOMES = {
    "won": "Won",
    "lost": "Lost",
    "withdrew": "Broken off",
    "stalemate": "A stand-off",
    "takeover": "Ended in a takeover",
    "escaped": "The enemy got away",
    "unfinished": "Under way",
}


def heading(subject: Subject) -> str:
    return subject.title if isinstance(subject, Person) else subject.name


def summary(subject: Subject) -> str:
    """Such as "Marine · 2 kills · Fell on turn 14"."""
    parts: list[object] = []
    match subject:
        case Person():
            kills = len(subject.kills)
            since = (
                f"Here since turn {subject.arrival.turn}" if subject.arrival.turn else "Came with the ship"
            )
            parts = [subject.what, kills and counted(kills, "kill"), _end(subject) or since]
        case Enemy():
            kind = "Terror" if subject.is_terror else subject.given and subject.own_name
            parts = [kind, f"STR {subject.strength}", _end(subject) or "At large"]
        case Artefact():
            parts = [subject.form, _end(subject) or f"Found on turn {subject.found.turn}"]
        case Place():
            parts = [subject.now.given and subject.now.what, subject.district.name, _position(subject)]
        case District():
            rooms = sum(place.now.is_room for place in subject.places)
            parts = ["District", counted(len(subject.places), "place"), rooms and counted(rooms, "room")]
        case Fight():
            dead = len(subject.dead)
            parts = [f"Turn {subject.turn}", _OUTCOMES[subject.outcome], dead and f"{dead} lost"]
    return " · ".join(str(part) for part in parts if part)


def _end(subject: Person | Enemy | Artefact) -> str:
    end = subject.end
    return f"{_ENDS.get(end.kind, 'Lost')} on turn {end.turn}" if end else ""


def _position(place: Place) -> str:
    site, x, row = place.at
    if place.district.is_digital:
        return f"Column {x}, row {row}"
    level = f"depth {row}" if row > 0 else f"height {-row}" if row else "surface"
    return f"Column {x}, {level}" + ("" if site == HOME else ", beyond the Wormhole")


def picture(game: Game, subject: Subject) -> Markup:
    """As the map draws it, or once did."""
    return Markup(svg(_drawing(game, subject), 96, 96, "4 -2 96 96"))


def _drawing(game: Game, subject: Subject) -> str:
    table, style = game.table, ink.style_of(game.record.journal)
    pictures = style.pictures(table)
    match subject:
        case Person():
            unit = table.state.units.get(subject.id)
            return pictures.draw(unit.look if unit and unit.look else subject.entry, subject.id)
        case Enemy():
            return sheet.portrait(table, _token(game, subject), style)
        case Artefact():
            return pictures.draw("form." + subject.form.lower().replace(" ", "-"))
        case Place():
            found = subject.last("artefact")
            if found and found.artefact and not (found.artefact.end or subject.now.is_room):
                return _drawing(game, found.artefact)
            return pictures.draw(subject.now.entry if pictures.has(subject.now.entry) else "find.tunnel")
        case District() if subject.places:
            return _drawing(game, max(subject.places, key=lambda place: len(place.timeline)))
        case Fight() if subject.enemies:
            return _drawing(game, subject.enemies[0])
    return ""


def _token(game: Game, enemy: Enemy) -> forces.Enemy:
    """The one on the map; or, for an enemy that is gone, as much of it as its picture needs."""
    looks = [look.name for look in LOOKS.get(enemy.entry, ())]
    gone = forces.Enemy(
        *(enemy.id, enemy.entry, enemy.own_name, BRIDGE, 0, enemy.strength, BRIDGE),
        traits=[*enemy.traits, forces.TERROR] if enemy.is_terror else [],
        look=looks.index(enemy.own_name) if enemy.own_name in looks else 0,
    )
    return next((token for token in game.table.state.enemies if token.id == enemy.id), gone)
