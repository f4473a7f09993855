"""A card for each enemy, and for the chief survivors."""

from collections import defaultdict
from collections.abc import Iterator

from umbra import annals
from umbra.annals import Person
from umbra.art import sheet
from umbra.art.notation import svg
from umbra.art.palette import WHITE, recolour
from umbra.content.core.looks import LOOKS, look_of, species_of
from umbra.content.core.units import MARINE
from umbra.english import listed
from umbra.export.adventure import past
from umbra.export.adventure.document import Entry, Line, Picture, Section
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.forces import Enemy
from umbra.model.spots import BRIDGE, HOME
from umbra.rules.colony.units import unit_strength
from umbra.rules.combat.start import depth_bonus
from umbra.rules.kinds import EnemyKind
from umbra.story.wording import in_words
from umbra.text import printable

_MOST_PAST_ENEMIES, _CHIEF_SURVIVORS, _MOST_NAMED_SURVIVORS = 6, 4, 12


def cards(setting: Setting) -> Iterator[Section]:
    parts = {
        "at-large": list(_at_large(setting)),
        "dormant": list(_dormant(setting)),
        "past": list(_past(setting)),
        "survivors" if setting.mood == "derelict" else "colonists": [
            _survivor(setting, who) for who in chief_survivors(setting)
        ],
    }
    for name, entries in parts.items():
        if entries:
            about = setting.say(f"cards.{name}.about")
            title = setting.say(f"cards.{name}.title")
            yield Section(kind="cards", title=title, paragraphs=[about] if about else [], entries=entries)


# Enemies


def bands(setting: Setting) -> list[list[Enemy]]:
    """The enemies on the map, with those that are alike together."""
    alike: defaultdict[object, list[Enemy]] = defaultdict(list)
    for enemy in setting.foes:
        alike[enemy.kind, setting.history_of(enemy).name, tuple(enemy.traits)].append(enemy)
    return list(alike.values())


def _at_large(setting: Setting) -> Iterator[Entry]:
    for band in bands(setting):
        enemy, record = band[0], setting.history_of(band[0])
        strength = _strength(setting, sum(each.strength for each in band))
        if len(band) > 1:
            groups = listed(str(each.strength) for each in band)
            strength = joined(strength, setting.say("card.groups", groups=groups))
        elif enemy.strength < enemy.full:
            strength = joined(strength, setting.say("card.wounded", full=enemy.full))
        victims = [who for each in band for who in setting.history_of(each).victims]
        story = _story(setting, record, victims)
        where = setting.say("card.where", at=setting.places(each.at for each in band))
        yield _enemy(setting, enemy, record.name, where, strength, story)


def _dormant(setting: Setting) -> Iterator[Entry]:
    sources = {kind: area.at for kind, area in setting.live_finds.items()}
    for source, spot in (sources | {setting.state.sites[HOME].planet: BRIDGE}).items():
        if kind := setting.say(f"{source}.wakes"):
            cause = setting.table.catalogue[setting.say(f"{source}.wakes-as") or source]
            strength = setting.table.strength(cause) + depth_bonus(spot)
            enemy = _likeness(setting, 0, kind, setting.called(kind), ())
            where = setting.say(
                "card.outside" if spot == BRIDGE else "card.source", place=setting.place(spot)
            )
            yield _enemy(setting, enemy, enemy.name, where, _strength(setting, strength), "")


def _past(setting: Setting) -> Iterator[Entry]:
    alike: defaultdict[str, list[annals.Enemy]] = defaultdict(list)
    for record in setting.annals.enemies.values():
        if record.end and setting.words.has(f"{record.entry}.wants") and record.entry != "enemy.turned":
            alike[record.name].append(record)
    for enemy in setting.foes:
        alike.pop(setting.history_of(enemy).name, None)

    def note(kin: list[annals.Enemy]) -> tuple[bool, bool, int, int]:
        return not kin[0].given, not kin[0].is_terror, -sum(len(it.victims) for it in kin), -kin[0].strength

    for kin in sorted(alike.values(), key=note)[:_MOST_PAST_ENEMIES]:
        record = max(kin, key=lambda it: (len(it.victims), it.strength))
        assert record.end
        enemy = _likeness(setting, record.id, record.entry, record.own_name, record.traits)
        key = "card.defeated" if record.end.kind == "enemy-defeated" else "card.gone"
        aside = setting.say(key, turn=record.end.turn, at=setting.scene(record.end))
        story = _story(setting, record, record.victims)
        yield _enemy(setting, enemy, record.name, aside, _strength(setting, record.strength), story)


def _likeness(setting: Setting, serial: int, kind: str, name: str, traits: tuple[str, ...]) -> Enemy:
    """A token for an enemy that is not on the map, so that it can be drawn and described like one."""
    looks = [look.name for look in LOOKS.get(kind, ())]
    inborn = setting.table.catalogue.lookup(kind, EnemyKind).traits
    look = looks.index(name) if name in looks else 0
    return Enemy(serial, kind, name, BRIDGE, 0, 0, BRIDGE, traits=[*inborn, *traits], look=look)


def _strength(setting: Setting, strength: int) -> str:
    marines = round(strength / max(setting.table.strength(MARINE), 1))
    return setting.say(
        "card.match" if marines > 1 else "card.strength",
        strength=strength,
        marines=in_words(marines, MARINE.name),
    )


def _story(setting: Setting, record: annals.Enemy, victims: list[Person]) -> str:
    return joined(
        setting.say("card.met", turn=record.met.turn, origin=past.origin(setting, record))
        if not record.met.inferred
        else "",
        setting.say("card.victims", people=setting.roll_call(victims)) if victims else "",
    )


