"""What a simulation found."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, median
from typing import Any, NamedTuple

from msgspec import structs, to_builtins

from umbra.model.settings import Settings
from umbra.packs import packs_of
from umbra.sim.runner import Result

OUTCOMES = ("gambit", "collector", "fallen", "unfinished")
_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of games, with its 95% Wilson interval."""

    wins: int
    games: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int) -> "Rate":
        if not games:
            return cls(0, 0, 0.0, 0.0, 1.0)
        centre = (wins + _Z**2 / 2) / (games + _Z**2)
        half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        rate = wins / games
        return cls(wins, games, rate, min(max(centre - half, 0.0), rate), max(min(centre + half, 1.0), rate))

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})"


class Spread(NamedTuple):
    least: int = 0
    median: float = 0
    mean: float = 0
    most: int = 0

    @classmethod
    def of(cls, numbers: list[int]) -> "Spread":
        return cls(min(numbers), median(numbers), fmean(numbers), max(numbers)) if numbers else cls()

    def __str__(self) -> str:
        return f"median {self.median:g}, mean {self.mean:.1f}, from {self.least} to {self.most}"


@dataclass(frozen=True)
class Report:
    """A win is a game in which the Gambit was found. Games that raised count in no rate."""

    bot: str
    settings: list[Settings]
    planned: int
    results: list[Result]  # By seed.

    @property
    def interrupted(self) -> bool:
        return len(self.results) < self.planned

    @property
    def errors(self) -> list[Result]:
        return [result for result in self.results if result.outcome == "error"]

    @property
    def played(self) -> list[Result]:
        return [result for result in self.results if result.outcome != "error"]

    @property
    def outcomes(self) -> dict[str, int]:
        counts = Counter[str](result.outcome for result in self.results)
        return {outcome: counts[outcome] for outcome in OUTCOMES}

    @property
    def win_rate(self) -> Rate:
        return _win_rate(self.played)

    @property
    def turns(self) -> Spread:
        return Spread.of([result.turns for result in self.played])

    @property
    def depth(self) -> Spread:
        return Spread.of([result.depth for result in self.played])

    @property
    def causes(self) -> dict[str, int]:
        """Of death, commonest first."""
        return dict(Counter(result.cause for result in self.played if result.cause).most_common())

    @property
    def by_planet(self) -> dict[str, Rate]:
        return self._grouped(lambda result: [result.planet])

    @property
    def by_terraformer(self) -> dict[str, Rate]:
        return self._grouped(lambda result: result.terraformers or ["none"])

    def _grouped(self, groups_of: Callable[[Result], Iterable[str]]) -> dict[str, Rate]:
        groups: dict[str, list[Result]] = {}
        for result in self.played:
            for group in groups_of(result):
                groups.setdefault(group, []).append(result)
        return {group: _win_rate(groups[group]) for group in sorted(groups)}

    def survival(self) -> list[tuple[int, float]]:
        """The chance of still standing after each turn (Kaplan-Meier: a game won or cut short drops out)."""
        ended = Counter(result.turns for result in self.played)
        fell = Counter(result.turns for result in self.played if result.outcome == "fallen")
        playing, curve = ended.total(), [(0, 1.0)]
        for turn in sorted(ended):
            curve.append((turn, curve[-1][1] * (1 - fell[turn] / playing)))
            playing -= ended[turn]
        return curve

    def summary(self) -> dict[str, Any]:
        """JSON-ready."""
        return {
            "games": len(self.results),
            "decisions": sum(result.decisions for result in self.results),
            "errors": len(self.errors),
            "outcomes": self.outcomes,
            "win_rate": self.win_rate._asdict(),
            "turns": self.turns._asdict(),
            "depth": self.depth._asdict(),
            "causes": self.causes,
            "by_planet": {name: rate._asdict() for name, rate in self.by_planet.items()},
            "by_terraformer": {name: rate._asdict() for name, rate in self.by_terraformer.items()},
            "failures": [{"seed": result.seed, "error": result.cause} for result in self.errors],
            "interrupted": self.interrupted,
            "bot": self.bot,
            "settings": [*map(_described, self.settings)],
        }

    def csv(self) -> str:
        """A row for each game."""
        text = io.StringIO()
        writer = csv.DictWriter(text, Result.__struct_fields__, lineterminator="\n")
        writer.writeheader()
        for result in self.results:
            writer.writerow(structs.asdict(result) | {"terraformers": " ".join(result.terraformers)})
        return text.getvalue()

    def tables(self) -> dict[str, dict[str, str]]:
        """The findings in words, by heading, for the terminal and the HTML report."""
        games = f"{len(self.results):,}" + (f" of {self.planned:,} (interrupted)" if self.interrupted else "")
        tables = {
            "Summary": {
                "Bot": self.bot,
                "Games": games,
                "Found the Gambit (95% interval)": str(self.win_rate),
                "Turns": str(self.turns),
                "Depth": str(self.depth),
                "Errors": str(len(self.errors)),
            },
            "Outcomes": {outcome: str(count) for outcome, count in self.outcomes.items()},
            "Causes of death": {cause: str(count) for cause, count in self.causes.items()},
            "By planet": _worded(self.by_planet),
            "By Terraformer": _worded(self.by_terraformer) if set(self.by_terraformer) != {"none"} else {},
            "Errors": {f"Seed {result.seed}": result.cause for result in self.errors},
        }
        return {heading: rows for heading, rows in tables.items() if rows}


def _win_rate(results: list[Result]) -> Rate:
    return Rate.of(sum(result.gambit_turn > 0 for result in results), len(results))


def _worded(rates: dict[str, Rate]) -> dict[str, str]:
    return {name: f"{rate} of {rate.games:,}" for name, rate in rates.items()}


def _described(settings: Settings) -> dict[str, Any]:
    """A pack is named, and not quoted in full."""
    packs = [{"id": it.id, "name": it.name, "version": it.version} for it in packs_of(settings.packs)]
    return dict(to_builtins(settings)) | ({"packs": packs} if packs else {})
