"""The page shows what is so: over random games, and in the scenes where that is easiest to get wrong."""

from collections import Counter

import pytest

from tests.content.cyberspace.scenes import POWER, WEST, wired
from tests.random_play import page_checks, page_play
from tests.random_play.page import Page, words
from tests.support import colony, spot
from umbra.model.forces import Enemy
from umbra.rules.combat import forecast
from umbra.rules.reference import Reference
from umbra.story.figures import figures
from umbra.web.play.commands import Answer, Undo
from umbra.web.views.names import Names
from umbra.web.views.panels import breakdowns
from umbra.web.views.panels.records import records


def test_random_games_show_what_is_so_after_every_click():
    """`scripts/soak_page.py` plays more of them."""
    met = sum((page_play.play(seed, clicks=90) for seed in range(len(page_play.THEMES))), Counter())
    wanted = {"Undo", "Override", "exact forecast", "site cyberscape", "site wormhole", "prompt card"}
    assert wanted | {"toll", "promise", "expedition"} <= met.keys()


def test_the_checks_notice_a_wrong_sum_and_a_wrong_forecast(monkeypatch):
    monkeypatch.setattr(breakdowns, "_demands", lambda table: ())
    with pytest.raises(AssertionError, match="Power is not the sum"):
        page_checks.check_figures(Page(wired()))
    monkeypatch.setattr(forecast, "firepower", lambda table, troop: 1)
    with pytest.raises(AssertionError, match="90 falls to 89"):
        page_checks.check_forecasts(Page(facing(90)))


def facing(*strengths, traits=()):
    """Five Marines, of STR 50 in all, with those enemies in the next space."""
    game = colony().shaft(1).room("barracks", 0, 1).house("marine", 5, 0, 1, strength=10)
    with game.explore(0, 2, "3C", dice=[1]).arranging() as table:
        at = spot(0, 2)
        table.state.enemies[:] = [
            Enemy(table.state.next_id(), "enemy.grunts", "Grunts", at, each, each, at, traits=[*traits])
            for each in strengths
        ]
    return game


def attack(page):
    return next(words(markup) for answer, markup in page.forecasts().items() if answer.startswith("move:"))


def test_an_attack_on_two_enemies_counts_both_and_their_buttons_differ():
    page = Page(facing(20, 40))
    # 50 against 20 leaves 30, which takes 30 from the second and falls to its 40.
    assert attack(page).endswith("Grunts 20 falls to 0 Grunts 40 falls to 10 5 Marines 50 falls to 0")
    labels = [label for _, label in page.exchange_buttons()]
    assert labels[:3] == ["Fire: Grunts (1)", "Fire: Grunts (2)", "Attack: Grunts and Grunts"]
    note = next(o.note for o in page.game.prompt.options if "attack" in o.label)
    assert note == "Grunts: 20 falls to 0. Grunts: 40 falls to 10. Your Troop: 50 falls to 0"


def test_a_forecast_that_hangs_on_a_roll_says_so_and_gives_nothing_away():
    shown = [attack(Page(facing(20, traits=["terror.hologram"]).play(dice=[die]))) for die in (1, 2)]
    assert shown[0] == shown[1]
    assert shown[0].endswith("A roll or a card may change this.")


def test_a_share_of_damage_does_not_read_as_a_range():
    game = facing(30)
    with game.arranging() as table:
        for troop in table.state.combat.troops:
            troop.at = spot(0, 1)
    assert "4 damage to 5 Marines" in [option.label for option in game.play("end-round").prompt.options]


def test_power_names_what_draws_it_in_the_cyberscape():
    lines, shown = Page(wired().having("defence.firewall", 1, 1).having("system.meat-exe")).element(
        "bar", "power"
    )
    assert {"−5 Firewall", "−5 Meat.exe"} <= {*lines}
    assert shown.startswith(f"{POWER - 10} ")


def test_the_cyberscape_adds_no_rooms_and_no_depth():
    game = colony(cyberspace="ad-hoc").shaft(1).room("barracks", 0, 1)
    game.abandon()
    assert "Greatest depth 1 Rooms 4" in words(Page(game).panel("prompt"))


def test_a_failed_test_is_summed_up_as_one_and_costs_nothing():
    game = wired().running("anti-virus").trial("10H").sit_out()
    summary = words(Page(game).panel("aftermath"))
    assert "The Test is failed" in summary and "offline" in summary
    assert "lost" not in summary and figures(game)["Units lost"] == 0


