"""The games in play, and what the page can do to them."""
