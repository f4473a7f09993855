"""Dividing a colony's history into chapters."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from umbra.engine.entries import called
from umbra.game import Game
from umbra.model.events import Event
from umbra.model.journal import Writing
from umbra.model.spots import HOME
from umbra.story import names, routine
from umbra.story.closing import closing
from umbra.story.document import Chapter, Chronicle, Paragraph
from umbra.story.fights import describe_fight
from umbra.story.incidents import TERROR_FOUND, incidents
from umbra.story.narrator import Narrator

# Each volume is worded without regard to those before it, so the latest page never needs the whole history.
VOLUME_TURNS = 50
_MOST_FOLDED = 8
UNNAMED = "An unnamed colony"
_FATES = {"gambit": "the Gambit won", "collector": "the Collector slain", "fallen": "fallen"}


def chronicle(game: Game) -> Chronicle:
    chapters = [chapter for volume in _volumes(game) for chapter in _chapters(game, volume)]
    return Chronicle(*heading(game), chapters, closing(game))


def heading(game: Game) -> tuple[str, str]:
    """The colony's name, and a line that gives its planet, turn and fate."""
    state = game.table.state
    planet = state.sites[HOME].planet if HOME in state.sites else ""
    facts = called(planet), f"turn {state.turn}", _FATES.get(state.outcome or "")
    return game.record.journal.name or UNNAMED, " · ".join(filter(None, facts))


