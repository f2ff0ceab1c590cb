"""The cost of whole ticks, measured on the pong program itself."""

import os
import random
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engines import step_seconds
from measure import (
    Record,
    Row,
    flat_memory,
    interleave,
    median_duration,
    median_ratio,
    run,
    wall_seconds,
)

ROUNDS = 7
SERIES_ROUNDS = 3
RELEASE = "6af17c9"  # 1.0.0
CLOSED = "--closed --speedup 0 --ball 150,450,5,3"


def command(build: Path, flags: str) -> list[str | Path]:
    return [build / "pong", "--headless", "--json", *flags.split()]


def seconds_per(unit: str, arguments: list[str | Path]) -> float:
    """The whole process's CPU time over one of the counts in its summary."""
    records, seconds = run(arguments)
    summary: Record = records[0]
    if summary["stalls"] != 0:
        raise RuntimeError(f"the ball stalled, so this did less than was asked: {arguments}")
    return seconds / summary[unit]


def tick_rows(build: Path) -> list[Row]:
    matches = {
        "Classic tick, `normal` bots": "--points 0",
        "The same, closed, so the ball is always in flight": f"{CLOSED} -s 1000",
    }
    trials = {
        what: partial(seconds_per, "ticks", command(build, f"{flags} --seconds 4000"))
        for what, flags in matches.items()
    }
    times = interleave(ROUNDS, {**trials, "Box2D": partial(step_seconds, build, "Box2D", 3)})
    rows = []
    for what in matches:
        lead = median_ratio(times["Box2D"], times[what])
        figure = f"{lead:.1f} times faster than Box2D's step: {median_duration(times[what])}"
        rows.append(Row(what, figure, "at least 5", lead >= 5))
    return rows


def peak_kib(arguments: list[str | Path]) -> float:
    """Asks GNU time, as a child of Python would start with Python's own peak."""
    timed = ["time", "--output=/dev/stdout", '--format={"peak":%M}', *arguments]
    return run(timed)[0][-1]["peak"]


def top_speed_rows(build: Path) -> list[Row]:
    def closed(power: int, seconds: float) -> list[str | Path]:
        return command(build, f"{CLOSED} -s 1e{power} --seconds {seconds}")

    share = statistics.median(seconds_per("seconds", closed(9, 1)) for _ in range(ROUNDS))
    # The same distance, and so about as many bounces, in a hundred times as many ticks.
    trials = {p: partial(seconds_per, "bounces", closed(p, 10 ** (9 - p))) for p in (7, 9)}
    bounce = interleave(ROUNDS, trials)
    growth = median_ratio(bounce[9], bounce[7])
    peaks = interleave(ROUNDS, {p: partial(peak_kib, closed(p, 1)) for p in (3, 9)})
    slow, fast = (statistics.median(peaks[power]) / 1024 for power in (3, 9))
    return [
        Row("Closed Classic at 1e9 units/s", f"{share:.0%} of real time", "under 50%", share < 0.5),
        Row(
            "Its cost per bounce, against 1e7",
            f"{growth:.2f} times: {median_duration(bounce[9])}",
            "linear: at most 1.25",
            growth <= 1.25,
        ),
        flat_memory("Its peak memory, against 1e3", fast, slow),
    ]


def arena_text(pieces: int) -> str:
    """Circles, boxes and walls in random cells of a grid that leaves the lanes and serve clear."""
    chance = random.Random(1)
    cells = [(x, y) for x in range(230, 1400, 60) for y in range(60, 850, 60)]
    cells = [(x, y) for x, y in cells if max(abs(x - 800), abs(y - 450)) > 60]
    chance.shuffle(cells)
    lines = [f"name Pieces {pieces}"]
    for index, (x, y) in enumerate(cells[:pieces]):
        shapes = (
            f"circle at {x} {y} radius 9",
            f"box at {x} {y} size 20 10 angle {chance.randrange(180)}",
            f"wall {x - 8} {y - 6} {x + 8} {y + 6}",
        )
        lines.append(shapes[index % len(shapes)])
    return "\n".join(lines) + "\n"


