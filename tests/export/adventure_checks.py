"""What must hold of any colony's adventure. The answers come from `view()` and the events, not the annals."""

import re

from umbra.export import Options
from umbra.export.adventure import compose
from umbra.export.adventure.areas import areas
from umbra.export.adventure.document import REFERENCE
from umbra.export.site_map import site_maps
from umbra.model.spots import Spot

FIRST_MARINES = range(4, 9)  # The ship's three rooms take the first ids.


def adventure_of(game, **options):
    return compose(game, site_maps(game.table, game.record.journal, Options(layout="adventure", **options)))


def section(adventure, title):
    return next(part for part in (*adventure.first_page, *adventure.sections) if part.title == title)


def entries(adventure, kind):
    return [entry for part in adventure.sections if part.kind == kind for entry in part.entries]


def fact(entry, label):
    return next((line.text for line in entry.lines if line.label == label), "")


def our_words(adventure):
    """Every sentence but the handouts' and the player's own."""
    for part in (*adventure.first_page, *adventure.sections):
        yield from (part.title, *part.paragraphs, *(line.text for line in part.lines))
        for entry in part.entries:
            yield from filter(None, (entry.aside, entry.read_aloud))
            yield from (line.text for line in entry.lines)


def check_adventure(game):
    adventure = adventure_of(game)
    key = entries(adventure, "key")
    key = [entry for entry in key if entry.number]
    assert [entry.number for entry in key] == list(range(1, len(key) + 1))
    assert len({entry.read_aloud for entry in key}) == len(key), "a line to read aloud is repeated"
    assert len(section(adventure, "Hooks").lines) == 3
    assert len(section(adventure, "Wandering table").lines) == 8
    assert len({picture.name for picture in adventure.pictures}) == len(adventure.pictures)
    if not game.record.journal.names and not game.table.settings.packs:
        for words in our_words(adventure):
            assert not re.search(r"^$|[{}]|  | [.,]|\.\.|\bNone\.|\bthe the\b|^ | $", words), words
            assert all(1 <= int(number) <= len(key) for number in re.findall(REFERENCE, words)), words
    if again := re.search(r"the last of (?:the )?(.*?)\. Use the card", " ".join(our_words(adventure))):
        assert again[1].lower() in [card.title.lower() for card in entries(adventure, "cards")]
    _check_exits(key)
    _check_who_is_here(game, adventure, key)
    check_rumours(game, adventure)
    return adventure


def _check_exits(key):
    """Every way leads back."""
    ways = {
        (entry.number, int(number))
        for entry in key
        for number in re.findall(REFERENCE, fact(entry, "Exits") + fact(entry, "Secret"))
    }
    assert ways == {(b, a) for a, b in ways}


def _check_who_is_here(game, adventure, key):
    view, cards = game.view(), entries(adventure, "cards")
    keyed = {space.at for area in areas(game.table, {}, set()) for space in area.spaces}
    assert {Spot(it["site"], it["x"], it["row"]) for it in view["spaces"]} <= keyed
    here = " ".join(fact(entry, "Here") for entry in key)
    for enemy in view["enemies"]:
        name = game.record.journal.names.get(f"enemy:{enemy['id']}") or re.sub(r" \d+$", "", enemy["name"])
        assert f"{name}, STR {enemy['strength']}." in here
        assert any(card.title == name and card.hostile for card in cards), f"{name} has no card"


def check_rumours(game, adventure):
    rumours = section(adventure, "Rumours").lines
    assert len(rumours) == 6
    assert {rumour.verdict for rumour in rumours} == {"True", "False"}
    truths = _truths(game)
    for rumour in rumours:
        claim = rumour.text.partition("”")[0]
        [truth] = [truth for words, truth in truths.items() if words in claim]
        assert truth is None or rumour.verdict == str(bool(truth)), rumour


