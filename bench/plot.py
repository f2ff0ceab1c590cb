"""Draws the race as an SVG. It has no background, and its colours suit light and dark pages."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from engines import ENGINES, POWERS, Result, Results

INK = "#767f8b"
COLOURS = {"pong": "#12a06b", "Box2D": "#3d86e8", "Chipmunk": "#d9771a", "naive": "#b55fd6"}
DASHES = {"pong": "none", "Box2D": "8 4", "Chipmunk": "2 4", "naive": "9 3 2 3"}
LABELS = {"Chipmunk": "Chipmunk (debug build)", "naive": "naive: move, then check"}
PANEL, MARGIN, WIDTH, TOP, HEIGHT = 320, 58, 245, 68, 190


@dataclass(frozen=True)
class Panel:
    title: str
    value: Callable[[Result], float | None]  # None leaves the point out
    ticks: dict[float, str]  # from the bottom of the axis to the top
    scale: Callable[[float], float]


PANELS = (
    Panel(
        "Launches that escape or enter a solid",
        lambda result: result.share("escaped", "entered"),
        {0: "0%", 0.25: "25%", 0.5: "50%", 0.75: "75%", 1: "100%"},
        float,
    ),
    Panel(
        "Distance flown ÷ (speed × time)",
        Result.ratio,
        {0: "0", 0.25: "0.25", 0.5: "0.5", 0.75: "0.75", 1: "1"},
        float,
    ),
    Panel(
        "CPU time per step",
        lambda result: None if result.ratio() is None else result.step_seconds,
        {1e-8: "10 ns", 1e-6: "1 µs", 1e-4: "100 µs", 1e-2: "10 ms"},
        math.log10,
    ),
)


def text(x: float, y: float, words: str, anchor: str = "middle", style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {style}>{words}</text>'


def series(engine: str, points: list[tuple[float, float]], dots: bool = True) -> list[str]:
    """pong's line is the widest and lies under the rest, so that lines which agree all show."""
    width, colour = (5 if engine == "pong" else 2), COLOURS[engine]
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    line = (
        f'<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-dasharray="{DASHES[engine]}" stroke-linejoin="round"/>'
    )
    dot = f'r="{width / 2 + 2}" fill="{colour}"'
    return [line, *(f'<circle cx="{x:.1f}" cy="{y:.1f}" {dot}/>' for x, y in points if dots)]


def draw_panel(panel: Panel, left: float, results: Results) -> list[str]:
    low, high = panel.scale(min(panel.ticks)), panel.scale(max(panel.ticks))

    def x_of(power: int) -> float:
        return left + WIDTH * (power - POWERS[0]) / (POWERS[-1] - POWERS[0])

    def y_of(value: float) -> float:
        return TOP + HEIGHT * (high - panel.scale(value)) / (high - low)

    middle, bottom = left + WIDTH / 2, TOP + HEIGHT
    parts = [text(middle - 10, TOP - 16, panel.title, style='font-size="14" font-weight="bold"')]
    for value, label in panel.ticks.items():
        parts.append(f'<path d="M{left} {y_of(value):.1f}h{WIDTH}" stroke="{INK}" opacity=".3"/>')
        parts.append(text(left - 10, y_of(value) + 4, label, "end"))
    parts += [text(x_of(power), bottom + 21, f"1e{power}") for power in POWERS]
    parts.append(text(middle, bottom + 40, "ball speed, units per second"))
    for engine in ENGINES:
        values = {power: panel.value(results[engine, power]) for power in POWERS}
        parts += series(engine, [(x_of(p), y_of(v)) for p, v in values.items() if v is not None])
    return parts


def svg(results: Results) -> str:
    width, height = PANEL * len(PANELS), TOP + HEIGHT + 72
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif" font-size="13" fill="{INK}" role="img">',
        "<title>pong beside Box2D, Chipmunk and a naive ball, by ball speed</title>",
    ]
    for engine, x in zip(ENGINES, (140, 255, 380, 610)):
        parts += series(engine, [(x, 16), (x + 34, 16)], dots=False)
        parts.append(text(x + 42, 21, LABELS.get(engine, engine), "start", 'font-size="14"'))
    for index, panel in enumerate(PANELS):
        parts += draw_panel(panel, index * PANEL + MARGIN, results)
    note = "A line ends where every ball escapes. pong's time grows as it plays every bounce."
    return "\n".join([*parts, text(width / 2, height - 8, note), "</svg>\n"])
