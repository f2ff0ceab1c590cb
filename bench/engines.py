"""The race between engines: what becomes of the ball at each speed, and what a step costs."""

import statistics
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import Record, Row, duration, interleave, output, run

ENGINES = ("pong", "Box2D", "Chipmunk", "naive")
POWERS = range(2, 10)  # of ten, in units per second
ROUNDS = 5
TARGET_POWER = 3
TARGET_ROUNDS = 21

# No solid in the scene outruns a ball from this power up, so pong's must keep its launch speed.
STEADY_POWER = 4


@dataclass(frozen=True)
class Result:
    """One engine at one speed."""

    launches: list[Record]
    times: list[float]

    @property
    def step_seconds(self) -> float:
        return statistics.median(self.times)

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
    results = {}
    others = [power for power in POWERS if power != TARGET_POWER]
    for rounds, powers in (TARGET_ROUNDS, [TARGET_POWER]), (ROUNDS, others):
        keys = [(engine, power) for power in powers for engine in ENGINES]
        times = interleave(rounds, {key: partial(step_seconds, build, *key) for key in keys})
        results.update({key: Result(race(build, "judge", *key), times[key]) for key in keys})
    return results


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


def step_row(results: Results) -> Row:
    """The comparison of two cells of the table by speed, which are not measured again."""
    ours, theirs = results["pong", TARGET_POWER], results["Box2D", TARGET_POWER]
    lead = theirs.step_seconds / ours.step_seconds
    leads = [slow / fast for slow, fast in zip(theirs.times, ours.times)]
    version = output("dpkg-query", "-Wf", "${source:Upstream-Version}", "libbox2d-dev")
    return Row(
        f"Physics step at {10**TARGET_POWER:,} units/s",
        f"{lead:.1f} times faster than Box2D {version}: "
        f"{duration(ours.step_seconds)} against {duration(theirs.step_seconds)} "
        f"({min(leads):.1f} to {max(leads):.1f} times over {len(leads)} rounds)",
        "at least 20",
        lead >= 20,
    )
