"""A card for each enemy: those at large, those that may yet wake, and the chief of those that are gone."""

from collections import defaultdict
from collections.abc import Iterator

from umbra import annals
from umbra.content.core.looks import LOOKS, look_of, species_of
from umbra.content.core.units import MARINE
from umbra.english import listed
from umbra.export.adventure import past, portraits
from umbra.export.adventure.document import Entry, Line, Section
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.forces import Enemy
from umbra.model.spots import BRIDGE, HOME, Spot
from umbra.rules.combat.start import depth_bonus
from umbra.rules.kinds import EnemyKind
from umbra.story.wording import in_words
from umbra.text import printable

_MOST_GONE = 8


def enemy_cards(setting: Setting) -> Iterator[Section]:
    for name, cards in ("at-large", _at_large), ("dormant", _dormant), ("gone", _gone):
        if entries := list(cards(setting)):
            title, about = setting.say(f"cards.{name}.title"), setting.say(f"cards.{name}.about")
            yield Section(kind="cards", title=title, paragraphs=[about] if about else [], entries=entries)


def _at_large(setting: Setting) -> Iterator[Entry]:
    for band in setting.bands:
        first, records = band[0], [setting.history_of(enemy) for enemy in band]
        if len(band) > 1:
            remark = setting.say("card.groups", groups=listed(str(enemy.strength) for enemy in band))
        else:
            remark = setting.say("card.wounded", full=first.full) if first.strength < first.full else ""
        strength = _strength(setting, sum(enemy.strength for enemy in band), remark)
        where = setting.say("card.where", at=setting.places((enemy.at for enemy in band), len(band)))
        yield _card(setting, first, records[0].name, where, strength, _story(setting, records))


def _sleepers(setting: Setting) -> Iterator[tuple[str, str, Spot]]:
    """Each find, or planet, that may yet bring an enemy; the enemy's kind; and where."""
    sources = {kind: area.at for kind, area in setting.live_finds.items()}
    for source, spot in (sources | {setting.state.sites[HOME].planet: BRIDGE}).items():
        if kind := setting.say(f"{source}.wakes"):
            yield source, kind, spot


def _dormant(setting: Setting) -> Iterator[Entry]:
    for source, kind, spot in _sleepers(setting):
        cause = setting.table.catalogue[setting.say(f"{source}.wakes-as") or source]
        strength = _strength(setting, setting.table.strength(cause) + depth_bonus(spot))
        enemy = _likeness(setting, 0, kind, setting.called(kind), ())
        where = setting.say("card.outside" if spot == BRIDGE else "card.source", place=setting.signpost(spot))
        earlier = [
            record for record in setting.annals.enemies.values() if record.entry == kind and record.end
        ]
        yield _card(setting, enemy, enemy.name, where, strength, _story(setting, earlier) if earlier else "")


def past_enemies(setting: Setting) -> list[annals.Enemy]:
    """Those who get a card: one for all that had the same name. Turncoats and drills get none."""
    alike: defaultdict[str, list[annals.Enemy]] = defaultdict(list)
    for record in setting.annals.enemies.values():
        is_drill = any(fight.is_drill for fight in record.fights)
        if record.end and record.entry != "enemy.turned" and not is_drill:
            alike[record.name].append(record)
    for enemy in setting.foes:
        alike.pop(setting.history_of(enemy).name, None)
    for _, kind, _ in _sleepers(setting):
        alike.pop(setting.called(kind), None)

    def fame(record: annals.Enemy) -> tuple[bool, bool, int, int]:
        return bool(record.given), record.is_terror, len(record.victims), record.strength

    return sorted((max(kin, key=fame) for kin in alike.values()), key=fame, reverse=True)[:_MOST_GONE]


def _gone(setting: Setting) -> Iterator[Entry]:
    for record in past_enemies(setting):
        assert record.end
        enemy = _likeness(setting, record.id, record.entry, record.own_name, record.traits)
        enemy.at = record.met.at or BRIDGE
        key = "card.defeated" if record.end.kind == "enemy-defeated" else "card.left"
        aside = setting.say(key, turn=record.end.turn, at=setting.scene(record.end))
        yield _card(
            setting, enemy, record.name, aside, _strength(setting, record.strength), _story(setting, [record])
        )


def _likeness(setting: Setting, serial: int, kind: str, name: str, traits: tuple[str, ...]) -> Enemy:
    """A token for an enemy that is not on the map, so that it can be drawn and described like one."""
    looks = [look.name for look in LOOKS.get(kind, ())]
    inborn = setting.table.catalogue.lookup(kind, EnemyKind).traits
    look = looks.index(name) if name in looks else 0
    return Enemy(serial, kind, name, BRIDGE, 0, 0, BRIDGE, traits=[*inborn, *traits], look=look)


def _strength(setting: Setting, strength: int, remark: str = "") -> Line:
    marines = strength // max(setting.table.strength(MARINE), 1)
    match = setting.say("card.match" if marines else "card.weak", marines=in_words(marines, MARINE.name))
    return Line(setting.say("card.strength", strength=strength), joined(match, remark))


def _story(setting: Setting, records: list[annals.Enemy]) -> str:
    first, victims = records[0], [who for record in records for who in record.victims]
    key = "card.raised" if first.met.inferred else "card.met"
    return joined(
        setting.say(key, turn=first.met.turn, origin=past.origin(setting, first)),
        setting.say("card.victims", people=setting.roll_call(victims)) if victims else "",
    )


def _card(setting: Setting, enemy: Enemy, name: str, aside: str, strength: Line, story: str) -> Entry:
    say, has = setting.say, setting.words.has
    general = "enemy.any" if setting.is_world(enemy.at) else "enemy.digital"
    # A trait's aim comes before that of its kind.
    wants, fights = (
        say(next(filter(has, (f"{key}.{field}" for key in (*enemy.traits, enemy.kind, general)))))
        for field in ("wants", "fights")
    )
    species = species_of(setting.state, enemy) if enemy.cause else None
    return Entry(
        title=printable(name),
        aside=aside,
        picture=portraits.of_enemy(setting, enemy, name),
        hostile=True,
        read_aloud=_appearance(setting, enemy),
        lines=[
            strength,
            *([Line(species.name, species.text)] if species else []),
            *_traits(setting, enemy),
            *setting.labelled({"wants": wants, "fights": fights, "history": story}),
        ],
    )


def _appearance(setting: Setting, enemy: Enemy) -> str:
    features = [setting.say(f"{trait}.look") for trait in enemy.traits if trait.startswith("terror.")]
    look = look_of(enemy)
    ours = joined(look.text if look else "", setting.say(f"{enemy.kind}.look"), *features[:3])
    return ours or setting.text_of(enemy.kind)


def _traits(setting: Setting, enemy: Enemy) -> Iterator[Line]:
    """The rules' own words, such as "ranged", come together. A Terror's traits have a line each."""
    plain = [setting.say(f"trait.{trait}.does") for trait in enemy.traits if "." not in trait]
    if (speed := setting.table.catalogue.lookup(enemy.kind, EnemyKind).speed) > 1:
        plain.append(setting.say("card.speed", spaces=in_words(speed, "space")))
    if enemy.shield:
        plain.append(setting.say("card.shield", shield=enemy.shield))
    yield from setting.labelled({"traits": joined(*plain)})
    for trait in enemy.traits:
        if not trait.startswith("unit.") and trait in setting.table.catalogue:
            yield Line(setting.called(trait), setting.say(f"{trait}.does") or setting.text_of(trait))
