"""A content pack, as a colony carries it."""

from msgspec import Struct


class StoredPack(Struct, frozen=True):
    """The text of the file is all that is kept, so a save is checked by the code that checks the file."""

    source: str

    # By value, so that a `umbra.Pack` equals the copy that comes back from a save.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, StoredPack) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)
