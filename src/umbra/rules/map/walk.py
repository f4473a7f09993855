"""The breadth-first walk behind connection, routes and distances."""

from collections.abc import Callable, Container, Iterable

from umbra.model.spots import Spot


def steps_from(
    start: Spot, ways: Callable[[Spot], Iterable[Spot]], dead_ends: Container[Spot] = frozenset()
) -> dict[Spot, int]:
    """Steps to every space that the `ways` out of each lead to, nearest first.

    The walk arrives at `dead_ends`, but goes no further from them.
    """
    steps, queue = {start: 0}, [start]
    for here in queue:
        onward = steps[here] + 1
        for there in ways(here):
            if there not in steps:
                steps[there] = onward
                if there not in dead_ends:
                    queue.append(there)
    return steps
