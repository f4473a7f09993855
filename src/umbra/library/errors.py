"""What can go wrong in the library. Each message is written for the player."""

START_AGAIN = (
    "The file has been left as it is. To start again, stop UMBRA and move it to another folder, with any "
    "-wal and -shm files beside it; or give another folder with --data-dir. Then import your .umbra files."
)


class LibraryError(Exception):
    """The library is as it was before the call."""


class NoSuchColony(LibraryError):
    def __init__(self, colony: str) -> None:
        super().__init__(f"There is no colony {colony[:40]!r} in the library. It may have been deleted.")


class NoSuchSketch(LibraryError):
    def __init__(self) -> None:
        super().__init__("That is no longer in the sketchbook.")


class Stale(LibraryError):
    """Someone else has saved since this game was opened. Open it again."""

    def __init__(self) -> None:
        super().__init__("This colony has moved on in another window, so that was not saved.")


class NotSaved(LibraryError):
    """The disk is full, read-only or busy. The same call will work once that clears."""


class Unreadable(LibraryError):
    """The library file as a whole is damaged, foreign or from a newer release."""
