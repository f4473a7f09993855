"""The players' pack. It is put together from a few things that are public, and not by cutting secrets out."""

from collections import defaultdict
from collections.abc import Iterator

from umbra.annals import Person
from umbra.english import plural
from umbra.export import audience
from umbra.export.adventure import maps
from umbra.export.adventure.document import Adventure, Line, Section
from umbra.export.adventure.first_page import introduction
from umbra.export.adventure.key import whereabouts
from umbra.export.adventure.rumours import common_rumours
from umbra.export.adventure.setting import Setting
from umbra.export.adventure.wording import joined
from umbra.model.spots import HOME
from umbra.text import printable


def players_pack(setting: Setting) -> Adventure:
    # That a colony has gone silent is public. That it has an enemy inside is not.
    say, mood = setting.say, "silent" if setting.mood == "derelict" else "calling"
    home, *others = setting.maps.values()
    rooms = [area for area in setting.areas if area.is_room and area.at.site == HOME]
    title, subtitle = audience.heading(setting.game, home.options)
    offers = [Line(say(f"pack.{name}.label"), say(f"pack.{name}.text")) for name in (mood, "errand", "prize")]
    heard = [
        Line(str(n), say("pack.rumour", claim=it.claim)) for n, it in enumerate(common_rumours(setting), 1)
    ]
    directory = [
        Line(str(area.number), say("pack.room", title=setting.title(area), where=whereabouts(setting, area)))
        for area in rooms
    ]
    conditions = {
        "outside": say(f"{setting.planet()}.outside"),
        "officers": say("pack.officers", **setting.annals.staff),
    }
    return Adventure(
        kicker=say("pack.kicker"),
        title=printable(title),
        subtitle=subtitle,
        map=maps.whole_map(home, rooms),
        first_page=[
            Section(
                title=say("pack.briefing"),
                paragraphs=[joined(introduction(setting), say(f"pack.{mood}.news"))],
            ),
            Section(title=say("pack.conditions"), lines=setting.labelled(conditions)),
            Section(title=say("pack.offers"), lines=offers),
            Section(title=say("pack.talk"), columns=(say("pack.number"), say("rumours.what")), lines=heard),
        ],
        sections=[
            Section(
                title=say("pack.plans"),
                paragraphs=[say("pack.about-plans")],
                pictures=[maps.legend(home, say("running.legend"))],
                columns=(say("pack.number"), say("pack.what")),
                lines=directory,
            ),
            *_roll(setting),
            *maps.atlas(setting, rooms, [maps.whole_map(each, rooms) for each in others]),
        ],
    )


def _roll(setting: Setting) -> Iterator[Section]:
    """As it stood before the last turn of a fallen colony, so that it does not tell who has survived."""
    before = setting.state.turn + (setting.mood != "derelict")
    posts: defaultdict[str, list[Person]] = defaultdict(list)
    for who in setting.annals.people.values():
        if who.nature == "human" and not (who.end and who.end.turn < before):
            posts[plural(who.what)].append(who)
    if posts:
        yield Section(
            title=setting.say("pack.roll"),
            paragraphs=[setting.say("pack.about-roll")],
            columns=(setting.say("pack.post"), setting.say("pack.names")),
            lines=[Line(post, ", ".join(who.name for who in people)) for post, people in posts.items()],
        )
