"""What holds all through the site, and how to read the key."""

from umbra.content.core.layers import layer_at
from umbra.content.core.units import MARINE
from umbra.export.adventure import maps
from umbra.export.adventure.document import Section
from umbra.export.adventure.setting import Setting
from umbra.model.spots import BRIDGE, HOME, Spot


def running_it(setting: Setting) -> Section:
    say, state = setting.say, setting.state
    pad = next(
        (
            area.at
            for area in setting.areas
            if area.kind == "room.landing-pad" and setting.is_working(area.spaces[0])
        ),
        None,
    )
    layers = [
        say("running.layer", depth=depth, about=about)
        for depth in dict.fromkeys(state.layers)
        if (about := say(f"{layer_at(state, Spot(HOME, 0, depth))}.about"))
    ]
    facts = {
        "arrival": say(
            f"running.arrival-{setting.mood}",
            at=setting.at(pad) if pad else say("running.no-pad", place=setting.place(BRIDGE)),
        ),
        "outside": say(f"{setting.planet()}.outside") or setting.text_of(state.sites[HOME].planet),
        "map": say("running.map"),
        "layers": say("running.layers", layers="; ".join(layers)) if layers else "",
        "strength": say("running.strength", marine=setting.table.strength(MARINE)),
        "units": say("running.units", price=setting.table.cost(MARINE).funding),
        "officers": say("running.officers", **setting.annals.staff) if setting.mood != "derelict" else "",
    }
    legend = maps.legend(setting.maps[HOME], say("running.legend"))
    return Section(title=say("running.title"), lines=setting.labelled(facts), pictures=[legend])
