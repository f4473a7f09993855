"""The parts of the game's pictures as ordinary strokes, for the player to furnish a room with."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from math import ceil, sqrt
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from umbra.art.notation import draw
from umbra.art.palette import INK
from umbra.art.pictures import anomalies, enemies, looks, parts, units
from umbra.art.sheet import planets
from umbra.model.ink import Point, Stroke

_UNITS = {unit.partition(".")[2]: drawing for unit, drawing in units.UNITS.items()}
_PARTS = _UNITS | planets.PARTS | parts.PARTS | looks.LOOKS | enemies.ENEMY_PARTS | anomalies.ANOMALY_PARTS
# A part may have its paint after a colon, as in a drawing, and then other words to find it by.
_SHELVES = {
    "Furniture": """
        bunks:sky beds, bed, hammock, locker cupboard wardrobe, table, desk computer, stool chair seat,
        sofa:plum couch chair seat, shelves shelf, bookshelf books, workbench table, punchbag gym,
        aquarium tank, birdcage, poster picture, target
    """,
    "Stores": """
        crate box cargo, barrel drum, mug cup, flask:leaf bottle, toolbox, tool-rack, spanner wrench tool,
        blueprint plan, coin money
    """,
    "Pipes and machines": """
        pipe, bent-pipe, vent grille, hatch door, porthole window, gauge dial, screen monitor computer,
        heart-monitor screen, console radar computer, servers computer, reactor generator, turbine fan,
        vat tank, conveyor belt, robot-arm, gear:steel cog, dish antenna, tesla-coil, laser-turret gun,
        wheel, rover vehicle car, rocket ship, saucer ship, hut dome, spires city
    """,
    "Lights": "pendant lamp, fairy-lights, chandelier lamp, ring-light lamp, flame fire, sparkle star",
    "Plants": """
        sprout seedling, pot flower, toadstool:rose mushroom fungus, grass, frond fern, tree, fir tree,
        carnivorous-plants
    """,
    "Rocks": "boulder, stone, crag, shard:sky crystal gem, icicles, crater, bone, skull, cobweb",
    "People": f"""
        colonist:sky person crew, technician person, soldier:moss person, dwarf, tiny person,
        cave-human person, helmet:sky, rifle:moss gun, grey:leaf alien, bot:metal robot,
        {", ".join(f"{unit}:sky unit" for unit in _UNITS)}
    """,
    "Creatures": """
        cat pet animal, bee:lamp insect, mite:plum bug, germ:leaf, tentacle:plum, eye:sky, eyeball, gremlin,
        orb, grunt, wasp-larva, chest-breaker, brain-bug, blue-rat animal, glowing-insects, asteroid-worm,
        arcade-octopus, world-turtle animal, living-stone, six-legged-tiger animal, spiderbot-hive,
        quadcopter:steel drone, walker:steel robot
    """,
    "Signs and sky": """
        heart:rose, cross:rose medical, bolt power, burst explosion, drop:sky water, puff:white smoke steam,
        waves signal, star, moon, sun, comet, ringed planet, cloud, storm, birds
    """,
}
_PATH = re.compile(r'<path d="([^"]*)"([^>]*)/>')
_FLATNESS = 0.06  # How far a curve's straight pieces may stray from it.


class Stamp(Struct, frozen=True):
    name: str
    shelf: str
    words: str  # Others to find it by.
    strokes: list[Stroke]  # From back to front, about the origin.


@cache
def stamps() -> list[Stamp]:
    drawer = []
    for shelf, listing in _SHELVES.items():
        for part, *words in map(str.split, listing.split(",")):
            name = part.partition(":")[0].replace("-", " ").capitalize()
            drawer.append(Stamp(name, shelf, " ".join(words), strokes_of(draw(f"@{part}", parts=_PARTS))))
    return drawer


def strokes_of(inked: str) -> list[Stroke]:
    """What `notation.draw` has inked, centred on the origin. Lettering is left out."""
    strokes = []
    for data, attributes in _PATH.findall(inked):
        pen, runs = dict(re.findall(r'([\w-]+)="([^"]*)"', attributes)), list(_runs(data))
        if "fill" in pen:
            # Apart, because in one fill the overlap of two would be a hole.
            strokes += [_stroke("fill", pen["fill"], 0, [run]) for run in runs]
        if pen.get("stroke") != "none":
            strokes.append(_stroke("line", pen.get("stroke", INK), float(pen["stroke-width"]), runs))
    xs, ys, _ = zip(*(point for stroke in strokes for point in stroke.points), strict=True)
    left, top = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def centred(point: Point) -> Point:
        return round(point[0] - left, 2), round(point[1] - top, 2), point[2]

    return [replace(line, id=i, points=list(map(centred, line.points))) for i, line in enumerate(strokes)]


def _stroke(kind: Literal["line", "fill"], colour: str, width: float, runs: list[list[complex]]) -> Stroke:
    points = [(point.real, point.imag, 0.5) for run in runs for point in run]
    breaks = tuple(accumulate(map(len, runs[:-1])))
    return Stroke(0, "", "ink" if colour == INK else colour, width, points, kind, breaks=breaks)


def _runs(data: str) -> Iterator[list[complex]]:
    """Path data of absolute moves, and relative lines and curves, as points."""
    for subpath in data.split("M")[1:]:
        run: list[complex] = []
        for command, arguments in re.findall(r"([Mlq])([^lq]*)", f"M{subpath}"):
            numbers = [float(number) for number in re.findall(r"-?[\d.]+", arguments)]
            steps = list(map(complex, numbers[::2], numbers[1::2]))
            if command == "q":
                for control, end in zip(steps[::2], steps[1::2], strict=True):
                    run += _curve(run[-1], control, end)
            else:
                run[-1:] = accumulate(run[-1:] + steps)
        yield run


def _curve(start: complex, control: complex, end: complex) -> list[complex]:
    count = max(1, ceil(sqrt(abs(end - 2 * control) / (4 * _FLATNESS))))
    shares = (step / count for step in range(1, count + 1))
    return [start + 2 * t * (1 - t) * control + t * t * end for t in shares]
