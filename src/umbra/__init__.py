"""UMBRA, Anna Blackwell's solo map-drawing game. docs/python.md says which names are public."""

from umbra.engine.prompts import IllegalAnswer, Option, Prompt
from umbra.game import Game
from umbra.model.settings import Settings
from umbra.packs import Pack
from umbra.rerun import RuleError
from umbra.savefile.format import BadSave

__all__ = ["BadSave", "Game", "IllegalAnswer", "Option", "Pack", "Prompt", "RuleError", "Settings"]
