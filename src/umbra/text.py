"""Which characters can be shown."""

import re

# Control characters other than tab and line feed, halves of surrogate pairs, and what else XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str, replacement: str = "") -> str:
    """The text with `replacement` for each character that no page, SVG or PDF can hold."""
    return _UNPRINTABLE.sub(replacement, text)
