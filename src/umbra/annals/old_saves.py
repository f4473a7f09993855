"""Working out whom an event concerns, for saves whose events do not list them."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property

from umbra.annals.subjects import Person
from umbra.english import plural
from umbra.model.events import Event
from umbra.model.spots import Spot
from umbra.model.state import State

_NAMING = frozenset({"loss", "revived", "stronger", "hack"})  # Their `who` is a unit.


class OldLog:
    """Such a log names only the first of those who fall together, and gives a Troop by its size and kind."""

    def __init__(self, events: Sequence[Event], state: State) -> None:
        self._events, self._state = events, state

    def departed(self, index: int, candidates: Collection[Person]) -> list[Person]:
        """Who went: those of the right kinds who are next heard of as revived, or never again."""
        event = self._events[index]
        first = next((who for who in candidates if who.id == event.who and event.kind == "loss"), None)
        home = first.arrival.at if first else event.at

        def unlikelihood(who: Person) -> tuple[bool, bool, bool, int]:
            distance = abs(who.id - event.who)
            return who is not first, not self._is_gone(who, index), who.arrival.at != home, distance

        gone = []
        for what, count in self._counts(event.text, candidates).items():
            alike = sorted((who for who in candidates if who.what == what), key=unlikelihood)[:count]
            gone += [
                who for who in alike if who is first or event.kind != "loss" or self._is_gone(who, index)
            ]
        return gone or ([first] if first else [])

    def restored(self, index: int, turned: Collection[Person]) -> list[Person]:
        counts = self._counts(self._events[index].text, turned)
        back = sorted(turned, key=lambda who: self._is_gone(who, index))
        return [who for what, n in counts.items() for who in [it for it in back if it.what == what][:n]]

    def troop(self, words: str, candidates: Collection[Person]) -> list[Person]:
        """Who "5 Marines" were: the only five on the roll, or else the only five who share a home."""
        found = []
        for what, count in self._counts(words, candidates).items():
            alike = [who for who in candidates if who.what == what]
            homes: defaultdict[Spot | None, list[Person]] = defaultdict(list)
            for who in alike:
                homes[who.arrival.at].append(who)
            fitting = [alike] if len(alike) == count else [it for it in homes.values() if len(it) == count]
            found += fitting[0] if len(fitting) == 1 else []
        return found

    def hacker(self, index: int, candidates: Collection[Person]) -> list[Person]:
        """The one whom the failure killed, or else the only one there was."""
        following = self._events[index + 1 : index + 2]
        killed = [event.who for event in following if event.kind == "loss"]
        hackers = [
            who for who in candidates if who.id in killed or (not killed and who.entry == "unit.hacker")
        ]
        return hackers if len(hackers) == 1 else []

    def serial(self, index: int) -> int:
        """Of the room that an event built, if it still stands."""
        event = self._events[index]
        space = self._state.spaces.get(event.at) if event.at else None
        room = space.room if space else None
        return room.serial if room and room.kind == event.entry and self._builds[event.at] == index else 0

    def _is_gone(self, who: Person, index: int) -> bool:
        mentions = self._mentions.get(who.id, [])
        later = bisect_right(mentions, index)
        if later == len(mentions):
            return who.id not in self._state.units
        following = self._events[mentions[later]]
        return following.kind == "revived" and following.turn == self._events[index].turn

    @staticmethod
    def _counts(words: str, candidates: Collection[Person]) -> Counter[str]:
        """Of each kind, in such words as "Lost 2 Marines, 1 Hacker to gas" or "5 Marines and Robot"."""
        forms = {form: who.what for who in candidates for form in (who.what, plural(who.what))}
        counts: Counter[str] = Counter()
        listing = re.sub(r"^(Lost|Rule #1: remove|[^:]*:) ", "", words)
        for part in re.split(", | and ", re.split(r" to | with |\.$", listing)[0]):
            count, _, kind = part.partition(" ") if part[:1].isdecimal() else ("1", "", part)
            if kind in forms and count.isdecimal() and len(count) < 5:
                counts[forms[kind]] += int(count)
        return counts

    @cached_property
    def _mentions(self) -> dict[int, list[int]]:
        """The indices of the events that name each unit."""
        found: dict[int, list[int]] = {}
        for index, event in enumerate(self._events):
            for unit in event.units or ((event.who,) if event.kind in _NAMING else ()):
                found.setdefault(unit, []).append(index)
        return found

    @cached_property
    def _builds(self) -> dict[Spot | None, int]:
        """The index of the last event that put a room in each space."""
        return {
            event.at: index
            for index, event in enumerate(self._events)
            if event.kind == "room" or (event.kind == "installed" and event.entry.startswith("system."))
        }
