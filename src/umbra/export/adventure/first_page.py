"""The page to run the adventure from, and the notes on how to run it."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from umbra.annals import Fight
from umbra.content.core.layers import layer_at
from umbra.content.core.units import MARINE
from umbra.english import listed
from umbra.export.adventure import maps, past
from umbra.export.adventure.cards import bands
from umbra.export.adventure.document import Line, Section
from umbra.export.adventure.hooks import hooks
from umbra.export.adventure.rumours import rumours
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.timeline import ending
from umbra.export.adventure.wording import joined
from umbra.model.forces import Enemy
from umbra.model.spots import BRIDGE, HOME, Spot
from umbra.rules.combat.board import enemy_gait
from umbra.rules.map.paths import route
from umbra.rules.map.terrain import is_secret
from umbra.story.wording import in_words, number

_MOST_BANDS = 3


def first_page(setting: Setting) -> list[Section]:
    say = setting.say
    heard = [
        Line(
            str(roll),
            say("rumours.line", claim=it.claim, truth=it.truth),
            say(f"rumours.{it.is_true}".lower()),
            not it.is_true,
        )
        for roll, it in enumerate(rumours(setting), 1)
    ]
    return [
        Section(
            title=say("situation.title"), paragraphs=[joined(introduction(setting), *_situation(setting))]
        ),
        Section(title=say("happened.title"), paragraphs=[words for words in _happened(setting) if words]),
        Section(title=say("hook.title"), lines=hooks(setting)),
        Section(title=say("rumours.title"), columns=(say("rumours.die"), say("rumours.what")), lines=heard),
    ]


def introduction(setting: Setting) -> str:
    """It holds no secret."""
    depth = max(spot.row for spot in setting.state.spaces if spot.site == HOME)
    return setting.say(
        "situation.dug" if depth > 0 else "situation.undug",
        colony=setting.colony,
        planet=setting.say(f"{setting.planet()}.about"),
        levels=in_words(depth, "level"),
    )


def _situation(setting: Setting) -> Iterator[str]:
    say, state, people = setting.say, setting.state, setting.people
    if setting.mood == "derelict":
        at = setting.places(map(setting.spot_of, people), 2) if people else ""
        yield say("situation.derelict")
        yield say(
            "situation.survivors" if people else "situation.no-survivors",
            people=in_words(len(people), "person"),
            at=at,
        )
    else:
        is_new = setting.mood == "thriving" and len(setting.annals.facts("explore")) < 3
        yield say("situation.new" if is_new else f"situation.{setting.mood}")
        yield say("situation.garrison" if people else "situation.no-garrison", people=number(len(people)))
        yield say("situation.fighting") if state.combat else ""
    if found := bands(setting):
        told = [
            say(
                "situation.foe",
                foe=setting.history_of(band[0]).called,
                strength=sum(it.strength for it in band),
                at=setting.at(band[0].at),
            )
            for band in found[:_MOST_BANDS]
        ]
        told += [say("situation.more-foes")] * (len(found) > _MOST_BANDS)
        yield say("situation.foes", foes="; ".join(told))
    if state.gambit_turn:
        yield say("situation.collector" if state.outcome == "collector" else "situation.gambit")
    for site_map in list(setting.maps.values())[1:]:
        yield say("situation.far-world" if site_map.is_world else "situation.digital")


def _happened(setting: Setting) -> Iterator[str]:
    say, annals = setting.say, setting.annals
    fights = [fight for fight in annals.fights.values() if fight.enemies and not fight.is_drill]
    fights.sort(key=lambda fight: (len(past.dead_of(fight)), sum(enemy.strength for enemy in fight.enemies)))
    last = annals.ending
    crisis = None
    if setting.mood == "derelict":
        crisis = last.fight if last and last.enemy else None
    elif setting.mood == "besieged":
        crisis = next(iter(setting.history_of(setting.foes[0]).fights), None)

    def told(key: str, fight: Fight) -> str:
        foe = fight.enemies[0]
        opening = say(f"happened.{key}", turn=foe.met.turn, origin=past.origin(setting, foe))
        return joined(opening, past.result(setting, fight))

    worst = next((fight for fight in reversed(fights) if fight is not crisis), None)
    if setting.mood == "thriving":
        yield joined(told("worst", worst) if worst else _peace(setting), _accident(setting))
        yield joined(_victory(setting), _unfinished(setting))
        return
    if worst and past.dead_of(worst) and (not crisis or worst.turn < crisis.turn):
        dead = in_words(len(past.dead_of(worst)), "defender")
        yield say("happened.earlier", foes=past.foes_of(worst), turn=worst.turn, dead=dead)
    if setting.mood == "derelict":
        overrun = (
            say("happened.overrun", foe=last.enemy.called, turn=last.turn) if last and last.enemy else ""
        )
        yield joined(
            told("crisis", crisis) if crisis else "",
            overrun or say("happened.ended", turn=setting.state.turn, ending=ending(setting)),
        )
    else:
        enemy = setting.foes[0]
        record = setting.history_of(enemy)
        opening = say("happened.crisis", turn=record.met.turn, origin=past.origin(setting, record))
        yield joined(told("crisis", crisis) if crisis else opening, _stand_off(setting, enemy))
    yield _victory(setting)


def _peace(setting: Setting) -> str:
    return setting.say("happened.peace" if setting.annals.facts("explore") else "happened.nothing")


def _accident(setting: Setting) -> str:
    """The worst loss that no fight explains."""
    losses = [fact for fact in setting.annals.facts("loss") if not fact.fight]
    tolls = {
        fact: [who for who in fact.people if who.end is fact and who.nature != "program"] for fact in losses
    }
    if not any(tolls.values()):
        return ""
    fact = max(tolls, key=lambda fact: len(tolls[fact]))
    people = setting.roll_call(tolls[fact])
    return setting.say(
        "happened.accident", turn=fact.turn, people=people, cause=fact.cause, at=setting.scene(fact)
    )


def _victory(setting: Setting) -> str:
    gambit = setting.live_finds.get("find.gambit")
    return (
        setting.say("happened.gambit", turn=setting.state.gambit_turn, at=setting.at(gambit.at))
        if gambit
        else ""
    )


def _unfinished(setting: Setting) -> str:
    """What the colony found, and has left for later."""
    has = setting.words.has
    kinds = sorted(setting.live_finds, key=lambda kind: (not has(f"{kind}.wakes"), not has(f"{kind}.lure")))
    left = [setting.signpost(setting.live_finds[kind].at) for kind in kinds if has(f"{kind}.hazard")]
    return setting.say("happened.unfinished", finds=listed(left[:3])) if left else ""


def _stand_off(setting: Setting, enemy: Enemy) -> str:
    """What keeps it from the Bridge, which the characters may undo."""
    if not enemy.cut_off or enemy.fighting:
        return ""
    table = setting.table
    way = [enemy.at, *route(table, enemy.at, BRIDGE, replace(enemy_gait(enemy), sees_passages=True))]
    for here, there in pairwise(way):
        if is_secret(table, here, there):
            return setting.say("happened.hidden-door", a=setting.place(here), b=setting.place(there))
    return setting.say("happened.cut-off")


def running_it(setting: Setting) -> Section:
    say, state = setting.say, setting.state
    pad = next((area for area in setting.areas if area.kind == "room.landing-pad"), setting.area_at[BRIDGE])
    depths = [depth for depth in state.layers if depth > 0]
    layers = [
        say("running.layer", depth=depth, about=about)
        for depth in depths
        if (about := say(f"{layer_at(state, Spot(HOME, 0, depth))}.about"))
    ]
    facts = {
        "arrival": say(f"running.arrival-{setting.mood}", at=setting.at(pad.at)),
        "outside": say(f"{setting.planet()}.outside") or setting.text_of(state.sites[HOME].planet),
        "map": say("running.map"),
        "layers": say("running.layers", layers="; ".join(layers)) if layers else "",
        "strength": say("running.strength", marine=setting.table.strength(MARINE)),
        "units": say("running.units", price=setting.table.cost(MARINE).funding),
        "officers": say("running.officers", **setting.annals.staff) if setting.mood != "derelict" else "",
    }
    return Section(
        title=say("running.title"),
        lines=[Line(say(f"label.{name}"), told) for name, told in facts.items() if told],
        pictures=[maps.legend(setting.maps[HOME], say("running.legend"))],
    )