def arena_rows(build: Path, kind: str, text: Callable[[int], str], flags: str) -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        arenas = {pieces: Path(folder, f"{pieces}.arena") for pieces in (25, 250)}
        for pieces, path in arenas.items():
            path.write_text(text(pieces), encoding="utf-8")
        for who in ("normal", "patrol"):
            match = command(build, f"{flags} --seconds 1500 --p1 {who} --p2 {who}")
            trials = {
                pieces: partial(seconds_per, "ticks", [*match, "--arena", path])
                for pieces, path in arenas.items()
            }
            times = interleave(ROUNDS, trials)
            growth = median_ratio(times[250], times[25])
            figure = (
                f"{growth:.2f} times: "
                f"{median_duration(times[250])} against {median_duration(times[25])}"
            )
            what = f"Tick with 250 {kind} against 25, `{who}` bots"
            rows.append(Row(what, figure, "at most 3", growth <= 3))
    return rows


def brick_text(bricks: int) -> str:
    """The same two walls, cut into more or fewer bricks."""
    walls = zip((500, 1100), {25: ("1 12", "1 13"), 250: ("5 25", "5 25")}[bricks])
    return "".join(f"bricks at {x} 450 size 150 900 grid {grid} gap 2\n" for x, grid in walls)


def test_file_rows(build: Path) -> list[Row]:
    """Each case is half a second of a ball in a closed court, under the judge."""
    with tempfile.TemporaryDirectory() as folder:
        commands: dict[int, list[str | Path]] = {}
        for cases in (1000, 20000):
            path = Path(folder, f"{cases}.pongtest")
            path.write_text(
                f"test A wall holds\nfor seed {' '.join(map(str, range(cases // 4)))}\n"
                "for ball-speed 1e2 1e3 1e4 1e5\nset closed on\nset ball 300,450,1,0.2\n"
                "arena wall 700 0 700 900\nrun 0.5\nexpect balls.0.x < 700\n",
                encoding="utf-8",
            )
            commands[cases] = [build / "pong", "--test", path, "--junit", f"{path}.xml"]
        seconds = statistics.median(run(commands[1000])[1] for _ in range(ROUNDS))
        few, many = (peak_kib(each) / 1024 for each in commands.values())
    return [
        Row("`--test`, 1,000 short cases", f"{seconds:.2f} s", "under 2 s", seconds < 2),
        flat_memory("Its peak memory with 20,000, against those", many, few),
    ]


def build_release(folder: Path) -> Path:
    """Builds the release from git's history, as this build was built, and returns its folder."""
    build = folder / "build"
    steps: list[list[str | Path]] = [
        ["git", "-C", Path(__file__).parent.parent, "archive", "-o", folder / "tar", RELEASE],
        ["tar", "-C", folder, "-xf", folder / "tar"],
        ["cmake", "-S", folder, "-B", build, "-DBUILD_TESTING=OFF"],
        ["cmake", "--build", build, "--target", "pong", "--parallel", str(os.cpu_count())],
    ]
    for step in steps:
        subprocess.run(step, check=True, stdout=subprocess.DEVNULL)
    return build


def series_rows(build: Path) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        commands = {
            "release": command(build_release(Path(folder)), "--matches 1000"),
            "every core": command(build, "--matches 1000"),
            "one core": command(build, "--matches 1000 --jobs 1"),
        }
        trials = {name: partial(wall_seconds, each) for name, each in commands.items()}
        times = interleave(SERIES_ROUNDS, trials)
    shares = {name: median_ratio(each, times["release"]) for name, each in times.items()}
    figures = {
        name: f"{shares[name]:.0%} of 1.0.0's time: "
        f"{median_duration(each)} against {median_duration(times['release'])}"
        for name, each in times.items()
    }
    what = "`--matches 1000` in Classic, by the wall clock"
    return [
        Row(what, figures["every core"], "at most 40%", shares["every core"] <= 0.4),
        Row("The same with `--jobs 1`", figures["one core"]),
    ]


def rows(build: Path) -> list[Row]:
    return [
        *tick_rows(build),
        *top_speed_rows(build),
        *arena_rows(build, "pieces", arena_text, f"{CLOSED} -s 1000"),
        *arena_rows(build, "bricks", brick_text, "--points 0"),  # so that they break and return
        *test_file_rows(build),
        *series_rows(build),
    ]
