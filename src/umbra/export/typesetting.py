"""Fonts, and Typst, which makes both the PDFs and the pixels."""

import re
from base64 import b64encode
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec

from umbra.export.options import ExportError

if TYPE_CHECKING:
    import typst

TEMPLATES = Path(str(files("umbra.export") / "templates"))
_FONTS = Path(str(files("fontpkg_atkinson_hyperlegible") / "files"))
# Typst holds on to an image, which may be hundreds of megabytes, until it has made this many other documents.
_CACHE_AGE = 11
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def typeset(template: str, data: object, output: Literal["pdf", "png"] = "pdf") -> bytes:
    """The data goes in as JSON, so no text in it can be taken for markup. A PNG has a pixel to the point."""
    import typst

    try:
        made = typst.compile(
            str(TEMPLATES / f"{template}.typ"),
            font_paths=_fonts(),
            format=output,
            ppi=72,
            sys_inputs={"data": msgspec.json.encode(data).decode()},
        )
    except typst.TypstError as error:
        raise ExportError(f"The {output.upper()} could not be made: {error}") from error
    for _ in range(_CACHE_AGE):
        typst.compile(b"", font_paths=_fonts(), format="svg")
    return made


def printable(words: str) -> str:
    """Without the control characters that no page can show."""
    return _UNPRINTABLE.sub("", words)


@cache
def font_faces() -> str:
    """CSS that carries the font inside it."""
    return "".join(
        "@font-face{font-family:'Atkinson Hyperlegible';"
        f"font-weight:{700 if 'Bold' in file.name else 400};"
        f"font-style:{'italic' if 'Italic' in file.name else 'normal'};"
        f"src:url(data:font/ttf;base64,{b64encode(file.read_bytes()).decode()})}}"
        for file in sorted(_FONTS.glob("*.ttf"))
    )


@cache
def _fonts() -> "typst.Fonts":
    """Ours, and the system's for the letters that ours lacks."""
    import typst

    return typst.Fonts(font_paths=[str(_FONTS)])
