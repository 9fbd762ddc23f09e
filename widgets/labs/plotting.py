"""A chart in one line, with no library to load."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import isfinite
from numbers import Real
from typing import Any

from ipywidgets import HTML

from cardschool.words import names
from cardschool.words.language import _
from widgets.ui import charts
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet

MOST_BARS, _BINS = 60, 20


def plot(values: Iterable[Any] | Mapping[Any, Any], title: str = "") -> Sheet:
    """Draw a bar chart. A dictionary gives a bar for each key, and anything else is counted as a histogram."""
    if isinstance(values, Mapping):
        if len(values) > MOST_BARS:
            raise ValueError(_("There are too many values to draw. Use {limit} bars or fewer.").format(limit=MOST_BARS))
        return _sheet(
            charts.bars(
                dict(zip(map(str, values), _numbers(values.values()), strict=True)),
                title or _("Each bar shows the value for one item."),
            )
        )
    own = list(values)
    if own and all(isinstance(each, Real) and not isinstance(each, bool) for each in own):
        return _sheet(
            charts.bars(_histogram(_numbers(own)), title or _("Each bar shows how many times that result came up."))
        )
    return plot(
        dict(sorted(Counter(map(str, own)).items())), title or _("Each bar shows how many times that result came up.")
    )


def plot_average(values: Iterable[Any], title: str = "") -> Sheet:
    """Plot the running average. True counts as 1, so a list of booleans gives the relative frequency."""
    averages = [total / count for count, total in enumerate(accumulate(_numbers(values)), 1)]
    last = _("The line shows the average so far. It ends at {figure}.").format(figure=names.decimal(averages[-1], 3))
    return _sheet(charts.line(averages, title or last))


def _numbers(values: Iterable[Any]) -> list[float]:
    own = list(values)
    if not own or not all(hasattr(each, "__float__") and isfinite(each) for each in own):
        raise ValueError(
            _(
                "These values can’t be drawn. Give the chart at least one value, and make sure that every value is a "
                "finite number."
            )
        )
    return [float(each) for each in own]


def _histogram(values: list[float]) -> dict[str, float]:
    """Count values into labeled bars. Whole or half numbers that lie close together get a bar each."""
    low, high, counts = min(values), max(values), Counter(values)
    step = next((each for each in (1, 0.5) if all(value % each == 0 for value in counts)), 0)
    if step and high - low < MOST_BARS * step:
        return {f"{low + n * step:g}": counts[low + n * step] for n in range(int((high - low) / step) + 1)}
    width, bars = (high - low) / _BINS, Counter[str]()
    for start in range(_BINS):
        bars[f"{low + start * width:.3g}"] += 0
    for value, count in counts.items():
        bars[f"{low + min(_BINS - 1, int((value - low) / (width or 1))) * width:.3g}"] += count
    return dict(bars)


def _sheet(html: str) -> Sheet:
    return Sheet("cs-sheet", part(HTML, "cs-plot", value=html))
