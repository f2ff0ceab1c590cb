"""Dragging in the workshop, on the software renderer at 1280x720. It needs an X display.

workshop.py BUILD prints these rows alone.
"""

import math
import sys
import tempfile
import time
from pathlib import Path

from measure import Row
from window import probed

PIECES = 250
MOVES = 600
FRAME = 1 / 60

# Places in the window.
COURT, COURT_SCALE = (146, 80), 891 / 1600
END_OF_SLIDER = (462, 692)

BOX = (500, 450)  # the one that is dragged, 150 by 30
CORNER = (590, 480)  # its handle


def arena() -> str:
    """Bumpers and boxes, hardly two alike, above and below a lane with one box in it."""
    lines = [f"box at {BOX[0]} {BOX[1]} size 150 30 round 8"]
    for index in range(PIECES - 1):
        row, column = divmod(index, 25)
        at = f"at {150 + 54 * column} {50 + 65 * row + (215 if row >= 5 else 0)}"
        lines.append(
            f"circle {at} radius {8 + index % 11}"
            if index % 2
            else f"box {at} size {20 + index % 17} 14 angle {index} round 4"
        )
    return "\n".join(lines)


def pixel(x: float, y: float) -> str:
    return f"{COURT[0] + x * COURT_SCALE:.0f} {COURT[1] + y * COURT_SCALE:.0f}"


def circling(start: tuple[int, int]) -> str:
    """For xdotool: moves round an oval, several times in each frame."""
    turns = (step / 40 for step in range(MOVES))
    places = (pixel(start[0] + 120 * math.sin(t), start[1] + 50 - 50 * math.cos(t)) for t in turns)
    return " ".join(f"mousemove --window WINDOW {place} sleep 0.004" for place in places)


def row(build: Path, what: str, grip: tuple[int, int]) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "crowd.arena")
        file.write_text(arena(), encoding="utf-8")
        flags = ["--window", "1280x720", "--fps", "60", "--edit", str(file)]
        with probed(build, "pong", *flags) as pong:
            to = "mousemove --window WINDOW"
            pong.xdotool(
                f"windowfocus --sync WINDOW sleep 1 {to} {END_OF_SLIDER[0]} {END_OF_SLIDER[1]} "
                f"click 1 {to} {pixel(*BOX)} click 1 sleep 0.5 {to} {pixel(*grip)} mousedown 1"
            )
            before, cpu, began = pong.counts().frames, pong.cpu_nanoseconds(), time.monotonic()
            pong.xdotool(circling(grip))
            frames = pong.counts().frames - before
            rate = frames / (time.monotonic() - began)
            each = (pong.cpu_nanoseconds() - cpu) / 1e9 / frames
            pong.xdotool("mouseup 1 key ctrl+s sleep 0.5")
        if file.read_text(encoding="utf-8") == arena():
            raise RuntimeError("the drag changed nothing, so it missed the box")
    return Row(
        f"Workshop, {what} one of {PIECES} pieces, with the ball at 1e9",
        f"{rate:.0f} fps, and {each * 1e3:.1f} ms of CPU a frame",
        "60 fps",
        rate >= 57 and each < FRAME,
    )


def rows(build: Path) -> list[Row]:
    return [row(build, "dragging", BOX), row(build, "resizing", CORNER)]


if __name__ == "__main__":
    print(*rows(Path(sys.argv[1])), sep="\n")
