"""Reading what a request carries, within bounds."""

from typing import TypeVar
from urllib.parse import parse_qsl

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

T = TypeVar("T")

BODY_BYTES = 1_000_000
_FORM_FIELDS = 100


def is_from_script(request: Request) -> bool:
    """The page's scripts send JSON, and want any refusal in JSON too."""
    return request.headers.get("content-type", "").startswith("application/json")


async def read_bytes(request: Request, limit: int = BODY_BYTES) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise HTTPException(413, f"That request is larger than the limit of {limit:,} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return bytes(body)


async def read_json(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"That request makes no sense: {error}.") from None


async def read_form(request: Request) -> dict[str, str]:
    try:
        return dict(parse_qsl((await read_bytes(request)).decode(), max_num_fields=_FORM_FIELDS))
    except ValueError:
        raise HTTPException(400, "That form could not be read.") from None
