"""Three hooks: the job that the colony's state calls for, an errand about a person, and a prize."""

from collections.abc import Iterator

from umbra.export.adventure import past
from umbra.export.adventure.document import Line
from umbra.export.adventure.setting import Setting, by_note
from umbra.model.spots import BRIDGE


def hooks(setting: Setting) -> list[Line]:
    return [next(choices(setting)) for choices in (_jobs, _errands, _prizes)]


def _hook(setting: Setting, hook: str, **slots: object) -> Line:
    slots |= {"colony": setting.colony, "bridge": setting.at(BRIDGE), **setting.annals.staff}
    return Line(setting.say(f"hook.{hook}.label"), setting.say(f"hook.{hook}.text", **slots))


def _jobs(setting: Setting) -> Iterator[Line]:
    """The best comes first, here and below."""
    if setting.mood == "derelict":
        if people := setting.people:
            spots = setting.places(map(setting.spot_of, people), 2)
            yield _hook(setting, "rescue", people=setting.roll_call(people, 2), at=spots)
        guards = setting.enemies_in[setting.area_at[BRIDGE].number]
        foe = setting.foe(guards[0]) if guards else ""
        yield _hook(setting, "guarded-log" if guards else "log", foe=foe)
    for enemy in setting.foes[:1]:
        hook = "relief" if setting.mood == "besieged" else "clearance"
        yield _hook(setting, hook, foe=setting.foe(enemy), place=setting.place(enemy.at))
    if setting.gambit:
        yield _hook(setting, "guard", place=setting.place(setting.gambit.at))
    if (bottom := setting.deepest).row > 0:
        yield _hook(setting, "survey", place=setting.place(bottom), depth=bottom.row)
    yield _hook(setting, "first-dig")


def _errands(setting: Setting) -> Iterator[Line]:
    for who in by_note(reversed([who for who in setting.annals.dead if who.nature == "human"])):
        yield _hook(setting, "kin", name=who.title, fate=past.fate(setting, who))
    for who in setting.people:
        yield _hook(setting, "fugitive", name=who.title, at=setting.at(setting.spot_of(who)))
    yield _hook(setting, "audit")


def _prizes(setting: Setting) -> Iterator[Line]:
    state = setting.state
    if setting.gambit:
        yield _hook(setting, "gambit", at=setting.at(setting.gambit.at))
    for artefact in sorted(state.artefacts, key=lambda it: not setting.given_name("artefact", it.id)):
        yield _hook(setting, "artefact", name=setting.artefact_called(artefact), at=setting.at(artefact.at))
    for kind, area in reversed(setting.live_finds.items()):
        if lure := setting.say(f"{kind}.lure", place=setting.place(area.at)):
            yield _hook(setting, "lure", lure=lure)
    for who in setting.survivors:
        if who.nature == "creature":
            yield _hook(setting, "beast", name=who.name, at=setting.at(setting.spot_of(who)))
    yield _hook(setting, "charts")
