"""What moves about on the map. Each token is one group placed by a translate, so that a page can slide it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sqrt

from umbra.art.icons import ICONS, icon
from umbra.art.notation import draw, path, svg, text, wobble
from umbra.art.palette import ENEMY, FRIEND, INK, WASHES, WHITE
from umbra.art.picture_set import OURS, PictureSet
from umbra.art.pictures import VARIANTS, has_picture, terror_picture
from umbra.art.sheet.cell import PLAIN, MapStyle
from umbra.art.sheet.extent import EVERYWHERE, Area
from umbra.art.sheet.fragments import draw_cached, patterned, placed, standalone, themed, use
from umbra.art.sheet.lettering import SMALL_TAG, disc, star, tag, width_of
from umbra.content.core.looks import look_of
from umbra.engine.chance import cosmetic
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, TERROR, Enemy, Troop, Unit
from umbra.model.spots import BRIDGE, Spot, adjacent
from umbra.rules.combat.troops import troop_strength
from umbra.rules.kinds import UnitKind

_HAZARD_PICTURES = {"terror.acidic": "mark.acid"}
_MINE, _BARE_TERROR = "mark.mine", "enemy.terror"
_CLOUD = "M14 80Q0 62 14 52Q8 28 32 28Q44 8 62 24Q90 16 86 44Q102 58 88 80Z"
_WARNING = "lamp P36 80 46 62 56 80; bold M46 68 V73 M46 77 V77.2"
_NARROWEST, _MOST_STRETCH = 1.35, 1.1
_NAME_SIZE, _NAME_LETTERS = 11, 60
_Token = tuple[str, Spot, float, float, str]  # Its key, its space, where in the space, and its drawing.


def tokens(table: Table, site: str, style: MapStyle = PLAIN, area: Area = EVERYWHERE) -> dict[str, str]:
    """Back to front, by "hazard:<n>", "residents:<spot>", "enemy:<id>", "troop:<id>", "name:<id>" and
    "flag:<n>".

    The area limits only the residents. Enemies and Troops are few, so all are included.
    """
    theme = style.theme if table.state.sites[site].planet else "dark"
    friends = _troops(table, style) if table.state.combat else _residents(table, style, area)
    on_top = *_enemy_names(table, style), *_mine_badges(table)
    return {
        key: standalone(body, theme, f'transform="translate({100 * at.x + x:.0f} {100 * at.row + y:.0f})"')
        for key, at, x, y, body in (*_hazards(table), *_enemies(table, style), *friends, *on_top)
        if at.site == site
    }


def troop_badge(kind: str, strength: int, acted: bool = False, style: MapStyle = PLAIN) -> str:
    """A Troop's disc as an image of its own, for lists."""
    return themed(svg(troop_disc(kind, strength, acted), 40, 40, "-25 -25 50 50"), style.theme)


def troop_disc(kind: str, strength: int, acted: bool) -> str:
    fill, ink = (WHITE, FRIEND) if acted else (FRIEND, WHITE)
    return (
        disc(0, 0, 24, "none", 0, WHITE)
        + disc(0, 0, 21, FRIEND, 2, fill)
        + icon(_icon_name(kind), -8, -17, 16, ink)
        + text(strength, 0, 14, 17 if strength < 100 else 14, ink)
    )


def _icon_name(kind: str) -> str:
    return kind if kind in ICONS else "unit.creature"


def icon_kind(table: Table, kind: str) -> str:
    """The kind of unit whose icon stands for this one. A pack's units have none of their own."""
    entry = table.catalogue.lookup(kind, UnitKind)
    if not entry.from_pack:
        return kind
    return "unit.robot" if MECHANICAL in entry.traits else "unit.marine"


def _shield(amount: int, x: float, y: float, colour: str) -> str:
    if not amount:
        return ""
    shape = icon("shield", x - 12, y - 12, 24, colour) + icon("shield", x - 10, y - 10, 20, WHITE)
    return shape + text(amount, x, y + 3, 10 if amount < 100 else 8, colour)


