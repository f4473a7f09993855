import html
import json
import random
import re

import pytest

from umbra.library import NotSaved
from umbra.model.cards import DECK
from umbra.rules.exploration import explore
from umbra.web.views.panels.drawn_cards import drawn_cards

RICH = {"setup.supplies": {"resources": 300, "funding": 300}}


def rooms(game):
    return [space["room"] for space in game.view()["spaces"] if space["room"]]


def test_an_answer_is_on_disk_when_it_is_acknowledged(land, saved):
    tab = land("9H")
    frame = tab.answer("explore:0,1").json()
    assert saved(tab).view()["resources"] == 20 + 9 + 1
    assert "nine of hearts" in tab.panel("drawn-cards")
    assert "+10\N{NO-BREAK SPACE}Resources" in tab.panel("drawn-cards")
    assert "resources" in [each["kind"] for each in frame["animations"]]


def test_only_what_changed_is_sent(land):
    tab = land("9H")
    tab.answer("explore:0,1")
    assert tab.look().json()["changed"] == {}
    changed = tab.answer("end-turn").json()["changed"]
    assert "panel:bar" in changed
    assert not [name for name in changed if name.startswith("cell:")]


def test_far_off_cells_leave_the_page(land):
    tab = land()
    assert "cell:0,0" in tab.parts
    tab.area = [40, 40, 60, 60]
    assert "cell:0,0" in tab.look().json()["gone"]


def test_an_illegal_answer_names_its_cause_and_takes_its_companions_with_it(land, saved):
    tab = land("AD")
    before = saved(tab).view()
    response = tab.answer("explore:0,1", "build:room.generator")
    assert response.status_code == 422
    assert "10 Resources short" in response.json()["message"]
    assert saved(tab).view() == before
    assert tab.look().json()["changed"] == {}


def test_a_repeated_or_stale_answer_changes_nothing(land, open_tab, saved):
    tab = land("9H")
    other = open_tab(tab.colony)
    tab.answer("explore:0,1")
    response = other.answer("end-turn")
    assert (response.status_code, response.json()["kind"]) == (409, "stale")
    assert saved(tab).view()["turn"] == 1


def test_a_move_made_by_another_server_is_seen(land, library):
    tab = land("9H")
    game, revision = library.open(tab.colony)
    game.answer("explore:0,1")
    library.save(tab.colony, game, revision)
    tab.look()
    assert "nine of hearts" in tab.panel("drawn-cards")


def test_memory_does_not_run_ahead_of_a_full_disk(land, library, saved, monkeypatch):
    def full(*_, **__):
        raise NotSaved("The disk is full.")

    tab = land("9H")
    with monkeypatch.context() as patch:
        patch.setattr(library, "save", full)
        assert tab.answer("explore:0,1").json()["kind"] == "not-saved"
        assert tab.look().json()["changed"] == {}
    tab.answer("explore:0,1")
    assert saved(tab).view()["resources"] == 30


