"""The race between engines: what becomes of the ball at each speed, and what a step costs."""

import statistics
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import Record, Row, interleave, median_duration, median_ratio, run

ENGINES = ("pong", "Box2D", "Chipmunk", "naive")
POWERS = range(2, 10)  # of ten, in units per second
ROUNDS = 5
TARGET_ROUNDS = 21

# No solid in the scene outruns a ball from this power up, so pong's must keep its launch speed.
STEADY_POWER = 4


@dataclass(frozen=True)
class Result:
    """One engine at one speed."""

    launches: list[Record]
    step_seconds: float

    def share(self, *faults: str) -> float:
        return statistics.fmean(any(each[fault] for fault in faults) for each in self.launches)

    def ratio(self) -> float | None:
        """The median distance ratio of the balls that stayed on court, if any did."""
        ratios = [each["ratio"] for each in self.launches if not each["escaped"]]
        return statistics.median(ratios) if ratios else None


Results = dict[tuple[str, int], Result]


def race(build: Path, mode: str, engine: str, power: int) -> list[Record]:
    return run([build / "bench/race", mode, engine, f"1e{power}"])[0]


def step_seconds(build: Path, engine: str, power: int) -> float:
    return race(build, "time", engine, power)[0]["seconds"]


def measure(build: Path) -> Results:
    keys = [(engine, power) for power in POWERS for engine in ENGINES]
    times = interleave(ROUNDS, {key: partial(step_seconds, build, *key) for key in keys})
    return {key: Result(race(build, "judge", *key), statistics.median(times[key])) for key in keys}


def exactness_rows(results: Results) -> list[Row]:
    launches = [each for power in POWERS for each in results["pong", power].launches]
    steady = [each for p in POWERS if p >= STEADY_POWER for each in results["pong", p].launches]
    faults = sum(bool(each["escaped"] or each["entered"]) for each in launches)
    depth = max(each["depth"] for each in launches)
    error = max(abs(each["ratio"] - 1) for each in launches)
    plain_error = max(abs(each["plain_ratio"] - 1) for each in steady)
    held = max(each["held"] for each in launches)
    return [
        Row("Escapes and overlaps", f"{faults} in {len(launches):,} launches", "0", faults == 0),
        Row("Deepest overlap", f"{depth:.1e} units", "under 1e-6", depth < 1e-6),
        Row("Distance ratio, worst launch", f"1 ± {error:.1e}", "1 ± 1e-9", error <= 1e-9),
        Row(
            f"The same by launch speed alone, from 1e{STEADY_POWER} units/s",
            f"1 ± {plain_error:.1e}",
            "1 ± 1e-9",
            plain_error <= 1e-9,
        ),
        Row("Steps in which a solid yields, worst launch", f"{held:.2%}"),
    ]


def step_row(build: Path) -> Row:
    trials = {engine: partial(step_seconds, build, engine, 3) for engine in ("pong", "Box2D")}
    times = interleave(TARGET_ROUNDS, trials)
    lead = median_ratio(times["Box2D"], times["pong"])
    return Row(
        "Physics step at 1,000 units/s",
        f"{lead:.1f} times faster than Box2D: "
        f"{median_duration(times['pong'])} against {median_duration(times['Box2D'])}",
        "at least 20",
        lead >= 20,
    )
