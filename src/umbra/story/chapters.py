"""Dividing a colony's history into chapters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from umbra.annals import Fact
from umbra.annals.names import countable
from umbra.model.journal import Writing
from umbra.story import finds, routine
from umbra.story.document import Chapter, Paragraph
from umbra.story.fights import describe_fight
from umbra.story.incidents import incidents
from umbra.story.mentions import paragraph, plain
from umbra.story.narrator import PASSAGES, Narrator
from umbra.story.questions import question

_MOST_FOLDED = 8
_UNTOLD = frozenset({"ship", "present", "troop-hurt", "link", "wall"})


def chapters(
    narrator: Narrator, first: int, now: int, writings: Iterable[Writing]
) -> Iterator[tuple[int, Chapter]]:
    """Those from turn `first` to the present, each after the narrator's mark from before it was told."""
    written: defaultdict[int, list[Writing]] = defaultdict(list)
    for writing in writings:
        written[max(writing.turn, 0)].append(writing)
    turns = {
        turn: [fact for fact in narrator.annals.on_turn(turn) if fact.kind not in _UNTOLD]
        for turn in range(first, now + 1)
    }

    def is_quiet(turn: int) -> bool:
        return turn > 0 and turn not in written and _is_uneventful(narrator, turns[turn])

    for quiet, group in groupby(turns, key=is_quiet):
        run = list(group)
        size = _MOST_FOLDED if quiet else 1
        for span in (run[start : start + size] for start in range(0, len(run), size)):
            facts, mark = [fact for turn in span for fact in turns[turn]], narrator.begin_chapter()
            own = list(map(own_paragraph, written.get(span[0], ())))
            if not _is_uneventful(narrator, facts):
                yield mark, _eventful(narrator, span[0], facts, own)
            elif not span[0]:
                yield mark, Chapter(0, 0, "In orbit", own)
            elif facts or own:
                yield mark, _quiet(narrator, span[0], span[-1], facts, own)


def own_paragraph(writing: Writing) -> Paragraph:
    return Paragraph("note" if writing.at else "entry", writing.text, writing.id, writing.at)


def _is_uneventful(narrator: Narrator, facts: list[Fact]) -> bool:
    """A find that is familiar, and leads to nothing, is routine."""
    return all(
        routine.is_routine(fact)
        or finds.is_familiar(narrator, fact)
        or (fact.kind == "detail" and fact.previous is not None)
        for fact in facts
    )


def _quiet(narrator: Narrator, first: int, last: int, facts: list[Fact], own: list[Paragraph]) -> Chapter:
    sentences = [sentence for sentence in routine.summary(narrator, facts) if sentence]
    if facts and (last - first >= 2 or not sentences):
        sentences.append(routine.aside(narrator, facts[-1]))
    digs = [fact for fact in facts if fact.kind == "explore"]
    built = [fact for fact in facts if fact.kind == "room"]
    log = [told for told in [paragraph("log", sentences)] if told.text]
    title = _quiet_title(narrator, digs, built) or narrator.say(
        "title.turn" if first == last else "title.turns"
    )
    return Chapter(
        first, last, title, log + own, built[0].entry if built else "", digs[-1].at if digs else None
    )


def _quiet_title(narrator: Narrator, digs: list[Fact], built: list[Fact]) -> str:
    for fact in built:
        if fact.previous is None and fact.entry not in PASSAGES:
            return narrator.say("title.first-room", room=countable(fact.what))
    for fact in digs:
        if fact.place and fact.place.district.timeline[0] is fact:
            return narrator.say("title.district", district=fact.place.district.called)
    if digs and digs[-1].place:
        return narrator.say_afresh("title.digging", district=digs[-1].place.district.called)
    return ""


def _eventful(narrator: Narrator, turn: int, facts: list[Fact], own: list[Paragraph]) -> Chapter:
    paragraphs = [told for told in _paragraphs(narrator, facts) if told.text]
    if not paragraphs:  # There were no new words for what happened.
        return _quiet(narrator, turn, turn, list(filter(routine.is_routine, facts)), own)
    main = max(facts, key=_weight)
    at = main.at or next((fact.at for fact in facts if fact.at), None)
    asked = question(narrator, facts)
    is_answered = any(writing.kind == "entry" for writing in own)
    title, picture = plain(_title(narrator, main)), _picture(main)
    return Chapter(
        turn, turn, title, paragraphs + own, picture, at, _weight(main), "" if is_answered else asked
    )


def _paragraphs(narrator: Narrator, facts: list[Fact]) -> Iterator[Paragraph]:
    """In the order in which things happened."""
    # An exploration that led to an incident is told with that incident.
    leads = [
        fact
        for fact, after in pairwise(facts)
        if fact.kind == "explore" and not routine.is_routine(after) and after.at in (fact.at, None)
    ]
    told: list[str] = []
    subject = ""
    for fight, group in groupby(facts, key=lambda fact: fact.fight):
        if fight:
            yield paragraph("log", told)
            yield paragraph("fight", describe_fight(narrator, fight))
            told = []
            continue
        for is_routine, part in groupby(group, key=lambda it: routine.is_routine(it) and it not in leads):
            run = list(part)
            if is_routine:
                told += routine.summary(narrator, run, in_brief=True)
                continue
            for episode in _episodes(run):
                if _subject(episode[0]) not in ("", subject):
                    yield paragraph("log", told)
                    told, subject = [], _subject(episode[0])
                told += incidents(narrator, episode)
    yield paragraph("log", told)


def _subject(fact: Fact) -> str:
    """The subject of the paragraph that this fact may start. Empty if it continues any."""
    if fact.kind.startswith("expedition") or fact.entry.startswith("discovery."):
        return "expedition"
    if fact.kind == "entry" and fact.entry.startswith(("ship.", "research.")):
        return fact.entry
    return fact.kind if fact.kind in ("hack", "explore", "challenge") else ""


def _episodes(facts: list[Fact]) -> Iterator[list[Fact]]:
    """The facts in groups of one subject each."""
    episode: list[Fact] = []
    for fact in facts:
        if episode and _subject(fact) not in ("", _subject(episode[0])):
            yield episode
            episode = []
        episode.append(fact)
    yield episode


def _weight(fact: Fact) -> int:
    if fact.kind == "entry":
        if fact.entry == "find.gambit":
            return 5
        return 1 if fact.entry in (*finds.REDIRECTS, finds.TERROR_FOUND) else 2
    if fact.kind == "enemy":
        return 4 if fact.enemies[0].is_terror else 2
    if fact.kind in ("artefact", "landing", "layer"):
        return 3
    return 0 if routine.is_routine(fact) else 1


def _picture(fact: Fact) -> str:
    if fact.kind == "artefact" and fact.artefact:
        return "form." + fact.artefact.form.lower().replace(" ", "-")
    return fact.entry


def _title(narrator: Narrator, fact: Fact) -> str:
    if narrator.knows(f"title.{fact.kind}"):
        return narrator.say(f"title.{fact.kind}")
    if fact.kind in ("enemy", "artefact") and (subject := fact.artefact or fact.enemy):
        return subject.name
    if fact.kind not in ("entry", "layer") or not fact.event.name:
        return narrator.say("title.other")
    is_found_again = fact.previous and fact.place and fact.entry.startswith(("formation.", "remnant."))
    return (
        f"{fact.event.name}, {fact.place.district.own_name}"
        if is_found_again and fact.place
        else fact.event.name
    )
