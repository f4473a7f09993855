"""What the player has written. It lives beside the state, and undo never touches it."""

from msgspec import Struct

NAME_LIMIT = 80


class Journal(Struct, omit_defaults=True):
    name: str = ""
