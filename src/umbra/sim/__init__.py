"""Many games, and their statistics; and one game, for its map."""

from umbra.sim.batch import simulate
from umbra.sim.colony import generate
from umbra.sim.report import Report
from umbra.sim.trial import Result

__all__ = ["Report", "Result", "generate", "simulate"]
