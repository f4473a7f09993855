"""The line to read aloud in each area. No two are the same, and a detail recurs only to keep them apart."""

from umbra.export.adventure.areas import Area, notable_finds
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.rules.colony.power import grid
from umbra.rules.map.terrain import is_source

_OUT_OF_DOORS = ("outdoors", "ground", "ship")  # Of the map's forms.
_PLAIN_TO_SEE = ("liquid", "lava", "gas", "damaged", "wrecked")  # These are told however often they come.


def read_aloud_lines(setting: Setting) -> dict[int, str]:
    """By the areas' numbers: what the place is, and then a detail."""
    lines: dict[str, int] = {}
    for area in setting.areas:
        details = _details(setting, area)
        condition = _condition(setting, area)
        deal = setting.say if condition in _PLAIN_TO_SEE else setting.words.fresh
        line = joined(_opening(setting, area), deal(f"condition.{condition}") or setting.words.fresh(details))
        if line in lines:
            line = joined(line, setting.say(details))
        while line in lines:
            if (more := setting.words.pick(details, (area.number, len(line)))) in line:
                more = setting.words.pick("cave.detail", (area.number, len(line)))
            line += f" {more}"
        lines[line] = area.number
    return {number: line for line, number in lines.items()}


def _opening(setting: Setting, area: Area) -> str:
    words, kind = setting.words, area.kind
    if area.is_bare:
        return words.say(f"{kind}.look")
    look = "look" if area.is_room or setting.is_active(notable_finds(area.spaces[0])[-1]) else "over"
    family = "find" if not area.is_room else "room" if setting.is_world(area.at) else "system"
    if not words.has(f"{kind}.look"):
        return words.say(f"{family}.any.{look}", name=setting.called(kind))
    key = f"{kind}.{look}" if words.has(f"{kind}.{look}") else f"{kind}.look"
    is_much_alike = area.is_room and kind not in ("room.corridor", "room.stairs")
    return words.fresh(key) or words.say("room.twin.look" if is_much_alike else key)


def _condition(setting: Setting, area: Area) -> str:
    first = area.spaces[0]
    tells_of_its_own_flood = not first.room and is_source(setting.table, first)
    if tells_of_its_own_flood or not setting.is_world(area.at):
        return ""
    if first.gas or first.liquid:
        return "gas" if first.gas and first.liquid != "lava" else first.liquid
    if not first.room or _is_outside(setting, area):
        return "wrecked" if first.room and first.room.damaged else ""
    if first.room.damaged:
        return "damaged"
    if any(space.takeover for space in area.spaces):
        return "taken"
    return "dark" if area.at in grid(setting.table).dark else ""


def _details(setting: Setting, area: Area) -> str:
    if not setting.is_world(area.at):
        return "grid.detail"
    if _is_outside(setting, area):
        return f"{setting.planet(area.at.site)}.detail"
    if not area.is_room:
        return "cave.detail"
    return f"mood.{setting.mood if setting.is_working(area.spaces[0]) else 'derelict'}"


def _is_outside(setting: Setting, area: Area) -> bool:
    form = setting.maps[area.at.site].cells[area.at].form
    return form in _OUT_OF_DOORS and area.kind != "room.bridge"
