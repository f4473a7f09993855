"""A link that fills in the new-colony form. Its parameters are listed in docs/playing.md."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple
from urllib.parse import urlencode

from umbra import Settings
from umbra.packs import packs_of, shipped_packs
from umbra.web.views.pages import new_colony_form
from umbra.web.views.pages.new_colony_form import CHECKBOXES, COUNTS, CYBERSPACE
from umbra.web.views.pages.packs import Offer

MOST_CHARACTERS = 8_000  # Common file hosts refuse an address of much more.
_MOST_PROBLEMS = 10
_TYPED = ("seed", "name", *COUNTS, "house_rules")
_PARAMETERS = (*_TYPED, "length", "planet", "cyberspace", "terraformers", "packs", "deep_jokers", *CHECKBOXES)
# The home page's own, the server's, and those that other sites add to every link.
_OTHERS = ("deleted", "daily", "token", "utm_", "fbclid", "gclid")
_SWITCH = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


class LinkedForm(NamedTuple):
    form: dict[str, str]
    problems: list[str]


def link_to(home: str, settings: Settings, name: str) -> str | None:
    """None if the colony has packs that do not come with the game, or if house rules make it too long."""
    if not {*settings.packs} <= {*shipped_packs()}:
        return None
    paced = (*COUNTS, "deep_jokers")
    short = Settings.short_campaign()
    is_short = all(getattr(settings, key) == getattr(short, key) for key in paced)
    usual = short if is_short else Settings()
    query = {"seed": str(settings.seed), "name": name, "length": "short" if is_short else "printed"}
    for key in ("planet", "cyberspace", *CHECKBOXES, *paced):
        if (value := getattr(settings, key)) != getattr(usual, key):
            query[key] = ("on" if value else "off") if isinstance(value, bool) else str(value)
    query["terraformers"] = ",".join(settings.terraformers)
    query["packs"] = ",".join(pack.id for pack in packs_of(settings.packs))
    query["house_rules"] = "\n".join(
        f"{entry}.{number}={value}"
        for entry, numbers in settings.house_rules.items()
        for number, value in numbers.items()
    )
    link = f"{home}?{urlencode({key: value for key, value in query.items() if value})}"
    return link if len(link) <= MOST_CHARACTERS else None


def read_link(query: Iterable[tuple[str, str]], packs: Sequence[Offer] = ()) -> LinkedForm | None:
    """All of the form that can be made out, and what could not. None if this is no such link."""
    given: dict[str, str] = {}
    form: dict[str, str] = {}
    problems: list[str] = []
    for written, value in query:
        key = written.strip().lower().replace("-", "_")
        if key.startswith(_OTHERS):
            continue
        if key not in given:
            given[key] = value
            problems += _fill(form, key, value, packs)
        elif value != given[key]:
            problems.append(f"{_quoted(key)} is given twice. The second, {_quoted(value)}, was left out.")
    if problems[_MOST_PROBLEMS:]:
        problems[_MOST_PROBLEMS:] = ["There are more mistakes besides."]
    return LinkedForm(form, problems) if given else None


def _fill(form: dict[str, str], key: str, value: str, packs: Sequence[Offer]) -> list[str]:
    """Put one parameter into the form. Returns what is wrong with it."""
    word = value.strip().lower()
    if key in _TYPED:
        form[key] = value  # Even if it is wrong, so that it can be corrected there.
        try:
            new_colony_form.name({key: value})
            new_colony_form.settings({key: value}, shipped_packs())
        except ValueError as error:
            return [str(error)]
        return []
    lists = {
        "terraformers": {entry.slug: entry.id for entry in new_colony_form.entries("terraformer")},
        "packs": {offer.pack.id: offer.tick for offer in packs},
    }
    if known := lists.get(key):
        slugs = word.replace(",", " ").split()
        form |= {known[slug]: "on" for slug in slugs if slug in known}
        return [_not_among(key, slug, known) for slug in slugs if slug not in known]
    if key not in _PARAMETERS:
        near = "".join(f" Did you mean {each}?" for each in get_close_matches(key[:60], _PARAMETERS, n=1))
        return [f"There is no setting called {_quoted(key)}, so {_quoted(value)} was left out.{near}"]
    choices = {
        "length": ["printed", "short"],
        "planet": ["", *(planet.slug for planet in new_colony_form.entries("planet"))],
        "cyberspace": [*CYBERSPACE],
    }.get(key, ["on", "off"])
    if (word := _SWITCH.get(word, word)) not in choices:
        return [_not_among(key, value, choices)]
    # A tick may turn a setting off, as "No combat" does.
    if key not in CHECKBOXES or (word == "on") == CHECKBOXES[key].ticked:
        form[key] = word
    return []


def _not_among(key: str, value: str, choices: Iterable[str]) -> str:
    return f"{_quoted(value)} was left out. For {key}, choose from: {', '.join(filter(None, choices))}."


def _quoted(text: str) -> str:
    return f"“{text[:60]}{'…' if text[60:] else ''}”"
