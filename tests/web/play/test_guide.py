from random import Random

import pytest

from umbra import Game, Settings
from umbra.web.play.guide import first_colony, lesson


def follow(game):
    for _ in range(60):
        if not (taught := lesson(game)).topic:
            return
        game.answer(taught.answer)
    pytest.fail("The guide never finishes.")


def test_the_guided_colony_is_the_game_as_printed():
    guided = first_colony()
    follow(guided)
    plain = Game.new(Settings(seed=guided.table.settings.seed, planet="goldilocks"))
    for answer in guided.record.answers:
        plain.answer(answer)
    assert plain.view() == guided.view()
    assert [event.kind for event in plain.events].count("enemy-defeated") == 1
    assert lesson(plain) is None


def test_someone_who_builds_nothing_and_hires_nobody_can_still_win_the_fight():
    game = first_colony()
    for depth in range(1, 5):
        game.answer(f"explore:0,{depth}")
        game.answer("end-turn")
    game.answer("explore:0,5")
    assert game.prompt.kind == "combat"
    while game.prompt.kind == "combat":
        game.answer(lesson(game).answer)
    assert (game.view()["outcome"], game.view()["enemies"]) == (None, [])


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_player_does_the_guide_points_only_at_legal_options(seed):
    game, rng = first_colony(), Random(seed)
    for _ in range(60):
        if game.prompt is None:
            break
        legal, pointed = [option.id for option in game.prompt.options], lesson(game).answer
        assert pointed in ("", *legal)
        game.answer(pointed if pointed and rng.random() < 0.5 else rng.choice(legal))


def test_a_fallen_colony_is_pointed_to_undo():
    game = first_colony()
    game.abandon()
    assert lesson(game).element == "undo"


def test_the_guide_leads_the_home_page_until_there_is_a_colony(client):
    assert "New to UMBRA?" in client.get("/").text
    assert client.post("/guide").url.path.startswith("/colonies/")
    home = client.get("/").text
    assert "New to UMBRA?" not in home
    assert "Start the guided colony" in home
