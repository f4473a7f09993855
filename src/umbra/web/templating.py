"""The templates. Everything is escaped, but for drawings that `umbra.art` has made."""

import json
import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.responses import HTMLResponse

from umbra.art import cards, pictures, sheet
from umbra.art.icons import ICONS
from umbra.engine.entries import CATALOGUE
from umbra.model.cards import DECK, JOKERS, Card

# The font has no suits, so they are drawn.
_SIGNS = {"♥": "heart", "♦": "diamond", "♣": "club", "♠": "spade", "⚡": "power"}
_SPOKEN = {"♥": "Resources", "♦": "Funding", "♣": "of clubs", "♠": "of spades", "⚡": "Power"}


def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>').format(name)


def signs(text: object) -> Markup:
    """Text, with its suit and Power signs as icons."""

    def drawn(sign: re.Match[str]) -> str:
        return icon(_SIGNS[sign[0]]) + Markup('<span class="unseen"> {}</span>').format(_SPOKEN[sign[0]])

    return Markup(re.sub(f"[{''.join(_SIGNS)}]", drawn, escape(text)))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@cache
def thumbnail(entry_id: str) -> Markup:
    """An entry's picture, or nothing if it has none."""
    return Markup(sheet.thumbnail(entry_id) if pictures.has_picture(entry_id) or entry_id in ICONS else "")


_environment = Environment(
    loader=PackageLoader("umbra.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters.update(signs=signs, signed=signed, json=json.dumps, card=Card)
_environment.globals.update(
    CATALOGUE=CATALOGUE,
    ICONS=ICONS,
    ALL_CARDS=DECK + JOKERS,
    icon=icon,
    thumbnail=thumbnail,
    card_face=lambda code: Markup(cards.card_face(code)),
)


def render(template: str, /, **context: object) -> str:
    return _environment.get_template(template).render(context)


def page(template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(render(template, **context), status)
