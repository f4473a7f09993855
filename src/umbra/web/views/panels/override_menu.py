"""The menu of overrides, under headings."""

from umbra.engine.prompts import Option

_HEADINGS = {
    "Supplies": ("resources", "funding"),
    "The map": ("room", "link", "repair", "drain"),
    "Units and enemies": ("unit", "enemy"),
    "The fight": ("fight",),
}
_OTHER = "The tables"


def menu(options: list[Option]) -> dict[str, list[Option]]:
    """The last word of an option's id picks its heading. A heading with nothing to offer is left out."""
    groups: dict[str, list[Option]] = {heading: [] for heading in (*_HEADINGS, _OTHER)}
    for option in options:
        groups[next((name for name, ends in _HEADINGS.items() if option.id.endswith(ends)), _OTHER)].append(
            option
        )
    return {name: group for name, group in groups.items() if not all(option.reason for option in group)}
