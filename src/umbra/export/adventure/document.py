"""An adventure, as plain data. Every word of it is here, headings included, and none is markup."""

from typing import Literal

from msgspec import Struct

from umbra.export.illustrated import PrintedParagraph

# How any text points to an area of the key: "the Barracks (12)", with a space at which no line breaks.
REFERENCE = "\N{NO-BREAK SPACE}" + r"\((\d+)\)"


def referring(name: str, area: int) -> str:
    return f"{name}\N{NO-BREAK SPACE}({area})"


class Picture(Struct, frozen=True):
    name: str  # What it adds to the name of a file.
    caption: str
    svg: str
    width: float
    height: float


class Line(Struct, frozen=True):
    """A labelled fact, or a row of a table."""

    label: str
    text: str
    verdict: str = ""  # A rumour's "True" or "False".
    warns: bool = False


class Entry(Struct, frozen=True, kw_only=True):
    """An area of the key, a card or a handout."""

    title: str
    number: int = 0  # An area's, as on the map.
    aside: str = ""
    picture: Picture | None = None
    hostile: bool = False
    writings: list[PrintedParagraph] = []  # The player's notes, or a handout's text.
    read_aloud: str = ""
    lines: list[Line] = []


class Section(Struct, frozen=True, kw_only=True):
    kind: Literal["text", "key", "cards", "handouts", "maps"] = "text"
    title: str
    paragraphs: list[str] = []
    pictures: list[Picture] = []
    columns: tuple[str, str] | None = None  # With these, the lines are a table.
    lines: list[Line] = []
    entries: list[Entry] = []


class Adventure(Struct, frozen=True, kw_only=True):
    kicker: str
    title: str
    subtitle: str
    map: Picture
    first_page: list[Section]
    sections: list[Section]

    @property
    def pictures(self) -> list[Picture]:
        cards = [entry.picture for section in self.sections for entry in section.entries if entry.picture]
        return [self.map, *(picture for section in self.sections for picture in section.pictures), *cards]
