"""Line charts, bar charts and error bars, as inline SVG with a caption."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from html import escape
from itertools import pairwise
from math import ceil, floor, log10, sqrt

from cardschool.words import names
from cardschool.words.language import _

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 300, 8, 138
_MOST_POINTS = 150


def spaced(count: int) -> list[int]:
    """Return whole numbers from 1 to `count`, evenly spaced on a logarithmic scale."""
    return sorted({round(count ** (n / _MOST_POINTS)) for n in range(_MOST_POINTS + 1)})


def settling_down(shares: Sequence[float], exact: float | None, title: str) -> str:
    """Chart an estimate as it settles, given its value after every trial."""
    return running([(count, shares[count - 1]) for count in spaced(len(shares))], exact, title)


def running(
    shares: Sequence[tuple[int, float]],
    exact: float | Fraction | None,
    title: str,
    guess: float | None = None,
    dots: Iterable[tuple[int, float]] = (),
) -> str:
    """Chart an estimate against the number of trials, on a logarithmic x axis.

    The exact value is drawn with a band in which the estimate should lie 19 times out of 20.
    """
    decades = max(1, log10(shares[-1][0]))

    def placed(values: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(round(_x(log10(count) / decades), 1), round(_y(share), 1)) for count, share in values]

    def shape(tag: str, look: str, values: Iterable[tuple[float, float]]) -> str:
        return f'<{tag} class="{look}" points="{" ".join(f"{x},{y}" for x, y in placed(values))}"/>'

    shapes, captions = [], [title]
    if exact is not None:
        exact = float(exact)
        counts = [10 ** (decades * n / 40) for n in range(41)]
        gaps = [(count, 1.96 * sqrt(exact * (1 - exact) / count)) for count in counts]
        band = [*((count, exact + gap) for count, gap in gaps), *((count, exact - gap) for count, gap in gaps[::-1])]
        shapes += [shape("polygon", "band", band), shape("polyline", "exact", [(1, exact), (10**decades, exact)])]
        captions.append(
            _("The dashed line is the exact value. An estimate falls inside the shaded band 19 times out of 20.")
        )
    if guess is not None:
        shapes.append(shape("polyline", "guess", [(1, guess), (10**decades, guess)]))
        captions.append(_("The dotted line is the prediction."))
    shapes += [f'<circle class="one" cx="{x}" cy="{y}" r="2.5"/>' for x, y in placed(dots)]
    shapes.append(shape("polyline", "line", [shares[0], *shares]))
    ticks = [(power / decades, str(10**power)) for power in range(int(decades) + 1)]
    return _figure("".join(shapes), ticks, " ".join(captions))


def bars(heights: Mapping[str, float], caption: str, expected: Sequence[float] = ()) -> str:
    """Draw a bar chart, with a dot on each bar for the height that was `expected`."""
    low, high, levels = _scale([0, *heights.values(), *expected])
    width, base, shapes = (_RIGHT - _LEFT) / len(heights), _y(-low / (high - low)), []
    for number, height in enumerate(heights.values()):
        x, y = _LEFT + width * number, _y((height - low) / (high - low))
        box = (
            f'x="{x + width * 0.08:.1f}" y="{min(y, base):.1f}" width="{width * 0.84:.1f}" height="{abs(y - base):.1f}"'
        )
        if height:
            shapes.append(f'<rect class="bar" {box}/>')
    for number, height in enumerate(expected):
        x, y = _LEFT + width * (number + 0.5), _y((height - low) / (high - low))
        if height > high / 200:
            shapes.append(f'<circle class="fault" cx="{x:.1f}" cy="{y:.1f}" r="{min(3, width / 2):.1f}"/>')
    every = next(
        n for n in (1, 2, 5, 10, 20, len(heights)) if n * width >= 6.5 * max(map(len, heights)) + 4 or n >= len(heights)
    )
    ticks = [((number + 0.5) / len(heights), name) for number, name in enumerate(heights) if not number % every]
    return _figure("".join(shapes), ticks, caption, levels)


def line(values: Sequence[float], caption: str) -> str:
    """Draw a line through the values, in their order."""
    low, high, levels = _scale(values)
    last = max(1, len(values) - 1)
    places = range(0, len(values), ceil(len(values) / (2 * _MOST_POINTS)))
    points = " ".join(
        f"{_x(at / last):.1f},{_y((values[at] - low) / (high - low)):.1f}" for at in (*places, len(values) - 1)
    )
    return _figure(f'<polyline points="{points}"/>', [(0, "1"), (1, str(len(values)))], caption, levels)


def _scale(values: Sequence[float]) -> tuple[float, float, list[str]]:
    """Return round limits for the y axis, and its three labels."""
    low, high = min(values), max(values)
    step = 10 ** floor(log10((high - low) or abs(high) or 1))
    low = step * floor(low / step)
    high = low + step * max(1, ceil((high - low) / step))
    if low < 0 < high:  # Keep zero in the middle, where it has a line and a label.
        high = max(high, -low)
        places = max(0, -round(log10(step)))
        return -high, high, [names.decimal(float(each), places) for each in (-high, 0, high)]
    if step == 1 and int(high - low) % 2:  # Keep the middle label a whole number.
        high += step
    places = max(0, 1 - round(log10(step))) if step < 1 else 0
    return low, high, [names.decimal(float(each), places) for each in (low, (low + high) / 2, high)]


def course_of_a_game(points: Sequence[tuple[float, float, bool]], deals: int, chance: bool, caption: str) -> str:
    """Chart how a game went, with a dot on each mistake.

    Each point has a time in hands, a value, and whether it is a mistake. Values are chances, or else points won.
    """
    reach = max(1, *(ceil(abs(value)) for _, value, _ in points))
    placed = [(_x(at / deals), _y(value if chance else 0.5 + value / reach / 2), fault) for at, value, fault in points]
    shapes = f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y, _ in placed)}"/>'
    shapes += "".join(f'<circle class="fault" cx="{x:.1f}" cy="{y:.1f}" r="3.5"/>' for x, y, fault in placed if fault)
    ticks = [((deal + 0.5) / deals, str(deal + 1)) for deal in range(0, deals, ceil(deals / 12))]
    return _figure(shapes, ticks, caption, None if chance else [names.signed(side * reach) for side in (-1, 0, 1)])


def error_bars(rows: Mapping[str, tuple[float, float]], caption: str) -> str:
    """Chart each name's mean, with a bar of two standard errors each way."""
    reach = max(1, *(ceil(abs(mean) + 2 * error) for mean, error in rows.values()))
    ticks, shapes = [((number + 0.5) / len(rows), name) for number, name in enumerate(rows)], []
    for (at, _name), (mean, error) in zip(ticks, rows.values(), strict=True):
        x, (low, middle, high) = _x(at), (_y(0.5 + (mean + side * error) / reach / 2) for side in (-2, 0, 2))
        shapes.append(f'<path d="M{x - 6:.1f} {low:.1f}h12m-6 0V{high:.1f}m-6 0h12"/>')
        shapes.append(f'<circle cx="{x:.1f}" cy="{middle:.1f}" r="4"/>')
    return _figure("".join(shapes), ticks, caption, [names.signed(side * reach) for side in (-1, 0, 1)])


