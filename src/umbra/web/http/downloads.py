"""Files that the browser saves."""

import re
import unicodedata
from urllib.parse import quote

from starlette.responses import Response

_STEM_BYTES = 200  # A file's name may have 255, and an export and the browser each add to the stem.
_JOINERS = "\u200c\u200d"  # Persian and the Indic scripts spell with them.


def file_stem(name: str) -> str:
    """A colony's name, as one that any file system takes. Each letter keeps its marks."""
    letters = [""]
    for character in unicodedata.normalize("NFC", name.lower()):
        if not (unicodedata.category(character).startswith("M") or character in _JOINERS):
            letters.append(character if re.match(r"\w", character) else " ")
        elif letters[-1].strip():
            letters[-1] += character
    while len("".join(letters).encode()) > _STEM_BYTES:
        letters.pop()
    return "-".join("".join(letters).split()) or "colony"


def disposition(name: str) -> str:
    return f"attachment; filename*=UTF-8''{quote(name)}"


def attachment(name: str, data: bytes, media_type: str) -> Response:
    return Response(data, headers={"Content-Disposition": disposition(name)}, media_type=media_type)
