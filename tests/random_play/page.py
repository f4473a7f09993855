"""The page as a player has it: patched frame by frame, and read back from its markup."""

import json
import re
from html import unescape

from umbra.web.play.open_games import OpenGame
from umbra.web.views.frame import Screen, frame

AREA = (-8, -3, 8, 12)


def words(markup):
    return " ".join(unescape(re.sub("<[^>]+>", " ", markup)).split())


class Page:
    def __init__(self, game):
        self.game, self.revision, self.site, self.parts = game, 0, "", {}
        self._patch(None)

    @property
    def colony(self):
        return OpenGame("1", self.game, self.revision)

    def send(self, command):
        seen = len(self.game.events)
        command(self.game)
        self.revision += 1
        self._patch(self.game.events[seen:])

    def panel(self, name):
        return "".join(self.parts[f"panel:{name}"].slots.values())

    def element(self, panel, element_id):
        """The lines of a button's tip, and its own words."""
        pattern = f'id="{element_id}"[^>]*data-tip="([^"]*)"[^>]*>(.*?)</button>'
        tip, inside = re.search(pattern, self.panel(panel), re.DOTALL).groups()
        return unescape(tip).splitlines(), words(inside)

    def forecasts(self):
        """The markup of each, by its option's id."""
        return dict(re.findall('data-exchange="(.*?)">(.*?)</div>', self.panel("prompt"), re.DOTALL))

    def exchange_buttons(self):
        """Each as its option's id and its label."""
        found = re.findall(r'data-answers="([^"]*)"[^>]*data-forecast[^>]*>([^<]*)<', self.panel("prompt"))
        return [(json.loads(unescape(answers))[0], unescape(label)) for answers, label in found]

    def reloaded(self):
        """The parts that a new tab would get, from a game that has nothing cached."""
        fresh = self.colony._replace(game=self.game.copy())
        return frame(fresh, Screen(AREA, self.site)).changed

    def _patch(self, fresh):
        have = {name: part.digest for name, part in self.parts.items()}
        reply = frame(self.colony, Screen(AREA, self.site, have=have), fresh)
        self.site = reply.site
        self.parts = {
            name: part for name, part in self.parts.items() if name not in reply.gone
        } | reply.changed
