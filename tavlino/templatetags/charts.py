"""A line chart drawn on the server. Coordinates are percentages, so it fits any width."""

import math
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from django import template

register = template.Library()

_MOST_BANDS = 4


class Dot(NamedTuple):
    when: date
    value: float
    x: float
    y: float


@register.inclusion_tag("partials/line_chart.html")
def line_chart(
    points: Sequence[tuple[date, float]], label: str, decimals: int = 0
) -> dict[str, Any]:
    """One or more (date, value) points, oldest first, evenly spaced."""
    ticks = round_ticks([value for _, value in points])

    def height(value: float) -> float:
        return round(100 * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 2)

    gaps = max(len(points) - 1, 1)
    dots = [
        Dot(when, value, round(100 * index / gaps, 2), height(value))
        for index, (when, value) in enumerate(points)
    ]
    return {
        "label": label,
        "decimals": decimals,
        "ticks": [{"value": tick, "y": height(tick)} for tick in ticks],
        "dots": dots,
        "first": dots[0],
        "last": dots[-1],
    }


def round_ticks(values: Sequence[float]) -> list[int]:
    """At least two round numbers, evenly spaced, that enclose the values."""
    low, high = min(values), max(values)
    rough = max((high - low) / _MOST_BANDS, 1)
    magnitude = 10 ** math.floor(math.log10(rough))
    step = next(each * magnitude for each in (1, 2, 5, 10) if each * magnitude >= rough)
    bottom = math.floor(low / step)
    top = max(math.ceil(high / step), bottom + 1)
    return [band * step for band in range(bottom, top + 1)]
