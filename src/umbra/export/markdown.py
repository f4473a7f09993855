"""The chronicle as Markdown."""

import os
import re
from collections.abc import Iterator
from urllib.parse import quote

from umbra import story
from umbra.export import audience, illustrated
from umbra.export.options import Options
from umbra.game import Game
from umbra.text import printable

# What CommonMark or its usual extensions could take for markup: anywhere, or at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$&^{}@]|^[-+=:]|(?<=\d)[.)](?= |$)|:(?=[/\w])")
_OUTER_SPACE = re.compile(r"^[ \t]+|[ \t]+$")


def as_markdown(game: Game, maps: dict[str, str], options: Options) -> bytes:
    """`maps` has each picture's caption, by the name of its file."""
    title, subtitle = audience.heading(game, options)
    chapters, closing = audience.chronicle(game, options)
    blocks = [f"# {inline(title)}", f"*{inline(subtitle)}*"]
    blocks += [f"![{caption}]({quote(os.fsencode(name))})" for name, caption in maps.items()]
    for chapter in chapters:
        blocks.append(f"## {chapter.when}: {inline(chapter.title)}")
        blocks += map(paragraph, illustrated.paragraphs(game, chapter))
    blocks += _closing(closing) if closing else ()
    return "\n\n".join(blocks).encode() + b"\n"


def paragraph(part: illustrated.PrintedParagraph) -> str:
    if not part.caption:
        return inline(part.text)
    parts = re.split(r"\n{2,}", part.text.strip("\n"))
    blocks = [f"**{inline(part.caption)}**", *("\\\n".join(map(inline, p.split("\n"))) for p in parts)]
    return "\n".join(f"> {line}".rstrip() for line in "\n\n".join(blocks).split("\n"))


def _closing(closing: story.Closing) -> Iterator[str]:
    yield f"## {closing.title}"
    yield inline(closing.text)
    rows = [f"| {label} | {figure} |" for label, figure in closing.figures]
    yield "\n".join(["| The colony in figures | |", "|---|--:|", *rows])
    for heading, names in ("Terrors slain", closing.terrors), ("Among the dead", closing.dead):
        if names:
            yield f"### {heading}"
            yield "\n".join(f"- {inline(name)}" for name in names)


def inline(words: str) -> str:
    def escape(match: re.Match[str]) -> str:
        is_harmless = match[0] in ".)" and not line[: match.start()].isdigit()  # Only "1." starts a list.
        return match[0] if is_harmless else f"\\{match[0]}"

    line = " ".join(printable(words).splitlines())
    # Spaces at either end would be dropped, or would make a code block.
    return _OUTER_SPACE.sub(lambda run: "".join(f"&#{ord(c)};" for c in run[0]), _MARKUP.sub(escape, line))
