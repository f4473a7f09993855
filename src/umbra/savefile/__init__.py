"""The .umbra format."""
