"""Slow work that can be put down and taken up again, with no thread."""

from collections.abc import Callable, Generator, Hashable
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]  # It yields wherever it may be put down, and returns its result.


class _Job:
    def __init__(self, work: Work[Any]) -> None:
        self.work: Work[Any] | None = work  # None once it is done.
        self.result: Any = None


class Jobs:
    """Work by key, done or half done. That which was wanted longest ago is forgotten first."""

    def __init__(self, kept: int = 128) -> None:
        self._kept = kept
        self._jobs: dict[Hashable, _Job] = {}

    def shared(self, key: Hashable, begin: Callable[[], Work[T]]) -> Work[T]:
        """The work of that key, from wherever it was left. `begin` is called at once, if it is new."""
        job = self._jobs.pop(key) if key in self._jobs else _Job(begin())
        self._jobs[key] = job
        if len(self._jobs) > self._kept:
            del self._jobs[next(iter(self._jobs))]
        return self._carry_on(key, job)

    def _carry_on(self, key: Hashable, job: _Job) -> Work[Any]:
        while job.work:
            try:
                next(job.work)
            except StopIteration as done:
                job.work, job.result = None, done.value
            except Exception:
                self._jobs.pop(key, None)
                raise
            else:
                yield
        return job.result


def advance(work: Work[T], seconds: float) -> T | None:
    """Work for about that long. None if there is more to do."""
    deadline = perf_counter() + seconds
    try:
        while perf_counter() < deadline:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
    return None


def finish(work: Work[T]) -> T:
    result = advance(work, float("inf"))
    assert result is not None
    return result
