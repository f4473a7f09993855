"""Sentences about people: their arrival, their rise, and their end."""

from collections.abc import Iterable, Iterator

from umbra.annals import Fact, Person
from umbra.annals.names import mid_sentence
from umbra.english import listed, with_article
from umbra.story.mentions import marked
from umbra.story.narrator import Narrator
from umbra.story.wording import in_words, number, ordinal, tally, when

_MOST_NAMED = 3
_MILESTONES = (3, 5, 10, 15, 20, 30, 50)  # Kills.
_VETERAN = 3  # Fights.
HEAVY = 3  # Deaths.


def named(person: Person, fact: Fact) -> str:
    """With the rank that they then held."""
    rank = person.rank_before(fact.index) if person.nature == "human" else ""
    return marked(person, f"{rank} {person.name}" if rank and not person.given else person.name)


def everyone(people: Iterable[Person], fact: Fact) -> str:
    """Every name, but for Programs, which come and go by the dozen."""
    people = sorted(people, key=lambda person: not person.given)
    programs = [person for person in people if person.nature == "program" and not person.given]
    counted = programs if len(programs) > _MOST_NAMED else []
    names = [named(person, fact) for person in people if person not in counted]
    return listed(names + [in_words(len(counted), "Program")] * bool(counted))


def _some_of(people: list[Person], fact: Fact) -> str:
    """The player's own, and a few more."""
    if len(people) <= _MOST_NAMED + 1:
        return everyone(people, fact)
    shown = [person for person in people if person.given] or people[:_MOST_NAMED]
    others = len(people) - len(shown)
    return listed([named(person, fact) for person in shown] + [in_words(others, "other")] * bool(others))


def lost_for_good(facts: Iterable[Fact]) -> list[Person]:
    return [person for fact in facts for person in fact.people if person.end is fact]


def best_known(people: Iterable[Person], fact: Fact) -> Person:
    """The one whom the reader is likeliest to care for."""

    def fame(person: Person) -> tuple[bool, bool, int]:
        deeds = ("combat-over", "enemy-defeated", "hack", "revived")
        return (
            bool(person.given),
            person.nature != "program",
            sum(_count(person, kind, fact) for kind in deeds),
        )

    return max(people, key=fame)


def newcomers(narrator: Narrator, facts: list[Fact], key: str) -> str:
    people = [fact.people[0] for fact in facts]
    if len(people) == 1:
        return narrator.say(f"{key}.one", name=marked(people[0]), unit=with_article(people[0].what))
    shown = [person for person in people if person.given] or people[:_MOST_NAMED]
    return narrator.say(
        f"{key}.few" if len(shown) == len(people) else f"{key}.many",
        units=tally((person.what for person in people), "unit", narrator.catalogue.plurals),
        names=listed(map(marked, shown)),
    )


def deaths(narrator: Narrator, losses: list[Fact]) -> Iterator[str]:
    """Of one cause. Those who were brought back are told of when that happens."""
    if not (dead := lost_for_good(losses)):
        return
    first, last = losses[0], losses[-1]
    is_one_place = all(loss.place is first.place for loss in losses)
    if last.fight and not last.fight.is_over:
        key = "loss.down"
    elif first.enemy:
        key = "loss.enemy"
    else:
        key = f"loss.{first.cause}" if narrator.knows(f"loss.{first.cause}") else "loss.any"
    yield narrator.say(
        key,
        fallen=everyone(dead, last),
        cause=marked(first.enemy) if first.enemy else first.cause,
        where=narrator.where_now(first) if is_one_place else "",
    )
    if key != "loss.down":
        yield _epitaph(narrator, best_known(dead, last), last)
    if not last.fight and (count := sum(person.nature != "program" for person in dead)) >= HEAVY:
        yield narrator.say("loss.heavy", dead=number(count))


