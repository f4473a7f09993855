"""What may happen to a colony, and what might have. docs/forecasts.md gives the method.

All of it is played on copies. Whatever is slow is a `Work`, which its caller runs a slice at a time.
"""
