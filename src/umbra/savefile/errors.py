"""Why a save is refused."""

_LONGEST_CAUSE = 300  # A cause may quote the file, which can hold anything.


class BadSave(ValueError):
    """The data is not a colony that this release can open. The message names the cause."""


def damaged(cause: str) -> BadSave:
    return BadSave(f"This save is damaged: {cause[:_LONGEST_CAUSE]}.")
