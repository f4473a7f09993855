"""Putting an adventure's parts in order."""

import re

from umbra import story
from umbra.export.adventure import maps
from umbra.export.adventure.document import REFERENCE, Adventure, Section
from umbra.export.adventure.enemy_cards import enemy_cards
from umbra.export.adventure.first_page import first_page
from umbra.export.adventure.key import key
from umbra.export.adventure.players import players_pack
from umbra.export.adventure.running import running_it
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.survivor_cards import survivor_cards
from umbra.export.adventure.timeline import handouts, timeline
from umbra.export.adventure.wandering import wandering
from umbra.export.site_map import SiteMap
from umbra.game import Game
from umbra.text import printable


def compose(game: Game, site_maps: list[SiteMap]) -> Adventure:
    """For the audience that the maps are for."""
    setting, home = Setting(game, site_maps), site_maps[0]
    if home.options.audience == "players":
        return players_pack(setting)
    title, subtitle = story.heading(game)
    summary = first_page(setting)
    return Adventure(
        kicker=setting.say("kicker"),
        title=printable(title),
        subtitle=subtitle,
        map=maps.whole_map(home, setting.areas, _cited(summary)),
        first_page=summary,
        sections=[
            running_it(setting),
            wandering(setting),
            *key(setting),
            *enemy_cards(setting),
            *survivor_cards(setting),
            timeline(setting),
            handouts(setting),
            *maps.atlas(setting, setting.areas),
        ],
    )


def _cited(sections: list[Section]) -> set[int]:
    texts = (text for part in sections for text in (*part.paragraphs, *(line.text for line in part.lines)))
    return {int(number) for text in texts for number in re.findall(REFERENCE, text)}
