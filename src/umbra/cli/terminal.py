"""Writing to whatever terminal or pipe there is."""

import codecs
import io
import sys
from typing import NoReturn

import typer

_STAND_INS = {"♠": "S", "♣": "C", "♦": "D", "♥": "H", "×": "x", "·": "|", "…": "..."}
_STAND_INS |= dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"') | dict.fromkeys("−–—", "-")


def tolerate_any_encoding() -> None:
    """Windows pipes and old consoles have no suit signs. Print letters there, and never crash."""
    codecs.register_error("umbra", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="umbra")


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_STAND_INS.get(sign, "?") for sign in error.object[error.start : error.end]), error.end