def _truths(game):
    """Whether each rumour is true, by a few of its words. None where the view and the events cannot say."""
    view, events, state = game.view(), game.events, game.table.state
    # Not from the view, which leaves out a find that lies on open ground.
    finds = {find.kind for space in state.spaces.values() for find in space.finds if not find.spent}
    enemies, units = view["enemies"], {unit["id"]: unit for unit in view["units"]}
    beasts = any(unit["kind"] == "unit.creature" for unit in units.values())
    veterans = any(serial in units for serial in FIRST_MARINES)
    losses = [event for event in events if event.kind == "loss"]
    dug_up = sum(event.amount for event in events if (event.kind, event.entry) == ("haul", "find.funding"))
    roaming = [enemy for enemy in enemies if "immobile" not in enemy["traits"]] or enemies
    worst = max(roaming, key=lambda it: next(e.full for e in state.enemies if e.id == it["id"]), default=None)
    shoots = worst and "ranged" in worst["traits"]
    soldiers = ("unit.marine", "unit.hacker", "unit.mutant")
    has_died = any(event.entry in soldiers and event.who not in units for event in losses)
    deaths = True if has_died else None if losses else False
    is_murder = any(event.name == "murder" and event.who not in units for event in losses)
    revived = any(event.kind == "revived" and event.who in units for event in events)
    slain = any(e.kind == "enemy-defeated" and e.entry in ("enemy.terror", "enemy.collector") for e in events)
    planet = view["planet"]
    return {
        "People have died there": deaths,
        "never lost a soul": None if deaths is None else not deaths,
        "was murdered by another": is_murder,
        "has ever been murdered": not is_murder,
        "a live monster": beasts or (None if game.table.settings.packs else False),
        "no animals there": not beasts and (None if game.table.settings.packs else True),
        "At least one of the first five": veterans,
        "Not one of the first five": not veterans,
        "have spent most of it": view["funding"] < dug_up / 2,
        "not spent a penny": view["funding"] >= dug_up,
        "cannot grow enough": view["food"] < view["mouths"],
        "grow all the food": view["food"] >= view["mouths"],
        "is back on duty": None if revived else False,
        "Something hostile is still": enemies,
        "cleared from end to end": not enemies,
        "A monster is at large": enemies,
        "in there can shoot": shoots,
        "has no way to shoot": not shoots,
        "more than one enemy": len(enemies) > 1,
        "Kill one thing": len(enemies) == 1,
        "on no plan": state.passages,
        "show every door": not state.passages,
        "woke something ancient": slain,
        "pretending to be dead": not slain,
        "found an alien artefact": view["artefacts"],
        "has been shipped home": not view["artefacts"],
        "already found the weapon": any(event.kind == "gambit" for event in events),
        "no nearer to the weapon": not any(event.kind == "gambit" for event in events),
        "One cracked window": planet == "planet.barren-rock",
        "air there is thin": False,
        "weather there can kill": planet == "planet.extreme-climate",
        "storms there look worse": planet != "planet.extreme-climate",
        "wildlife there hunts": planet == "planet.inhabited",
        "tame as sheep": planet != "planet.inhabited",
        "without a suit": planet == "planet.goldilocks",
        "slow poison": planet != "planet.goldilocks",
        **dict.fromkeys(_OF_EVERY_COLONY, True),
        **dict.fromkeys(_OF_NO_COLONY, False),
        **{words: kind in finds for words, kind in _WHILE_THERE.items()},
        **{words: kind not in finds for words, kind in _UNLESS_THERE.items()},
    }


_OF_EVERY_COLONY = (
    *("could win any war", "took their ship apart", "never fired a shot"),
    *("more than the reports", "kept in one room", "Take one room"),
)
_OF_NO_COLONY = (
    *("a cover story", "ship fuelled", "leads every fight"),
    *("never writes anything", "buried at the bottom", "second command post"),
)
_WHILE_THERE = {
    "struck lava": "formation.eruption",
    "walls eat people": "formation.worms",
    "never bear anything big": "formation.unstable-ground",
    "poisonous river": "formation.extreme-river",
    "with a laser": "formation.mining-scar",
    "able to open": "remnant.sealed-barrier",
    "listening to every word": "remnant.probe",
    "in working order": "remnant.war-machine",
    "People lie frozen": "remnant.cryo-pods",
    "still switched on": "remnant.teleporter",
    "walk on the ceiling": "anomaly.gravity-shift",
    "have a star": "anomaly.miniature-sun",
    "if you live": "anomaly.mutating-light",
    "pick up the dead": "anomaly.spectral-static",
    "Dwarves": "anomaly.travellers",
    "kills whoever goes near": "anomaly.toxic-pool",
    "level there screams": "anomaly.psychic-screams",
    "from the future": "anomaly.keep-clear",
    "undo any one disaster": "anomaly.blue-box",
}
_UNLESS_THERE = {
    "worms there are harmless": "formation.worms",
    "good to drink": "formation.extreme-river",
    "rusted shell": "remnant.war-machine",
    "has been shut off": "remnant.teleporter",
    "cures anything": "anomaly.toxic-pool",
    "at no risk at all": "anomaly.mutating-light",
    "is quite dead": "remnant.probe",
}
