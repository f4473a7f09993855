"""What the player has put on the map by hand: pen strokes, labels and pinned notes, in sheet coordinates."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from textwrap import wrap

from umbra.art.notation import path, text
from umbra.art.palette import DARK, INK, PAPER, WASHES, WHITE, Theme, recolour
from umbra.art.sheet import Box, MapStyle
from umbra.art.sheet.fragments import placed
from umbra.art.sheet.lettering import width_of
from umbra.model.ink import Stroke
from umbra.model.journal import Journal, Label, Writing

# Deeper than the washes they are named after, because a thin line must show on paper; paler in the dark.
COLOURS: dict[Theme, dict[str, str]] = {
    "paper": {
        "ink": INK,
        "clay": "#a85f2e",
        "lamp": "#a37607",
        "leaf": "#4d7a32",
        "glass": "#24788a",
        "plum": "#7d4a8c",
        "blood": "#ab1f2d",
    },
    "dark": {
        "ink": "#ece4cf",
        "clay": "#e0a070",
        "lamp": "#f0cf62",
        "leaf": "#9ccb78",
        "glass": "#72c8d6",
        "plum": "#cda0dc",
        "blood": "#f0666b",
    },
}
LABEL_SIZE, _LEADING, _LABEL_LETTERS = 16, 19, 36
_NEAREST = 1.2  # Samples closer than this are dropped as jitter.

# A place, as a complex number, and half the line's width there.
_Sample = tuple[complex, float]


def colour_of(colour: str, theme: Theme) -> str:
    """The inks follow the theme, and so do the colours of the game's pictures. Any other stays as it is."""
    return COLOURS[theme].get(colour) or (DARK.get(colour, colour) if theme == "dark" else colour)


def style_of(journal: Journal, theme: Theme = "paper") -> MapStyle:
    return MapStyle(theme, frozenset(journal.bare), journal.all_bare, dict(journal.names))


def ink(journal: Journal, site: str, theme: Theme = "paper") -> str:
    """Everything that the player has put on a site. The Cyberscape is always dark, so ask for that there."""
    parts = [stroke(line, theme) for line in journal.strokes if line.site == site]
    parts += [label(words, theme) for words in journal.labels if words.site == site]
    return "".join(parts + list(pins(journal, site, theme).values()))


def notes(journal: Journal) -> dict[int, Writing]:
    """The pinned notes, by the number on their pins."""
    return dict(enumerate((writing for writing in journal.writings if writing.at), 1))


def pins(journal: Journal, site: str, theme: Theme = "paper") -> dict[int, str]:
    """A site's pins, by the id of their note."""
    crowd: Counter[object] = Counter()
    drawn = {}
    for number, note in notes(journal).items():
        if note.at and note.at.site == site:
            drawn[note.id] = pin(note, number, theme, crowd[note.at])
            crowd[note.at] += 1
    return drawn


