"""Draw labelled contact sheets of the game's pictures, one PNG for each table.

python scripts/contact_sheet.py FOLDER [TABLE ...] [--variants] [--theme dark]
"""

import argparse
from collections import defaultdict
from pathlib import Path

from umbra.art.cards import card_face
from umbra.art.icons import ICONS, icon
from umbra.art.notation import path, svg, text
from umbra.art.palette import GRID, PAPER, WHITE, Theme, recolour
from umbra.art.pictures import PICTURE_IDS, VARIANTS, picture
from umbra.export.typesetting import typeset

COLUMNS = 8
WIDTH, HEIGHT = 110, 112
ZOOM = 2

Cell = tuple[str, str]  # a label and an SVG fragment


def tables(variants: range) -> dict[str, list[Cell]]:
    found: dict[str, list[Cell]] = defaultdict(list)
    for entry_id in PICTURE_IDS:
        found[entry_id.partition(".")[0]] += [(entry_id, picture(entry_id, n)) for n in variants]
    found["icon"] = [(name, icon(name, 20, 10, 60) + icon(name, 82, 80, 14)) for name in ICONS]
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    codes = [rank + suit for suit in "HDCS" for rank in ranks] + ["RJ", "BJ"]
    found["card"] = [(code, card_face(code)) for code in codes]
    return found


def sheet(cells: list[Cell], theme: Theme) -> bytes:
    width, height = COLUMNS * WIDTH, -(-len(cells) // COLUMNS) * HEIGHT
    body = path(f"M0 0H{width}V{height}H0Z", "none", fill=PAPER)
    space = path("M0 0H100V96H0Z", GRID, fill=WHITE) + path("M0 82H100", GRID)
    for i, (label, fragment) in enumerate(cells):
        row, column = divmod(i, COLUMNS)
        body += f'<g transform="translate({column * WIDTH + 5} {row * HEIGHT + 4})">'
        body += f"{space}{fragment}{text(label, 50, 104, 7)}</g>"
    image = recolour(svg(body, width * ZOOM, height * ZOOM, f"0 0 {width} {height}"), theme)
    return typeset(
        "pixels", {"svg": image, "width": width * ZOOM, "height": height * ZOOM, "transparent": False}, "png"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw contact sheets of the game's pictures.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("tables", nargs="*", help="put these tables, such as room or ship, on one sheet")
    parser.add_argument("--variants", action="store_true", help="draw every variant of each picture")
    parser.add_argument("--theme", choices=("paper", "dark"), default="paper")
    arguments = parser.parse_args()

    sheets = tables(range(VARIANTS if arguments.variants else 1))
    if unknown := set(arguments.tables) - set(sheets):
        parser.error(f"no table called {', '.join(sorted(unknown))}; choose from {', '.join(sheets)}")
    if arguments.tables:
        sheets = {"-".join(arguments.tables): [cell for name in arguments.tables for cell in sheets[name]]}
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, cells in sheets.items():
        target = arguments.folder / f"{name}.png"
        target.write_bytes(sheet(cells, arguments.theme))
        print(target)


if __name__ == "__main__":
    main()
