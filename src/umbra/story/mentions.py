"""Marking the names within a sentence, so that its paragraph can say what it mentions and where."""

import re
from collections.abc import Iterable
from typing import Literal

from umbra.annals import Subject
from umbra.story.document import Mention, Paragraph
from umbra.text import printable

# No name can hold these control characters.
_MARKED = re.compile("\x01([^\x01-\x03]*)\x02([^\x01-\x03]*)\x03")


def marked(subject: Subject, words: str = "") -> str:
    """What it is called, or else those words for it."""
    return f"\x01{subject.key}\x02{printable(words or subject.called)}\x03"


def plain(text: str) -> str:
    return _MARKED.sub(r"\2", text) if "\x01" in text else text


def paragraph(kind: Literal["log", "fight"], sentences: Iterable[str]) -> Paragraph:
    text, mentions = "", []
    between, *pieces = _MARKED.split(" ".join(filter(None, sentences)))
    for key, words, after in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        text += between
        mentions.append(Mention(key, len(text), len(text) + len(words)))
        text, between = text + words, after
    return Paragraph(kind, text + between, mentions=tuple(mentions))
