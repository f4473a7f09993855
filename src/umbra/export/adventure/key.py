"""The key: an entry for each area, site by site."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from umbra.art import ink
from umbra.export.adventure import exits, features, maps, traces, wandering
from umbra.export.adventure.areas import Area
from umbra.export.adventure.document import Entry, Section
from umbra.export.adventure.read_aloud import read_aloud_lines
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.export.illustrated import PrintedParagraph, printed
from umbra.model.spots import HOME, Spot
from umbra.story.wording import in_words


def key(setting: Setting) -> Iterator[Section]:
    """Home has a part for its rooms and one for its caves. Any other site has one, with its own map."""
    say, read_aloud = setting.say, read_aloud_lines(setting)
    notes = _notes(setting)
    if 0 in notes:
        yield Section(
            kind="key", title=say("key.notes"), entries=[Entry(title=say("key.unkeyed"), writings=notes[0])]
        )
    for (site, is_room), areas in groupby(
        setting.areas, lambda it: (it.at.site, it.is_room and it.at.site == HOME)
    ):
        entries = [_entry(setting, area, read_aloud[area.number], notes[area.number]) for area in areas]
        if site == HOME:
            yield Section(kind="key", title=say("key.rooms" if is_room else "key.caves"), entries=entries)
            continue
        site_map = setting.maps[site]
        kind = "far-world" if site_map.is_world else "digital"
        columns, rows = wandering.table_for(setting, kind)
        yield Section(
            kind="key",
            title=say("key.site", site=site_map.name),
            paragraphs=[say(f"key.{kind}", planet=say(f"{setting.planet(site)}.about"))],
            pictures=[maps.whole_map(site_map, setting.areas)],
            columns=columns,
            lines=rows,
            entries=entries,
        )


def _notes(setting: Setting) -> defaultdict[int, list[PrintedParagraph]]:
    """By the number of their area. Those in rock or sky are under 0."""
    found = defaultdict(list)
    for number, note in ink.notes(setting.journal).items():
        area = setting.area_at.get(note.at) if note.at else None
        caption = setting.say("key.note", number=number)
        found[area.number if area else 0].append(printed("note", note.text, caption))
    return found


def _entry(setting: Setting, area: Area, read_aloud: str, notes: list[PrintedParagraph]) -> Entry:
    trace, history = traces.trace_and_history(setting, area)
    facts = {
        "about": joined(*features.about(setting, area)),
        "here": joined(*features.who_is_here(setting, area)),
        "hazards": joined(*features.hazards(setting, area)),
        "use": joined(*features.uses(setting, area)),
        "loot": joined(*features.loot(setting, area)),
        "exits": exits.exits(setting, area),
        "secret": joined(*exits.secret_passages(setting, area)),
        "trace": trace,
        "history": history,
    }
    return Entry(
        title=setting.title(area),
        number=area.number,
        aside=whereabouts(setting, area),
        writings=notes,
        read_aloud=read_aloud,
        lines=setting.labelled(
            facts, ("hazards", "here") if setting.enemies_in[area.number] else ("hazards",)
        ),
    )


def whereabouts(setting: Setting, area: Area) -> str:
    """Such as "Barracks · depth 2 · two spaces"."""
    first, last = area.at, area.spaces[-1].at
    parts = (
        [setting.called(area.kind)]
        if area.is_room and setting.title(area) != setting.called(area.kind)
        else []
    )
    if setting.is_world(first):
        parts.append(_level(setting, first, last))
        parts += [] if area.is_room else [setting.district(first)]
    parts += [in_words(len(area.spaces), "space")] * (len(area.spaces) > 1)
    return " · ".join(parts)


def _level(setting: Setting, first: Spot, last: Spot) -> str:
    if last.row <= 0:
        return setting.say("level.above" if first.row else "level.surface")
    return setting.say(
        "level.depth" if first.row == last.row else "level.depths", top=first.depth, bottom=last.row
    )
