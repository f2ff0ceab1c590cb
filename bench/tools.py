"""The speed of the tools for people without the source: the self-test, series and stdin players."""

import statistics
import sys
import time
from functools import partial
from pathlib import Path

from headless import command, peak_kib
from measure import Row, duration, run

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
    self_test = statistics.median(run(pong("--self-test"))[1] for _ in range(ROUNDS))
    series = run(pong("--matches 1000"))[1]
    few, many = (peak_kib(pong(f"--points 1 --matches {count}")) / 1024 for count in (1, 1000))
    rate = statistics.median(decisions_a_second(build) for _ in range(ROUNDS))
    return [
        Row("`--self-test`", duration(self_test), "under 10 s", self_test < 10),
        Row("`--matches 1000` in Classic", duration(series), "under 30 s", series < 30),
        Row(
            "Its peak memory, against one match",
            f"{many:.1f} MiB against {few:.1f}",
            "flat: within 0.5 MiB",
            many - few <= 0.5,
        ),
        Row(
            "`docs/examples/bot.py` as p1, by the wall clock",
            f"{rate:,.0f} decisions a second",
            "at least 10,000",
            rate >= 10_000,
        ),
    ]
