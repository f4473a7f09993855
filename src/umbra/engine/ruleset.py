"""Which rules are in play: the books, and the effects, planets and artefact traits in force."""

from typing import Any, Protocol

from umbra.model.state import State


class Subscribable(Protocol):
    def under(self, ruleset: "Ruleset") -> Any: ...


class Ruleset(dict[Any, Any]):
    """Caches each hook's subscribers, and every `per_ruleset` figure."""

    def __init__(self, in_force: frozenset[str], books: tuple[str, ...]) -> None:
        self.in_force, self.books = in_force, books

    def __missing__(self, hook: Subscribable) -> Any:
        self[hook] = subscribers = hook.under(self)
        return subscribers


def ruleset_of(state: State, previous: Ruleset | None = None) -> Ruleset:
    """`previous` is kept, with its cache, if it still holds."""
    ids = [*state.effects, *[site.planet for site in state.sites.values()]]
    for artefact in state.artefacts:
        ids += artefact.traits
    in_force, books = frozenset(ids), tuple(state.books)
    if previous is not None and previous.in_force == in_force and previous.books == books:
        return previous
    return Ruleset(in_force, books)
