"""Sentences for the facts that are not routine."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from umbra.annals import Fact
from umbra.annals.names import mid_sentence
from umbra.english import listed
from umbra.story import careers, expeditions, finds, routine
from umbra.story.mentions import marked
from umbra.story.narrator import PASSAGES, Narrator
from umbra.story.wording import in_words, number, ordinal, retold, short_list, when

Teller = Callable[[Narrator, list[Fact]], Iterable[str]]

_TOLD_TOGETHER = frozenset({"damage", "unit", "revived", "promoted", "blessed", "turned"})
_NEVER_TOGETHER = frozenset({"entry", "hack", "explore", "artefact", "rule-one", "challenge", "stolen"})
# The story is whole without these, so they are told only while there are new words for them.
COLOUR = frozenset(
    {
        "impact",
        "mutated",
        "haunted",
        "blessed",
        "cloned",
        "pinned",
        "confused",
        "cloud",
        "rout",
        "acid",
        "fed",
    }
    | {"foiled", "barrier", "fall", "mine", "freed", "restarted", "overdrive", "locked", "thorns", "advert"}
    | {"detail", "collapse", "enemy-hurt", "expedition-damaged", "scanned", "online", "decompression"}
)


def likeness(fact: Fact) -> object:
    """Facts that are alike in this can share a sentence."""
    if fact.kind in _NEVER_TOGETHER:
        return fact
    if fact.kind in _TOLD_TOGETHER:
        return fact.kind
    if fact.kind in ("loss", "fluid"):
        return fact.kind, fact.cause or fact.event.name
    return fact.kind, fact.entry, fact.enemy and fact.enemy.called


def incidents(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    """In the order in which they came."""
    groups = deque(_groups(facts))
    while groups:
        group = groups.popleft()
        first, after = group[0], groups[0][0] if groups else None
        if first.kind == "explore" and after and after.entry.endswith(".surface-event"):
            continue  # The space is empty, and the news is elsewhere.
        if (
            first.kind == "explore"
            and after
            and finds.is_familiar(narrator, after)
            and not is_void(narrator, after)
        ):
            yield from finds.entry(narrator, groups.popleft()[0], where=narrator.where(first))
        elif careers.is_fatal(first) and len(groups) > 1 and _is_fatal_again(groups[1], first):
            attempts, losses = [first], groups.popleft()
            while groups and _is_fatal_again(groups[0], first):
                attempts += groups.popleft()
                losses += groups.popleft()
            yield from careers.fatal_hacks(narrator, attempts, losses)
        else:
            yield from tell(narrator, group)


def _groups(facts: list[Fact]) -> list[list[Fact]]:
    """Like facts are told together, but never across a new card or hack."""
    groups: list[list[Fact]] = []
    open_groups: dict[object, list[Fact]] = {}
    for fact in facts:
        if fact.kind in _NEVER_TOGETHER:
            open_groups.clear()
        if (like := likeness(fact)) not in open_groups:
            groups.append(open_groups.setdefault(like, []))
        open_groups[like].append(fact)
    return groups


def _is_fatal_again(group: list[Fact], attempt: Fact) -> bool:
    return careers.is_fatal(group[0]) and group[0].place is attempt.place


def tell(narrator: Narrator, alike: list[Fact]) -> Iterable[str]:
    return _TELLERS.get(alike[0].kind, _other)(narrator, alike)


def is_void(narrator: Narrator, fact: Fact) -> bool:
    """True for a card that was cancelled, or had nothing to act on."""
    stands = fact.entry.startswith(("formation.", "remnant.", "anomaly."))
    return any(
        later.entry == fact.entry and (later.kind == "cancelled" or (later.kind == "nothing" and not stands))
        for later in narrator.annals.sequel(fact)
    )


def _entry(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    return finds.entry(narrator, facts[0], void=is_void(narrator, facts[0]))


def _nothing(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    """That a card came to nothing is told with the card."""
    if facts[0].kind == "nothing" and facts[0].entry.startswith(("formation.", "remnant.", "anomaly.")):
        yield narrator.say_afresh("incident.nothing")


def _landing(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    yield narrator.say("landing.down")
    yield narrator.say(facts[0].entry)
    yield narrator.say("landing.staff")
    yield narrator.say("landing.marines", names=listed(map(marked, facts[0].people)))


def _damage(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    first = facts[0]
    rooms = sorted(facts, key=lambda fact: (not routine.given_name(fact), fact.entry in PASSAGES))
    if len(facts) > 3:
        yield narrator.say("incident.ruin", rooms=in_words(len(facts), "room"), room=routine.room(rooms[0]))
    else:
        yield narrator.say("incident.damage", rooms=short_list(routine.rooms(narrator, rooms), "room"))
    if len(facts) == 1 and first.place:
        built = first.place.during(first).since
        if before := [fact for fact in first.place.facts("damage", first.index) if fact.index > built]:
            yield narrator.say("again.damage", nth=ordinal(len(before) + 1), then=when(before[-1].turn))


def _fluid(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    key = f"fluid.{facts[0].event.name}"
    spaces = in_words(sum(fact.event.amount for fact in facts), "space")
    yield narrator.say(
        key if narrator.knows(key) else "fluid.liquid", spaces=spaces, where=narrator.around(facts[0])
    )


def _joined(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    if facts[0].artefact:
        yield narrator.say("joined.artefact", name=marked(facts[0].people[0]))
    if strangers := [fact for fact in facts if not fact.artefact]:
        yield careers.newcomers(narrator, strangers, "joined")


def _turned(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    if people := [person for fact in facts for person in fact.people]:
        yield narrator.say("incident.turned", names=careers.everyone(people, facts[0]))


def _by_order(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    """What is told by its kind, and may take people with it."""
    yield from _other(narrator, facts)
    if gone := careers.lost_for_good(facts):
        yield narrator.say("loss.with-it", fallen=careers.everyone(gone, facts[0]))


def _other(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    """A kind with no wording of its own falls back on the mechanical log's line."""
    fact = facts[-1]
    event = fact.event
    key = "incident.cut-off" if fact.kind == "takeover" and not event.amount else f"incident.{fact.kind}"
    if narrator.knows(particular := f"{key} {fact.entry.partition('.')[2]}"):
        key = particular
    if not narrator.knows(key):
        yield "" if fact.kind == "detail" else retold(event.text)  # A detail is mostly figures.
        return
    people = [person for each in facts for person in each.people]
    yield (narrator.say_afresh if fact.kind in COLOUR else narrator.say)(
        key,
        foe=marked(fact.enemy) if fact.enemy else "the enemy",
        names=careers.everyone(people, fact) if people else "one of ours",
        artefact=marked(fact.artefact) if fact.artefact else "one of our artefacts",
        thing=mid_sentence(fact.what) if fact.what else "",
        what=retold(event.name),
        count=number(event.amount),
        rooms=in_words(event.amount, "room"),
        turns=in_words(event.amount, "turn"),
        nth=ordinal(fact.ordinal) if fact.previous else None,
        trip=expeditions.numbered(narrator, fact) if fact.kind.startswith("expedition") else "",
        district=marked(fact.place.district) if fact.place else "the colony",
    )


_TELLERS: dict[str, Teller] = {
    **dict.fromkeys(("entry", "layer", "terraformer", "challenge"), _entry),
    **dict.fromkeys(("nothing", "cancelled"), _nothing),
    **dict.fromkeys(("rule-one", "scrapped", "stolen"), _by_order),
    "look": lambda narrator, facts: [finds.look(narrator, facts[0])],
    "landing": _landing,
    "artefact": lambda narrator, facts: finds.artefact(narrator, facts[0]),
    "damage": _damage,
    "loss": careers.deaths,
    "revived": careers.revivals,
    "promoted": careers.promotions,
    "turned": _turned,
    "hack": lambda narrator, facts: careers.hack(narrator, facts[0]),
    "fluid": _fluid,
    "unit": _joined,
    "explore": lambda narrator, facts: [routine.dig(narrator, facts[0])],
    "ending": lambda narrator, facts: [],  # The closing page tells it.
}
