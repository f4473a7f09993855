"""Which rules are in play: the books, and the effects, planets and artefact traits in force."""

from collections.abc import Set
from typing import Any, Protocol

from umbra.engine.entries import CORE_BOOK
from umbra.model.state import State


class Subscribable(Protocol):
    def under(self, ruleset: "Ruleset") -> Any: ...


class Ruleset(dict[Any, Any]):
    """Caches each hook's subscribers, and every `per_ruleset` figure."""

    def __init__(self, in_force: Set[str]) -> None:
        self.in_force = in_force

    def __missing__(self, hook: Subscribable) -> Any:
        self[hook] = subscribers = hook.under(self)
        return subscribers


def ruleset_of(state: State, previous: Ruleset | None = None) -> Ruleset:
    """`previous` is kept, with its cache, if it still holds."""
    in_force = {CORE_BOOK, *state.books, *state.effects}
    for site in state.sites.values():
        in_force.add(site.planet)
    for artefact in state.artefacts:
        in_force.update(artefact.traits)
    return previous if previous is not None and previous.in_force == in_force else Ruleset(in_force)
