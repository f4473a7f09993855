"""The play page's map, and what is laid over it."""
