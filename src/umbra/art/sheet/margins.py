"""The title and the legend."""

from umbra.art.palette import FRIEND, INK, SOFT, WHITE
from umbra.art.pen import draw, path, text, wobble
from umbra.art.sheet.cell import PLAIN, Look
from umbra.art.sheet.fittings import condition_sign
from umbra.art.sheet.lettering import disc, star, width_of
from umbra.art.sheet.stock import finished, patterned, placed

LEGEND_SIZE = 560, 100
TITLE_WIDTH = 560


def title(name: str, subtitle: str, x: float, y: float, look: Look = PLAIN) -> str:
    """The colony's name over a double rule, with the left end of its baseline at x, y."""
    natural = width_of(name, 1) + len(name) / 12
    size = round(min(34, TITLE_WIDTH / max(natural, 1)), 1)
    lettering = f'font-weight="700" letter-spacing="{size / 12:.1f}"'
    rule = f"{natural * size:.0f}"
    small = round(min(13, TITLE_WIDTH / max(width_of(subtitle, 1), 1)), 1)
    body = text(name, 0, 0, size, INK, "start", lettering)
    body += draw(f"bold M0 10 H{rule}; fine M0 14 H{rule}") if name else ""
    body += text(subtitle, 0, 31, small, SOFT, "start", 'font-style="italic"')
    return finished(placed(body, x, y), look.theme)


def legend(x: float = 0, y: float = 0, look: Look = PLAIN) -> str:
    """The key to the patterns and signs, LEGEND_SIZE across and down from x, y."""
    swatch = wobble("R-12 -9 24 18")

    def patch(name: str) -> str:
        return patterned(swatch, name) + path(swatch, INK, 1.1)

    entries = {
        "Built room": path(swatch, INK, 2.4, WHITE),
        "Cavern": draw("white P-12 8 -10 -4 -4 -8 -1 -2 3 -9 10 -5 12 8"),
        "Ladder": draw("pen M-4 -9 V9 M4 -9 V9; *3 0 5.5 pen M-4 -5.5 H4"),
        "Liquid": patch("liquid"),
        "Gas": patch("gas"),
        "Lava": patch("lava"),
        "Damaged": patch("damaged"),
        "No Power": patch("dark") + placed(condition_sign("dark"), 0, 0, 0.7),
        "Cut off": patch("disconnected") + placed(condition_sign("disconnected"), 0, 0, 0.7),
        "Taken over": patch("takeover") + placed(condition_sign("takeover"), 0, 0, 0.7),
        "Enemy": star("", 0, 0, 11),
        "Its route": star("", 0, 0, 11, solid=False),
        "Troop, ready": disc(0, 0, 9, FRIEND, 2, FRIEND),
        "Troop, done": disc(0, 0, 9, FRIEND, 2, WHITE),
        "Portal": draw("plum O0 0 8 10; white O0 0 4.5 6"),
    }
    width, height = LEGEND_SIZE
    body = draw(f"white R0 0 {width} {height}; fine R4 4 {width - 8} {height - 8}")
    for i, (name, sign) in enumerate(entries.items()):
        left, top = (28, 142, 228, 334, 450)[i // 3], 24 + i % 3 * 26
        body += placed(sign, left, top) + text(name, left + 19, top + 4.5, 13, INK, "start", "")
    return finished(placed(body, x, y), look.theme)
