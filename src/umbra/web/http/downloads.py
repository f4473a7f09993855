"""Files that the browser saves."""

import re
from urllib.parse import quote

from starlette.responses import Response


def file_stem(name: str) -> str:
    """A colony's name, as one that any file system takes."""
    return "-".join(re.findall(r"\w+", name.lower()))[:50] or "colony"


def attachment(name: str, data: bytes, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name)}"
    return Response(data, headers={"Content-Disposition": disposition}, media_type=media_type)
