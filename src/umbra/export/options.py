"""What an export can be asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from umbra.art.palette import Theme

Layout = Literal["booklet", "poster", "tiles", "adventure"]
Paper = Literal["a4", "letter"]
Audience = Literal["gm", "players"]
# Called with the share that is done, from 0 to 1, and a few words on what comes next.
Progress = Callable[[float, str], None]


class ExportError(ValueError):
    """The export cannot be made or written. The message is meant for the player."""


@dataclass(frozen=True, kw_only=True)
class Options:
    layout: Layout = "booklet"  # An adventure may also be HTML or Markdown. The rest are for a PDF.
    paper: Paper = "a4"
    outlines: bool = False  # Walls without their contents, on white, to draw in by hand.
    theme: Theme = "paper"
    audience: Audience = "gm"  # Players get no secrets: see `audience.py`.

    def __post_init__(self) -> None:
        for name, kind in ("layout", Layout), ("paper", Paper), ("theme", Theme), ("audience", Audience):
            if getattr(self, name) not in get_args(kind):
                known = ", ".join(get_args(kind))
                raise ExportError(f"There is no {name} called {getattr(self, name)!r}. Choose from {known}.")


def subprogress(progress: Progress, start: float, end: float) -> Progress:
    """For a part of the work that counts from 0 to 1 by itself."""
    return lambda share, doing: progress(start + (end - start) * share, doing)