def level_over_time(
    points: Sequence[tuple[int, float, float, float]],
    anchors: Mapping[str, float],
    borders: Sequence[float],
    days: Sequence[str],
    caption: str,
) -> str:
    """Chart a learner's average loss over time, with a stripe for each named level.

    Each point has a count of decisions, and a loss between its two limits. Losses run downward, on a square-root scale.
    """
    first, last = points[0][0], points[-1][0]
    reach = 1.15 * sqrt(max(*anchors.values(), *(point[2] for point in points[len(points) // 4 :])))

    def y(loss: float) -> float:
        return _y(1 - sqrt(loss) / reach)

    def line(which: int) -> list[str]:
        return [f"{8 + (own[0] - first) / (last - first) * 232:.1f},{y(own[which]):.1f}" for own in points]

    edges = [_BOTTOM, *map(y, borders), 0]
    shapes = [
        f'<rect class="stripe" x="0" y="{top:.1f}" width="322" height="{max(0, bottom - top - 1):.1f}"/>'
        f'<text x="318" y="{(top + bottom) / 2 + 4:.1f}" text-anchor="end">{escape(name)}</text>'
        for name, (bottom, top) in zip(anchors, pairwise(edges), strict=True)
    ]
    x, end = line(2)[-1].split(",")
    shapes += [
        f'<polygon class="doubt" points="{" ".join((*line(1), *line(3)[::-1]))}"/>',
        f'<polyline points="{" ".join(line(2))}"/><circle class="now" cx="{x}" cy="{end}" r="4"/>',
        f'<text x="4" y="{_BOTTOM + 16}">{escape(days[0])}</text>' if days[0] != days[-1] else "",
        f'<text x="244" y="{_BOTTOM + 16}" text-anchor="end">{escape(days[-1])}</text>',
    ]
    return _captioned("".join(shapes), caption)


def _x(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _y(share: float) -> float:
    return _BOTTOM - min(1, max(0, share)) * (_BOTTOM - _TOP)


def _figure(shapes: str, ticks: Iterable[tuple[float, str]], caption: str, levels: Sequence[str] | None = None) -> str:
    """Add axes and a caption. `levels` label the y axis's bottom, middle and top, by default 0 to 100%."""
    axes = [
        f'<text x="{_x(at):.0f}" y="{_BOTTOM + 16}" text-anchor="middle">{escape(text)}</text>' for at, text in ticks
    ]
    shares = 0.0, 0.5, 1.0
    for share, level in zip(shares, levels or map(names.percent, shares), strict=True):
        axes.append(f'<path class="grid" d="M{_LEFT} {_y(share)}H{_RIGHT}"/>')
        axes.append(f'<text x="{_LEFT - 4}" y="{_y(share) + 4}" text-anchor="end">{level}</text>')
    return _captioned("".join(axes) + shapes, caption)


def _captioned(shapes: str, caption: str) -> str:
    picture = f'<svg viewBox="0 0 322 160" role="img" aria-label="{escape(caption)}">{shapes}</svg>'
    return f'<figure class="cs-chart">{picture}<figcaption>{escape(caption)}</figcaption></figure>'