def _epitaph(narrator: Narrator, person: Person, fact: Fact) -> str:
    if person.nature == "program":
        return ""
    fights, kills = (_count(person, kind, fact) for kind in ("combat-over", "enemy-defeated"))
    hacks = sum(hack.event.amount for hack in person.facts("hack", fact.index))
    terrors = [
        kill.enemies[0] for kill in person.facts("enemy-defeated", fact.index) if kill.enemies[0].is_terror
    ]
    saved, arrival = person.last("revived", before=fact.index), person.arrival
    slots = {"name": marked(person), "since": when(arrival.turn), "fights": in_words(fights, "fight")}
    if terrors:
        return narrator.say("epitaph.slayer", foe=marked(terrors[-1]), **slots)
    if kills > 1 and fights > 1:
        return narrator.say("epitaph.killer", kills=in_words(kills, "kill"), **slots)
    if saved:
        return narrator.say("epitaph.saved", then=when(saved.turn), **slots)
    if hacks:
        return narrator.say("epitaph.hacker", locks=in_words(hacks, "lock"), **slots)
    if fights >= _VETERAN:
        return narrator.say("epitaph.veteran", **slots)
    if arrival.kind == "present" or fact.turn <= 1:
        return ""
    if arrival.kind == "landing":
        return narrator.say("epitaph.founder", **slots)
    return narrator.say("epitaph.new" if fact.turn - arrival.turn <= 3 else "epitaph.plain", **slots)


def revivals(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    people = list(
        dict.fromkeys(person for fact in facts for person in fact.people if not _died_after(person, fact))
    )
    if not people:
        return
    is_mended = all(person.nature in ("machine", "program") for person in people)
    yield narrator.say("saved.mended" if is_mended else "saved.healed", names=_some_of(people, facts[0]))
    luckiest = max(people, key=lambda person: _count(person, "revived", facts[0]))
    if before := _count(luckiest, "revived", facts[0]):
        yield narrator.say("saved.again", name=marked(luckiest), nth=ordinal(before + 1))


def _died_after(person: Person, revival: Fact) -> bool:
    return person.end is not None and person.end.fight is revival.fight


def promotions(narrator: Narrator, facts: list[Fact]) -> Iterator[str]:
    for rank in dict.fromkeys(fact.what for fact in facts):
        people = [fact.people[0] for fact in facts if fact.what == rank]
        key = "promoted.veteran" if rank == "Veteran" else "promoted.any"
        yield narrator.say(key, names=listed(map(marked, people)), rank=rank)


def kill_tally(narrator: Narrator, kill: Fact) -> str:
    if not kill.people or (kill.people[0].end is not None and kill.people[0].end.index < kill.index):
        return ""
    killer = kill.people[0]
    count = _count(killer, "enemy-defeated", kill) + 1
    if count in _MILESTONES:
        return narrator.say("career.kills", name=marked(killer), nth=ordinal(count))
    return (
        narrator.say_afresh("career.first-kill", name=marked(killer)) if count == 1 and killer.given else ""
    )


def hack(narrator: Narrator, fact: Fact) -> Iterator[str]:
    hacker, is_won = fact.people[0] if fact.people else None, bool(fact.event.amount)
    name = named(hacker, fact) if hacker else "one of our Hackers"
    yield narrator.say("hack.won" if is_won else "hack.lost", hacker=name, device=_device(fact))
    dead = [tried for tried in fact.place.facts("hack", fact.index) if is_fatal(tried)] if fact.place else []
    wins = sum(tried.event.amount for tried in hacker.facts("hack", fact.index)) if hacker else 0
    if dead and (is_won or dead[-1].turn < fact.turn):
        lives = "one life" if len(dead) == 1 else f"{number(len(dead))} lives"
        key = "hack.price" if dead[-1].turn == fact.turn else "hack.same-device"
        yield narrator.say_afresh(key, lives=lives, name=marked(dead[-1].people[0]), then=when(dead[-1].turn))
    elif hacker and is_won and wins:
        yield narrator.say("hack.again", name=marked(hacker), nth=ordinal(wins + 1))


def fatal_hacks(narrator: Narrator, attempts: list[Fact], losses: list[Fact]) -> Iterator[str]:
    """Several running, on one device."""
    names = listed(named(attempt.people[0], attempt) for attempt in attempts)
    yield narrator.say("hack.streak", hackers=names, device=_device(attempts[0]))
    yield _epitaph(narrator, best_known(lost_for_good(losses), losses[-1]), losses[-1])


def is_fatal(fact: Fact) -> bool:
    """True for a hack that killed its Hacker."""
    end = fact.people[0].end if fact.kind == "hack" and fact.people and not fact.event.amount else None
    return end is not None and end.index == fact.index + 1


def _device(fact: Fact) -> str:
    """Two of a kind that are tried in one turn must not read as one."""
    name, last = mid_sentence(fact.what), fact.previous
    if last and last.turn == fact.turn and last.place is not fact.place:
        name = f"another {name.removeprefix('the ')}"
    return marked(fact.place, name) if fact.place else name


def _count(person: Person, kind: str, fact: Fact) -> int:
    return len(person.facts(kind, fact.index))
