"""Reading what a request carries, within bounds."""

from typing import TypeVar
from urllib.parse import parse_qsl

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message

T = TypeVar("T")

BODY_BYTES = 1_000_000
_FORM_FIELDS = 100


def is_from_script(request: Request) -> bool:
    """The page's scripts send JSON, and want any refusal in JSON too."""
    return request.headers.get("content-type", "").startswith("application/json")


def bounded(request: Request, limit: int) -> Request:
    """The same request, whose body is refused as soon as it is known to pass the limit."""
    too_large = HTTPException(413, f"That request is larger than the limit of {limit:,} bytes.")
    declared, size = request.headers.get("content-length", ""), 0
    if declared.isdecimal() and float(declared) > limit:
        raise too_large

    async def receive() -> Message:
        nonlocal size
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise HTTPException(400, "The request was cut short.")
        if (size := size + len(message.get("body", b""))) > limit:
            raise too_large
        return message

    return Request(request.scope, receive)


async def read_bytes(request: Request, limit: int = BODY_BYTES) -> bytes:
    return await bounded(request, limit).body()


async def read_json(request: Request, shape: type[T], limit: int = BODY_BYTES) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, limit), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"That request makes no sense: {error}.") from None


async def read_form(request: Request) -> dict[str, str]:
    try:
        return dict(parse_qsl((await read_bytes(request)).decode(), max_num_fields=_FORM_FIELDS))
    except ValueError:
        raise HTTPException(400, "That form could not be read.") from None
