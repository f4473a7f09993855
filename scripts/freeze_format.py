"""Write tests/released/format-N for the present save format.

Run it as often as need be until that format's release, which is marked by raising RELEASED.
"""

import json
import shutil
import sys
import tempfile
from datetime import date
from pathlib import Path
from zipfile import ZipFile

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.content.cyberspace.scenes import wired
from tests.released import contents
from tests.support import colony, spot
from umbra import Game, Pack, Settings
from umbra.house_rules_file import read_house_rules
from umbra.library import Library
from umbra.library.backups import BackupWriter
from umbra.model.journal import Journal, Label, Stroke, Writing
from umbra.model.sketches import Sketch, stamp_of
from umbra.savefile import migrations, sketches
from umbra.sim import generate

ROOT = Path(__file__).resolve().parent.parent
RELEASED = 2  # The latest format that players have.
HOUSE_RULES = ROOT / "examples" / "house-rules.toml"
PACK = ROOT / "tests" / "packs" / "salt-works.toml"
CORNERS = [(20.0, 20.0, 1.0), (80.0, 20.0, 1.0), (50.0, 80.0, 1.0)]
HOLE = [(45.0, 30.0, 1.0), (55.0, 30.0, 1.0), (50.0, 40.0, 1.0)]
STROKES = [
    Stroke(1, "home", "blood", 3.5, [(0.0, 10.0, 0.25), (55.5, 100.0, 1.0)]),
    Stroke(5, "home", "#12ab9f", 0, CORNERS + HOLE, "fill", "under", order=-1, breaks=(3,)),
    Stroke(6, "home", "ink", 2, CORNERS, "line", group=7),
    Stroke(8, "home", "blood", 9, CORNERS, "wash", group=7),
]
DRAWING = sketches.checked(Sketch("My Bridge", STROKES, "room.bridge"))


def mid_card() -> Game:
    """The Scanner has drawn two cards, and more are stacked."""
    game = colony(house_rules=read_house_rules(HOUSE_RULES.read_bytes())).shaft(3).room("scanner", 0, 1)
    return game.explore(0, 4, "QC", "9S", "5H", dice=[2])


def mid_fight() -> Game:
    """A Terror is on its way, and a Troop is being sent somewhere."""
    game = colony().shaft(6).room("barracks", 0, 1, security=["damage"], barrier="defensive")
    game.house("marine", 4, 0, 1).explore(0, 7, "BJ", "2H", "4H", "7H").play("end-round")
    return game.play(f"send:{game.troop('marine', 0, 1)['id']}")


def cyberspace() -> Game:
    """A Digital Threat is in the Cyberscape, with a fight in the colony still to come."""
    game = wired(2).having("system.marine-aim-assist").running("defender").threat("7H")
    assert game.in_cyberspace
    return game.play("end-round")


def with_a_pack() -> Game:
    """A pack's room and unit are in the colony, and its anomaly has asked a question."""
    game = colony(packs=(Pack.loads(PACK.read_bytes()),), upkeep=False).explore(0, 1, "6C", dice=[2])
    return game.build("salt-works.brine-pans", 1, 1).play("end-turn").explore(0, 2, "KC", "4D")


def long_played() -> Game:
    """Old enough for its undo history to have been thinned."""
    return generate(Settings.short_campaign(seed=3, layers=True, terraformers=("tidal-lock",)), 30)


def undone() -> Game:
    """Ironman, with a slip taken back that can be redone."""
    game = colony(ironman=True).explore(0, 1, "AD").play("build:room.corridor", "at:1,1", "end-turn")
    game.undo()
    return game


def ended() -> Game:
    """Played with a real deck, and abandoned with a Challenge under way."""
    game = colony(real_deck=True).knowing("research.cloning").play("explore:0,1", "10H")
    game.abandon()
    return game


def journal(name: str) -> Journal:
    return Journal(
        f"{name} <é>",
        STROKES[:],
        [Label(2, "home", "ink", -40.0, 220.0, "Here be worms")],
        [Writing(3, 1, "We landed.\nIt is cold."), Writing(4, 1, "Home", spot(0, 0))],
        {"room:1": "The Nest"},
        [spot(1, 0)],
        locked_layers=["under"],
        drawings={DRAWING.entry: DRAWING},
    )


def furnish(library: Library) -> None:
    """With all that a library holds besides ordinary colonies."""
    library.packs.add(Pack.loads(PACK.read_bytes()))
    library.sketchbook.merge([DRAWING, sketches.checked(stamp_of("Tent", STROKES))])
    daily = library.land_daily(date(2026, 12, 29))
    game, revision = library.open(daily)
    game.abandon()
    library.save(daily, game, revision)


def back_up(library: Library, path: Path) -> None:
    with ZipFile(path, "w") as archive:
        writer = BackupWriter(library, archive)
        for summary in writer.colonies:
            writer.add(summary, "colony")
        writer.finish()


def main() -> None:
    folder = ROOT / "tests" / "released" / f"format-{migrations.VERSION}"
    if migrations.VERSION <= RELEASED:
        sys.exit(f"Format {migrations.VERSION} has been released, so its files are never written again.")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()

    def keep(name: str, data: object) -> None:
        text = json.dumps(data, ensure_ascii=False, indent=0 if name == "names" else None)
        (folder / f"{name}.json").write_text(text + "\n", "utf-8")

    with tempfile.TemporaryDirectory() as scratch:
        with Library(Path(scratch)) as library:
            colonies = {}
            for scene in (mid_card, mid_fight, cyberspace, with_a_pack, long_played, undone, ended):
                name, game = scene.__name__.replace("_", "-"), scene()
                game.record.journal = journal(name)
                (folder / f"{name}.umbra").write_bytes(game.dumps())
                keep(name, contents.colony(game))
                colonies[library.create(game)] = name
            library.delete(deleted := list(colonies)[-1])
            furnish(library)
            colonies[daily := library.daily_landings()[0].colony] = "daily"
            keep("daily", contents.colony(library.open(daily)[0]))
            challenges = sorted({feat.progress.id for feat in library.feats()})
            keep("library", {"colonies": colonies, "deleted": [deleted], "challenges": challenges})
            keep("backup", contents.besides_colonies(library))
            back_up(library, folder / "backup.zip")
            (folder / "sketchbook.json").write_bytes(sketches.dumps(library.sketchbook.all()))
        shutil.copy(library.path, folder)
    shutil.copy(HOUSE_RULES, folder / "house-rules.toml")
    keep("house-rules", read_house_rules(HOUSE_RULES.read_bytes()))
    shutil.copy(PACK, folder / "pack.toml")
    keep("pack", contents.pack(Pack.loads(PACK.read_bytes())))
    keep("names", contents.names())


if __name__ == "__main__":
    main()
