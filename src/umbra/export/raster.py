"""A map as PNG. A large one is drawn in bands and joined, so that memory does not grow with its area."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import chain

from PIL import Image
from png import Writer

from umbra.art.sheet import Box
from umbra.export.options import Progress
from umbra.export.site_map import SiteMap
from umbra.export.typesetting import split_by_font, typeset

LONGEST_SIDE = 16_000
BAND_PIXELS = 8_000_000
_SIZE = re.compile(r'width="[^"]*" height="[^"]*"')


def png(site_map: SiteMap, box: Box, overlay: str, zoom: float, progress: Progress) -> bytes:
    """`zoom` is pixels to a unit of the sheet."""
    width, height = max(1, round(box.width * zoom)), max(1, round(box.height * zoom))
    rows = max(1, BAND_PIXELS // width)

    def band(top: int) -> bytes:
        progress(top / height, "Painting the map")
        tall = min(rows, height - top)
        part = Box(box.x, box.y + top / zoom, width / zoom, tall / zoom)
        # Typst rounds a size up, float error and all, and then drops a row to fit. So fall just short.
        size = f'width="{width}" height="{tall - 0.02}" preserveAspectRatio="none"'
        drawing = _SIZE.sub(size, split_by_font(site_map.draw(part, overlay)), count=1)
        return typeset("pixels", {"svg": drawing, "width": width, "height": tall}, "png")

    if rows >= height:
        return band(0)
    joined = BytesIO()
    bands = map(band, range(0, height, rows))
    writer = Writer(width, height, greyscale=False, compression=4)
    writer.write_packed(joined, chain.from_iterable(map(_pixel_rows, bands)))
    return joined.getvalue()


def _pixel_rows(band: bytes) -> Iterator[bytes]:
    """Pillow decodes quickly, but writes only whole images. PyPNG writes a row at a time."""
    with Image.open(BytesIO(band)) as image:
        for y in range(image.height):
            yield image.crop((0, y, image.width, y + 1)).convert("RGB").tobytes()
