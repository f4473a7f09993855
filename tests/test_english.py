"""Articles and plurals, over everything that the game names."""

import re
from itertools import chain

import pytest

from umbra.engine.entries import complete_catalogue
from umbra.english import counted, plural, with_article
from umbra.rules.colony.artefacts import FORMS

NAMES = sorted({entry.name for entry in complete_catalogue().values()} | set(chain(*FORMS)))


@pytest.mark.parametrize(
    ("one", "several"),
    [
        ("an Upgrade", "Upgrades"),
        ("a Box", "Boxes"),
        ("a User", "Users"),
        ("a unit", "units"),
        ("an Unstable ground", "Unstable grounds"),
        ("an Anti-Virus", "Anti-Viruses"),
        ("an Alien Mercenary", "Alien Mercenaries"),
        ("a Medbay", "Medbays"),
        ("a Breach", "Breaches"),
        ("a Barracks", "Barracks"),
        ("a Thing in the walls", "Things in the walls"),
        ("a 3D Printer", "3D Printers"),
        ("an 8-ball", "8-balls"),
        ("an hour", "hours"),
        ("Solar Panels", "Solar Panels"),
        ("The Collector", "The Collectors"),
    ],
)
def test_one_and_several(one, several):
    noun = re.sub("^an? ", "", one)
    assert (with_article(noun), plural(noun)) == (one, several)


def test_counting():
    assert [counted(n, "enemy") for n in (0, 1, 2000)] == ["0 enemies", "1 enemy", "2000 enemies"]


def test_every_name_takes_the_article_that_its_sound_needs():
    phrases = [with_article(name) for name in NAMES]
    assert [phrase for phrase in phrases if re.match("a [AEIOU]|an [^AEIOU]", phrase)] == ["a User"]


def test_every_name_has_a_well_spelled_plural():
    new_words = {word for name in NAMES for word in set(plural(name).split()) - set(name.split())}
    assert {"boxes", "Mercenaries", "Viruses"} <= new_words
    assert [word for word in new_words if re.search(r"([sxz]|[cs]h|[^aeiou]y)s\b", word)] == []
    assert [name for name in NAMES if plural(plural(name)) != plural(name)] == []
