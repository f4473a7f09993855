"""The books' procedures. They find entries through the catalogue and the hooks, never by name."""
