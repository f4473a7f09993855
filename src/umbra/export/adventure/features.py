"""What an area holds: who is there, its hazards, its loot and what can be used."""

from collections import defaultdict
from collections.abc import Iterator

from umbra.english import listed, noun_for
from umbra.export.adventure.areas import Area, notable_finds
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.forces import Unit
from umbra.model.spaces import LAVA, Artefact, Find, Space
from umbra.model.spots import BRIDGE
from umbra.rules.colony.power import grid
from umbra.rules.colony.units import unit_strength
from umbra.rules.combat.turrets import turret_strength
from umbra.rules.hooks import Turret
from umbra.rules.map.terrain import is_shaft
from umbra.rules.orders.security import barrier_strength
from umbra.story.wording import in_words

_MOST_NAMED = 5


def who_is_here(setting: Setting, area: Area) -> Iterator[str]:
    for enemy in setting.enemies_in[area.number]:
        yield setting.say("here.enemy", foe=setting.history_of(enemy).name, strength=enemy.strength)
    kinds: defaultdict[str, list[Unit]] = defaultdict(list)
    for unit in setting.units_in[area.number]:
        kinds[unit.kind].append(unit)
    for kind, units in kinds.items():
        units.sort(key=lambda unit: not setting.given_name("unit", unit.id))
        names = [setting.unit_name(unit) for unit in units[:_MOST_NAMED]]
        names += [in_words(len(units) - _MOST_NAMED, "other")] * (len(units) > _MOST_NAMED)
        strengths = sorted({unit_strength(setting.table, unit) for unit in units})
        yield setting.say(
            "here.unit" if len(units) == 1 else "here.units",
            units=in_words(len(units), setting.called(kind), setting.table.catalogue.plurals),
            kind=setting.kind_of(units[0]),
            names=listed(names),
            strength=" to ".join(map(str, dict.fromkeys((strengths[0], strengths[-1])))),
        )
    if area.at == BRIDGE and setting.mood != "derelict":
        yield setting.say("here.commander")
    if ship := next((ship for ship in setting.state.ships if area.at in ship.spots), None):
        told = [setting.words.say(f"{ship.kind}.about") or setting.text_of(ship.kind)]
        told += [setting.say("here.ship-mind", name=setting.called(trait)) for trait in ship.traits]
        yield setting.say("here.ship", name=setting.called(ship.kind), about=joined(*told))


def hazards(setting: Setting, area: Area) -> Iterator[str]:
    state, power = setting.state, grid(setting.table)
    for space in area.spaces:
        for find in notable_finds(space):
            if _is_in_effect(setting, space, find):
                yield setting.say(f"{find.kind}.hazard", number=find.number)
        if space.room:
            yield setting.say(f"{space.room.kind}.hazard")
        states = {
            space.liquid: space.liquid,
            "gas": space.gas,
            "damaged": space.room and space.room.damaged,
            "dark": space.at in power.dark,
            "inverted": setting.maps[space.at.site].cells[space.at].inverted,
        }
        yield from (setting.say(f"hazard.{name}") for name, holds in states.items() if holds)
        if holder := next(
            (foe for foe in setting.foes if space.takeover and foe.takeover == space.takeover), None
        ):
            yield setting.say("hazard.taken", foe=setting.foe(holder))
        yield from (setting.say(f"{mark}.hazard") for mark in space.marks)
        if barrier := space.barrier:
            kind = barrier.kind if setting.words.has(f"{barrier.kind}.hazard") else "barrier.any"
            strength = barrier_strength(setting.table, barrier)
            yield setting.say(f"{kind}.hazard", name=setting.called(barrier.kind), strength=strength)
        if space.security:
            yield _security(setting, space)
        for hazard in state.combat.hazards if state.combat else ():
            if hazard.at == space.at:
                yield setting.say(f"hazard.{hazard.kind}")


def _is_in_effect(setting: Setting, space: Space, find: Find) -> bool:
    """A room that is built over scenery, or across a shaft, leaves nothing of it to fear."""
    return setting.is_active(find) and not (space.room and (find.spent or is_shaft(setting.table, space)))


def security_strength(setting: Setting, space: Space) -> int:
    return turret_strength(setting.table, Turret(space.at.code, space.at, tuple(space.security)))


def _security(setting: Setting, space: Space) -> str:
    if not setting.is_working(space):
        return setting.say("hazard.security-off")
    strength = security_strength(setting, space)
    does = [words for part in dict.fromkeys(space.security) if (words := setting.say(f"{part}.does"))]
    return joined(
        setting.say("hazard.security" if strength else "hazard.security-unarmed", strength=strength),
        setting.say("hazard.security-does", does=listed(does)) if does else "",
    )


def loot(setting: Setting, area: Area) -> Iterator[str]:
    state = setting.state
    yield from (described(setting, artefact) for artefact in setting.artefacts_in[area.number])
    stores = {"resources": state.resources, "funding": state.funding} if area.at == BRIDGE else {}
    if held := [setting.say(f"supply.{name}", amount=amount) for name, amount in stores.items() if amount]:
        yield setting.say("loot.stores", held=listed(held))
    if any(space.liquid == LAVA for space in area.spaces):
        return
    for kind, active in {f.kind: setting.is_active(f) for s in area.spaces for f in notable_finds(s)}.items():
        is_changed = not active and setting.words.has(f"{kind}.over")
        yield setting.words.fresh(f"{kind}.remains" if is_changed else f"{kind}.loot")
    if area.is_room:
        yield setting.words.fresh(f"{area.kind}.loot")
        return
    worked = [find.kind for space in area.spaces for find in space.finds]
    for kind, noun in ("find.resources", "seam"), ("find.funding", "cache"):
        if count := worked.count(kind):
            yield setting.words.fresh(f"loot.{noun}", these=noun_for(count, noun))
            return


def described(setting: Setting, artefact: Artefact) -> str:
    does = [
        setting.say(f"{trait}.does") or setting.say("artefact.any.does", name=setting.called(trait))
        for trait in dict.fromkeys(artefact.traits)
    ]
    form = setting.say(f"form.{artefact.form.lower().replace(' ', '-')}")
    return joined(
        setting.say("loot.artefact", name=setting.artefact_called(artefact), form=form),
        *(setting.say("loot.further-power" if n else "loot.power", does=each) for n, each in enumerate(does)),
        *(setting.text_of(trait) for trait in artefact.traits if not setting.words.has(f"{trait}.does")),
    )


def uses(setting: Setting, area: Area) -> Iterator[str]:
    if area.is_room and any(map(setting.is_working, area.spaces)):
        yield setting.say(f"{area.kind}.use")
    yield from (setting.say(f"{kind}.use") for kind in _finds_in_effect(setting, area))


def about(setting: Setting, area: Area) -> Iterator[str]:
    """An entry with no words of ours, such as a pack's, is explained by its own text."""
    kinds = [area.kind] * area.is_room + _finds_in_effect(setting, area)
    has = setting.words.has
    return (setting.text_of(kind) for kind in kinds if not (has(f"{kind}.look") or has(f"{kind}.use")))


def _finds_in_effect(setting: Setting, area: Area) -> list[str]:
    found = ((space, find) for space in area.spaces for find in notable_finds(space))
    return list(dict.fromkeys(find.kind for space, find in found if _is_in_effect(setting, space, find)))
