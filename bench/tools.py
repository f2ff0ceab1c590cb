"""The speed of the tools for people without the source: the self-test, series and stdin players."""

import statistics
import sys
import time
from functools import partial
from pathlib import Path

from headless import command, peak_kib
from measure import Row, duration, flat_memory, run, wall_seconds

ROUNDS = 3
BOT = Path(__file__).resolve().parent.parent / "docs/examples/bot.py"
TICKS_A_DECISION = 4
TICK_RATE = 240


def decisions_a_second(build: Path) -> float:
    began = time.monotonic()
    summary = run([sys.executable, BOT, build / "pong", "--headless", "--matches=5"])[0][0]
    return summary["seconds"] * TICK_RATE / TICKS_A_DECISION / (time.monotonic() - began)


def rows(build: Path) -> list[Row]:
    pong = partial(command, build)
    self_test = statistics.median(wall_seconds(pong("--self-test")) for _ in range(ROUNDS))
    few, many = (peak_kib(pong(f"--points 1 --matches {n}")) / 1024 for n in (10, 10000))
    rate = statistics.median(decisions_a_second(build) for _ in range(ROUNDS))
    return [
        flat_memory("Its peak memory with 10,000 matches, against 10", many, few),
        Row("`--self-test`, by the wall clock", duration(self_test), "under 10 s", self_test < 10),
        Row(
            "`docs/examples/bot.py` as p1, by the wall clock",
            f"{rate:,.0f} decisions a second",
            "at least 10,000",
            rate >= 10_000,
        ),
    ]
