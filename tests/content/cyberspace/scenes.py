"""A colony with a Cyberscape, and short ways to fill it and to attack it."""

from tests.support import Colony, spot
from umbra import Settings
from umbra.content.cyberspace.programs import add_program
from umbra.content.cyberspace.scrapping import install
from umbra.model.spaces import Find

SITE = "cyberscape"
WEST = 3  # Of the twenty spaces of the outer ring, (0, 2): two steps from the Mainframe.
CORNER = 1  # And (0, 0): four steps.
POWER = 94  # What `wired` leaves spare.


def wired(hackers=1, **settings):
    """Hackers at (2, 0), Food for 15, 1,000 of each supply, and a shaft five deep."""
    game = Wired.new(Settings(**{"seed": 1, "planet": "goldilocks", "cyberspace": "ad-hoc", **settings}))
    with game.arranging() as table:
        table.state.resources = table.state.funding = 1000
    game.room("crew-quarters", 2, 0).room("hydroponics", -2, 0).house("hacker", hackers, 2, 0)
    return game.room("generator", -3, 0).room("generator", -4, 0).room("generator", -5, 0).shaft(5)


class Wired(Colony):
    def having(self, entry_id, x=5, row=5, *components):
        with self.arranging() as table:
            install(
                table, spot(x, row, SITE), table.catalogue[entry_id], [f"component.{c}" for c in components]
            )
        return self

    def running(self, *slugs):
        with self.arranging() as table:
            for slug in slugs:
                add_program(table, table.catalogue[f"program.{slug}"])
        return self

    def adverts(self, *places):
        with self.arranging() as table:
            for place in places:
                table.state.spaces[spot(*place, SITE)].finds.append(Find("threat.pop-up"))
        return self

    def robots(self, count=2, slug="robot", x=0, row=4):
        return self.room("charging-bay", x, row).house(slug, count, x, row)

    def champion(self):
        """A Marine on the Bridge who can beat anything."""
        return self.house("marine", 1, 0, 0, strength=1000)

    def to_orders(self):
        """Explore a harmless space, for 3 Resources."""
        return self.play(next(answer for answer in self.legal if answer.endswith(",1")), cards=["2H"])

    def next_turn(self, turns=1):
        for _ in range(turns):
            self.play("end-turn").to_orders()
        return self

    def threat(self, *cards, dice=()):
        """Find Clone vats, whose horde of 50 at (0, 6) opens with a Digital Threat."""
        return self.explore(0, 6, "9S", "JH", *cards, dice=[1, *dice])

    def trial(self, card, x=0, row=2):
        return self.to_orders().play("cyber:test", f"at:{x},{row}@{SITE}", cards=[card])

    def step(self, slug, x, row):
        return self.play(f"move:{self.squad(slug)['id']}:{x},{row}@{SITE}")

    def order(self, verb):
        return self.play(self.offers(verb)[0])

    def sit_out(self):
        """Let the digital fight run its course."""
        while self.in_cyberspace and self.prompt.kind == "combat":
            self.answer("end-round")
        return self

    def offers(self, verb):
        return [answer for answer in self.legal if answer.startswith(f"{verb}:")]

    def squad(self, slug):
        return next(troop for troop in self["troops"] if troop["kind"] == f"program.{slug}")

    def cell(self, x, row):
        return self.space(x, row, SITE)

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def in_cyberspace(self):
        return any(enemy["site"] == SITE for enemy in self["enemies"])

    @property
    def programs(self):
        kinds = [unit["kind"] for unit in self["units"]]
        return [kind.removeprefix("program.") for kind in kinds if kind.startswith("program.")]

    @property
    def intruders(self):
        """Every enemy that has appeared in the Cyberscape, as (STR, x, row)."""
        return [(event.amount, *event.at[1:]) for event in self.told("enemy") if event.at.site == SITE]

    @property
    def footsteps(self):
        """Each move made in the Cyberscape, as (round, x, row)."""
        return [(event.round, *event.to[1:]) for event in self.told("move") if event.to.site == SITE]
