"""Many games, and their statistics; and one game, for its map."""

from umbra.sim.batch import simulate
from umbra.sim.generation import generate
from umbra.sim.report import Report
from umbra.sim.runner import Result

__all__ = ["Report", "Result", "generate", "simulate"]
