"""The cost of arenas that are made to freeze the program. It needs an X display."""

import json
import statistics
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import worst_arenas
from headless import command
from measure import Record, Row, duration, interleave, joined, median_duration, run
from window import probed

ROUNDS = 3
SLOT_LIMIT = 1  # seconds of CPU
GAP_LIMIT = 0.1  # seconds
SHORT_WATCH = 2  # seconds
LONG_WATCH = 8  # for a court that takes seconds to paint, as play waits for that
TITLE = "-s 1600"  # as fast as the bots behind the menu ever play


class Case(NamedTuple):
    what: str
    arena: Path
    flags: str
    seconds: float = SHORT_WATCH


class Gap(NamedTuple):
    """The most seconds from one poll of the event queue to the next."""

    wall: float
    cpu: float


def write_arena(path: Path, lines: Sequence[str]) -> Path:
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def require_stalls(summary: Record, arena: Path) -> None:
    if summary["stalls"] == 0:
        raise RuntimeError(f"the ball never stalled in {arena.name}, so that was no worst case")


def headless_cost(build: Path, arena: Path, flags: str) -> tuple[float, float]:
    """The median CPU seconds of a run, and its ticks."""
    runs = [run([*command(build, flags), "--arena", arena]) for _ in range(ROUNDS)]
    summary = runs[0][0][0]
    require_stalls(summary, arena)
    return statistics.median(seconds for _, seconds in runs), summary["ticks"]


def launch(speed: str, place: tuple[int, int]) -> str:
    return f"-s {speed} --ball {place[0]},{place[1]},0,1"


def slot_row(build: Path, arena: Path) -> Row:
    seconds, _ = headless_cost(build, arena, "--seconds 60")
    what = "A slot one ball wide: 60 s headless"
    return Row(what, duration(seconds), f"under {SLOT_LIMIT} s", seconds < SLOT_LIMIT)


def tick_row(build: Path, arena: Path) -> Row:
    flags = f"{launch('1e9', worst_arenas.MIDDLE)} --p1 patrol --p2 patrol --seconds 0.1"
    seconds, ticks = headless_cost(build, arena, flags)
    return Row("The costliest tick known, headless", duration(seconds / ticks))


def longest_gap(build: Path, case: Case) -> Gap:
    flags = f"--window 1280x720 --fps 60 --seed 1 --json {case.flags}".split()
    with probed(build, "pong", "--arena", str(case.arena), *flags) as pong:
        time.sleep(case.seconds)
        now = time.monotonic_ns()
        counts = pong.counts()
        pong.process.terminate()
        summary = json.loads(pong.process.communicate()[0])
    if counts.longest_gap == 0:
        raise RuntimeError("the probe saw no two polls of the event queue")
    if "--play" in flags:  # the summary leaves out the match behind the title
        require_stalls(summary, case.arena)
    unfinished = now - counts.last_poll  # or a window that froze for good would pass
    return Gap(max(counts.longest_gap, unfinished) / 1e9, counts.longest_work / 1e9)


def gap_row(case: Case, gaps: Sequence[Gap]) -> Row:
    wall = statistics.median(gap.wall for gap in gaps)
    figure = f"{duration(wall)} ({median_duration([gap.cpu for gap in gaps])})"
    return Row(case.what, figure, "within 0.1 s", wall <= GAP_LIMIT)


def play(speed: str, place: tuple[int, int] = worst_arenas.MIDDLE) -> str:
    return f"--play --p1 hard --p2 hard {launch(speed, place)}"


def rows(build: Path) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        slot = write_arena(Path(folder, "slot.arena"), worst_arenas.slot())
        chute = write_arena(Path(folder, "chute.arena"), worst_arenas.chute())
        tick = write_arena(Path(folder, "tick.arena"), worst_arenas.heavy_tick())
        frame = write_arena(Path(folder, "frame.arena"), worst_arenas.heavy_frame())
        cases = [
            *(Case(f"the slot at {s} units/s", slot, play(s)) for s in ("1", "800", "1e9")),
            Case("a volley chute on the title", chute, TITLE),
            Case("the costliest tick", tick, play("1e9")),
            Case("the worst arena on the title", frame, TITLE, LONG_WATCH),
            Case("the worst arena in play", frame, play("1e9", worst_arenas.TOP), LONG_WATCH),
        ]
        gaps = interleave(ROUNDS, {case: partial(longest_gap, build, case) for case in cases})
        waits = [gap_row(case, gaps[case]) for case in cases]
        return [
            slot_row(build, slot),
            tick_row(build, tick),
            joined("Longest wait for input (and by CPU time)", waits),
        ]
