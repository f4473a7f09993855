"""A chronicle, as plain data."""

from typing import Literal

from msgspec import Struct

from umbra.model.spots import Spot


class Mention(Struct, frozen=True):
    """The part of a paragraph's text that names a person, place, district, enemy or artefact."""

    key: str  # In the annals.
    start: int
    stop: int


class Paragraph(Struct, frozen=True):
    """An entry or a note is the player's own, exactly as typed, line breaks included."""

    kind: Literal["log", "fight", "entry", "note"]
    text: str
    writing: int = 0  # The id of the player's entry or note.
    at: Spot | None = None  # Where a note is pinned.
    mentions: tuple[Mention, ...] = ()  # In order, and never overlapping.

    @property
    def runs(self) -> list[tuple[str, str]]:
        """The whole text in pieces, each with the key of what it names, or else an empty one."""
        runs, done = [], 0
        for mention in self.mentions:
            runs += [
                (self.text[done : mention.start], ""),
                (self.text[mention.start : mention.stop], mention.key),
            ]
            done = mention.stop
        return [run for run in (*runs, (self.text[done:], "")) if run[0]]


class Chapter(Struct, frozen=True):
    """One turn, or several quiet ones. Turn 0 is the landing."""

    first: int
    last: int
    title: str
    paragraphs: list[Paragraph]
    picture: str = ""  # The catalogue entry that it is chiefly about.
    at: Spot | None = None
    weight: int = 0  # How much it mattered: 0 for quiet turns, up to 5 for the Gambit.
    question: str = ""  # A writing prompt, at a turning point for which the player has written no entry.

    @property
    def when(self) -> str:
        if self.first != self.last:
            return f"Turns {self.first}–{self.last}"
        return f"Turn {self.first}" if self.first else "Arrival"


class Closing(Struct, frozen=True):
    """The last page: an epitaph, a victory, or how things stand."""

    outcome: str  # Empty while the colony has neither won nor fallen.
    title: str
    text: str
    figures: list[tuple[str, str]]
    terrors: list[str]  # Those that were killed.
    dead: list[str]  # Every unit that "Units lost" counts.
    subjects: dict[str, str] = {}  # The key in the annals for each line of `terrors` and `dead`.


class Chronicle(Struct, frozen=True):
    title: str
    subtitle: str
    chapters: list[Chapter]
    closing: Closing
