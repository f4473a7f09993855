"""A defeat's lesson: why the Bridge fell, the last fight played again, and what would have held."""

from typing import NamedTuple

from msgspec import Struct

from umbra import Game
from umbra.art import sheet
from umbra.engine.table import Table
from umbra.english import counted
from umbra.forecast.last_fight import Beat, LastFight, has_fallen
from umbra.forecast.work import Work
from umbra.model.spots import BRIDGE, adjacent
from umbra.web.views.names import Names


class Defeat(NamedTuple):
    why: str
    has_replay: bool


class Scene(Struct):
    """One beat of the replay."""

    text: str
    focus: tuple[int, int] | None
    tokens: dict[str, int]  # Each token's place among the replay's drawings.
    blows: list[tuple[int, int, int, int]]  # From one space to another.


class Replay(Struct):
    drawings: list[str]
    scenes: list[Scene]


def defeat(game: Game) -> Defeat | None:
    if not has_fallen(game):
        return None
    fight = LastFight.of(game)
    return Defeat(why_it_fell(game, fight) if fight else game.table.state.ending, fight is not None)


def why_it_fell(game: Game, fight: LastFight) -> str:
    names, enemy = Names(game), fight.attacker
    start, is_alone = enemy.route[0], enemy.strength == fight.conqueror.full
    name = names.enemy(fight.conqueror) if is_alone else enemy.name
    near = ", beside the Bridge," if start in adjacent(BRIDGE) else ""
    return (
        f"{name} came with {enemy.strength} STR from {names.place(start)}{near} "
        f"and took the Bridge in round {fight.rounds}: {_shortfall(game, fight)}."
    )


def _shortfall(game: Game, fight: LastFight) -> str:
    fought, elsewhere, stranded = tally = fight.tally()
    before = [event for event in game.events[: fight.began] if event.turn == game.table.state.turn]
    lost = sum(event.amount for event in before if event.kind == "loss")
    already = f", with {counted(lost, 'unit')} lost already that turn" if lost else ""
    if not sum(tally):
        return f"you had no units to stop it{already}"
    if not (elsewhere or stranded):
        return f"all your {fought} STR fought{already}, and it still had {fight.conqueror.strength}"
    share = f"only {fought}" if fought else "none"
    unable = f", and {stranded} could not turn out" if stranded else ""
    return f"{share} of your {sum(tally)} STR got into the fight{unable}{already}"


def replay(game: Game, site: str, style: sheet.MapStyle) -> Work[Replay]:
    fight, names = LastFight.of(game), Names(game)
    drawings: dict[str, int] = {}
    scenes = []
    for beat in fight.beats() if fight and site in game.table.state.sites else ():
        drawn = sheet.tokens(Table(beat.state), site, style)
        spots = [spot for event in beat.events if (spot := event.to or event.at) and spot.site == site]
        scenes.append(
            Scene(
                names.within(_caption(beat)),
                (spots[0].x, spots[0].row) if spots else None,
                {key: drawings.setdefault(drawing, len(drawings)) for key, drawing in drawn.items()},
                [
                    (event.at.x, event.at.row, (event.to or event.at).x, (event.to or event.at).row)
                    for event in beat.events
                    if event.kind in ("shot", "melee", "barrier") and event.at and event.at.site == site
                ],
            )
        )
        yield
    return Replay(list(drawings), scenes)


def _caption(beat: Beat) -> str:
    movers = {event.who for event in beat.events if event.kind == "move"}
    marching = [f"{counted(len(movers), 'Troop')} move."] if len(movers) > 1 else []
    untold = ("troop-hurt", "move") if marching else ("troop-hurt",)
    told = marching + [event.text for event in beat.events if event.kind not in untold]
    return " ".join([f"Round {beat.round}." if beat.round else "The fight begins.", *told])