def _arranged(count: int, width: float, height: float, size: float) -> list[tuple[float, float, float]]:
    """Offsets and a scale that fit that many tokens into an area."""
    columns = min(count, ceil(sqrt(count * width / height) - 0.2))
    rows = ceil(count / columns)
    step = min(size, width / columns, height / rows)
    return [
        (
            (i % columns - (min(columns, count - i // columns * columns) - 1) / 2) * step,
            (i // columns - (rows - 1) / 2) * step,
            min(1, 1.1 * step / size),
        )
        for i in range(count)
    ]


def _troops(table: Table, style: MapStyle) -> Iterator[_Token]:
    assert table.state.combat
    pictures = style.pictures(table)
    together: defaultdict[Spot, list[Troop]] = defaultdict(list)
    for troop in table.state.combat.troops:
        together[troop.at].append(troop)
    contested = {spot for enemy in table.state.enemies for spot in enemy.spots}
    for spot, troops in together.items():
        middle, width = (24, 46) if spot in contested else (54, 86)
        for troop, (x, y, scale) in zip(troops, _arranged(len(troops), width, 78, 46), strict=True):
            strength = troop_strength(table, troop)
            body = troop_disc(icon_kind(table, troop.kind), strength, troop.acted)
            body += _shield(troop.shield, 18, -16, FRIEND)
            first = table.state.units.get(troop.members[0].unit) if troop.members else None
            if first and (look := _look(first, pictures)):
                body = _ringed_picture(_shared(pictures, look), -20, -16, 0.55) + body
            if len(troops) == 1:
                body += _names([member.unit for member in troop.members], style, 0, -30)
            yield f"troop:{troop.id}", spot, middle + x, 50 + y, placed(body, 0, 0, scale)


def _shared(pictures: PictureSet, entry_id: str, variant: int = 0) -> str:
    """The player's drawing may be large, so tokens refer to it."""
    return use(entry_id) if entry_id in pictures.drawings else pictures.draw(entry_id, variant)


def _look(unit: Unit, pictures: PictureSet) -> str:
    """The picture that goes with a unit's icon, if the icon does not say enough."""
    return unit.look or (unit.kind if pictures.is_custom(unit.kind) else "")


def _ringed_picture(picture: str, x: float, y: float, scale: float) -> str:
    """A puppet, a tamed creature or a walking artefact looks as it did, but in a friend's ring."""
    return placed(
        disc(52, 48, 46, FRIEND, 5, WHITE) + placed(picture, 10, 10, 0.8),
        x - 52 * scale,
        y - 48 * scale,
        scale,
    )


def _names(unit_ids: list[int], style: MapStyle, x: float, y: float) -> str:
    names = [name for unit in unit_ids if (name := style.names.get(f"unit:{unit}"))]
    return tag(", ".join(names), x, y, 90, FRIEND) if names else ""


def _residents(table: Table, style: MapStyle, area: Area) -> Iterator[_Token]:
    homes: defaultdict[Spot, dict[str, list[Unit]]] = defaultdict(dict)
    for unit in table.state.units.values():
        if area.holds(unit.home):
            homes[unit.home].setdefault(unit.kind, []).append(unit)
    pictures = style.pictures(table)
    for spot, kinds in homes.items():
        looks = dict.fromkeys(_look(unit, pictures) for units in kinds.values() for unit in units)
        shown = [_shared(pictures, look) for look in looks if look][:2]
        y = -7 - 15 * min(len(kinds), 3)  # Above the headcount, and clear of the middle of the room.
        body = "".join(_ringed_picture(picture, -15 - 20 * i, y, 0.33) for i, picture in enumerate(shown))
        body += _headcount(tuple((icon_kind(table, kind), len(units)) for kind, units in kinds.items()))
        body += _names([unit.id for units in kinds.values() for unit in units], style, -42, -52)
        yield f"residents:{spot.code}", spot, 93, 73, body


@lru_cache(maxsize=256)
def _headcount(counts: tuple[tuple[str, int], ...]) -> str:
    body = ""
    for i, (kind, count) in enumerate(counts):
        x, y, width = -32 * (i // 3), -15 * (i % 3), 19 + 6 * len(str(count))
        body += path(wobble(f"R{x - width} {y - 7} {width} 14 6", 0.2), WHITE, 1.2, FRIEND)
        body += icon(_icon_name(kind), x - width + 3.5, y - 5, 10, WHITE)
        body += text(count, x - 4, y + 3.7, 10.5, WHITE, "end")
    return body


def _hazards(table: Table) -> Iterator[_Token]:
    for i, hazard in enumerate(table.state.combat.hazards if table.state.combat else ()):
        if hazard.kind == "component.gas":
            body = patterned(_CLOUD, "gas", 0.7) + path(_CLOUD, INK, 0.8)
        else:
            body = OURS.draw(_HAZARD_PICTURES.get(hazard.kind, hazard.kind))
        yield f"hazard:{i}", hazard.at, 0, 0, body + draw_cached(_WARNING)


def _mine_badges(table: Table) -> Iterator[_Token]:
    """A mine that Troops are standing on shows again in the corner above them."""
    if not (combat := table.state.combat):
        return
    manned = {troop.at for troop in combat.troops}
    for i, hazard in enumerate(combat.hazards):
        if hazard.at in manned and hazard.kind == _MINE:
            body = disc(0, 0, 15, ENEMY, 1.6, WHITE) + placed(OURS.draw(_MINE), -44, -54, 0.75)
            yield f"flag:{i}", hazard.at, 16, 16, body


def _enemies(table: Table, style: MapStyle) -> Iterator[_Token]:
    together: defaultdict[Spot, list[Enemy]] = defaultdict(list)
    for enemy in table.state.enemies:
        together[enemy.at].append(enemy)
    contested = {troop.at for troop in table.state.combat.troops} if table.state.combat else set()
    for spot, enemies in together.items():
        middle, width = (68, 64) if spot in contested else (52, 100)
        for enemy, (dx, dy, scale) in zip(enemies, _arranged(len(enemies), width, 96, 96), strict=True):
            x, y, scale = middle + dx, 50 + dy, max(scale, 0.3)
            if _is_large(enemy):
                body = placed(_large_figure(table, enemy, style), -x, -y)
            else:
                figure = placed(_figure(table, enemy, style), -52 * scale, -50 * scale, scale)
                body = placed(_coils(enemy), -x, -y) + figure
            # The star keeps behind the face, and above the space's label.
            badge = star(enemy.strength, 0, 0, 18) + _shield(enemy.shield, 0, -26, ENEMY)
            behind = -30 if _faces_right(table, enemy) else 30
            body += placed(badge, behind * scale, 14 * scale, max(scale, 0.7))
            yield f"enemy:{enemy.id}", spot, x, y, body


def _enemy_names(table: Table, style: MapStyle) -> Iterator[_Token]:
    """One tag to a space, no wider than the space and never as tall, so that no tag can cover another."""
    together: defaultdict[Spot, list[Enemy]] = defaultdict(list)
    for enemy in table.state.enemies:
        together[enemy.at].append(enemy)
    for spot, enemies in together.items():
        enemies.sort(key=lambda enemy: -enemy.full)
        called = Counter(style.names.get(f"enemy:{enemy.id}") or enemy.name for enemy in enemies)
        names = [name if count == 1 else f"{name} ×{count}" for name, count in called.items()]
        shown = len(names)
        while shown > 1 and len(", ".join(names[:shown])) > _NAME_LETTERS:
            shown -= 1
        words = ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
        least = _NAME_SIZE if width_of(words, 1) < _NAME_LETTERS / 2 else SMALL_TAG
        yield f"name:{enemies[0].id}", spot, 50, 3, tag(words, 0, 0, 98, ENEMY, least)


def portrait(table: Table, enemy: Enemy, style: MapStyle = PLAIN, *, by_reference: bool = False) -> str:
    """An enemy as it stands on the map, facing left, in a space's coordinates.

    With `by_reference`, a player's drawing is left to `symbols`.
    """
    shown = _shared if by_reference else PictureSet.draw
    pictures, has_looks = style.pictures(table), look_of(enemy) is not None
    variant = enemy.look if has_looks else cosmetic(table.settings.seed, f"enemy:{enemy.id}", VARIANTS)
    likeness = [unit.look or unit.kind for unit in enemy.units] + [
        t for t in enemy.traits if t.startswith("unit.")
    ]
    if likeness:
        return _turned_unit(shown(pictures, likeness[0], variant))
    kind = _BARE_TERROR if enemy.has(TERROR) and not pictures.has(enemy.kind) else enemy.kind
    if kind == _BARE_TERROR and kind not in pictures.drawings:
        return terror_picture(
            [t for t in enemy.traits if t.startswith("terror.") and has_picture(t)], variant
        )
    return shown(pictures, kind, variant)


def _figure(table: Table, enemy: Enemy, style: MapStyle) -> str:
    figure = portrait(table, enemy, style, by_reference=True)
    # A pale ground keeps the figure clear of the room behind it.
    clearing = path("M26 14H78Q92 14 92 30V81H12V30Q12 14 26 14Z", "none", 0, WHITE, 'opacity=".8"')
    # Nobody knows which way the player's drawing faces, and it may have words in it.
    if _faces_right(table, enemy) and enemy.kind not in style.drawings:
        figure = f'<g transform="matrix(-1 0 0 1 104 0)">{figure}</g>'
    return figure if enemy.body and not _is_large(enemy) else clearing + figure


def _faces_right(table: Table, enemy: Enemy) -> bool:
    """Enemies are drawn facing left, and should face what they have come for."""
    goal = table.state.combat.goal if table.state.combat else BRIDGE
    return enemy.at.x < goal.x and enemy.kind.startswith("enemy.")


def _is_large(enemy: Enemy) -> bool:
    """It fills its spaces by its size, where a Terror spreads into them."""
    return bool(enemy.body) and not enemy.has(TERROR)


def _large_figure(table: Table, enemy: Enemy, style: MapStyle) -> str:
    """One picture over all its spaces, standing on the lowest floor, from the corner of its own space."""
    xs, rows = (
        [spot.x - enemy.at.x for spot in enemy.spots],
        [spot.row - enemy.at.row for spot in enemy.spots],
    )
    wide, tall = 1.05 + 0.85 * (max(xs) - min(xs)), 1.05 + 0.75 * (max(rows) - min(rows))
    # It may overlap a narrow lair's walls a little, but is never pulled far out of shape.
    wide = max(wide, min(tall, _NARROWEST))
    tall = min(tall, _MOST_STRETCH * wide)
    x, y = 50 * (min(xs) + max(xs) + 1) - 52 * wide, 100 * max(rows) + 82 * (1 - tall)
    return (
        f'<g transform="matrix({wide:.3g} 0 0 {tall:.3g} {x:.0f} {y:.0f})">{_figure(table, enemy, style)}</g>'
    )


def _turned_unit(picture: str) -> str:
    """One of the player's own, against the enemy's star."""
    return star("", 52, 46, 40) + disc(52, 46, 28, INK, 1, WASHES["rose"]) + placed(picture, 12, 12, 0.8)


def _coils(enemy: Enemy) -> str:
    """Ribbed coils through every further space that it fills, from the corner of its own space."""
    if not enemy.body:
        return ""

    def centre(spot: Spot) -> tuple[int, int]:
        return 100 * (spot.x - enemy.at.x) + 50, 100 * (spot.row - enemy.at.row) + 50

    spine = "".join(
        "M{} {}L{} {}".format(*centre(spot), *centre(other))
        for spot in enemy.spots
        for other in enemy.spots
        if other > spot and other in adjacent(spot)
    )
    ribs = 'stroke-dasharray="1.2 11.3" stroke-linecap="butt"'
    coils = (
        path(spine, INK, 41) + path(spine, WASHES["blood"], 38) + path(spine, WASHES["dark"], 38, more=ribs)
    )
    lump = """
        dark P-24 -14 -26 -34 -12 -24 -6 -41 3 -26 16 -38 17 -21 32 -24 26 -8
        dark P-18 20 -27 34 -10 25 -4 38 4 25 18 36 19 19
        blood B-34 -8 -20 -30 18 -30 36 -4 24 28 -22 28; *3 13 0 pen M-17 -22 Q-7 0 -16 20
        rose~ O-19 -3 2 O-4 -12 1.6 O8 9 2 O21 -6 1.5
    """
    return coils + "".join(draw(lump, *centre(spot)) for spot in enemy.body)
