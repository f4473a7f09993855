"""Writing to whatever terminal, pipe or file there is."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TextIO

import typer

_STAND_INS = {"♠": "S", "♣": "C", "♦": "D", "♥": "H", "×": "x", "·": "|", "…": "..."}
_STAND_INS |= dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"') | dict.fromkeys("−–—", "-")


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def guarded_output() -> Iterator[None]:
    """Printing never interrupts a command. If standard output fails, that is reported when it ends."""
    codecs.register_error("umbra", _stand_in)
    sys.stdout, sys.stderr = _guarded(sys.stdout), _guarded(sys.stderr)
    try:
        yield
    finally:
        if output := _guard_of(sys.stdout):
            output.stops_command = False
            sys.stdout.flush()
            if error := output.error:
                sys.exit(f"Cannot write to standard output: {error.strerror or error}.")


def stop_if_output_fails() -> None:
    """For a command that runs until it is stopped, and so would never get to report the failure."""
    if output := _guard_of(sys.stdout):
        output.stops_command = True


class _Guard(io.RawIOBase):
    """Keeps the first error of a stream, such as a full disk or a closed pipe, and drops what follows."""

    def __init__(self, stream: io.RawIOBase) -> None:
        self.stream = stream
        self.error: OSError | None = None
        self.stops_command = False

    def write(self, data: Any) -> int | None:
        try:
            if not self.error:
                return self.stream.write(data)
        except OSError as error:
            self.error = error
            if self.stops_command:
                sys.exit(1)
        return len(data)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self.stream.isatty()

    def fileno(self) -> int:
        return self.stream.fileno()


def _guarded(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    raw: Any = getattr(stream.buffer, "raw", stream.buffer)  # Under `python -u` there is no buffer.
    return io.TextIOWrapper(io.BufferedWriter(_Guard(raw)), stream.encoding, "umbra", line_buffering=True)


def _guard_of(stream: Any) -> _Guard | None:
    raw = getattr(getattr(stream, "buffer", None), "raw", None)
    return raw if isinstance(raw, _Guard) else None


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Windows pipes and old consoles have no suit signs, so print letters there."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_STAND_INS.get(sign, "?") for sign in error.object[error.start : error.end]), error.end