def latest(game: Game, count: int) -> list[Chapter]:
    """The last chapters up to the present turn, oldest first, worded just as in the whole chronicle."""
    now = game.table.state.turn
    chapters: list[Chapter] = []
    for volume in range(now // VOLUME_TURNS, -1, -1):
        if len(chapters) >= count:
            break
        chapters[:0] = (chapter for chapter in _chapters(game, volume) if chapter.first <= now)
    return chapters[max(0, len(chapters) - count) :]


def _volumes(game: Game) -> list[int]:
    written = {max(writing.turn, 0) // VOLUME_TURNS for writing in game.record.journal.writings}
    return sorted({*range(game.table.state.turn // VOLUME_TURNS + 1), *written})


def _chapters(game: Game, volume: int) -> Iterator[Chapter]:
    narrator, span = Narrator(game, volume), range(volume * VOLUME_TURNS, (volume + 1) * VOLUME_TURNS)
    turns = _events_by_turn(game, span)
    written: defaultdict[int, list[Writing]] = defaultdict(list)
    for writing in game.record.journal.writings:
        if max(writing.turn, 0) in span:
            written[max(writing.turn, 0)].append(writing)

    def is_quiet(turn: int) -> bool:
        return turn > 0 and turn not in written and all(map(routine.is_routine, turns[turn]))

    for quiet, group in groupby(sorted({*turns, *written}), key=is_quiet):
        run = list(group)
        if not quiet:
            yield from (_eventful(narrator, turn, turns.get(turn), written.get(turn, [])) for turn in run)
            continue
        # A last turn that is left over joins the fold before it.
        starts = [*range(0, max(1, len(run) - 1), _MOST_FOLDED), len(run)]
        for fold in (run[start:stop] for start, stop in pairwise(starts)):
            if events := [event for turn in fold for event in turns[turn]]:
                yield _quiet(narrator, fold[0], fold[-1], events, [])


def _events_by_turn(game: Game, span: range) -> dict[int, list[Event]]:
    committed = game.record.events
    start, stop = (bisect_left(committed, turn, key=lambda e: e.turn) for turn in (span.start, span.stop))
    turns: dict[int, list[Event]] = {turn: [] for turn in span if turn <= game.table.state.turn}
    for event in committed[start:stop] + game.table.events:
        if routine.is_told(event) and event.turn in turns:
            turns[event.turn].append(event)
    return turns


def _quiet(narrator: Narrator, first: int, last: int, events: list[Event], own: list[Paragraph]) -> Chapter:
    sentences = [*routine.digging(narrator, events), *routine.works(narrator, events)]
    if last - first >= 2 or not (sentences or own):
        sentences.append(narrator.say("quiet.aside"))
    dug = next((event.at for event in reversed(events) if event.kind == "explore"), None)
    built = next((event.entry for event in events if event.kind == "room"), "")
    title = narrator.say("title.turn" if first == last else "title.turns")
    log = [Paragraph("log", " ".join(sentences))] if sentences else []
    return Chapter(first, last, title, log + own, built, dug)


def _eventful(narrator: Narrator, turn: int, events: list[Event] | None, writings: list[Writing]) -> Chapter:
    own = [Paragraph("note" if w.at else "entry", w.text, w.id, w.at) for w in writings]
    if events is None:
        return Chapter(turn, turn, "A page from a future undone", own)
    if all(map(routine.is_routine, events)):
        return _quiet(narrator, turn, turn, events, own) if turn else Chapter(0, 0, "In orbit", own)
    paragraphs = [paragraph for paragraph in _paragraphs(narrator, events) if paragraph.text]
    main = max(events, key=_weight)
    at = main.at or next((event.at for event in events if event.at), None)
    return Chapter(
        turn, turn, _title(narrator, main), paragraphs + own, _picture(narrator.game, main), at, _weight(main)
    )


def _paragraphs(narrator: Narrator, events: list[Event]) -> Iterator[Paragraph]:
    """Incidents first and routine after, except on the turn that ends the game."""
    challenges = [event for event in events if event.kind == "challenge"]
    events = [event for event in events if event.kind != "challenge"]
    ordinary = [event for event in events if routine.is_routine(event)]
    # An exploration that led to an incident is told with that incident.
    leads = [
        event
        for event, after in pairwise(events)
        if event.kind == "explore" and not routine.is_routine(after) and after.at in (event.at, None)
    ]
    ordinary = [event for event in ordinary if event not in leads]
    daily = Paragraph(
        "log", " ".join([*routine.digging(narrator, ordinary), *routine.works(narrator, ordinary)])
    )
    is_last = any(event.kind == "ending" for event in events)
    if is_last:
        yield daily
    for episode in _episodes([event for event in events if event in leads or not routine.is_routine(event)]):
        if episode[0].kind == "combat":
            yield Paragraph("fight", describe_fight(narrator, episode))
        else:
            yield Paragraph("log", " ".join(incidents(narrator, episode, {})))
    if not is_last:
        yield daily
    yield Paragraph("log", " ".join(incidents(narrator, challenges, {})))


def _subject(event: Event) -> str:
    """The subject of the paragraph that this event may start. Empty if it continues any."""
    if event.kind.startswith("expedition") or event.entry.startswith("discovery."):
        return "expedition"
    if event.kind == "entry" and event.entry.startswith(("ship.", "research.")):
        return event.entry
    return event.kind if event.kind in ("combat", "hack", "explore") else ""


def _episodes(events: list[Event]) -> Iterator[list[Event]]:
    """The events in groups of a paragraph each: a combat, or one subject between combats."""
    episode: list[Event] = []
    for event in events:
        if episode and episode[0].kind != "combat" and _subject(event) not in ("", _subject(episode[0])):
            yield episode
            episode = []
        episode.append(event)
        if event.kind == "combat-over":
            yield episode
            episode = []
    if episode:
        yield episode


def _weight(event: Event) -> int:
    if event.kind == "entry":
        if event.entry == "find.gambit":
            return 5
        is_redirect = event.entry.endswith((".surface-event", ".anomaly")) or event.entry == TERROR_FOUND
        return 1 if is_redirect else 2
    if event.kind == "enemy":
        return 4 if names.is_terror(event) else 2
    if event.kind in ("artefact", "landing", "layer"):
        return 3
    return 0 if routine.is_routine(event) else 1


def _picture(game: Game, event: Event) -> str:
    if event.kind == "artefact":
        forms = (artefact.form for artefact in game.table.state.artefacts if artefact.id == event.who)
        return "form." + next(forms, "").lower().replace(" ", "-")
    return event.entry


def _title(narrator: Narrator, event: Event) -> str:
    if narrator.knows(f"title.{event.kind}"):
        return narrator.say(f"title.{event.kind}")
    if event.kind in ("enemy", "artefact"):
        return narrator.game.record.journal.names.get(f"{event.kind}:{event.who}") or event.name
    return event.name if event.kind in ("entry", "layer") and event.name else narrator.say("title.other")
