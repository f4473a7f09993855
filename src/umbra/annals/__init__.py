"""One record of who and what was where and when, for the chronicle, Legends and the adventure.

`read_annals(game)` works it out from the events in one pass. Each event that matters becomes a `Fact`,
which is filed in the timeline of every `Subject` that it concerns. All else is derived from the timelines.

Every name is plain text, and may be the player's own: the caller must escape it.
"""

from umbra.annals.captions import caption
from umbra.annals.facts import Fact, Subject
from umbra.annals.history import Annals
from umbra.annals.reader import read_annals
from umbra.annals.subjects import Artefact, District, Enemy, Fight, Person, Phase, Place

__all__ = [
    "Annals",
    "Artefact",
    "District",
    "Enemy",
    "Fact",
    "Fight",
    "Person",
    "Phase",
    "Place",
    "Subject",
    "caption",
    "read_annals",
]
