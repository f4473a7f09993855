"""A map as PNG. A large one is drawn in bands and joined, so that memory does not grow with its area."""

import re
from collections.abc import Iterator
from io import BytesIO

from png import Writer

from umbra.art.sheet import Box
from umbra.export.options import Progress
from umbra.export.site_map import SiteMap
from umbra.export.typesetting import split_by_font, typeset

LONGEST_SIDE = 16_000
BAND_PIXELS = 8_000_000
_SIZE = re.compile(r'width="[^"]*" height="[^"]*"')


class Rasteriser:
    """Turns an SVG into pixels, stretched to a width and a height."""

    def png(self, svg: str, width: int, height: int, *, transparent: bool = False) -> bytes:
        # Typst rounds a size up, float error and all, and then drops a row to fit. So fall just short.
        drawing = resized(split_by_font(svg), width, height - 0.02)
        data = {"svg": drawing, "width": width, "height": height, "transparent": transparent}
        return typeset("pixels", data, "png")

    def rows(self, svg: str, width: int, height: int) -> Iterator[bytes]:
        """In RGB. Pillow decodes quickly, but writes only whole images. PyPNG writes a row at a time."""
        from PIL import Image

        with Image.open(BytesIO(self.png(svg, width, height))) as image:
            for y in range(image.height):
                yield image.crop((0, y, image.width, y + 1)).convert("RGB").tobytes()


rasteriser = Rasteriser()  # A host that cannot run this one puts its own here.


def png(site_map: SiteMap, box: Box, overlay: str, zoom: float, progress: Progress) -> bytes:
    """`zoom` is pixels to a unit of the sheet."""
    width, height = max(1, round(box.width * zoom)), max(1, round(box.height * zoom))
    rows = max(1, BAND_PIXELS // width)

    def band(top: int) -> tuple[str, int, int]:
        progress(top / height, "Painting the map")
        tall = min(rows, height - top)
        return site_map.draw(Box(box.x, box.y + top / zoom, width / zoom, tall / zoom), overlay), width, tall

    if rows >= height:
        return rasteriser.png(*band(0))
    joined = BytesIO()
    writer = Writer(width, height, greyscale=False, compression=4)
    writer.write_packed(
        joined, (row for top in range(0, height, rows) for row in rasteriser.rows(*band(top)))
    )
    return joined.getvalue()


def resized(svg: str, width: float, height: float) -> str:
    return _SIZE.sub(f'width="{width}" height="{height}" preserveAspectRatio="none"', svg, count=1)
