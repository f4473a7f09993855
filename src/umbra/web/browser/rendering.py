"""PNG from the browser's canvas, and PDF from Typst's WebAssembly build."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from umbra.export import ExportError, typesetting
from umbra.export.compiler import Compiler
from umbra.export.fonts import font_faces
from umbra.export.raster import Rasteriser, resized
from umbra.web.browser.bridge import Paint, Typst


class CanvasRasteriser(Rasteriser):
    def __init__(self, paint: Paint) -> None:
        self._paint = paint

    def png(self, svg: str, width: int, height: int, *, transparent: bool = False) -> bytes:
        return self._painted(svg, width, height, "transparent-png" if transparent else "png")

    def rows(self, svg: str, width: int, height: int) -> Iterator[bytes]:
        pixels, stride = self._painted(svg, width, height, "rgb"), 3 * width
        return (pixels[start : start + stride] for start in range(0, len(pixels), stride))

    def _painted(self, svg: str, width: int, height: int, output: str) -> bytes:
        # An SVG that is drawn as an image can fetch nothing, so it carries its font.
        whole = resized(svg, width, height).replace(">", f"><style>{font_faces()}</style>", 1)
        if not (painted := self._paint(whole, width, height, output).to_bytes()):
            raise ExportError("This browser could not paint the map. Try the SVG export.")
        return painted


class TypstNotLoaded(BaseException):
    """Loading must be awaited, and an export cannot await. So it is stopped, to be run again."""


class WebCompiler(Compiler):
    def __init__(self, typst: Typst) -> None:
        self._typst = typst
        self.is_loaded = False

    async def load(self) -> None:
        try:
            await self._typst.load()
        except Exception:
            raise ExportError("The first PDF needs a download. Go online, reload, and try again.") from None
        for file in typesetting.TEMPLATES.rglob("*.*"):
            self._typst.add(str(file), file.read_bytes())
        self.is_loaded = True

    def compile(self, source: Path, inputs: dict[str, str], output: Literal["pdf", "png"]) -> bytes:
        assert output == "pdf", "Pixels come from the rasteriser."
        require_typst()
        try:
            return self._typst.compile(str(source), json.dumps(inputs)).to_bytes()
        except Exception as error:
            raise ExportError(f"The PDF could not be made: {error}") from None

    def query(self, source: Path, inputs: dict[str, str], label: str) -> str:
        require_typst()
        return self._typst.query(str(source), json.dumps(inputs), label)


def require_typst(before_loading: Callable[[], object] = lambda: None) -> None:
    if isinstance(typesetting.compiler, WebCompiler) and not typesetting.compiler.is_loaded:
        before_loading()
        raise TypstNotLoaded
