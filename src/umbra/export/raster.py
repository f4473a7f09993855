"""A plate as PNG. A large one is drawn in bands and joined, so that memory does not grow with its area."""

import re
import struct
import zlib
from collections.abc import Iterator

from umbra.art.sheet import Box
from umbra.export.options import Progress
from umbra.export.plates import Plate
from umbra.export.typesetting import typeset

LONGEST_SIDE = 16_000
BAND_PIXELS = 8_000_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_NONE, _SUB, _UP, _AVERAGE, _PAETH = range(5)
_CHANNELS = 4
_SIZE = re.compile(r'width="[^"]*" height="[^"]*"')


def png(plate: Plate, box: Box, overlay: str, zoom: float, progress: Progress) -> bytes:
    """`zoom` is pixels to a unit of the sheet."""
    width, height = max(1, round(box.width * zoom)), max(1, round(box.height * zoom))
    rows = max(1, BAND_PIXELS // width)

    def band(top: int) -> bytes:
        progress(top / height, "Painting the map")
        tall = min(rows, height - top)
        part = Box(box.x, box.y + top / zoom, width / zoom, tall / zoom)
        # Typst rounds a size up, float error and all, and then drops a row to fit. So fall just short.
        size = f'width="{width}" height="{tall - 0.02}" preserveAspectRatio="none"'
        drawing = _SIZE.sub(size, plate.draw(part, overlay), count=1)
        return typeset("pixels", {"svg": drawing, "width": width, "height": tall}, "png")

    if rows >= height:
        return band(0)
    packer = zlib.compressobj(2)
    pixels = b"".join(packer.compress(_scanlines(band(top), width)) for top in range(0, height, rows))
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = (b"IHDR", header), (b"IDAT", pixels + packer.flush()), (b"IEND", b"")
    return _SIGNATURE + b"".join(_chunk(*chunk) for chunk in chunks)


def _scanlines(image: bytes, width: int) -> bytearray:
    """An RGBA image's filtered rows, with the first made independent of whatever row comes before it."""
    lines = bytearray(zlib.decompress(b"".join(data for kind, data in _chunks(image) if kind == b"IDAT")))
    # These filters were worked out against a row of zeros.
    if lines[0] == _AVERAGE:
        for i in range(1 + _CHANNELS, 1 + _CHANNELS * width):
            lines[i] = (lines[i] + lines[i - _CHANNELS] // 2) % 256
    lines[0] = _SUB if lines[0] in (_SUB, _PAETH) else _NONE
    return lines


def _chunks(image: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_SIGNATURE)
    while at < len(image):
        size, kind = struct.unpack_from(">I4s", image, at)
        yield kind, image[at + 8 : at + 8 + size]
        at += size + 12


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(data, zlib.crc32(kind)))
