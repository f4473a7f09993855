"""The player's colonies, in one SQLite file. Not public: programs exchange .umbra files."""

from umbra.library.colonies import Library, Summary
from umbra.library.errors import LibraryError, NoSuchColony, NotSaved, Stale, Unreadable

__all__ = ["Library", "LibraryError", "NoSuchColony", "NotSaved", "Stale", "Summary", "Unreadable"]
