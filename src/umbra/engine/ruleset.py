"""Which rules are in play. What follows from that alone is worked out once, for every game that shares it."""

from functools import lru_cache
from typing import Any, Protocol

from msgspec import msgpack

from umbra.engine.entries import CATALOGUE
from umbra.model.state import State


class Follows(Protocol):
    def under(self, ruleset: "Ruleset") -> Any: ...


class Ruleset(dict[Any, Any]):
    """Holds each hook's subscribers, and every `standing` figure."""

    def __init__(self, in_force: frozenset[str], books: tuple[str, ...]) -> None:
        self.in_force, self.books = in_force, books

    def __missing__(self, hook: Follows) -> Any:
        self[hook] = subscribers = hook.under(self)
        return subscribers


def ruleset_of(state: State) -> Ruleset:
    in_force = [*state.effects, *[site.planet for site in state.sites.values()]]
    for artefact in state.artefacts:
        in_force += artefact.traits
    house_rules = msgpack.encode(state.settings.house_rules)
    return _shared(frozenset(in_force), tuple(state.books), house_rules, len(CATALOGUE))


@lru_cache(maxsize=256)
def _shared(in_force: frozenset[str], books: tuple[str, ...], house_rules: bytes, entries: int) -> Ruleset:
    return Ruleset(in_force, books)


def forget_rulesets() -> None:
    _shared.cache_clear()
