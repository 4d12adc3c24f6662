"""Passes against seconds, as text and as SVG. Each run is its mark, with a bar for its 95% interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bench.results.figures import figures_of
from bench.results.recommendation import marks
from bench.results.records import BenchResults

TITLE = "Passes against seconds"
NOTE = "up and left is better; bars are 95% intervals"

_TICKS = 4
_ROWS, _COLUMNS = 12, 56
_LEFT, _TOP, _WIDTH, _HEIGHT = 56, 18, 480, 240


@dataclass(frozen=True)
class Point:
    mark: str
    seconds: float
    rate: float
    interval: tuple[float, float]


def points_of(runs: Sequence[BenchResults]) -> list[Point]:
    """A run with no timings has no place in the plot."""
    return [
        Point(mark, figures.seconds.mean, figures.rate, figures.interval)
        for mark, figures in zip(marks(len(runs)), map(figures_of, runs), strict=True)
        if figures.seconds and figures.rate is not None
    ]


def text_plot(points: Sequence[Point]) -> str:
    step, width = _tick_step(points), _COLUMNS + sum(len(point.mark) for point in points)
    grid, taken = [[" "] * width for _ in range(_ROWS + 1)], 0
    for point in sorted(points, key=lambda point: point.seconds):
        # A point moves right rather than hide another.
        column = max(taken, round(point.seconds / step / _TICKS * _COLUMNS))
        taken = column + len(point.mark)
        low, high = (round(end * _ROWS) for end in point.interval)
        for row in range(low, high + 1):
            grid[row][column] = ":"
        grid[round(point.rate * _ROWS)][column:taken] = point.mark
    lines = [
        (f"{row / _ROWS:4.0%} +" if row % (_ROWS // _TICKS) == 0 else "     |") + "".join(grid[row])
        for row in range(_ROWS, -1, -1)
    ]
    span = _COLUMNS // _TICKS
    lines.append("      " + "+".ljust(span, "-") * _TICKS + "+")
    lines.append(
        "      " + "".join(f"{n * step:<{span}g}" for n in range(_TICKS)) + f"{_TICKS * step:g} s a task"
    )
    return "\n".join(line.rstrip() for line in lines)


def svg_plot(points: Sequence[Point]) -> str:
    step, bottom = _tick_step(points), _TOP + _HEIGHT

    def x(seconds: float) -> str:
        return f"{_LEFT + seconds / step / _TICKS * _WIDTH:.1f}"

    def y(rate: float) -> str:
        return f"{bottom - rate * _HEIGHT:.1f}"

    parts = []
    for n in range(_TICKS + 1):
        rate, seconds = n / _TICKS, n * step
        parts += [
            f'<path class="rule" d="M{_LEFT} {y(rate)}h{_WIDTH}M{x(seconds)} {_TOP}v{_HEIGHT}"/>',
            f'<text x="{_LEFT - 32}" y="{y(rate)}">{rate:.0%}</text>',
            f'<text x="{x(seconds)}" y="{bottom + 22}">{seconds:g}</text>',
        ]
    parts.append(f'<text x="{_LEFT + _WIDTH // 2}" y="{bottom + 42}">seconds a task</text>')
    for point in points:
        low, high = map(y, point.interval)
        parts.append(f'<path class="range" d="M{x(point.seconds)} {low}m-4 0h8m-4 0V{high}m-4 0h8"/>')
    placed: list[tuple[float, float]] = []
    for point in sorted(points, key=lambda point: point.seconds):
        across, down = float(x(point.seconds)), float(y(point.rate))
        # A mark moves right rather than hide another. Its bar stays.
        across = max([across, *(left + 17 for left, top in placed if abs(top - down) < 17)])
        placed.append((across, down))
        parts.append(
            f'<g transform="translate({across:.1f} {down})"><circle r="10"/><text>{point.mark}</text></g>'
        )
    size = f"{_LEFT + _WIDTH + 24} {bottom + 54}"
    return f'<svg class="plot" viewBox="0 0 {size}" role="img" aria-label="{TITLE}">{"".join(parts)}</svg>'


def _tick_step(points: Sequence[Point]) -> float:
    """The least round number of seconds whose ticks reach the slowest point."""
    least = max(0.01, *(point.seconds / _TICKS for point in points))
    unit = 10.0 ** math.floor(math.log10(least))
    return next(unit * factor for factor in (1, 2, 2.5, 5, 10) if unit * factor >= least)
