"""The books, a package each. A game has the entries of those that it enables."""

from importlib import import_module
from pkgutil import iter_modules

from umbra.engine.entries import CORE_BOOK

for _book in sorted(
    (each.name for each in iter_modules(__path__)), key=lambda name: (name != CORE_BOOK, name)
):
    import_module(f"{__name__}.{_book}")
