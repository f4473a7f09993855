"""How one colony stands in a Challenge, in words that agree with the library's record of it."""

from umbra.content.core.challenges import Progress
from umbra.library.challenges import Feat


def colony_progress(now: Progress, best: Feat | None) -> str:
    """`best` is the furthest that this colony ever got, which neither Undo nor an override takes back."""
    if now.earned:
        return "Met."
    if best is None or best.progress.have <= now.have:
        return f"{now.barred or _tally(now)}."
    reached = "Met" if best.progress.earned else f"Reached {_tally(best.progress)}"
    since = f"{now.barred} since" if now.barred else f"It is now back at {_tally(now)}"
    return f"{reached} on turn {best.turn}, which still counts. {since}."


def _tally(progress: Progress) -> str:
    return f"{progress.have} of {progress.need}"