def pin(note: Writing, number: int, theme: Theme = "paper", place: int = 0) -> str:
    """A numbered slip low on the left of its space, clear of names. `place` counts the earlier notes."""
    if note.at is None:
        return ""
    x, y = 100 * note.at.x + 12 + 21 * (place // 2 % 4), 100 * note.at.row + 68 + 22 * (place % 2)
    return placed(note_marker(number, theme), x, y)


def note_marker(number: int, theme: Theme = "paper") -> str:
    """A note's sign, centred on the origin."""
    paper = path("M-9 -9H9V4L4 10H-9Z", INK, 1, WASHES["lamp"]) + path("M9 4H4V10", INK, 0.8, WHITE)
    head = path("M0 -10h.1", WASHES["blood"], 5.5, more='stroke-linecap="round"')
    figure = text(number, 0, 4.5, 11 if number < 100 else 8, WASHES["dark"])
    return recolour(f'<g transform="rotate(5)">{paper}{figure}{head}</g>', theme)


def label(words: Label, theme: Theme = "paper") -> str:
    """Lettering centred on the label's point, with a rim of paper so that it reads over hatching."""
    style = 'font-weight="700" font-style="italic"'
    paper = DARK[PAPER] if theme == "dark" else PAPER
    rim = f'stroke="{paper}" stroke-width="4" stroke-linejoin="round" paint-order="stroke"'
    colour = colour_of(words.colour, theme)
    return "".join(
        text(line, words.x, words.y + 5 + _LEADING * i, LABEL_SIZE, colour, more=style)
        for i, line in enumerate(_lines(words))
    ).replace('stroke="none"', rim)


def stroke(line: Stroke, theme: Theme = "paper") -> str:
    """One filled outline, smoothed, that swells with the pen's pressure. Half pressure gives its width."""
    samples = _steadied([(complex(x, y), line.width * (0.2 + 0.6 * press)) for x, y, press in line.points])
    data = "".join(_outline(_smoothed(run)) for run in _runs(samples))
    return path(data, "none", 0, colour_of(line.colour, theme))


def reach(mark: Stroke | Label) -> Box:
    """How much of the sheet a stroke or a label covers."""
    if isinstance(mark, Label):
        lines = _lines(mark)
        width = max((width_of(line, LABEL_SIZE) for line in lines), default=0)
        return Box(mark.x - width / 2, mark.y - 12, width, _LEADING * len(lines) + 5)
    xs, ys, _ = zip(*mark.points, strict=True)
    left, top = min(xs) - mark.width, min(ys) - mark.width
    return Box(left, top, max(xs) + mark.width - left, max(ys) + mark.width - top)


def _lines(words: Label) -> list[str]:
    return [line for part in words.text.splitlines() for line in wrap(part, _LABEL_LETTERS)]


def _steadied(samples: list[_Sample]) -> list[_Sample]:
    kept = samples[:1]
    for at, radius in samples[1:]:
        if abs(at - kept[-1][0]) >= _NEAREST:
            kept.append((at, (radius + kept[-1][1]) / 2))
    return kept


def _runs(samples: list[_Sample]) -> Iterator[list[_Sample]]:
    """Break a line at its sharp corners, where one outline would pinch."""
    start = 0
    for i in range(1, len(samples) - 1):
        turn = (samples[i + 1][0] - samples[i][0]) / (samples[i][0] - samples[i - 1][0])
        if turn.real < 0.26 * abs(turn):
            yield samples[start : i + 1]
            start = i
    yield samples[start:]


def _smoothed(samples: list[_Sample]) -> list[_Sample]:
    """Chaikin's corner cutting, which leaves both ends where they are."""
    if len(samples) < 3:
        return samples
    cut = [
        (a + (b - a) * share, r + (s - r) * share)
        for (a, r), (b, s) in pairwise(samples)
        for share in (0.25, 0.75)
    ]
    return [samples[0], *cut[1:-1], samples[-1]]


def _outline(samples: list[_Sample]) -> str:
    """Down one side, round the end, and back up the other."""
    if len(samples) == 1:
        samples = [samples[0], (samples[0][0] + 0.1, samples[0][1])]
    places = [at for at, _ in samples]
    headings = [b - a for a, b in zip(places[:1] + places[:-1], places[1:] + places[-1:], strict=True)]
    offsets = [1j * radius * way / abs(way) for (_, radius), way in zip(samples, headings, strict=True)]
    there = [at - offset for at, offset in zip(places, offsets, strict=True)]
    back = [at + offset for at, offset in zip(places, offsets, strict=True)][::-1]
    # An arc too small to span its ends is enlarged until it does, which makes a half circle.
    cap = "A.01 .01 0 0 1 "
    return f"M{_curve(there)}{cap}{_curve(back)}{cap}{_pair(there[0])}Z"


def _curve(points: list[complex]) -> str:
    bends = " ".join(f"{_pair(at)} {_pair((at + after) / 2)}" for at, after in pairwise(points[1:]))
    return f"{_pair(points[0])}{'Q' if bends else ''}{bends}L{_pair(points[-1])}"


def _pair(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
