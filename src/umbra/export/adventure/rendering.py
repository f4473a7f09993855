"""An adventure as PDF, HTML and Markdown. These add no words of their own."""

import html
import os
import re
from collections.abc import Iterator
from math import sqrt
from urllib.parse import quote

import msgspec

from umbra.export import markdown, raster
from umbra.export.adventure.document import REFERENCE, Adventure, Entry, Line, Picture, Section
from umbra.export.options import Options
from umbra.export.pdf import PAPERS
from umbra.export.typesetting import split_by_font, typeset
from umbra.export.webpage import render_page, with_own_ids

_MOST_PIXELS = 4_000_000


def as_pdf(adventure: Adventure, options: Options) -> bytes:
    data = _with_fonts_split(msgspec.to_builtins(adventure))
    assert isinstance(data, dict)
    return typeset("adventure", data | {"paper": PAPERS[options.paper], "reference": REFERENCE})


def _with_fonts_split(data: object) -> object:
    if isinstance(data, dict):
        return {key: split_by_font(v) if key == "svg" else _with_fonts_split(v) for key, v in data.items()}
    return list(map(_with_fonts_split, data)) if isinstance(data, list) else data


def as_html(adventure: Adventure, options: Options) -> bytes:
    from markupsafe import Markup

    def linked(words: str) -> Markup:
        return Markup(re.sub(REFERENCE, r'&nbsp;(<a href="#area-\1">\1</a>)', html.escape(words)))

    def drawn(picture: Picture) -> Markup:
        return Markup(with_own_ids(picture.svg, picture.name))

    return render_page("adventure.html", options, adventure=adventure, linked=linked, drawn=drawn)


def as_png(picture: Picture) -> bytes:
    zoom = min(2, sqrt(_MOST_PIXELS / (picture.width * picture.height)))
    zoom = min(zoom, raster.LONGEST_SIDE / max(picture.width, picture.height))
    return raster.rasteriser.png(picture.svg, round(picture.width * zoom), round(picture.height * zoom))


def file_name(stem: str, picture: Picture) -> str:
    return f"{stem}-{picture.name}.png"


def as_markdown(adventure: Adventure, stem: str) -> bytes:
    """Each picture is a link to a PNG beside the file."""

    def image(picture: Picture) -> str:
        return f"![{_inline(picture.caption)}]({quote(os.fsencode(file_name(stem, picture)))})"

    def entry_blocks(entry: Entry) -> Iterator[str]:
        yield f"### {f'{entry.number}. ' if entry.number else ''}{_inline(entry.title)}"
        yield f"*{_inline(entry.aside)}*" if entry.aside else ""
        yield image(entry.picture) if entry.picture else ""
        yield from map(markdown.paragraph, entry.writings)
        yield f"> *{_inline(entry.read_aloud)}*" if entry.read_aloud else ""
        yield _facts(entry.lines)

    def section_blocks(section: Section) -> Iterator[str]:
        yield f"## {_inline(section.title)}"
        yield from map(_inline, section.paragraphs)
        yield _table(section.columns, section.lines) if section.columns else _facts(section.lines)
        yield from map(image, section.pictures)
        for entry in section.entries:
            yield from entry_blocks(entry)

    blocks = [
        f"# {_inline(adventure.title)}",
        f"*{_inline(adventure.kicker)} · {_inline(adventure.subtitle)}*",
    ]
    blocks.append(image(adventure.map))
    for section in (*adventure.first_page, *adventure.sections):
        blocks += section_blocks(section)
    return "\n\n".join(filter(None, blocks)).encode() + b"\n"


def _inline(words: str) -> str:
    return markdown.inline(re.sub(REFERENCE, r" (\1)", words))


def _facts(lines: list[Line]) -> str:
    return "\n".join(f"- **{_inline(line.label)}.** {_inline(line.text)}" for line in lines)


def _table(columns: tuple[str, str], lines: list[Line]) -> str:
    rows = [
        f"| {_inline(line.label)} | {f'**{line.verdict}.** ' if line.verdict else ''}{_inline(line.text)} |"
        for line in lines
    ]
    return "\n".join([f"| {' | '.join(map(_inline, columns))} |", "|---|---|", *rows])
