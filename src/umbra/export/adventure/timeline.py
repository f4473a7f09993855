"""The timeline, and the log entries that serve as handouts."""

from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase

from umbra import story
from umbra.annals import Fact, Fight
from umbra.annals.names import mid_sentence
from umbra.english import listed
from umbra.export import illustrated
from umbra.export.adventure import past
from umbra.export.adventure.areas import COMMON_FINDS
from umbra.export.adventure.document import Entry, Line, Section
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.spots import BRIDGE
from umbra.rules.kinds import Row
from umbra.story.careers import is_fatal
from umbra.story.wording import in_words

_MOST_MOMENTS = 20
_LOG_HANDOUTS, _JOURNAL_HANDOUTS = 4, 3
_DECISIVE = 1000
_Moment = tuple[float, Fact, str]  # How much it matters, when it was, and its words.


def timeline(setting: Setting) -> Section:
    moments = [*_fights(setting), *_milestones(setting), *_hacks(setting), *_firsts(setting)]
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
    at_large = {setting.history_of(enemy) for enemy in setting.foes}
    # Bloodless wins against the same enemy are folded into the first fight with it.
    rematches: dict[Fight, int] = {}
    first_with: dict[str, Fight] = {}
    for fight in past.real_fights(setting):
        first = first_with.setdefault(fight.enemies[0].name, fight)
        if first is not fight and fight.outcome == "won" and not fight.dead and first.outcome == "won":
            rematches[first] += 1
        else:
            rematches[fight] = 0
    for fight, count in rematches.items():
        foe = fight.enemies[0]
        since = setting.say("timeline.rematches", fights=in_words(count, "fight")) if count else ""
        is_new = foe.fights[0] is fight and foe.met.turn == fight.turn
        key = "timeline.met" if is_new else "timeline.again"
        opening = setting.say(key, origin=past.origin(setting, foe), foes=past.foes_of(fight))
        weight = 3 + len(fight.dead) + 10 * foe.is_terror + 20 * (foe in at_large and is_new)
        weight += _DECISIVE * (fight.outcome == "lost" and not fight.is_digital)
        yield weight, fight.timeline[0], joined(opening, past.result(setting, fight), since)


def _milestones(setting: Setting) -> Iterator[_Moment]:
    say = setting.say
    for fact in setting.annals.timeline:
        if fact.kind == "landing":
            yield _DECISIVE, fact, say("timeline.landing", people=setting.roll_call(fact.people, 5))
        elif fact.kind == "ending":
            words = say("timeline.overrun", foe=fact.enemy.called) if fact.enemy else past.ending(setting)
            yield _DECISIVE, fact, words
        elif (
            fact.kind == "loss"
            and not fact.fight
            and (dead := past.lost_in(fact))
            and not past.is_by_hack(fact)
        ):
            words = say(
                "timeline.loss", people=setting.roll_call(dead), cause=fact.cause, at=setting.scene(fact)
            )
            yield 3 + len(dead), fact, words
        elif fact.kind == "artefact" and fact.artefact:
            yield 12, fact, say("timeline.found", name=fact.artefact.called, at=setting.scene(fact))


def _hacks(setting: Setting) -> Iterator[_Moment]:
    """Those that worked, or killed. A Hacker's successes in one turn are told together."""
    alike: defaultdict[object, list[Fact]] = defaultdict(list)
    for fact in setting.annals.facts("hack"):
        if fact.event.amount or is_fatal(fact):
            alike[fact.turn, fact.people, fact.event.amount].append(fact)
    for facts in alike.values():
        first = facts[0]
        devices = [
            setting.say("timeline.device", thing=mid_sentence(it.what), at=setting.scene(it)) for it in facts
        ]
        name = first.people[0].name if first.people else setting.say("name.somebody")
        key, weight = ("timeline.died-hacking", 4) if is_fatal(first) else ("timeline.hacked", 2)
        yield weight, first, setting.say(key, name=name, devices=listed(devices))


def _firsts(setting: Setting) -> Iterator[_Moment]:
    """The first of each kind of find, event, research and room. A fight tells of the find that began it."""
    annals, say = setting.annals, setting.say
    seen = {enemy.found.entry for enemy in annals.enemies.values() if enemy.found and enemy.fights}
    seen |= {*COMMON_FINDS, "find.artefact"}
    for fact in sorted([*annals.facts("entry"), *annals.facts("room")], key=lambda fact: fact.index):
        entry = setting.table.catalogue.get(fact.entry)
        if entry is None or entry.id in seen:
            continue
        seen.add(entry.id)
        if isinstance(entry, Row) and entry.footing and fact.at:
            weight = _DECISIVE if entry.id == "find.gambit" else 2 if entry.id in setting.live_finds else 1
            name = say(f"{entry.id}.called") or mid_sentence(entry.name)
            yield weight, fact, say("timeline.found", name=name, at=setting.scene(fact))
        elif fact.kind == "entry" and setting.words.has(f"timeline.entry.{entry.kind}"):
            yield 1.5, fact, say(f"timeline.entry.{entry.kind}", name=entry.name.rstrip("!"))
        elif fact.kind == "room" and fact.at and fact.place and fact.place.during(fact) is fact.place.now:
            yield (
                0.5 * setting.words.has(f"{entry.id}.use"),
                fact,
                say("timeline.built", place=setting.place(fact.at)),
            )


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
