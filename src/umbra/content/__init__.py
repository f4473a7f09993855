"""The books' entries, each with its numbers, text and behaviour in one place. Importing registers them."""

from umbra.content import core, cyberspace

__all__ = ["core", "cyberspace"]
