"""The templates. Everything is escaped, but for drawings that `umbra.art` has made."""

import json
import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.responses import HTMLResponse

from umbra.art import cards, sheet
from umbra.art.icons import ICONS
from umbra.art.palette import WASHES, Theme
from umbra.art.picture_set import OURS, PictureSet
from umbra.engine.entries import Entry, complete_catalogue
from umbra.english import counted, noun_for, with_article
from umbra.model.cards import DECK, JOKERS, Card

# The font has no suits, so they are drawn.
_SIGNS = {"♥": "heart", "♦": "diamond", "♣": "club", "♠": "spade", "⚡": "power"}
_SPOKEN = {"♥": "Resources", "♦": "Funding", "♣": "of clubs", "♠": "of spades", "⚡": "Power"}


@cache
def icon(name: str, spoken: str = "") -> Markup:
    """In full, because a browser takes longer to follow a reference."""
    role, title = (
        ('role="img"', f"<title> {escape(spoken)}</title>") if spoken else ('aria-hidden="true"', "")
    )
    return Markup(f'<svg class="icon" {role} viewBox="0 0 20 20">{title}<path d="{ICONS[name]}"/></svg>')


def signs(text: object) -> Markup:
    """Text, with its suit and Power signs as icons."""

    def drawn(sign: re.Match[str]) -> str:
        return icon(_SIGNS[sign[0]], _SPOKEN[sign[0]])

    return Markup(re.sub(f"[{''.join(_SIGNS)}]", drawn, escape(text)))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@lru_cache(maxsize=4096)
def cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """A macro's output, cached. The macro must read nothing but its arguments."""
    return macro(*arguments)


def has_thumbnail(entry_id: str) -> bool:
    return OURS.has(entry_id) or entry_id in ICONS


def thumbnail(entry_id: str, theme: Theme = "paper", pictures: PictureSet = OURS) -> Markup:
    """An entry's picture, or nothing if it has none."""
    is_shown = entry_id in ICONS or pictures.has(entry_id)
    return Markup(sheet.thumbnail(entry_id, sheet.MapStyle(theme), pictures) if is_shown else "")


def picture_class(entry_id: str) -> str:
    """The class that shows an entry's picture as a background. A pack's id has a second dot."""
    return "picture-" + entry_id.replace(".", "-", 1).replace(".", "_")


def rule_link(entry: Entry | None, label: str = "") -> Markup:
    """A name that opens its entry in the reference, if it has one."""
    if entry is None:
        return escape(label)
    link = Markup('<button type="button" class="rule" data-rule="{}">{}</button>')
    return link.format(entry.id, label or entry.name)


_environment = Environment(
    loader=PackageLoader("umbra.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters.update(signs=signs, signed=signed, json=json.dumps, card=Card)
_environment.filters.update(counted=counted, noun_for=noun_for, with_article=with_article)
_environment.filters.update(picture_class=picture_class)
_environment.globals.update(
    complete_catalogue=complete_catalogue,
    ICONS=ICONS,
    WASHES=WASHES,
    ALL_CARDS=DECK + JOKERS,
    icon=icon,
    rule_link=rule_link,
    thumbnail=thumbnail,
    has_thumbnail=has_thumbnail,
    cached=cached,
    card_face=lambda code: Markup(cards.card_face(code)),
)


def keep_compiled_in(folder: str) -> None:
    """Compiled templates are read from there, and written there."""
    _environment.bytecode_cache = FileSystemBytecodeCache(folder)


def compile_all() -> None:
    """So that no click has to wait for a template."""
    for name in _environment.list_templates():
        _environment.get_template(name)


def render(template: str, /, **context: object) -> str:
    return _environment.get_template(template).render(context)


def page(template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(render(template, **context), status)
