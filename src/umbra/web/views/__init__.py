"""Views: what the templates need to know, worked out from a game without changing it."""
