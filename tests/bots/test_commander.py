import pytest
from msgspec import msgpack

from tests.rules.combat.scenes import ambush, told
from tests.support import Colony, colony, spot
from umbra import Game, Option, Prompt, Settings
from umbra.bots import Bot, Commander
from umbra.bots.advice import play_turn, suggest
from umbra.bots.base import decider
from umbra.bots.commander import advise, survey
from umbra.content.core.rooms import CORRIDOR
from umbra.model.forces import IMMOBILE, RANGED
from umbra.model.state import Expedition
from umbra.rules.colony.rooms import place_room
from umbra.rules.map.terrain import deepest
from umbra.sim import simulate

NO_PASSAGES = {"barrier.secret-passage": {"funding": 9999}}
RICHES = {"setup.supplies": {"resources": 3000, "funding": 3000}}


def commanded(settings, turns):
    game = Game.new(settings)
    game.run(decider(Commander(), game), lambda state: state.turn > turns)
    return game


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
    game = commanded(Settings.short_campaign(seed=5), 20)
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
    assert game.record.answers == commanded(settings, 12).record.answers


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


def test_it_gives_no_order_to_repair_what_it_cannot_pay_for_until_it_has_traded():
    game = colony(resources=0, funding=100).shaft(2).room("scanner", 1, 1, linked_to=(0, 1), damaged=True)
    game.explore(0, 3, "AH").build("corridor", -1, 1).room("corridor", -1, 1, damaged=True)
    assert suggest(game).reason.startswith("The Corridor")


def test_it_never_lets_the_air_out_by_digging():
    game = commanded(Settings(seed=3, planet="barren-rock", grace_turns=40), 40)
    assert not [event for event in game.events if event.kind == "decompression"]


def test_it_stays_above_the_remnants_until_the_shaft_has_guns():
    game = colony().shaft(6)
    assert game.prompt.option(suggest(game).answer).at.row == 1


@pytest.fixture(scope="module")
def prepared():
    """Thirty turns of red cards buy all that it wants before the hunt."""
    return commanded(Settings(seed=5, planet="barren-rock", grace_turns=30, house_rules=NO_PASSAGES), 30)


def dig_up(game, *cards):
    """The commander digs where it likes, finds those cards, and plays the turn out."""
    game = game.copy(seed=1)
    game.stack(cards)
    play_turn(game)
    return game


@pytest.mark.parametrize("traits", ["2H AH 4H", "QH 5H 6H", "KH 7H 9H", "3H 8H JH"])
def test_it_kills_a_terror_with_no_secret_passage(prepared, traits):
    game = dig_up(prepared, "BJ", "3D", *traits.split())
    assert "enemy.terror" in [event.entry for event in game.events if event.kind == "enemy-defeated"]
    assert game.view()["outcome"] is None


@pytest.mark.parametrize("event", ["8H", "JH"], ids=["attack", "invasion"])
def test_it_guards_the_bridge_against_the_sky(prepared, event):
    game = dig_up(prepared, "AC", "AS", event)
    assert "enemy.invaders" in [event.entry for event in game.events if event.kind == "enemy-defeated"]
    assert game.view()["outcome"] is None


def test_it_builds_no_way_round_the_shaft(prepared):
    below = [space for space in prepared.view()["spaces"] if space["x"] == 0 and space["row"] in (2, 3)]
    assert [space["links"] for space in below] == [[[0, 1], [0, 3]], [[0, 2], [0, 4]]]
    assert max(at.row for at in survey.interior(prepared.table)) < 4


@pytest.mark.parametrize(
    "entry", ["room.scanner", "room.generator", "room.airlock", "component.damage", "barrier.defensive"]
)
def test_it_does_without_what_it_cannot_afford(entry):
    game = commanded(Settings(seed=5, grace_turns=25, house_rules={entry: {"funding": 5000}}), 25)
    assert entry not in [event.entry for event in game.events]
    assert len(game.view()["units"]) > 5


def test_it_builds_no_beds_for_marines_that_it_cannot_afford():
    game = commanded(Settings(seed=5, grace_turns=30, house_rules={"unit.marine": {"funding": 5000}}), 30)
    rooms = [space["room"] for space in game.view()["spaces"]]
    assert "room.barracks" not in rooms and "room.charging-bay" in rooms


def blocked_mine(*traits):
    game = colony(resources=0, funding=0, upkeep=False).shaft(5)
    with game.arranging() as table:
        table.state.turn = 44
    return ambush(game, 60, 0, 5, IMMOBILE, *traits).play("withdraw").explore(-1, 1, "AH")


def test_it_fights_for_a_mine_that_it_can_win_back():
    game = blocked_mine()
    finish_turn(game)
    assert game.foes == []


def test_it_leaves_a_mine_that_it_cannot_win_back_and_digs_another():
    game = blocked_mine(RANGED)
    for _ in range(3):
        game.stack(["AH"])
        finish_turn(game)
    assert (game.foes, game.count("marine")) == ([(60, 0, 5)], 5)
    assert [space for space in game["spaces"] if space["row"] >= 5 and space["x"] != 0]


@pytest.mark.parametrize(
    ("damage", "resources", "turns_back"), [(0, 90, False), (1, 10, False), (1, 90, True), (2, 10, True)]
)
def test_an_expedition_turns_back_when_it_has_more_to_lose_than_to_find(damage, resources, turns_back):
    game = colony(resources=0, funding=0, upkeep=False).room("motor-pool", 2, 0).shaft(4)
    with game.arranging() as table:
        table.state.expeditions.append(Expedition(99, spot(2, 0), 0, damage, resources))
    game.explore(1, 1, "AH")
    finish_turn(game)
    assert bool(told(game, "expedition-recalled")) == turns_back


def test_with_supplies_to_spare_it_launches_expeditions_and_lights_beacons():
    game = Colony.new(
        Settings(seed=2, planet="barren-rock", upkeep=False, grace_turns=60, house_rules=RICHES)
    )
    game.knowing("research.false-beacon")
    game.run(decider(Commander(), game), lambda state: state.turn > 45)
    assert told(game, "expedition")
    assert "room.alien-beacons" in [event.entry for event in told(game, "room")]


def test_the_orders_of_one_turn_do_not_grow_with_the_colony():
    def repairs(length):
        game = colony(combat=False, upkeep=False).shaft(1).tunnel((0, 1), (length, 1))
        with game.arranging() as table:
            for x in range(1, length):
                place_room(table, spot(x, 1), CORRIDOR, damaged=True)
        finish_turn(game.explore(0, 2, "AH"))
        return len(told(game, "repair"))

    assert repairs(20) == 19
    assert repairs(600) < 40


def test_after_the_gambit_it_digs_for_the_collector():
    game = colony(combat=False).shaft(27)
    with game.arranging() as table:
        table.state.gambit_turn = 1
    for _ in range(3):
        game.play(suggest(game).answer, cards=["2H"]).play("end-turn")
    assert deepest(game.table) == 30


def test_its_hackers_fill_the_cyberscape():
    game = commanded(
        Settings(seed=2, cyberspace="ad-hoc", grace_turns=60, gambit_by=0, house_rules=RICHES), 50
    )
    made = {event.entry for event in game.events if event.kind in ("program", "installed")}
    assert {"program.defender", "system.marine-aim-assist", "defence.scan", "defence.firewall"} <= made


def test_it_wins_most_short_campaigns():
    report = simulate(Settings.short_campaign(seed=1, gambit_by=1), 5, bot=Commander, max_turns=150)
    assert not report.errors
    assert report.outcomes["gambit"] > 2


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
