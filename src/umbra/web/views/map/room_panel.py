"""The panel of "Draw this room"."""

from umbra import Game
from umbra.art import sheet
from umbra.art.ideas import ideas
from umbra.art.sheet.guides import guides
from umbra.model.spots import Spot
from umbra.web.play.drawings import group_of
from umbra.web.views.names import Names


def room_panel(game: Game, spot: Spot) -> dict[str, object]:
    journal, space = game.record.journal, game.table.state.spaces.get(spot)
    area = sheet.Area(spot.x, spot.row, spot.x, spot.row)
    cell = sheet.cells(game.table, spot.site, area=area).get(spot)
    subject = (
        "" if not space else space.room.kind if space.room else space.finds[-1].kind if space.finds else ""
    )
    entry = game.table.catalogue.get(subject)
    return {
        "kind": entry if group_of(entry) else None,
        "has_drawing": subject in journal.drawings,
        "spot": spot,
        "title": Names(game).place(spot),
        "ideas": ideas(subject),
        "guides": guides(cell) if cell else {},
        "is_drawn": space is not None,
        "is_bare": spot in journal.bare,
        "all_bare": journal.all_bare,
    }
