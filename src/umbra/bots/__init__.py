"""Bots: each turns a prompt into an answer."""

from umbra.bots.base import Bot
from umbra.bots.commander import Commander
from umbra.bots.random_bot import RandomBot
from umbra.rules.view import view

__all__ = ["Bot", "Commander", "RandomBot", "view"]
