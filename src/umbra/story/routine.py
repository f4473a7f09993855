"""The everyday work of a colony, summed up over one turn or several."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from umbra.engine.entries import called
from umbra.english import listed, with_article
from umbra.model.events import Event
from umbra.story import names
from umbra.story.narrator import Narrator
from umbra.story.wording import in_words, short_list, tally, the

# Bookkeeping, which only the mechanical log shows.
_UNTOLD = frozenset(
    {"turn", "card", "roll", "kept", "redraw", "resources", "funding", "restart", "skip", "round"}
    | {"move", "rehouse", "refill", "shot", "shield", "troop-hurt", "gambit", "ship", "expedition-haul"}
)
_ROUTINE = frozenset(
    {
        "explore",
        "haul",
        "room",
        "recruit",
        "fitting",
        "repair",
        "drain",
        "link",
        "wall",
        "installed",
        "program",
    }
)


def is_told(event: Event) -> bool:
    """Whether the chronicle tells it. An entry that had no effect is told; a room that did not fit is not."""
    return event.kind not in _UNTOLD and (event.kind != "nothing" or bool(event.entry))


def is_routine(event: Event) -> bool:
    return event.kind in _ROUTINE


def digging(narrator: Narrator, events: list[Event]) -> Iterator[str]:
    """Where the crews went in turns when they met nothing, and what they brought back."""
    digs = [event.at for event in events if event.kind == "explore" and event.at]
    hauls = [event for event in events if event.kind == "haul"]
    if len(digs) == len(hauls) == 1 and narrator.knows(key := f"strike.{hauls[0].entry.partition('.')[2]}"):
        yield narrator.say(key, amount=hauls[0].amount, where=narrator.where(digs[0]))
        return
    if len(digs) == 1:
        yield dig(narrator, next(event for event in events if event.kind == "explore"))
    elif digs:
        places = list(dict.fromkeys(names.place_name(narrator.game, spot) for spot in digs))
        depth = max(spot.depth for spot in digs)
        yield narrator.say(
            "dig.many" if depth else "dig.many-above",
            spaces=in_words(len(digs), "space"),
            places=short_list(places, "district"),
            depth=depth,
        )
    if hauls:
        yield from _hauls(narrator, hauls)
    elif digs:
        yield narrator.say("dig.empty")


def dig(narrator: Narrator, event: Event) -> str:
    key = "dig.above" if event.at and event.at.on_surface else "dig.below"
    return narrator.say(key, where=narrator.where(event.at))


def _hauls(narrator: Narrator, events: list[Event]) -> Iterator[str]:
    resources, funding = (
        sum(event.amount for event in events if event.entry == entry)
        for entry in ("find.resources", "find.funding")
    )
    if resources or funding:
        key = "haul.both" if resources and funding else "haul.resources" if resources else "haul.funding"
        yield narrator.say(key, resources=f"{resources:,}", funding=f"{funding:,}")


def works(narrator: Narrator, events: Iterable[Event]) -> Iterator[str]:
    """What was built, fitted and mended, and who joined."""
    done: defaultdict[str, list[Event]] = defaultdict(list)
    for event in events:
        done["gained" if event.kind == "room" and event.text.startswith("Gained") else event.kind] += [event]
    if done["gained"]:
        yield narrator.say("work.gained", rooms=_rooms(narrator, done["gained"]))
    if done["room"]:
        yield narrator.say("work.built", rooms=_rooms(narrator, done["room"]))
    if done["fitting"]:
        yield _defences(narrator, done["fitting"])
    if done["repair"]:
        mended = list(dict.fromkeys(room(narrator, event) for event in done["repair"]))
        yield narrator.say("work.repaired", rooms=short_list(mended, "room"))
    if done["drain"]:
        yield narrator.say("work.drained", spaces=in_words(len(done["drain"]), "space"))
    if done["installed"]:
        new = {event.entry: event.name for event in done["installed"]}
        systems = [
            with_article(name) if entry.startswith("defence.") else name for entry, name in new.items()
        ]
        yield narrator.say("work.installed", systems=short_list(systems, "System"))
    if done["program"]:
        yield narrator.say(
            "work.programs", units=tally((event.entry for event in done["program"]), "Program")
        )
    if done["recruit"]:
        yield newcomers(narrator, done["recruit"], "recruit")


def newcomers(narrator: Narrator, events: list[Event], key: str) -> str:
    who = [names.unit_name(narrator.game, event.who, event.entry) for event in events]
    if len(events) == 1:
        return narrator.say(f"{key}.one", name=who[0], unit=with_article(called(events[0].entry)))
    units = tally((event.entry for event in events), "unit")
    return narrator.say(f"{key}.few" if len(who) <= 3 else f"{key}.many", units=units, names=listed(who[:3]))


def room(narrator: Narrator, event: Event) -> str:
    return names.room_name(narrator.game, event.at) or the(called(event.entry))


def _rooms(narrator: Narrator, events: list[Event]) -> str:
    given = [(event.entry, names.room_name(narrator.game, event.at)) for event in events]
    named = [f"{tally([entry], 'room')} known as {name}" for entry, name in dict.fromkeys(given) if name]
    plain = [entry for entry, name in given if not name]
    return ", and ".join([tally(plain, "room"), *named]) if plain else listed(named)


def _defences(narrator: Narrator, events: list[Event]) -> str:
    guns = {event.at for event in events if event.entry.startswith("component.")}
    others = [entry for entry, _ in dict.fromkeys((e.entry, e.at) for e in events if e.at not in guns)]
    parts = [tally(others, "defence")] if others else []
    parts += [f"security in {in_words(len(guns), 'room')}"] if guns else []
    return narrator.say("work.fitted", defences=", plus ".join(parts))
