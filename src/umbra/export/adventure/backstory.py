"""What really happened: the worst of the colony's past, and then whatever brought it to this."""

from collections.abc import Iterator

from umbra import annals
from umbra.annals import Fact, Fight
from umbra.english import listed
from umbra.export.adventure import past
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.story.wording import in_words


def backstory(setting: Setting) -> Iterator[str]:
    """Paragraphs, some of which may be empty."""
    if setting.mood == "thriving":
        worst = _worst(past.real_fights(setting))
        is_proud = worst and worst.outcome == "won" and not past.dead_of(worst)
        key = "proudest" if is_proud else "worst"
        yield joined(_fight(setting, key, worst) if worst else _peace(setting), _accident(setting))
        yield joined(_victory(setting), _unfinished(setting))
    elif setting.mood == "besieged":
        enemy = setting.history_of(setting.foes[0])
        crisis = next(iter(enemy.fights), None)
        yield joined(_earlier(setting, crisis), _victory(setting))
        told = _fight(setting, "crisis", crisis) if crisis else _arrival(setting, "crisis", enemy)
        held = {area.number for area in setting.areas if any(space.takeover for space in area.spaces)}
        yield joined(told, setting.say("happened.holds", areas=in_words(len(held), "area")) if held else "")
    else:
        ending = setting.annals.ending
        yield joined(_earlier(setting, ending.fight if ending else None), _victory(setting))
        yield _fall(setting, ending)


def _worst(fights: list[Fight]) -> Fight | None:
    def cost(fight: Fight) -> tuple[int, int]:
        return len(past.dead_of(fight)), sum(enemy.strength for enemy in fight.enemies)

    return max(fights, key=cost, default=None)


def _arrival(setting: Setting, key: str, enemy: annals.Enemy) -> str:
    return setting.say(f"happened.{key}", turn=enemy.met.turn, origin=past.origin(setting, enemy))


def _fight(setting: Setting, key: str, fight: Fight) -> str:
    foe = fight.enemies[0]
    again = setting.say("happened.again", turn=fight.turn) if fight.turn != foe.met.turn else ""
    return joined(_arrival(setting, key, foe), again, past.result(setting, fight))


def _earlier(setting: Setting, crisis: Fight | None) -> str:
    before = [fight for fight in past.real_fights(setting) if not crisis or fight.turn < crisis.turn]
    worst = _worst(before)
    if worst and (dead := past.dead_of(worst)):
        key, people = "happened.earlier-loss", setting.roll_call(dead)
        return setting.say(key, foes=past.foes_of(worst), turn=worst.turn, people=people)
    won = [fight for fight in before if fight.outcome == "won"]
    if not (best := _worst(won)):
        return _accident(setting)
    key = "happened.earlier-wins" if len(won) > 1 else "happened.earlier-win"
    return setting.say(key, fights=in_words(len(won), "fight"), foes=past.foes_of(best))


def _fall(setting: Setting, ending: Fact | None) -> str:
    if not (ending and (killer := ending.enemy) and (fight := ending.fight)):
        return setting.say("happened.ended", turn=setting.state.turn, ending=past.ending(setting))
    first = fight.enemies[0]
    return joined(
        _arrival(setting, "crisis", first),
        setting.say("happened.then", origin=past.origin(setting, killer))
        if killer.name != first.name
        else "",
        setting.say("happened.again", turn=fight.turn) if fight.turn != first.met.turn else "",
        past.result(setting, fight),
        setting.say("happened.overrun", foe=killer.called),
    )


def _peace(setting: Setting) -> str:
    if beaten := [enemy for enemy in setting.annals.enemies.values() if enemy.end]:  # With combat off.
        return setting.say("happened.walkovers", foe=max(beaten, key=lambda enemy: enemy.strength).called)
    return setting.say("happened.peace" if setting.annals.facts("explore") else "happened.nothing")


def _accident(setting: Setting) -> str:
    """The worst loss that no fight explains."""
    losses = [fact for fact in setting.annals.facts("loss") if not fact.fight and past.lost_in(fact)]
    if not (fact := max(losses, key=lambda fact: len(past.lost_in(fact)), default=None)):
        return ""
    people, at = setting.roll_call(past.lost_in(fact)), setting.scene(fact)
    return setting.say("happened.accident", turn=fact.turn, people=people, cause=fact.cause, at=at)


def _victory(setting: Setting) -> str:
    found = [fact for fact in setting.annals.facts("entry") if fact.entry == "find.gambit"]
    return setting.say("happened.gambit", turn=found[0].turn, at=setting.scene(found[0])) if found else ""


def _unfinished(setting: Setting) -> str:
    """What the colony found, and has left for later."""
    has, finds = setting.words.has, setting.live_finds
    kinds = sorted(finds, key=lambda kind: (not has(f"{kind}.wakes"), not has(f"{kind}.lure")))
    left = [
        setting.signpost(finds[kind].at)
        for kind in kinds
        if has(f"{kind}.hazard") and not finds[kind].is_room
    ]
    return setting.say("happened.unfinished", finds=listed(left[:3])) if left else ""
