"""Reading a form that may carry files, within bounds."""

from typing import NamedTuple

from starlette.requests import Request
from starlette.types import Message

from umbra.web.http.bodies import BODY_BYTES, read_bytes


class Upload(NamedTuple):
    fields: dict[str, str]
    files: dict[str, bytes]  # Without those for which no file was chosen.


async def read_upload(request: Request, limit: int = BODY_BYTES) -> Upload:
    body = await read_bytes(request, limit)

    async def again() -> Message:
        return {"type": "http.request", "body": body}

    upload = Upload({}, {})
    async with Request(request.scope, again).form(max_files=1, max_fields=100) as form:
        for name, value in form.items():
            if isinstance(value, str):
                upload.fields[name] = value
            elif value.filename:
                upload.files[name] = await value.read()
    return upload
