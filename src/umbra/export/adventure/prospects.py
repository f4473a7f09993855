"""What happens next: what the enemy will do and what might stop it, or trouble for a colony at peace."""

from collections.abc import Iterator
from itertools import islice, pairwise

from msgspec.structs import replace

from umbra.export.adventure.enemy_cards import past_enemies
from umbra.export.adventure.features import security_strength
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.forces import IMMOBILE, MECHANICAL, TERROR, Enemy
from umbra.model.spots import BRIDGE
from umbra.rules import hooks
from umbra.rules.colony.units import unit_strength
from umbra.rules.combat.board import enemy_gait
from umbra.rules.map.paths import route
from umbra.rules.map.terrain import is_secret

_MOST_EDGES = 3


def prospects(setting: Setting) -> Iterator[str]:
    """Paragraphs, some of which may be empty."""
    roaming = [enemy for enemy in setting.foes if IMMOBILE not in enemy.traits]
    if not roaming:
        yield setting.say("next.ended") if setting.mood == "derelict" else _trouble(setting)
        return
    enemy = roaming[0]
    if not setting.is_world(enemy.at):
        yield setting.say("next.digital", foe=setting.foe(enemy))
        return
    if setting.mood == "derelict":
        yield setting.say("next.derelict", foe=setting.foe(enemy))
    else:
        yield _stand_off(setting, enemy)
    if edges := list(islice(filter(None, _edges(setting, enemy)), _MOST_EDGES)):
        yield joined(setting.say("next.edges"), *edges)


def _trouble(setting: Setting) -> str:
    for kind, area in setting.live_finds.items():
        if trouble := setting.say(f"{kind}.trouble", place=setting.place(area.at)):
            return trouble
    if not (bottom := setting.deepest).row:
        return setting.say("next.first-cave")
    beaten = [it for it in past_enemies(setting) if it.found and it.found.at and not it.given]
    kin = [it for it in beaten if not it.is_terror and setting.words.has(f"{it.entry}.sign")]
    if kin:
        return setting.say("next.more-of-them", place=setting.place(bottom), foe=kin[0].called)
    return setting.say("next.cave-in", place=setting.place(bottom))


def _stand_off(setting: Setting, enemy: Enemy) -> str:
    """What keeps it from the Bridge, which the characters may undo."""
    if not enemy.cut_off or enemy.fighting:
        return setting.say("next.advance", foe=setting.foe(enemy))
    table = setting.table
    way = [enemy.at, *route(table, enemy.at, BRIDGE, replace(enemy_gait(enemy), sees_passages=True))]
    for here, there in pairwise(way):
        if is_secret(table, here, there):
            return setting.say("next.hidden-door", a=setting.place(here), b=setting.place(there))
    return setting.say("next.cut-off")


def _edges(setting: Setting, enemy: Enemy) -> Iterator[str]:
    """What the colony has that would tell against that enemy, the best first."""
    table, say = setting.table, setting.say
    yield from (say(f"{trait}.edge") for trait in enemy.traits)
    useless = {
        "formation.unstable-ground": TERROR not in enemy.traits,
        "formation.worms": MECHANICAL in enemy.traits,
    }
    for kind, area in setting.live_finds.items():
        if not useless.get(kind):
            yield say(f"{kind}.edge", place=setting.place(area.at))
    armed = [space for space in setting.state.spaces.values() if space.security and setting.is_working(space)]
    guns = {space.at: security_strength(setting, space) for space in armed if space.at.site == enemy.at.site}
    if any(guns.values()) and not (
        hooks.IGNORES_SECURITY.ask(table, enemy) or "terror.virus" in enemy.traits
    ):
        best = max(guns, key=guns.__getitem__)
        yield say("next.guns", at=setting.at(best), strength=guns[best])
    total = sum(unit_strength(table, setting.state.units[who.id]) for who in setting.survivors)
    if 4 * total >= enemy.strength:
        yield say("next.garrison", strength=total)
