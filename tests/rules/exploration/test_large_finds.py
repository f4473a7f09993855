from tests.support import colony


def covered(game, slug):
    return {(s["x"], s["row"]) for s in game["spaces"] if f"formation.{slug}" in s["finds"]}


def ringed(left, top, right, bottom, **settings):
    """A colony with a loop of tunnel that encloses some rock."""
    corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    return colony(**settings).tunnel((0, 0), (0, top), *corners)


def test_the_player_grows_the_find_into_unexplored_neighbours_only():
    game = colony().tunnel((0, 0), (0, 1), (1, 1)).explore(0, 2, "JC", dice=[1])
    assert set(game.legal) == {"at:-1,2", "at:1,2", "at:0,3"}
    assert set(game.play("at:1,2").legal) == {"at:-1,2", "at:0,3", "at:2,2", "at:1,3"}


def test_an_underground_find_does_not_break_the_surface():
    game = colony().tunnel((0, 0), (0, 1), (1, 1)).explore(2, 1, "QC")
    assert set(game.legal) == {"at:3,1", "at:2,2"}


def test_a_surface_find_runs_along_the_ground():
    assert covered(colony().explore(2, 0, "JC", dice=[1]), "wild-cavern") == {(x, 0) for x in (2, 3, 4, 5)}


def test_a_hemmed_in_find_moves_to_the_nearest_fit_and_keeps_its_depth_bonus():
    game = ringed(0, 1, 2, 3).tunnel((0, 2), (-1, 2)).tunnel((2, 2), (3, 2)).explore(1, 2, "QC")
    game.play("at:1,5")
    assert covered(game, "lair") == {(1, 4), (1, 5)}
    assert game.space(1, 2)["finds"] == []
    assert game.foes == [(70, 1, 4)]


def test_a_find_that_moved_is_spent_when_its_creature_dies():
    game = ringed(0, 1, 2, 3, combat=False).explore(1, 2, "QC").play("at:-2,2")
    assert game.space(-1, 2)["connected"]
    assert covered(game, "lair") == set()


def test_with_no_fit_within_two_it_is_an_empty_cavern():
    game = ringed(0, 2, 2, 4).tunnel((0, 1), (1, 1)).tunnel((0, 3), (-1, 3)).tunnel((2, 3), (3, 3))
    game.tunnel((1, 4), (1, 5)).explore(1, 3, "QC")
    assert (covered(game, "lair"), game.foes) == (set(), [])
    assert game.space(1, 3)["connected"]


def test_a_wild_cavern_that_fits_nowhere_has_no_animals():
    game = ringed(0, 2, 2, 4).tunnel((0, 1), (1, 1)).tunnel((0, 3), (-1, 3)).tunnel((2, 3), (3, 3))
    game.tunnel((1, 4), (1, 5)).explore(1, 3, "JC", dice=[1])
    assert (covered(game, "wild-cavern"), game.foes, game.prompt.kind) == (set(), [], "orders")
