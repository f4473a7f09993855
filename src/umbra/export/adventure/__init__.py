"""A colony as an adventure for any role-playing game. docs/adventure.md describes it.

`compose` builds one `Adventure` from the colony's state and its annals, with the sentences in words/.
`rendering` lays that out as PDF, HTML or Markdown.
"""

from umbra.export.adventure.composition import compose

__all__ = ["compose"]
