"""The game in a browser: routes, views and templates. It holds no rules."""
