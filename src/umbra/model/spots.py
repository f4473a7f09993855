"""Where things are."""

from functools import lru_cache
from typing import NamedTuple

HOME = "home"
PAGE_COLUMNS, PAGE_ROWS = 11, 8


class Spot(NamedTuple):
    """A grid space's address. Spots sort left first, then up, which is how ties are broken."""

    site: str
    x: int
    row: int

    @property
    def depth(self) -> int:
        return max(self.row, 0)

    @property
    def on_surface(self) -> bool:
        """True on the ground and in whatever is stacked above it."""
        return self.row <= 0

    @property
    def code(self) -> str:
        """The spot as answers spell it: "0,1", or "0,1@wormhole" away from home."""
        return f"{self.x},{self.row}" if self.site == HOME else f"{self.x},{self.row}@{self.site}"

    @property
    def above(self) -> "Spot":
        return adjacent(self)[2]

    @property
    def below(self) -> "Spot":
        return adjacent(self)[3]

    @property
    def sides(self) -> tuple["Spot", ...]:
        return adjacent(self)[:2]

    def shifted(self, dx: int, dy: int) -> "Spot":
        return Spot(self.site, self.x + dx, self.row + dy)


BRIDGE = Spot(HOME, 0, 0)
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "above": (0, -1), "below": (0, 1)}


@lru_cache(maxsize=20_000)
def adjacent(spot: Spot) -> tuple[Spot, ...]:
    """The four orthogonal neighbours, in the order of DIRECTIONS."""
    return tuple(spot.shifted(dx, dy) for dx, dy in DIRECTIONS.values())


def direction(origin: Spot, neighbour: Spot) -> str:
    return list(DIRECTIONS)[adjacent(origin).index(neighbour)]


def page_columns(x: int) -> range:
    """The columns of the page that holds column x. The Bridge is in the middle of the first page."""
    left = x - (x + PAGE_COLUMNS // 2) % PAGE_COLUMNS
    return range(left, left + PAGE_COLUMNS)


def page_bottom(row: int) -> int:
    return max(1, -(-row // PAGE_ROWS)) * PAGE_ROWS
