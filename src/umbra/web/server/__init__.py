"""All that needs a socket or a second process. The app imports none of it."""
