"""The core book: one module for each printed table."""

from importlib import import_module

# In the book's order, which is the order of the reference. A module's own imports may bring others forward.
for _table in (
    "planets",
    "rooms",
    "units",
    "landing",
    "room_effects",
    "recovery",
    "security",
    "events",
    "anomalies",
    "formations",
    "remnants",
    "info",
    "research",
    "expeditions",
    "discoveries",
    "ships",
    "artefacts",
    "terrors",
    "layers",
    "terraformers",
    "challenges",
    "looks",
):
    import_module(f"{__name__}.{_table}")
