"""The ways out of an area, just as the map draws them."""

from collections import defaultdict
from collections.abc import Iterator

from umbra.english import capitalised, listed
from umbra.export.adventure.areas import Area
from umbra.export.adventure.setting import Setting
from umbra.model.spots import DIRECTIONS, Spot, adjacent


def exits(setting: Setting, area: Area) -> str:
    ways: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for way, here, there, side in _crossings(setting, area):
        if side != "secret":
            ways[_manner(setting, way, here, there, side)][setting.signpost(there)] = None
    for here in (space.at for space in area.spaces):
        for portal in setting.state.portals:
            if here in (portal.a, portal.b):
                manner = portal.kind if setting.words.has(f"exit.{portal.kind}") else "portal"
                ways[manner][setting.signpost(portal.b if here == portal.a else portal.a)] = None
    if all(ways.get(way) == ways.get("left") for way in DIRECTIONS) and "left" in ways:
        ways = defaultdict(
            dict, {"all": ways["left"]} | {k: v for k, v in ways.items() if k not in DIRECTIONS}
        )
    told = "; ".join(setting.say(f"exit.{manner}", to=listed(ends)) for manner, ends in ways.items())
    return f"{capitalised(told)}." if told else setting.say("exit.none")


def secret_passages(setting: Setting, area: Area) -> Iterator[str]:
    for way, _, there, side in _crossings(setting, area):
        if side == "secret":
            yield setting.say(f"secret.{way}", to=setting.signpost(there))


def _crossings(setting: Setting, area: Area) -> Iterator[tuple[str, Spot, Spot, str]]:
    cells, inside = setting.maps[area.at.site].cells, {space.at for space in area.spaces}
    for index, way in enumerate(DIRECTIONS):
        for space in area.spaces:
            side, there = cells[space.at].sides[index], adjacent(space.at)[index]
            if side == "secret" or (side != "wall" and there not in inside):
                yield way, space.at, there, side


def _manner(setting: Setting, way: str, here: Spot, there: Spot, side: str) -> str:
    if way in ("above", "below") and setting.is_world(here):
        if side == "bore":
            return f"{way}-shaft"
        if not setting.maps[here.site].cells[min(here, there)].ladder:
            return f"{way}-drop"
    return way
