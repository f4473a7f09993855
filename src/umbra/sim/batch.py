"""Playing many games, here or on any Executor."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from contextlib import closing, suppress

from msgspec.structs import replace

from umbra.bots.base import Bot
from umbra.bots.loading import find_bot
from umbra.model.settings import Settings
from umbra.rules.setup import first_state
from umbra.sim.report import Report
from umbra.sim.runner import Result, Runner, failure

MAX_TURNS = 2000
_LARGEST_TASK = 16


def simulate(
    settings: Settings | Sequence[Settings],
    games: int,
    *,
    bot: str | type[Bot] = "commander",
    max_turns: int = MAX_TURNS,
    play_on: bool = False,
    executor: Executor | None = None,
    progress: Callable[[Result], object] | None = None,
) -> Report:
    """Play `games` games, on the seeds from `settings.seed` up. Several settings take turns.

    The report is the same whatever the executor. After Ctrl-C it holds the games that were finished.
    Raises ValueError, before any game is played, for settings or a bot that make no sense.
    """
    variants = [settings] if isinstance(settings, Settings) else list(settings)
    if games < 1 or max_turns < 1 or not variants:
        raise ValueError("A simulation needs settings, at least one game and at least one turn.")
    for variant in variants:
        first_state(variant)
    if isinstance(bot, str):
        find_bot(bot)
    first = variants[0].seed
    schedule = [replace(variants[index % len(variants)], seed=first + index) for index in range(games)]
    runner = Runner(bot, max_turns, play_on)
    finished = (
        _distribute(runner, schedule, executor) if executor else (runner.play(game) for game in schedule)
    )
    results = []
    with suppress(KeyboardInterrupt), closing(finished):
        for result in finished:
            results.append(result)
            if progress:
                progress(result)
    results.sort(key=lambda result: result.seed)
    return Report(bot if isinstance(bot, str) else bot.__name__, variants, games, results)


def _distribute(
    runner: Runner, schedule: list[Settings], executor: Executor
) -> Generator[Result, None, None]:
    size = min(1 + len(schedule) // 500, _LARGEST_TASK)
    tasks: dict[Future[list[Result]], list[Settings]] = {}
    try:
        for start in range(0, len(schedule), size):
            games = schedule[start : start + size]
            try:
                tasks[executor.submit(runner.play_all, games)] = games
            except BrokenExecutor as error:
                yield from (failure(game, error) for game in games)
        for task in as_completed(tasks):
            # A game's own errors are in its result, so this one means that the worker was lost.
            lost = task.exception()
            yield from (failure(game, lost) for game in tasks[task]) if lost else task.result()
    finally:
        for task in tasks:
            task.cancel()
