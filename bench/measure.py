"""Runs programs side by side, and words their figures."""

import json
import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Record = dict[str, float]


@dataclass(frozen=True)
class Row:
    """A figure beside its target. `met` is None for one that is only for information."""

    what: str
    figure: str
    target: str = ""
    met: bool | None = None


def joined(what: str, rows: Sequence[Row]) -> Row:
    """One row for several that share a target. Those that miss it are in bold."""
    parts = [(f"{row.what} {row.figure}", row.met) for row in rows]
    figure = "; ".join(text if met else f"**{text}**" for text, met in parts)
    return Row(what, figure, rows[0].target, all(row.met for row in rows))


def flat_memory(what: str, large: float, small: float, slack: float = 0.5) -> Row:
    """Compares the peak MiB of a large job with that of a small one."""
    figure = f"{large:.1f} MiB against {small:.1f}"
    return Row(what, figure, f"flat: within {slack:g} MiB", large - small <= slack)


def run(command: Sequence[str | Path]) -> tuple[list[Record], float]:
    """The JSON lines that a command prints, and the CPU seconds that it takes."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        lines = process.stdout.readlines()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    # Chipmunk's debug build prints a greeting among them.
    records = [json.loads(line) for line in lines if line.startswith("{")]
    return records, usage.ru_utime + usage.ru_stime


def wall_seconds(command: Sequence[str | Path]) -> float:
    """For a command that uses every core, where CPU time would hide the gain."""
    began = time.monotonic()
    run(command)
    return time.monotonic() - began


def find(pattern: str, path: Path) -> str:
    found = re.search(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)
    return found[1] if found else "unknown"


def output(*command: str) -> str:
    return subprocess.check_output(command, text=True).strip()


def interleave(rounds: int, trials: Mapping[Key, Callable[[], Value]]) -> dict[Key, list[Value]]:
    """Runs every trial once a round, so that a busy spell slows them all alike."""
    results: dict[Key, list[Value]] = {key: [] for key in trials}
    for _ in range(rounds):
        for key, trial in trials.items():
            results[key].append(trial())
    return results


def median_ratio(tops: Sequence[float], bottoms: Sequence[float]) -> float:
    """The median of the ratios within each round."""
    return statistics.median(top / bottom for top, bottom in zip(tops, bottoms))


def duration(seconds: float) -> str:
    """Three digits and a unit."""
    for unit, size in (("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s"


def median_duration(seconds: Sequence[float]) -> str:
    return duration(statistics.median(seconds))
