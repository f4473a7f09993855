"""The Cyberscape: a circuit board seen from above. It is dark, and lit in neon, in either theme."""

from umbra.art.notation import path
from umbra.art.sheet.cell import Cell
from umbra.art.sheet.extent import CYBERSCAPE_SIZE, Box

VOID, BOARD, CYAN, MAGENTA, LIME, VIOLET = "#0a0b1c", "#101433", "#35e0e8", "#f255c5", "#a6f25c", "#7a6cf0"
_RINGS = (CYAN, VIOLET, MAGENTA)  # From the middle outwards.
# Every trace leaves by the middle of a side, so that any two tiles join up.
_TRACES = (
    ("M0 50H22L34 38H58M100 50H76L66 60H46M50 0V16L60 26M50 100V82L40 72", "58 38,46 60,60 26,40 72"),
    ("M0 50H18L30 62V72M50 0V28L72 50H100M50 100V70L56 64M22 22H34V36", "30 72,56 64,22 22,34 36"),
    ("M0 50H30L50 70V100M50 0V22L40 32M100 50H80L68 38V26M66 76H80V66", "40 32,68 26,66 76,80 66"),
    ("M0 50H26M50 0V34L42 42V58L50 66V100M100 50H64M70 20L80 30M20 72L28 80", "26 50,64 50,70 20,28 80"),
)


def board(box: Box) -> str:
    side = 100 * CYBERSCAPE_SIZE
    leads = "".join(
        f"M{at} -12v-{reach}l14 -14M{at} {side + 12}v{reach}l-14 14"
        f"M-12 {at}h-{reach}l-14 -14M{side + 12} {at}h{reach}l14 14"
        for at in range(50, side, 50)
        for reach in [10 + at * 7 % 40]
    )
    edge = f"M-12 -12H{side + 12}V{side + 12}H-12Z"
    squares = "".join(f"M{at} 0V{side}M0 {at}H{side}" for at in range(0, side + 1, 100))
    return (
        path(box.outline, "none", 0, VOID)
        + path(leads, VIOLET, 1.6, more='opacity=".55"')
        + _neon(edge, MAGENTA, BOARD)
        + path(squares, VIOLET, 0.8, more='opacity=".5"')
    )


def tile(cell: Cell) -> str:
    """A space's traces, coloured by its ring, and the chip that a System sits on."""
    middle = (CYBERSCAPE_SIZE - 1) / 2
    colour = _RINGS[min(2, int(max(abs(cell.at.x - middle), abs(cell.at.row - middle))))]
    traces, pads = _TRACES[cell.vary("traces", len(_TRACES))]
    dots = "".join(f"M{pad}h.1" for pad in pads.split(","))
    out = path("M4 4H96V96H4Z", "none", 0, colour, 'opacity=".07"')
    out += f'<g opacity=".5">{path(traces, colour, 1.5)}{path(dots, colour, 7)}{path(dots, BOARD, 3.5)}</g>'
    if not cell.room:
        return out
    pins = "".join(f"M{at} 2V7M2 {at}H7M93 {at}H98" for at in range(20, 81, 10))
    colour = LIME if cell.room == "room.mainframe" else CYAN
    return (
        out + path(pins, colour, 2) + _neon("M14 7H93V97H7V14Z", colour, VOID) + path("M7 82H93", colour, 1)
    )


def _neon(outline: str, colour: str, fill: str) -> str:
    return path(outline, colour, 9, more='opacity=".2"') + path(outline, colour, 2, fill)
