"""What a release stores and names, as plain data that a later release can be held to."""

from inspect import signature

import msgspec
from msgspec import inspect

from umbra.engine import agenda
from umbra.engine.entries import complete_catalogue
from umbra.model.state import State
from umbra.rules.reference import Reference
from umbra.savefile.record import Record


def colony(game):
    """All that must come back from a save."""
    prompt = game.prompt
    whole = {
        "prompt": prompt and prompt.kind,
        "view": game.view(),
        "journal": game.record.journal,
        "events": [event.text for event in game.events],
        "undo": [moment.turn for moment in game.record.past],
        "redo": game.can_redo,
    }
    return plain(whole)


def besides_colonies(library):
    """All else that must come back from a library, or from its backup."""
    return plain(
        {
            "field guide": {entry: (it.colony, it.turn) for entry, it in library.discoveries().items()},
            "daily": [landed.result for landed in library.daily_landings()],
            "packs": [library.packs.get(listed.id).source for listed in library.packs.list()],
            "sketchbook": {sketch.name: sketch for sketch in library.sketchbook.all()},
        }
    )


def pack(pack):
    rules = Reference(packs=[pack])
    return plain({entry.id: rules.row(entry) for entry in pack.entries})


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def names():
    """Every name that a save may hold. A step is named with the number of its arguments."""
    steps = {f"{name}/{len(signature(step).parameters) - 1}" for name, step in agenda._FUNCTIONS.items()}
    fields = {name for root in inspect.multi_type_info([Record, State]) for name in _fields(root)}
    return {"entries": sorted(complete_catalogue()), "steps": sorted(steps), "fields": sorted(fields)}


def _fields(info):
    if isinstance(info, inspect.StructType | inspect.NamedTupleType):
        by_position = getattr(info, "array_like", True)
        for position, field in enumerate(info.fields):
            yield f"{info.cls.__name__}.{field.name}" + (f"[{position}]" if by_position else "")
            yield from _fields(field.type)
    for inner in ("item_type", "key_type", "value_type", "type"):
        if hasattr(info, inner):
            yield from _fields(getattr(info, inner))
    for member in getattr(info, "types", ()):
        yield from _fields(member)
