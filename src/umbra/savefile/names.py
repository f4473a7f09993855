"""The names that a player gives to things, which are keyed by serial number."""

from umbra.model.journal import Journal


def forget_after(journal: Journal, serial: int) -> None:
    """Drop the names of things made after `serial`, whose numbers other things are about to get.

    Numbers are reused after an undo, so that the same answers always give the same game.
    """
    for key in list(journal.names):
        number = key.partition(":")[2]
        if number.isdecimal() and int(number) > serial:
            del journal.names[key]