def _enemy(setting: Setting, enemy: Enemy, name: str, aside: str, strength: str, story: str) -> Entry:
    say, has = setting.say, setting.words.has
    kind = (
        enemy.kind
        if has(f"{enemy.kind}.wants")
        else "enemy.any"
        if setting.is_world(enemy.at)
        else "enemy.digital"
    )
    look, species = look_of(enemy), species_of(setting.state, enemy) if enemy.cause else None
    features = [say(f"{trait}.look") for trait in enemy.traits if trait.startswith("terror.")]
    described = joined(*features) or (
        look.text if look else say(f"{enemy.kind}.look") or setting.text_of(enemy.kind)
    )
    wants = next((say(f"{trait}.wants") for trait in enemy.traits if has(f"{trait}.wants")), "")
    lines = [Line(say("label.strength"), strength)]
    lines += [Line(species.name, species.text)] if species else []
    lines += _traits(setting, enemy)
    lines += [
        Line(say("label.wants"), wants or say(f"{kind}.wants")),
        Line(say("label.fights"), say(f"{kind}.fights")),
    ]
    lines += [Line(say("label.history"), story)] if story else []
    home = setting.maps[HOME]
    drawing = sheet.portrait(setting.table, enemy, home.style)
    picture = _picture(setting, f"enemy-{enemy.id or enemy.kind.partition('.')[2]}", name, drawing)
    return Entry(
        title=printable(name), aside=aside, picture=picture, hostile=True, read_aloud=described, lines=lines
    )


def _traits(setting: Setting, enemy: Enemy) -> Iterator[Line]:
    """The rules' own words, such as "ranged", come together. A Terror's traits have a line each."""
    plain = [setting.say(f"trait.{trait}.does") for trait in enemy.traits if "." not in trait]
    if (speed := setting.table.catalogue.lookup(enemy.kind, EnemyKind).speed) > 1:
        plain.append(setting.say("card.speed", spaces=in_words(speed, "space")))
    if enemy.shield:
        plain.append(setting.say("card.shield", shield=enemy.shield))
    if any(plain):
        yield Line(setting.say("label.traits"), joined(*plain))
    for trait in enemy.traits:
        if "." in trait and not trait.startswith("unit.") and trait in setting.table.catalogue:
            yield Line(setting.called(trait), setting.say(f"{trait}.does") or setting.text_of(trait))


# Survivors


def chief_survivors(setting: Setting) -> list[Person]:
    """All whom the player has named; then the best of each kind, and the best of the rest."""
    named = [who for who in setting.survivors if who.given][:_MOST_NAMED_SURVIVORS]
    firsts = list({who.entry: who for who in reversed(setting.survivors)}.values())
    firsts.sort(key=setting.survivors.index)
    chosen = dict.fromkeys([*named, *setting.people[:2], *firsts, *setting.survivors])
    return list(chosen)[: max(len(named), _CHIEF_SURVIVORS)]


def _survivor(setting: Setting, who: Person) -> Entry:
    say, unit = setting.say, setting.state.units[who.id]
    nature = {"machine": "machine-", "creature": "beast-"}.get(who.nature, "")
    facts = {
        "strength": say("card.strength", strength=unit_strength(setting.table, unit)),
        "wants": (not nature and _mourning(setting, who))
        or say(f"person.{nature or f'{setting.mood}-'}wants"),
        "offers": say(f"{unit.kind}.offers") or setting.text_of(unit.kind),
        "history": _career(setting, who),
    }
    return Entry(
        title=printable(who.title),
        aside=say("card.who", kind=setting.kind_of(unit), at=setting.at(setting.spot_of(who))),
        picture=portrait(setting, who),
        read_aloud=say(f"person.{nature}manner"),
        lines=[Line(say(f"label.{name}"), told) for name, told in facts.items() if told],
    )


def portrait(setting: Setting, who: Person) -> Picture:
    unit = setting.state.units[who.id]
    drawing = setting.maps[HOME].style.pictures(setting.table).draw(unit.look or unit.kind, who.id)
    return _picture(setting, f"unit-{who.id}", who.name, drawing)


def _mourning(setting: Setting, who: Person) -> str:
    """Only one survivor has this want."""
    fallen = [other for fight in who.fights for other in fight.dead if other.nature == "human"]
    if not fallen or not (end := fallen[-1].end) or not end.at or end.kind != "loss":
        return ""
    return setting.words.fresh("person.mourns", friend=fallen[-1].name, at=setting.scene(end))


def _career(setting: Setting, who: Person) -> str:
    say, fights = setting.say, who.fights
    kills = list(dict.fromkeys(enemy.called for enemy in sorted(who.kills, key=lambda it: -it.strength)))[:2]
    revival = who.last("revived")
    return joined(
        say("career.landed")
        if who.arrival.kind == "landing"
        else say("career.joined", turn=who.arrival.turn),
        say("career.fights", fights=in_words(len(fights), "fight")) if fights else say("career.untried"),
        say("career.kills", kills=listed(kills)) if kills else "",
        say("career.revived", turn=revival.turn) if revival else "",
    )


def _picture(setting: Setting, name: str, caption: str, drawing: str) -> Picture:
    ground = f'<rect x="-3" y="-8" width="110" height="100" rx="8" fill="{WHITE}" stroke="none"/>'
    image = recolour(svg(ground + drawing, 110, 100, "-3 -8 110 100"), setting.maps[HOME].options.theme)
    return Picture(name, printable(caption), image, 110, 100)