def test_a_rule_that_raises_rolls_back_and_can_be_skipped(client, land, saved, monkeypatch):
    monkeypatch.setattr(explore, "worth", lambda *_: 1 // 0)
    tab = land("9H")
    assert tab.answer("explore:0,1").json()["kind"] == "rule"
    assert saved(tab).prompt.kind == "explore"
    tab.answer("explore:0,1", skip=True)
    assert saved(tab).prompt.kind == "orders"
    assert "Skipped a step" in client.get(f"{tab.address}/sheets/log").text


def test_one_undo_takes_back_a_whole_order(land, saved):
    tab = land("9H")
    tab.answer("explore:0,1")
    before = saved(tab).view()
    tab.answer("build:room.barracks")
    assert 'aria-pressed="true"' in tab.panel("prompt")
    tab.answer("cancel", "build:room.airlock")
    tab.answer("at:0,1")
    assert "room.airlock" in rooms(saved(tab))
    tab.send("undo")
    assert (saved(tab).view(), saved(tab).prompt.kind) == (before, "orders")


def test_a_cancelled_order_leaves_nothing_to_undo(land, saved):
    tab = land("9H")
    for answer in ("explore:0,1", "build:room.barracks", "cancel"):
        tab.answer(answer)
    tab.send("undo")
    assert saved(tab).prompt.kind == "explore"


def test_a_real_deck_takes_typed_cards(land, saved):
    tab = land(real_deck=True, planet=None)
    tab.answer("4")
    tab.answer("explore:0,1")
    assert "is not a card" in tab.answer("eleven of cups").json()["message"]
    tab.answer("ten of diamonds")
    assert "+11\N{NO-BREAK SPACE}Funding" in tab.panel("drawn-cards")


def test_auto_fight_plays_a_round_at_a_time_and_is_undone_at_once(land, saved):
    tab = land("2H", "2H", "3C", dice=[1], house_rules={"formation.eggs": {"strength": 20}})
    assert tab.send("auto-fight").status_code == 422
    tab.answer("explore:0,1", "end-turn", "explore:0,2", "end-turn")
    tab.answer("explore:0,3")
    before, rounds = saved(tab).view(), 0
    while tab.send("auto-fight", join=rounds > 0).json()["fighting"]:
        rounds += 1
        assert saved(tab).view()["round"] == rounds + 1
    assert rounds
    assert saved(tab).prompt.kind == "orders"
    tab.send("undo")
    assert saved(tab).view() == before


def deep(land, *cards, **options):
    """A tab that has just explored at depth 6, where Jokers count."""
    tab = land(*["2H"] * 5, *cards, **options)
    for depth in range(1, 6):
        tab.answer(f"explore:0,{depth}", "end-turn")
    assert tab.answer("explore:0,6").is_success
    return tab


@pytest.mark.parametrize("card", [*(card for card in DECK if not card.is_red), "RJ", "BJ"])
def test_every_find_is_shown_beside_its_card(land, saved, card):
    tab = deep(land, card)
    first = drawn_cards(saved(tab))[0]
    assert first.card == card
    if saved(tab).prompt:
        assert f">{first.title}</button>" in html.unescape(tab.panel("drawn-cards"))


def test_each_trait_of_an_artefact_is_beside_its_own_card(land, saved):
    shown = drawn_cards(saved(deep(land, "RJ", "AC", "KD", dice=[1, 1])))
    assert [(drawn_card.card, drawn_card.title) for drawn_card in shown] == [
        ("RJ", "Wormhole Sentient Plant"),
        ("AC", "Wormhole"),
        ("KD", "Sentient"),
    ]


def test_a_second_site_has_a_tab_and_the_page_follows_the_action(land):
    tab = deep(land, "RJ", "AC", "KD", "2H", dice=[1, 1], upkeep=False)
    assert 'data-site="wormhole"' in tab.panel("sites")
    tab.answer("end-turn", "explore:0,1@wormhole")
    assert (tab.site, "cell:0,0" in tab.parts) == ("wormhole", False)
    tab.site = "home"
    assert "cell:0,0" in tab.look().json()["changed"]
    assert tab.answer("build:room.barracks").json()["site"] == "home"


def test_abandoning_shows_the_ending(land):
    tab = land()
    tab.send("abandon")
    assert "The colony has fallen" in tab.panel("prompt")
    assert "over" in tab.answer("explore:0,1").json()["message"]


@pytest.mark.parametrize("seed", range(4))
def test_the_page_offers_every_option_and_no_other(client, land, saved, seed):
    tab, chooser = land(seed=seed, planet=None, house_rules=RICH, real_deck=seed == 3), random.Random(seed)
    for _ in range(60):
        prompt = saved(tab).prompt
        if prompt is None:
            break
        markup = "".join(tab.panel(name) for name in ("prompt", "actions", "marks", "over-tokens"))
        buttons = re.findall(r'data-answers="([^"]*)"(?![^>]*aria-disabled)', markup)
        offered = {json.loads(html.unescape(answers))[0] for answers in buttons}
        offered |= set(re.findall(r'data-send="([^"]*)"', markup))
        legal = {option.id for option in prompt.options if not option.at or option.at.site == tab.site}
        unlisted = {option for option in legal if option.startswith("amount:")}  # These are a slider.
        if "cancel" in legal:
            unlisted.add("end-turn")
        assert legal - unlisted <= offered <= {option.id for option in prompt.options}
        assert tab.answer(chooser.choice(prompt.options).id).is_success
    assert client.get(f"{tab.address}/sheets/colony").is_success
