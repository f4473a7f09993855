"""Setting the Typst files in templates/, and preparing drawings for them."""

import re
import unicodedata
from functools import lru_cache
from html import escape, unescape
from importlib.resources import files
from itertools import accumulate
from pathlib import Path
from typing import Literal

import msgspec

from umbra.export import fonts
from umbra.export.compiler import Compiler

TEMPLATES = Path(str(files("umbra.export") / "templates"))
_TEXT = re.compile(r"<text ([^>]*)>([^<]*)</text>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
# Ours comes last because text is dropped if none of its fonts is installed.
_FALLBACKS = (*fonts.FALLBACKS, fonts.FAMILY)

compiler = Compiler()  # A host that cannot run this one puts its own here.


def typeset(template: str, data: object, output: Literal["pdf", "png"] = "pdf") -> bytes:
    """The data goes in as JSON, so no text in it can be taken for markup. A PNG has a pixel to the point."""
    inputs = {"data": _json(data), "fonts": _json([fonts.FAMILY, *fonts.FALLBACKS])}
    return compiler.compile(TEMPLATES / f"{template}.typ", inputs, output)


def split_by_font(svg: str) -> str:
    """Prepare an SVG for Typst, which sets a whole `<text>` in another font if ours lacks one character.

    Each run of such characters, and of the others, becomes a `<text>` of its own.
    """
    return _TEXT.sub(lambda text: text[0] if text[2].isascii() else _split(text[1], text[2]), svg)


@lru_cache(maxsize=4096)
def _split(attributes: str, content: str) -> str:
    words = re.sub(r"[ \t\n]+", " ", unicodedata.normalize("NFC", unescape(content))).strip(" ")
    parts = fonts.FOREIGN_RUN.split(words)
    if len(parts) == 1:
        return f"<text {attributes}>{escape(words)}</text>"
    runs = [(part, _FALLBACKS if i % 2 else (fonts.FAMILY,)) for i, part in enumerate(parts) if part]
    style = dict(_ATTRIBUTE.findall(attributes))
    measured = compiler.query(
        TEMPLATES / "widths.typ", {"runs": _json(runs), "style": _json(style)}, "widths"
    )
    widths = msgspec.json.decode(measured, type=list[float])
    left = float(style.pop("x")) - sum(widths) * _ANCHORS[style.pop("text-anchor")]
    shared = " ".join(
        f'{name}="{value}"' for name, value in style.items() if name not in ("x", "text-anchor")
    )
    return "".join(
        f'<text x="{x:.2f}" font-family="{", ".join(families)}" xml:space="preserve" {shared}>'
        f"{escape(run)}</text>"
        for (run, families), x in zip(runs, accumulate(widths, initial=left), strict=False)
    )


def _json(data: object) -> str:
    return msgspec.json.encode(data).decode()
