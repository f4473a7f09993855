"""A report as one standalone page. Its plots need matplotlib, which is an extra."""

import base64
import io
import json
from importlib.resources import files

from jinja2 import Template
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from umbra.sim.report import Rate, Report

_COLOUR = "#b4552d"


def page(report: Report) -> str:
    plots = {
        "Survival curve": _survival(report),
        "Found the Gambit, by planet": _rates(report.by_planet),
        "Found the Gambit, by Terraformer": _rates(report.by_terraformer),
    }
    template: Template = Template(
        files("umbra.sim").joinpath("report.html").read_text("utf-8"), autoescape=True
    )
    return template.render(
        tables=report.tables(),
        plots={title: _data_url(figure) for title, figure in plots.items()},
        settings=[json.dumps(settings) for settings in report.summary()["settings"]],
    )


def _blank(height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(7, height), layout="constrained")
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _survival(report: Report) -> Figure:
    figure, axes = _blank(3)
    turns, standing = zip(*report.survival(), strict=True)
    axes.step(turns, standing, where="post", color=_COLOUR)
    axes.set(xlabel="Turn", ylabel="Colonies still standing", xlim=(0, None), ylim=(0, 1.03))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def _rates(rates: dict[str, Rate]) -> Figure:
    figure, axes = _blank(0.8 + 0.35 * len(rates))
    shares = rates.values()
    errors = [[share.rate - share.low for share in shares], [share.high - share.rate for share in shares]]
    axes.barh(list(rates), [share.rate for share in shares], xerr=errors, color=_COLOUR, capsize=3)
    axes.set(xlabel="Share of games, with its 95% interval", xlim=(0, 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()
    return figure


def _data_url(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="svg", transparent=True, metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode()
