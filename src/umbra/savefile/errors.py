"""Why a save is refused."""


class BadSave(ValueError):
    """The data is not a colony that this release can open. The message names the cause."""
