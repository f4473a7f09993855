"""The map: its spaces and links, the ways through it, and what flows and falls in it."""
