import pytest
from msgspec import msgpack

from tests.support import colony, spot
from umbra import Game, Option, Prompt, Settings
from umbra.bots import Bot, Commander
from umbra.bots.advice import suggest
from umbra.bots.base import decider
from umbra.bots.commander import advise, survey
from umbra.model.spots import BRIDGE
from umbra.rules.map.terrain import deepest
from umbra.sim import generate, simulate


def follow(game, answers):
    for _ in range(answers):
        game.answer(suggest(game).answer)


def finish_turn(game):
    turn = game["turn"]
    while game["turn"] == turn:
        follow(game, 1)


def scanning(**settings):
    return colony(**settings).shaft(2).room("scanner", 1, 2, linked_to=(0, 2))


def test_a_bot_is_shown_nothing_that_tells_the_next_card():
    class Spy(Bot):
        def decide(self, table, prompt):
            seen.append(msgpack.encode([table.state, table.tape, table.events, repr(prompt)]))
            assert table.decide is None
            return prompt.options[0].id

    seen = []
    for seed, stacked in ((1, []), (2, []), (3, ["BJ"])):
        game = Game.new(Settings(seed=seed, planet="goldilocks"))
        game.stack(stacked)
        decider(Spy(), game)(game.prompt)
    assert seen[0] == seen[1] == seen[2]


def test_the_advice_is_the_same_whatever_is_coming():
    game = generate(Settings.short_campaign(seed=5), 20)
    for number in range(25):
        other = game.copy(seed=1000 + number)
        other.stack(["BJ", "RJ"])
        assert suggest(other) == suggest(game)
        follow(game, 1)


def test_it_keeps_no_memory_so_that_it_can_take_over_at_any_prompt():
    settings = Settings.short_campaign(seed=8)
    game = Game.new(settings)
    while game.table.state.turn <= 12:
        follow(game, 1)
    assert game.record.answers == generate(settings, 12).record.answers


def test_a_question_it_has_never_met_gets_a_legal_answer_that_carries_no_warning():
    options = [Option("cancel", "Cancel"), Option("a", "A", warning="Fatal"), Option("b", "B")]
    for kind in ("unheard-of", "place", "entry", "unit", "confirm", "victory"):
        assert advise(colony().table, Prompt(kind, "Well?", options)).answer == "b"


@pytest.mark.parametrize(
    ("cards", "kept"),
    [(["KH", "8D"], "8D"), (["KD", "RJ"], "RJ"), (["3C", "2H"], "2H"), (["3C", "8C"], "8C")],
)
def test_the_scanner_keeps_the_better_card(cards, kept):
    game = scanning().shaft(5).explore(0, 6, *cards)
    assert suggest(game).answer == f"keep:{kept}"


def test_with_layers_it_keeps_the_king_of_clubs_until_the_gambit_can_be_found():
    assert suggest(scanning(layers=True).explore(0, 3, "KD", "KC")).answer == "keep:KC"


def test_it_trades_for_a_scanner_before_all_else():
    game = colony(resources=0, funding=40).explore(0, 1, "AH")
    finish_turn(game)
    assert "room.scanner" in [space["room"] for space in game["spaces"]]


def test_it_mends_its_power_first():
    game = colony(resources=13, funding=0).room("ships-generator", -1, 0, damaged=True)
    game.room("landing-pad", 1, 0, damaged=True).explore(0, 1, "AH")
    finish_turn(game)
    assert not game.space(-1, 0)["damaged"]
    assert game.space(1, 0)["damaged"]


def test_it_never_lets_the_air_out_by_digging():
    game = generate(Settings(seed=3, planet="barren-rock", grace_turns=40), 40)
    assert not [event for event in game.events if event.kind == "decompression"]


def test_it_stays_above_the_remnants_until_it_has_a_gate():
    game = colony().shaft(6)
    assert game.prompt.option(suggest(game).answer).at.row == 1


def test_a_terror_from_its_mine_finds_no_way_to_the_bridge():
    game = generate(Settings.short_campaign(seed=5, grace_turns=20, gambit_by=0), 20)
    site = game.prompt.option(suggest(game).answer)
    assert site.at.row >= 5
    game.stack(["BJ", "2H", "4H", "7H", "10H"])
    game.answer(site.id)
    assert game.prompt.kind == "orders"
    assert [enemy["row"] for enemy in game.view()["enemies"]] == [site.at.row]


def test_it_builds_no_way_round_a_secret_passage():
    game = generate(Settings.short_campaign(seed=11, grace_turns=70, gambit_by=0), 70)
    exposed = survey.exposed(game.table)
    assert [at for at in exposed if at.row == 0] == [BRIDGE]
    assert spot(0, 4) in exposed and spot(0, 5) not in exposed


def test_after_the_gambit_it_digs_for_the_collector():
    game = colony(combat=False).shaft(27)
    with game.arranging() as table:
        table.state.gambit_turn = 1
    for _ in range(3):
        game.play(suggest(game).answer, cards=["2H"]).play("end-turn")
    assert deepest(game.table) == 30


def test_its_hackers_fill_the_cyberscape():
    riches = {"setup.supplies": {"resources": 3000, "funding": 3000}}
    game = generate(
        Settings(seed=2, cyberspace="ad-hoc", grace_turns=60, gambit_by=0, house_rules=riches), 50
    )
    made = {event.entry for event in game.events if event.kind in ("program", "installed")}
    assert {"program.defender", "system.marine-aim-assist", "defence.scan", "defence.firewall"} <= made


def test_it_wins_most_short_campaigns():
    report = simulate(Settings.short_campaign(seed=1, gambit_by=1), 8, bot=Commander, max_turns=150)
    assert not report.errors
    assert report.outcomes["gambit"] > 4


@pytest.mark.parametrize(
    "settings",
    [
        {"layers": True, "cyberspace": "real-time"},
        {"terraformers": ("tidal-lock", "deep-space", "solar-interference", "forbidden-space")},
        {"slow_pace": True, "discard_pile": True, "swap_sides": True},
        {"combat": False, "upkeep": False},
        {"real_deck": True},
    ],
    ids=lambda settings: "+".join(settings),
)
def test_it_plays_under_any_settings(settings):
    report = simulate(Settings(seed=1, **settings), 2, max_turns=35)
    assert report.errors == []
    assert report.turns.most > 10
