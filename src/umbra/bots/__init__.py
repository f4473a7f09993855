"""Bots: each turns a prompt into an answer."""

from umbra.bots.base import Bot
from umbra.bots.commander import Commander
from umbra.bots.random_bot import RandomBot

__all__ = ["Bot", "Commander", "RandomBot"]