def test_a_breach_is_summed_up_and_its_threat_leaves_the_card_panel():
    game = wired().running("mobile-backup").threat("AH", dice=[WEST])
    assert "Virus flood" in words(Page(game).panel("drawn-cards"))
    page = Page(game.sit_out())
    assert "The Cyberscape is scrapped" in words(page.panel("aftermath"))
    assert "Clone vats" in words(page.panel("drawn-cards"))
    assert "Virus flood" not in words(page.panel("drawn-cards"))


def test_a_fights_summary_leaves_out_what_came_after():
    game = facing(20)
    game.play(next(answer for answer in game.legal if answer.startswith("shoot:")))
    page = Page(game.play("end-turn"))  # Ten Marines, and no Food for the five in the Barracks.
    while game.prompt.kind == "unit":
        page.send(Answer([game.legal[0]]))
    assert game.count("marine") < 10
    assert words(page.panel("aftermath")) == "Defeated: Grunts. Units lost: 0. Rooms damaged: 0."


def test_clones_are_no_loss():
    game = facing(500).room("cloning-bays", 1, 1, linked_to=(0, 1)).room("generator", -2, 0)
    game.play(f"move:{game.troop('marine', 0, 1)['id']}:1,1")
    assert game.count("marine") == 15
    with game.arranging() as table:
        table.state.enemies[0].at = spot(1, 1)
    game.stand_fast(1)
    assert (game.count("marine"), figures(game)["Units lost"]) == (5, 5)


def test_the_map_shows_the_end_of_a_wormhole_where_the_sides_meet():
    game = colony(upkeep=False).explore(0, 1, "RJ", "AS", "2H").play("end-turn")
    game.play("explore:1,0@wormhole", cards=["3C"], dice=[1])
    assert Page(game).site == "wormhole"
    with game.arranging() as table:
        at = spot(1, 0)
        table.state.enemies.insert(0, Enemy(table.state.next_id(), "enemy.grunts", "Grunts", at, 9, 9, at))
        table.state.combat.troops[0].at = spot(0, 0, "wormhole")
    assert Page(game).site == "wormhole"


def test_an_expeditions_card_is_shown_with_what_it_did():
    game = colony(funding=50).room("motor-pool", 2, 0).room("generator", -2, 0).explore(0, 1, "2H")
    game.play("expedition")
    page = Page(game.play(*game.legal[:1] * (game.prompt.kind == "place"), "end-turn", cards=["7S"]))
    assert "The Expedition has taken 1 of 3 damage." in words(page.panel("drawn-cards"))
    assert records(game.table, Names(game))["Expeditions"][0][1].startswith("Damage 1 of 3.")


def test_a_real_card_that_must_be_drawn_again_says_why():
    page = Page(colony(real_deck=True).explore(0, 1))
    page.send(Answer(["5S"]))
    assert "Spades do not count above depth 2" in words(page.panel("drawn-cards"))
    page.send(Answer(["5H"]))
    assert "Spades" not in words(page.panel("drawn-cards"))
    page.send(Undo())
    assert "Spades do not count" in words(page.panel("drawn-cards"))


def test_each_trait_is_shown_beside_its_own_card():
    """The core book's 8 is Anomalous, and Cyberspace's 7 and 8 are both Godmode."""
    game = wired().explore(0, 6, "RJ", "7H", "8S", "2H", dice=[1, 1]).play("book:cyberspace", "book:core")
    while game.prompt.kind == "book":
        game.answer("book:core")
    shown = words(Page(game).panel("drawn-cards"))
    assert "seven of hearts Godmode" in shown and "eight of spades Anomalous" in shown


def test_a_gambit_that_was_due_does_not_claim_two_faces():
    game = colony(gambit_by=1).shaft(5).explore(0, 6, "RJ", "6H", "6S")
    assert "a Short campaign" in words(Page(game).panel("drawn-cards"))


def test_a_name_that_ends_in_a_stop_gets_no_second():
    game = colony()
    game.override()
    page = Page(game.play("override:trigger", "table:event", "event.attack"))
    assert "Attack!" in words(page.panel("log"))
    page_checks.check_wording(page, game.events)


def test_starting_supplies_are_given():
    rules = Reference()
    assert rules.figures(rules.row(rules.catalogue["setup.supplies"])) == ["Gives 20♥ + 20♦"]
