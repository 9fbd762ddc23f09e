"""Line charts, as SVG."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import pairwise
from math import ceil, log10, sqrt

from cardschool.words import names
from cardschool.words.language import _

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 300, 8, 138
_MOST_POINTS = 150


def settling_down(shares: Sequence[float], exact: float, title: str) -> str:
    """A running estimate beside the exact value, and where it should lie 19 times in 20, on a logarithmic x axis."""
    decades = max(1, log10(len(shares)))
    counts = sorted({min(len(shares), round(10 ** (decades * n / _MOST_POINTS))) for n in range(_MOST_POINTS + 1)})

    def points(values: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{_x(log10(count) / decades):.1f},{_y(share):.1f}" for count, share in values)

    spread = [
        (10 ** (decades * n / 40), 1.96 * sqrt(exact * (1 - exact) / 10 ** (decades * n / 40))) for n in range(41)
    ]
    band = [*((count, exact + gap) for count, gap in spread), *((count, exact - gap) for count, gap in spread[::-1])]
    ticks = [(power / decades, str(10**power)) for power in range(int(decades) + 1)]
    shapes = (
        f'<polygon class="band" points="{points(band)}"/>'
        f'<polyline class="exact" points="{points([(1, exact), (10**decades, exact)])}"/>'
        f'<polyline class="line" points="{points((count, shares[count - 1]) for count in [1, *counts])}"/>'
    )
    caption = title + " " + _("The dashed line is exact; an estimate is in the band 19 times in 20.")
    return _figure(shapes, ticks, caption)


def course_of_a_game(points: Sequence[tuple[float, float, bool]], deals: int, chance: bool, caption: str) -> str:
    """Each point has a time in deals, a value, and whether it is a fault. Values are chances, or points won."""
    reach = max(1, *(ceil(abs(value)) for _, value, _ in points))
    placed = [(_x(at / deals), _y(value if chance else 0.5 + value / reach / 2), fault) for at, value, fault in points]
    shapes = f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y, _ in placed)}"/>'
    shapes += "".join(f'<circle class="fault" cx="{x:.1f}" cy="{y:.1f}" r="3.5"/>' for x, y, fault in placed if fault)
    ticks = [((deal + 0.5) / deals, str(deal + 1)) for deal in range(0, deals, ceil(deals / 12))]
    return _figure(shapes, ticks, caption, None if chance else [names.signed(side * reach) for side in (-1, 0, 1)])


def error_bars(rows: Mapping[str, tuple[float, float]], caption: str) -> str:
    """Each name's mean, with two of its standard errors either way."""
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
    """Each point has a count of decisions, and a loss between its two limits. Each named level has a stripe.

    Losses run downwards, on a scale of square roots.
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
        f'<text x="4" y="{_BOTTOM + 16}">{escape(days[0])}</text>' * (days[0] != days[-1]),
        f'<text x="244" y="{_BOTTOM + 16}" text-anchor="end">{escape(days[-1])}</text>',
    ]
    return _captioned("".join(shapes), caption)


def _x(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _y(share: float) -> float:
    return _BOTTOM - min(1, max(0, share)) * (_BOTTOM - _TOP)


def _figure(shapes: str, ticks: Iterable[tuple[float, str]], caption: str, levels: Sequence[str] | None = None) -> str:
    """`levels` name the bottom, middle and top of the y axis, which otherwise runs from 0 to 100 %."""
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
