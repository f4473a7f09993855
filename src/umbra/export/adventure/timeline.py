"""The timeline, and the log entries that serve as handouts."""

from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase

from umbra import story
from umbra.annals import Fact, caption
from umbra.export import illustrated
from umbra.export.adventure import past
from umbra.export.adventure.areas import COMMON_FINDS
from umbra.export.adventure.document import Entry, Line, Section
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.spots import BRIDGE
from umbra.rules.kinds import Row
from umbra.text import printable

_MOST_MOMENTS = 26
_LOG_HANDOUTS, _JOURNAL_HANDOUTS = 4, 3
_DECISIVE = 1000
_Moment = tuple[float, Fact, str]  # How much it matters, when it was, and its words.


def timeline(setting: Setting) -> Section:
    moments = [*_fights(setting), *_other_moments(setting)]
    moments = sorted(moments, key=lambda moment: (-moment[0], -moment[1].index))[:_MOST_MOMENTS]
    turns: defaultdict[int, list[str]] = defaultdict(list)
    for _, fact, words in sorted(moments, key=lambda moment: moment[1].index):
        turns[fact.turn].append(words)
    turns[setting.state.turn].append(setting.say("timeline.now"))
    return Section(
        title=setting.say("timeline.title"),
        columns=(setting.say("timeline.turn"), setting.say("timeline.what")),
        lines=[Line(str(turn), joined(*told)) for turn, told in turns.items()],
    )


def _fights(setting: Setting) -> Iterator[_Moment]:
    annals, say = setting.annals, setting.say
    at_large = {setting.history_of(enemy) for enemy in setting.foes}
    for fight in annals.fights.values():
        if fight.enemies and not fight.is_drill:
            foe = fight.enemies[0]
            is_new = foe.met.turn == fight.turn
            opening = say("timeline.met", origin=past.origin(setting, foe)) if is_new else ""
            opening = opening or say("timeline.again", foes=past.foes_of(fight))
            weight = 3 + len(fight.dead) + 10 * foe.is_terror + 20 * (foe in at_large and is_new)
            weight += _DECISIVE * (fight.outcome == "lost" and not fight.is_digital)
            yield weight, fight.timeline[0], joined(opening, past.result(setting, fight))


def _other_moments(setting: Setting) -> Iterator[_Moment]:
    annals, say = setting.annals, setting.say
    sources = {enemy.found for enemy in annals.enemies.values() if enemy.fights}
    built: set[str] = set()
    for fact in annals.timeline:
        dead = [who for who in fact.people if who.end is fact and who.nature != "program"]
        if fact.kind == "landing":
            yield _DECISIVE, fact, say("timeline.landing", people=setting.roll_call(fact.people, 5))
        elif fact.kind == "ending":
            yield (
                _DECISIVE,
                fact,
                say("timeline.overrun", foe=fact.enemy.called) if fact.enemy else ending(setting),
            )
        elif fact.kind == "loss" and dead and not fact.fight:
            people = setting.roll_call(dead)
            yield (
                3 + len(dead),
                fact,
                say("timeline.loss", people=people, cause=fact.cause, at=setting.scene(fact)),
            )
        elif fact.kind == "artefact" and fact.artefact:
            yield 12, fact, say("timeline.artefact", name=fact.artefact.called, at=setting.scene(fact))
        elif fact.kind == "hack":
            yield 2, fact, printable(caption(fact))
        elif fact.kind == "entry" and fact not in sources:
            yield from _discovery(setting, fact)
        elif fact.kind == "room" and fact.entry not in built and fact.at and fact.place:
            built.add(fact.entry)
            if fact.place.during(fact) is fact.place.now and setting.words.has(f"{fact.entry}.use"):
                yield 0.5, fact, say("timeline.built", place=setting.place(fact.at))


def _discovery(setting: Setting, fact: Fact) -> Iterator[_Moment]:
    entry = setting.table.catalogue.get(fact.entry)
    if not isinstance(entry, Row) or entry.leads_on or entry.id in COMMON_FINDS:
        return
    if entry.footing and fact.at:
        weight = _DECISIVE if entry.id == "find.gambit" else 2 if entry.id in setting.live_finds else 1
        yield weight, fact, setting.say("timeline.found", name=entry.name, at=setting.scene(fact))
    elif setting.words.has(f"timeline.entry.{entry.kind}"):
        yield 1.5, fact, setting.say(f"timeline.entry.{entry.kind}", name=entry.name.rstrip("!"))


def ending(setting: Setting) -> str:
    return printable(setting.state.ending.replace("your debt", "the colony's debt"))


def handouts(setting: Setting) -> Section:
    """The player's own journal, and then the arrival, the end, and the chapters that mattered most."""
    chapters = story.chronicle(setting.game).chapters
    written = [chapter for chapter in chapters if any(part.kind == "entry" for part in chapter.paragraphs)]
    told = [chapter for chapter in chapters if chapter.first <= setting.state.turn]
    weighty = sorted((it for it in told if it.weight), key=lambda chapter: (-chapter.weight, -chapter.first))
    logged = told[:1] + told[-1:] * (setting.mood == "derelict") + weighty
    logged = list({it.first: it for it in logged}.values())[:_LOG_HANDOUTS]
    chosen = {it.first: it for it in written[-_JOURNAL_HANDOUTS:] + sorted(logged, key=lambda it: it.first)}
    lines, entries = [], []
    for letter, chapter in zip(ascii_uppercase, chosen.values(), strict=False):
        spot = chapter.at if chapter.at in setting.area_at and setting.is_world(chapter.at) else BRIDGE
        key = "handouts.on-the-bridge" if spot == BRIDGE else "handouts.elsewhere"
        lines.append(Line(letter, setting.say(key, at=setting.at(spot))))
        title = setting.say("handouts.heading", letter=letter, when=chapter.when, title=chapter.title)
        parts = illustrated.paragraphs(setting.game, chapter)
        entries.append(
            Entry(title=title, writings=[it for it in parts if it.kind in ("log", "fight", "entry")])
        )
    return Section(
        kind="handouts",
        title=setting.say("handouts.title"),
        paragraphs=[setting.say("handouts.about")],
        lines=lines,
        entries=entries,
    )
