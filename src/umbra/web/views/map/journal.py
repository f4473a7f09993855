"""The journal on the play page: labels and pins as parts, and the form for a space."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from umbra import Game
from umbra.annals.names import legendary_name
from umbra.art import ink
from umbra.art.palette import Theme
from umbra.model.journal import Label
from umbra.model.spots import Spot
from umbra.savefile.names import identities
from umbra.story import unit_name
from umbra.web.http.templating import render
from umbra.web.views.names import Names
from umbra.web.views.parts import Part, Slots, lazy_part, ready_part

_TIP_LETTERS = 400
_LABEL = Markup('<g data-label="{}">{}</g>')
_PIN = Markup(
    '<g class="pin" data-at="{at.x},{at.row}" data-title="Note {number}" data-tip="{tip}">{picture}</g>'
)


class Nameable(NamedTuple):
    key: str
    what: str
    own: str
    given: str


def parts(game: Game, site: str, theme: Theme) -> dict[str, Part]:
    if not site:
        return {}
    journal, dark_site = game.record.journal, not game.table.state.sites[site].planet
    theme = "dark" if dark_site else theme
    labels = tuple(label for label in journal.labels if label.site == site)
    return {
        "all-bare": ready_part(
            {"all-bare": render("pen/all-bare.html", on=journal.all_bare, dark_site=dark_site)}
        ),
        "labels": _labels(labels, theme),
        "pins": ready_part({"pins": "".join(_pins(game, site, theme))}),
    }


def journal_lines(game: Game) -> dict[Spot, list[str]]:
    """Each space's notes and labels in words, for its tip and for a screen reader."""
    journal = game.record.journal
    lines: dict[Spot, list[str]] = {}
    for number, note in ink.notes(journal).items():
        if note.at:
            lines.setdefault(note.at, []).append(f"Note {number}: {_brief(note.text)}")
    for label in journal.labels:
        spot = Spot(label.site, int(label.x // 100), int(label.y // 100))
        lines.setdefault(spot, []).append(f"Label: {label.text}")
    return lines


def space_form(game: Game, spot: Spot) -> dict[str, object]:
    journal, identity = game.record.journal, identities(game.table.state)
    return {
        "spot": spot,
        "title": Names(game).place(spot),
        "things": [
            Nameable(identity[key], what, own, journal.names.get(key, ""))
            for key, what, own in _things(game, spot)
        ],
        "notes": {number: note for number, note in ink.notes(journal).items() if note.at == spot},
        "is_drawn": spot in game.table.state.spaces,
        "is_bare": spot in journal.bare,
    }


def _things(game: Game, spot: Spot) -> Iterator[tuple[str, str, str]]:
    """The key, the kind and the own name of all that can be named there."""
    state = game.table.state
    if (space := state.spaces.get(spot)) and space.room:
        yield f"room:{space.room.serial}", "Room", game.table.catalogue.name_of(space.room.kind)
    for enemy in state.enemies:
        if spot in enemy.spots:
            yield f"enemy:{enemy.id}", "Enemy", enemy.name
    for artefact in state.artefacts:
        if artefact.at == spot:
            yield (
                f"artefact:{artefact.id}",
                "Artefact",
                legendary_name(state.settings.seed, artefact.id, artefact.form),
            )
    troops = state.combat.troops if state.combat else []
    fielded = {member.unit for troop in troops if troop.at == spot for member in troop.members}
    for unit in state.units.values():
        if unit.home == spot or unit.id in fielded:
            yield f"unit:{unit.id}", game.table.catalogue.name_of(unit.kind), unit_name(game, unit.id)


@lru_cache(maxsize=8)
def _labels(labels: tuple[Label, ...], theme: Theme) -> Part:
    return lazy_part((labels, theme), partial(_draw_labels, labels, theme))


def _draw_labels(labels: tuple[Label, ...], theme: Theme) -> Slots:
    groups = (
        _LABEL.format(msgspec.json.encode(label).decode(), Markup(ink.label(label, theme)))
        for label in labels
    )
    return {"labels": "".join(groups)}


def _pins(game: Game, site: str, theme: Theme) -> Iterator[str]:
    pictures = ink.pins(game.record.journal, site, theme)
    for number, note in ink.notes(game.record.journal).items():
        if note.id in pictures:
            yield _PIN.format(
                at=note.at, number=number, tip=_brief(note.text), picture=Markup(pictures[note.id])
            )


def _brief(text: str) -> str:
    return text if len(text) <= _TIP_LETTERS else f"{text[:_TIP_LETTERS]}…"
