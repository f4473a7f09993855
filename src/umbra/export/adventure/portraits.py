"""The pictures on the cards. They come by the map's own route, so a player's drawings and a pack's show."""

from umbra.art import sheet
from umbra.art.notation import svg
from umbra.art.palette import WHITE, recolour
from umbra.export.adventure.document import Picture
from umbra.export.adventure.setting import Setting
from umbra.model.forces import Enemy, Unit
from umbra.model.spots import HOME
from umbra.text import printable


def of_enemy(setting: Setting, enemy: Enemy, caption: str) -> Picture:
    drawing = sheet.portrait(setting.table, enemy, setting.maps[HOME].style)
    return _framed(setting, f"enemy-{enemy.id or enemy.kind.partition('.')[2]}", caption, drawing)


def of_unit(setting: Setting, unit: Unit, caption: str) -> Picture:
    drawing = setting.maps[HOME].style.pictures(setting.table).draw(unit.look or unit.kind, unit.id)
    return _framed(setting, f"unit-{unit.id}", caption, drawing)


def _framed(setting: Setting, name: str, caption: str, drawing: str) -> Picture:
    ground = f'<rect x="-3" y="-8" width="110" height="100" rx="8" fill="{WHITE}" stroke="none"/>'
    image = recolour(svg(ground + drawing, 110, 100, "-3 -8 110 100"), setting.maps[HOME].options.theme)
    return Picture(name, printable(caption), image, 110, 100)
