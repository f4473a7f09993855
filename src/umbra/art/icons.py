"""Small solid icons, 20 units square: suits, supplies, Troops and security components."""

from umbra.art.palette import INK


def _dot(x: float, y: float, r: float) -> str:
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0Z"


_SHIELD = "M10 1Q14 3.5 18 3.5Q18.5 15 10 19Q1.5 15 2 3.5Q6 3.5 10 1Z"

# SVG path data, filled even-odd, so an inner outline is a hole.
ICONS = {
    "heart": "M10 18C-6 7 5-3 10 6C15-3 26 7 10 18Z",
    "diamond": "M10 1Q13 6 17 10Q13 14 10 19Q7 14 3 10Q7 6 10 1Z",
    "club": "M9 12C3 19-3 8 6.5 8C2-1.5 18-1.5 13.5 8C23 8 17 19 11 12Q11 17 13.5 19H6.5Q9 17 9 12Z",
    "spade": "M10 1C26 12 15 19 11 13Q11 17 13.5 19H6.5Q9 17 9 13C5 19-6 12 10 1Z",
    "power": "M12 1L3 12H9L7 19L17 8H11Z",
    "food": "M2 1V8L5 10V19H7V10L10 8V1H8.5V7H6.8V1H5.2V7H3.5V1ZM17 1Q12 5 13 12H15V19H17Z",
    "eye": "M0 10Q10-3 20 10Q10 23 0 10Z" + _dot(10, 10, 4.5) + _dot(10, 10, 2.2),
    "shield": _SHIELD,
    "unit.marine": "M2 12Q2 2 10 2T18 12V16L13 18H7L2 16ZM5 9V12L10 14L15 12V9Z",
    "unit.hacker": "M3 3H17V14H3ZM5 5V12H15V5ZM0 15H20V18H0Z",
    "unit.support-droid": "M3 14V9Q3 2 10 2T17 9V14Z"
    + _dot(10, 8, 2.5)
    + _dot(6, 17, 2.4)
    + _dot(14, 17, 2.4),
    "unit.robot": "M9 1H11V5H18V18H2V5H9ZM5 8V11H8V8ZM12 8V11H15V8ZM6 14V15.5H14V14Z",
    "unit.mutant": "M2 18Q0 6 7 5Q11-2 16 3Q21 8 18 18ZM5 14L7 16L10 14.5L13 16L15 13Z"
    + _dot(6.5, 9.5, 1.5)
    + _dot(13, 7.5, 3),
    "unit.alien-mercenary": "M10 19Q1 12 2 6Q4 1 10 1T18 6Q19 12 10 19ZM4 7Q4 12 9 12Q9 7 4 7Z"
    "M16 7Q11 7 11 12Q16 12 16 7Z",
    "unit.cyber-zombie": "M2 9Q2 1 10 1T18 9Q18 13 15 14V19H12.5V16H11V19H9V16H7.5V19H5V14Q2 13 2 9Z"
    "M11 7V11H16V7Z" + _dot(6.5, 9, 2.2),
    "unit.dwarf-soldier": "M3 7L0 1L5 4Q10-1 15 4L20 1L17 7V12L10 20L3 12ZM5 8V11L10 10L15 11V8Z",
    "unit.hive-drone": "M10 4Q16 10 10 20Q4 10 10 4ZM7 7Q0 1 0 8Q1 13 6 9ZM13 7Q20 1 20 8Q19 13 14 9Z"
    "M8 11V12.5H12V11Z" + _dot(10, 2.2, 2),
    "unit.creature": "M10 9Q19 17 14 19Q10 17 6 19Q1 17 10 9Z"
    + _dot(2.7, 9.5, 2.3)
    + _dot(7, 4, 2.6)
    + _dot(13, 4, 2.6)
    + _dot(17.3, 9.5, 2.3),
    "unit.war-machine": "M4 3H14V5H20V7H14V10H17L19 19H16L14 13H6L4 19H1L3 10H4ZM7 5V8H11V5Z",
    "unit.war-drone": "M0 3H8V5H5V7H15V5H12V3H20V5H17V10L13 14V18H11V15H9V18H7V14L3 10V5H0Z"
    + _dot(10, 10.5, 2),
    "unit.cyborg-commando": "M3 8Q3 2 10 2H15V0H17V14L13 19H7L3 14ZM5 8V10H9V8ZM7 14V15.5H13V14Z"
    + _dot(13, 9, 2.5),
    "unit.sentient-artefact": "M10 0L19 10L10 20L1 10ZM4.5 10Q10 17 15.5 10Q10 3 4.5 10Z" + _dot(10, 10, 2),
    "program.anti-virus": _SHIELD + "M8.5 5V8H5.5V11H8.5V14H11.5V11H14.5V8H11.5V5Z",
    "program.mobile-backup": "M2 2H15L18 5V18H2ZM6 3.5V8H13V3.5ZM5 11V16.5H15V11Z",
    "program.hunter-killer": "M10 0L19 19L10 14L1 19Z" + _dot(10, 9.5, 2),
    "program.user": "M2 19Q2 11 10 11T18 19Z" + _dot(10, 5.5, 4.5),
    "program.avatar": "M1 3L6 9L10 1L14 9L19 3L17 18H3Z" + _dot(10, 13, 2.2),
    "program.minesweeper": "M9 1L1 6L9 11V15H6V17H3V19H17V17H14V15H11V1Z",
    "program.defender": "M3 1H6V4H8.5V1H11.5V4H14V1H17V7L15 9V15L18 19H2L5 15V9L3 7ZM9 9V14H11V9Z",
    "component.ranged": "M9 3H11V8H9ZM9 12H11V17H9ZM3 9H8V11H3ZM12 9H17V11H12Z"
    + _dot(10, 10, 9.2)
    + _dot(10, 10, 7.1),
    "component.damage": "M10 0L12 6L18 3L15 9L20 12L14 13L15 19L10 15L5 19L6 13L0 11L5 8L3 2L8 5Z",
    "component.pinning": "M5 1H15V3L13 4V9L17 13H11L10 20L9 13H3L7 9V4L5 3Z",
    "component.blinding": "M0 10Q6 2 13 4L5 15Q2 13 0 10ZM20 10Q14 18 8 16L16 6Q18 8 20 10Z"
    "M16 0L18 1L4 20L2 19Z",
    "component.reloading": "M2 19V8Q2 4 4 2Q6 4 6 8V19ZM8 19V8Q8 4 10 2Q12 4 12 8V19Z"
    "M14 19V8Q14 4 16 2Q18 4 18 8V19Z",
    "component.confusing": "M11 11Q6 12 7 8Q10 4 14 8Q17 15 9 16Q1 15 2 7Q6-2 17 3L18 1Q4-4 0 7Q-1 17 9 18.5"
    "Q20 17 16 7Q10 1 5 7Q3 14 11 13Z",
    "component.gas": "M5 14Q-1 13 1 8Q2 6 5 6Q6 0 12 2Q15 3 15 6Q20 7 19 11Q18 14 15 14Z"
    + _dot(6, 17.5, 1.5)
    + _dot(13, 17.5, 1.5),
    "component.assistance": "M7 1H13V7H19V13H13V19H7V13H1V7H7Z",
}


def icon(name: str, x: float = 0, y: float = 0, size: float = 20, fill: str = INK) -> str:
    """An icon as one SVG path, with its top left corner at x, y."""
    return (
        f'<path d="{ICONS[name]}" fill="{fill}" fill-rule="evenodd" stroke="none" '
        f'transform="translate({x:g} {y:g}) scale({size / 20:g})"/>'
    )
