"""Finding a bot by its name."""

from importlib import import_module
from inspect import isabstract
from random import Random

from umbra.bots.base import Bot
from umbra.bots.commander import Commander
from umbra.bots.random_bot import RandomBot

BUILT_IN: dict[str, type[Bot]] = {"commander": Commander, "random": RandomBot}


def find_bot(name: str) -> type[Bot]:
    """A built-in bot, or "module:Class". Raises ValueError, naming the cause."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module_name, _, class_name = name.partition(":")
    if not (module_name and class_name):
        raise ValueError(f"There is no bot called {name!r}. Use {', '.join(BUILT_IN)} or module:Class.")
    try:
        module = import_module(module_name)
    except Exception as error:  # The module is the user's own, so importing it can raise anything.
        raise ValueError(f"Cannot import {module_name}: {error}") from error
    found = getattr(module, class_name, None)
    if not isinstance(found, type) or not hasattr(found, "decide") or isabstract(found):
        raise ValueError(f"{module_name} has no class called {class_name} with a decide method.")
    return found


def make_bot(kind: type[Bot], seed: int) -> Bot:
    """Any class with `decide` will do. One that derives from Bot is also given a seeded generator."""
    return kind(Random(f"bot {seed}")) if issubclass(kind, Bot) else kind()
