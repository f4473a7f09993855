"""The Typst compiler, from its Python package, which is slow to load."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from umbra.export import fonts
from umbra.export.options import ExportError

if TYPE_CHECKING:
    import typst

# Typst holds on to an image, which may be hundreds of megabytes, until it has made this many other documents.
_CACHE_AGE = 11


class Compiler:
    def compile(self, source: Path, inputs: dict[str, str], output: Literal["pdf", "png"]) -> bytes:
        import typst

        try:
            made = typst.compile(str(source), font_paths=_fonts(), format=output, ppi=72, sys_inputs=inputs)
        except typst.TypstError as error:
            raise ExportError(f"The {output.upper()} could not be made: {error}") from error
        for _ in range(_CACHE_AGE):
            typst.compile(b"", font_paths=_fonts(), format="svg")
        return made

    def query(self, source: Path, inputs: dict[str, str], label: str) -> str:
        """The value of the document's metadata with that label, as JSON."""
        import typst

        return typst.query(
            str(source), f"<{label}>", field="value", one=True, font_paths=_fonts(), sys_inputs=inputs
        )


@cache
def _fonts() -> "typst.Fonts":
    """Ours, and the system's for the characters that ours lacks."""
    import typst

    return typst.Fonts(font_paths=[str(fonts.FOLDER)])
