"""The annals, told as a commander's log. Not public: programs get the chronicle from `umbra.export`.

Everything here returns plain text, which the caller must escape.
"""

from umbra.story.chronicler import annals_so_far, chronicle, heading, latest
from umbra.story.document import Chapter, Chronicle, Closing, Paragraph
from umbra.story.names import place_name, unit_name
from umbra.story.replay import replay_turns, table_at

__all__ = [
    "Chapter",
    "Chronicle",
    "Closing",
    "Paragraph",
    "annals_so_far",
    "chronicle",
    "heading",
    "latest",
    "place_name",
    "replay_turns",
    "table_at",
    "unit_name",
]
