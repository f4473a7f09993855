from tests.support import colony


def with_a_hacker():
    game = colony(cyberspace="ad-hoc", upkeep=False).shaft(1)
    return game.room("crew-quarters", 0, 1).house("hacker", 1, 0, 1)


def test_cyberspace_is_switched_on_only_in_a_mode_that_exists_and_undo_takes_it_back(land, saved):
    tab = land()
    assert tab.send("switch-on", mode="off").status_code == 400
    assert tab.client.get(f"{tab.address}/inset/cyberscape").status_code == 404
    tab.send("switch-on", mode="ad-hoc")
    assert tab.send("switch-on", mode="ad-hoc").status_code == 422
    assert tab.client.get(f"{tab.address}/inset/cyberscape").text.startswith("<svg")
    tab.site = "cyberscape"
    tab.send("undo")
    assert (tab.site, saved(tab).table.settings.cyberspace) == ("home", "off")


def test_the_inset_changes_with_its_own_board_and_not_with_the_other(library, open_tab):
    game = with_a_hacker()
    tab = open_tab(library.create(game.play(cards=["2H"])))
    empty = tab.panel("inset")
    tab.answer("explore:0,2")
    assert tab.panel("inset") == empty
    tab.answer("cyber:program.anti-virus")
    tab.site = "home"
    tab.look()
    assert "inset/cyberscape" in tab.panel("inset")
    assert tab.panel("inset") != empty


def test_the_odds_count_a_breach_as_a_defeat(library, open_tab):
    game = with_a_hacker()
    game.house("marine", 1, 0, 0, strength=150).explore(1, 1, "2H")
    game.play("cyber:program.anti-virus", "end-turn")
    game.explore(0, 2, "9S", "KH", "AH", dice=[1])  # STR 5 against a Virus flood; 175 against 30 afterwards.
    tab = open_tab(library.create(game))
    assert tab.site == "cyberscape"
    assert ">0% to win" in tab.client.get(f"{tab.address}/odds?revision={tab.revision}").text
