"""A card for each of the chief survivors."""

from collections.abc import Iterator

from umbra.annals import Person
from umbra.english import listed
from umbra.export.adventure import portraits
from umbra.export.adventure.document import Entry, Section
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.rules.colony.units import unit_strength
from umbra.story.wording import in_words
from umbra.text import printable

_CHIEF, _MOST_NAMED = 4, 12
_TEMPERAMENTS = {"machine": "machine", "creature": "beast"}


def survivor_cards(setting: Setting) -> Iterator[Section]:
    secrets = _secrets(setting)
    if entries := [_card(setting, who, secrets) for who in _chief(setting)]:
        title = setting.say("cards.survivors" if setting.mood == "derelict" else "cards.colonists")
        yield Section(kind="cards", title=title, entries=entries)


def _chief(setting: Setting) -> list[Person]:
    """All whom the player has named; then the best of each kind, and the best of the rest."""
    named = [who for who in setting.survivors if who.given][:_MOST_NAMED]
    best_of_kind: dict[str, Person] = {}
    for who in setting.survivors:
        best_of_kind.setdefault(who.entry, who)
    chosen = dict.fromkeys([*named, *setting.people[:1], *best_of_kind.values(), *setting.survivors])
    return list(chosen)[: max(len(named), _CHIEF)]


def _card(setting: Setting, who: Person, secrets: Iterator[str]) -> Entry:
    say, unit, temperament = setting.say, setting.state.units[who.id], _TEMPERAMENTS.get(who.nature)
    has_words = setting.words.has(f"{unit.kind}.offers")
    facts = {
        "wants": say(f"{temperament}.wants")
        if temperament
        else _grudge(setting, who) or say(f"person.{setting.mood}-wants"),
        "offers": say(f"{unit.kind}.offers") if has_words else setting.text_of(unit.kind),
        "knows": "" if who.nature == "creature" else next(secrets, ""),
        "history": _career(setting, who),
    }
    strength, at = unit_strength(setting.table, unit), setting.at(setting.unit_spot(unit))
    return Entry(
        title=printable(who.title),
        aside=say("card.who", kind=setting.kind_of(unit), strength=strength, at=at),
        picture=portraits.of_unit(setting, unit, who.name),
        read_aloud=say(f"{temperament or 'person'}.manner"),
        lines=setting.labelled(facts),
    )


def _secrets(setting: Setting) -> Iterator[str]:
    """What is worth asking somebody about. Each survivor knows one thing."""
    say, state = setting.say, setting.state
    for enemy in setting.foes[:1]:
        yield say("knows.enemy", foe=setting.foe(enemy), at=setting.at(enemy.at))
    for passage in state.passages[-1:]:
        yield say("knows.passage", a=setting.place(passage.a), b=setting.place(passage.b))
    for artefact in state.artefacts[:1]:
        yield say("knows.artefact", name=setting.artefact_called(artefact), at=setting.at(artefact.at))
    for kind, area in setting.live_finds.items():
        if setting.words.has(f"{kind}.hazard") and not area.is_room:
            yield say("knows.hazard", place=setting.signpost(area.at))


def _grudge(setting: Setting, who: Person) -> str:
    """Only one survivor has this want."""
    fallen = [other for fight in who.fights for other in fight.dead if other.nature == "human"]
    if not fallen or not (end := fallen[-1].end) or end.kind != "loss":
        return ""
    return setting.words.fresh("person.grudge", friend=fallen[-1].name, at=setting.scene(end))


def _career(setting: Setting, who: Person) -> str:
    say, fights, revival = setting.say, who.fights, who.last("revived")
    # Each is dated, since another of its kind may be at large.
    blows = sorted(who.facts("enemy-defeated"), key=lambda fact: fact.enemies[0].strength)
    best = list({fact.enemies[0].called: fact for fact in blows}.values())[-2:]
    kills = [
        say("career.kill", foe=fact.enemies[0].called, turn=fact.turn)
        for fact in sorted(best, key=lambda fact: fact.index)
    ]
    return joined(
        say("career.landed" if who.arrival.kind == "landing" else "career.joined", turn=who.arrival.turn),
        say("career.fights", fights=in_words(len(fights), "fight")) if fights else "",
        say("career.kills", kills=listed(kills)) if kills else "",
        say("career.revived", turn=revival.turn) if revival else "",
    )
