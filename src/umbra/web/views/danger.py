"""Forecasts in words, and on the map."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from umbra import Game
from umbra.content.core.terraformers import countdowns
from umbra.engine.prompts import Option
from umbra.english import counted, listed
from umbra.forecast.danger import Outlook
from umbra.forecast.threats import Danger, Threat, severity
from umbra.model.cards import Card
from umbra.model.spots import BRIDGE, Spot, adjacent
from umbra.rules.combat.board import enemy_gait
from umbra.rules.exploration.charts import SURFACE_EVENTS
from umbra.rules.exploration.terrors import COLLECTOR, VAULT
from umbra.rules.map.paths import route
from umbra.web.http.templating import render
from umbra.web.views.names import Names

_LISTED = 3
_SURE = 0.995


class Readout(Struct):
    panel: str
    map: str
    tip: str = ""
    dig: str = ""  # The answer that it is about.
    rough: bool = False


class Line(NamedTuple):
    """A threat, as the page tells it."""

    name: str
    bringer: str  # Its cards, or its time.
    odds: str
    words: str  # What it would do.
    is_lethal: bool
    sign: str  # For its chip on the map: a card, or nothing.
    strikes: Spot | None
    route: list[Spot]


def of_dig(game: Game, dig: Option, danger: Danger, site: str) -> Readout:
    names = Names(game)
    lines = [_line(names, threat) for threat in _worst(danger.threats)]
    fight, fall = percent(danger.fight), percent(danger.fall)
    worst = f"\nWorst: {lines[0].name} ({lines[0].bringer})" if lines else ""
    label = names.within(dig.label)
    return Readout(
        render("danger/dig.html", label=label, danger=danger, fight=fight, fall=fall, lines=lines),
        _marks(lines, site),
        f"Fight {fight} · Colony falls {'roughly ' * danger.is_rough}{fall}{worst}",
        dig.id,
        danger.is_rough,
    )


def standing(game: Game, outlook: Outlook, site: str) -> Readout:
    names, state = Names(game), game.table.state
    due = {id(each.threat): each.turn for each in outlook.due}
    threats = sorted(
        [*outlook.danger.threats, *(each.threat for each in outlook.due)], key=severity, reverse=True
    )
    lines = [_line(names, threat, due.get(id(threat))) for threat in _worst(threats)]
    at_large = _at_large(game, names)
    # What could end the colony comes before an enemy that is shut out, and that before any lesser harm.
    lines = sorted(
        lines + at_large[:1], key=lambda line: (not line.is_lethal, not (line in at_large and line.route))
    )
    panel = render(
        "danger/standing.html",
        lines=lines + at_large[1:_LISTED],
        dig=outlook.dig and names.within(outlook.dig.label),
        fight=percent(outlook.danger.fight),
        fall=percent(outlook.danger.fall),
        clocks=[(game.table.catalogue.name_of(entry), words) for entry, words in countdowns(state).items()],
        grace_ends=state.settings.grace_turns if state.turn <= state.settings.grace_turns else 0,
    )
    likeliest = outlook.dig.id if outlook.dig else ""
    return Readout(panel, _marks(lines[:1], site), dig=likeliest, rough=outlook.danger.is_rough)


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if chance < 1e-9 or chance > 1 - 1e-9:
        return f"{chance:.0%}"
    if chance < 0.001:
        return "under 0.1%"
    return "over 99%" if chance > 0.99 else f"{chance:.1%}" if chance < 0.0995 else f"{chance:.0%}"


def _worst(threats: list[Threat]) -> list[Threat]:
    """What comes from the sky is rare, and is the easiest to overlook. If it could kill, it is listed."""
    sky = [it for it in threats if it.fall and it.cause.startswith(f"{SURFACE_EVENTS.kind}.")][:2]
    return threats[:_LISTED] + [threat for threat in sky if threat not in threats[:_LISTED]]


def _line(names: Names, threat: Threat, due: int | None = None) -> Line:
    example, enemy = threat.example, threat.example.attacker
    name = (
        names.table.catalogue.name_of(threat.cause) if threat.cause else enemy.name if enemy else "The clock"
    )
    if threat.cause == VAULT.id:  # Each trial's Terror has a name of its own.
        name = COLLECTOR.name if enemy and enemy.name == COLLECTOR.name else "A Forgotten Terror"
    if due is None:
        bringer = (
            listed([Card(card).sign for card in threat.cards], "or") if len(threat.cards) < 3 else "any card"
        )
    else:
        bringer = f"{example.source + ', ' if example.source else ''}as turn {due} ends"
    odds = "certain" if threat.chance > _SURE else f"1 in {_rounded(1 / threat.chance)}"
    if 0.4 < threat.chance <= _SURE:
        odds = percent(threat.chance)
    return Line(
        name,
        bringer,
        odds,
        _effect(names, threat),
        bool(threat.fall),
        threat.cards[0] if 0 < len(threat.cards) < 3 else "",
        example.strikes,
        enemy.route if enemy else [],
    )


def _rounded(number: float) -> int:
    return round(number) if number < 100 else int(round(number, -1))


def _effect(names: Names, threat: Threat) -> str:
    example, lost = threat.example, round(threat.units_lost)
    enemy, hazard, share = example.attacker, example.hazard, threat.fall / threat.chance
    tenths = min(max(round(10 * share), 1), 9)
    how_often = "" if share > _SURE else f" about {counted(tenths, 'time')} in 10"
    if not enemy and example.fell:
        return f"would end the colony{how_often}. {example.ending}"
    vented = hazard and {"decompression": "decompression", "fluid": hazard.name}.get(hazard.kind)
    if enemy:
        start = enemy.route[0]
        near = ", beside the Bridge" if start in adjacent(BRIDGE) else ""
        dead = example.lost_before_the_fight
        first = f", once {vented} had killed {counted(dead, 'unit')}" if vented and dead else ""
        force = f"{enemy.strength} STR from {names.place(start)}{near}{first}"
        if threat.fall:
            return f"would take the Bridge{how_often}, with {force}."
        toll = f"about {counted(lost, 'unit')}" if lost else "few units or none"
        return f"would bring {force}, and cost {toll}."
    harms = [f"kill {counted(example.units_lost, 'unit')}"] if example.units_lost else []
    harms += [f"damage {counted(example.rooms_damaged, 'room')}"] if example.rooms_damaged else []
    how = f", by {vented} from {names.place(hazard.at)}" if hazard and hazard.at and vented else ""
    return f"would {listed(harms or ['do little harm'])}{how}."


def _at_large(game: Game, names: Names) -> list[Line]:
    """The strongest first. One that is shut out has the route that it would take if the way were open."""
    table, lines = game.table, []
    for enemy in sorted(table.state.enemies, key=lambda enemy: (enemy.cut_off, enemy.strength), reverse=True):
        gait = replace(enemy_gait(enemy), sees_passages=True)
        way = [enemy.at, *route(table, enemy.at, BRIDGE, gait)] if enemy.cut_off else []
        words = "attacks as soon as it has a way to the Bridge" if enemy.cut_off else "stays where it is"
        where, strength = f"at large in {names.place(enemy.at)}", f"{enemy.strength} STR"
        lines.append(Line(names.enemy(enemy), where, strength, f"{words}.", False, "", None, way))
    return lines


def _marks(lines: list[Line], site: str) -> str:
    """The worst one's route, and a chip wherever each would strike."""
    chips: dict[Spot, dict[str, bool]] = {}
    for line in lines:
        if line.strikes and line.strikes.site == site:
            chips.setdefault(line.strikes, {}).setdefault(line.sign, line.is_lethal)
    steps = [spot for spot in (lines[0].route if lines else ()) if spot.site == site]
    way = ""
    for before, spot in zip([None, *steps], steps, strict=False):
        joins = before and spot in adjacent(before)  # A route breaks where it goes through a portal.
        way += f"{'L' if joins else 'M'}{100 * spot.x + 50} {100 * spot.row + 62}"
    return render("danger/marks.html", chips=chips, way=way if len(steps) > 1 else "")
