"""The pages other than the play page."""
