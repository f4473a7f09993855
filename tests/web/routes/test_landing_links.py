"""A link that carries a seed and settings."""

import html
import re
from html.parser import HTMLParser

import pytest
from starlette.testclient import TestClient

from umbra import Game, Settings
from umbra.engine.entries import complete_catalogue
from umbra.savefile.house_rules import changeable
from umbra.web.app import create_app
from umbra.web.server.access_token import AccessToken
from umbra.web.server.app import create_server_app
from umbra.web.views.pages.new_colony_form import CHECKBOXES, entries

TERRAFORMERS = tuple(entry.slug for entry in entries("terraformer"))
RULES = [(entry, number) for entry in complete_catalogue().values() for number in changeable(entry)]


class LandingForm(HTMLParser):
    """What a browser would send."""

    def __init__(self, page):
        super().__init__()
        self.fields = {}
        form = re.search(r'<form id="land".*?</form>', page, re.DOTALL)[0]
        self.feed(form)
        self.fields["house_rules"] = html.unescape(
            re.search(r"<textarea.*?>\n(.*)</textarea>", form, re.DOTALL)[1]
        )

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "select":
            self.select = has["name"]
        elif "selected" in has:
            self.fields[self.select] = has["value"]
        elif tag == "input" and ("checked" in has or "type" not in has):
            self.fields[has["name"]] = has["value"]


def copied_link(client, library, settings, name="Tycho"):
    sheet = client.get(f"/colonies/{library.create(Game.new(settings, name))}/sheets/colony").text
    found = re.search(r'id="landing-link" type="url" value="(.*?)"', sheet)
    return html.unescape(found[1]) if found else sheet


def house_rules(count):
    rules = {}
    for entry, number in sorted(RULES, key=lambda rule: -len(rule[0].id + rule[1]))[:count]:
        rules.setdefault(entry.id, {})[number] = getattr(entry, number)
    return rules


@pytest.mark.parametrize(
    "settings",
    [
        Settings(seed=0),
        Settings.short_campaign(seed=-5, cyberspace="ad-hoc"),
        Settings.short_campaign(seed=9, grace_turns=0, house_rules=house_rules(151)),
        Settings(
            seed=10**18 - 1,
            planet="barren-rock",
            cyberspace="real-time",
            terraformers=TERRAFORMERS[:2],
            gambit_by=2,
            joker_by=9,
            grace_turns=1,
            deep_jokers=True,
            house_rules={"room.barracks": {"resources": 12}},
            **{key: box.ticked for key, box in CHECKBOXES.items()},
        ),
    ],
)
def test_a_link_shows_the_form_and_then_lands_the_same_colony(library, settings):
    client, name = TestClient(create_app(library, "[start]\nfunding = 99")), 'Тихо & "<Co>" #1'
    page = client.get(copied_link(client, library, settings, name)).text
    assert 'role="alert"' not in page
    assert 'data-draft="land"' not in page  # An old draft would be typed over the link's seed.
    assert len(library.list()) == 1
    client.post("/colonies", data=LandingForm(page).fields, follow_redirects=False)
    theirs, ours = (library.open(each.id)[0] for each in library.list())
    assert theirs.table.settings == settings
    assert theirs.record.journal.name == name
    assert theirs.view() == ours.view()


def test_house_rules_that_do_not_fit_are_not_dropped_silently(client, library):
    assert "do not fit in a link" in copied_link(
        client, library, Settings(house_rules=house_rules(len(RULES)))
    )


@pytest.mark.parametrize(
    ("query", "message", "kept"),
    [
        ("sede=7", "so “7” was left out. Did you mean seed?", {}),
        ("seed=7x", "The seed must be a whole number", {"seed": "7x"}),
        ("seed=7&seed=8", "given twice", {"seed": "7"}),
        ("planet=<mars>", "“&lt;mars&gt;” was left out", {"planet": ""}),
        ("combat=maybe", "For combat, choose from: on, off.", {}),
        (f"terraformers=x,{TERRAFORMERS[0]}", "“x” was left out", {f"terraformer.{TERRAFORMERS[0]}": "on"}),
        ("house_rules=room.baracks.power=1", "Did you mean", {"house_rules": "room.baracks.power=1"}),
        ("&".join(f"x{n}=%ff" for n in range(50)), "more mistakes", {}),
    ],
)
def test_a_bad_parameter_is_named_and_the_rest_are_kept(client, query, message, kept):
    page = client.get(f"/?{query}&Ironman=True&grace-turns=3").text
    assert message in page
    assert LandingForm(page).fields.items() >= (kept | {"ironman": "on", "grace_turns": "3"}).items()


def test_other_queries_leave_the_home_page_as_it_is(client):
    page = client.get("/?deleted=1&utm_source=forum").text
    assert "from-link" not in page
    assert LandingForm(page).fields["length"] == "short"


def test_the_link_never_holds_the_token(library):
    token = AccessToken(8627)
    client = TestClient(create_server_app(library, token=token), base_url="http://127.0.0.1:8627")
    assert LandingForm(client.get(token.link("127.0.0.1") + "&seed=4").text).fields["seed"] == "4"
    link = copied_link(client, library, Settings(seed=4))
    assert link == "http://127.0.0.1:8627/?seed=4&name=Tycho&length=printed"
