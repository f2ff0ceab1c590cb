"""Online matches between network namespaces, all at once. scripts/bench online runs just this."""

import json
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import page
from measure import Row, duration
from network import wired

SECONDS = 300
# Fast, so that saves are late and guesses about them are wrong.
HECTIC = "--points 0 --ball-speed 1800 --paddle-speed 2500"


@dataclass(frozen=True)
class Case:
    round_trip_ms: int
    loss_percent: int
    flags: str
    watched: bool = False  # the guest is bench/guest.c, and not pong


GOOD = Case(80, 2, f"--points 0 --seconds {SECONDS}")
BAD = Case(200, 10, f"--points 5 --seconds {SECONDS}")
WATCHED = [
    Case(0, 0, f"{HECTIC} --seconds {SECONDS}", True),
    Case(80, 2, f"{HECTIC} --seconds {SECONDS}", True),
    Case(200, 0, f"{HECTIC} --seconds {SECONDS}", True),
    Case(1000, 0, f"{HECTIC} --seconds {SECONDS / 2}", True),  # it runs at about half speed
    Case(200, 10, f"{HECTIC} --seconds {SECONDS}", True),  # it has waits, so no press is timed
]

Ends = tuple[Any, Any]  # the summaries of host and guest


def play(build: Path, case: Case) -> Ends:
    pong: list[str | Path] = [build / "pong", "--headless", "--json", "--p1=hard", "--p2=hard"]
    watcher: list[str | Path] = [build / "bench/guest"]
    joiner = watcher if case.watched else [*pong, "--join"]
    pipe = subprocess.PIPE
    with wired(case.round_trip_ms, case.loss_percent) as (near, far):
        command = near.command(*pong, "--host", "--listen", near.address, *case.flags.split())
        with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as host:
            assert host.stderr
            try:
                link = host.stderr.readline().strip()
                guest = subprocess.check_output(far.command(*joiner, link), timeout=2 * SECONDS)
                summary, trouble = host.communicate(timeout=30)
            finally:
                host.terminate()
    if host.returncode != 0:
        raise RuntimeError(f"{case}: {trouble}")
    return json.loads(summary), json.loads(guest)


def agree(ends: Ends) -> bool:
    return bool(ends[0]["hash"] == ends[1]["hash"])


def describe(ends: Ends) -> str:
    online = ends[0]["online"]
    return (
        f"{'the same hash' if agree(ends) else 'two hashes'}, after {online['rollbacks']:,} "
        f"rollbacks at a measured {duration(online['round_trip'])}"
    )


def longest_wait(ends: Ends) -> float:
    return max(float(end["online"]["longest_wait"]) for end in ends)


def match_rows(good: Ends, bad: Ends) -> list[Row]:
    wait = longest_wait(good)
    score = " to ".join(map(str, bad[0]["score"]))
    return [
        Row(
            "Online at 80 ms, 2% loss, for 5 minutes",
            f"longest wait {wait * 1e3:.0f} ms; {describe(good)}",
            "no wait over 50 ms; the same hash",
            wait <= 0.05 and agree(good) and good[0]["seconds"] == SECONDS,
        ),
        Row(
            "Online at 200 ms, 10% loss",
            f"ended {score}, longest wait {longest_wait(bad) * 1e3:.0f} ms; {describe(bad)}",
            "it ends; the same hash",
            bad[0]["winner"] is not None and agree(bad),
        ),
    ]


def answer_row(guests: list[Any]) -> Row:
    """The system may hold a frame up, so a press is timed both in frames and by the clock."""
    times = [guest["answers"] for guest in guests]
    frames = max(guest["most_frames"] for guest in guests)
    slowest = max(time for answers in times for time in answers)
    usual = max(statistics.quantiles(answers, n=100)[-1] for answers in times)
    figure = (
        f"always by frame {frames}, in {sum(map(len, times)):,} presses; 99th percentile "
        f"{usual * 1e3:.0f} ms, slowest {slowest * 1e3:.0f} ms"
    )
    met = frames <= 2 and slowest <= 0.033 and min(map(len, times)) > 100
    return Row("Your own paddle's answer, at 0, 80, 200 and 1,000 ms", figure, "within 33 ms", met)


def watched_rows(matches: list[Ends]) -> list[Row]:
    guests = [guest for _, guest in matches]

    def total(name: str) -> int:
        return sum(max(guest[name], 0) for guest in guests)

    false_goals = total("guessed_goals") - total("goals")
    return [
        answer_row(guests[:-1]),
        Row(
            "Goals shown and taken back",
            f"{total('taken_back')}, with {total('goals')} scored and {false_goals} more guessed",
            "never",
            total("taken_back") == 0 and false_goals > 0 and all(map(agree, matches)),
        ),
        Row(
            "Sounds played twice",
            f"{total('twice')} in {total('sounds'):,} bounces",
            "never",
            total("twice") == 0 and total("sounds") > 0,
        ),
    ]


def rewind_row(build: Path) -> Row:
    lines = subprocess.check_output(build / "bench/rewind").splitlines()
    matches = [json.loads(line) for line in lines]
    if min(min(match["seconds"]) for match in matches) < 0:
        raise RuntimeError("a rollback was not of the whole window")
    usual = statistics.median(time for match in matches for time in match["seconds"])
    worst, arena = max(
        (statistics.quantiles(match["seconds"], n=100)[-1], match["arena"]) for match in matches
    )
    figure = f"{duration(usual)}; 99th percentile in `{arena}`, the costliest, {duration(worst)}"
    return Row("Rolling back 300 ms", figure, "under 1 ms", worst < 1e-3)


def return_seconds(build: Path, flags: str) -> list[float]:
    """From starting `pong --join` until it has played its first tick, countdown and all."""
    pipe = subprocess.PIPE
    times = []
    with subprocess.Popen([build / "bench/waiting_host", *flags.split()], stdout=pipe) as host:
        assert host.stdout
        try:
            join = ["--headless", "--trace=-", "--join", host.stdout.readline().decode().strip()]
            for _ in range(5):
                began = time.monotonic()
                with subprocess.Popen([build / "pong", *join], stdout=pipe) as guest:
                    assert guest.stdout
                    tick = json.loads(guest.stdout.readline())["tick"]
                    times.append(time.monotonic() - began)
                    guest.kill()
                if tick < 10 * 60 * 240:
                    raise RuntimeError(f"the guest came back to tick {tick}")
        finally:
            host.kill()
    return times


def return_row(build: Path) -> Row:
    slowest = {speed: max(return_seconds(build, f"{speed} party")) for speed in ("800", "1e9")}
    figure = "; ".join(f"{duration(value)} at speed {speed}" for speed, value in slowest.items())
    return Row("Coming back to a match of ten minutes, until it plays on", figure, "under 2 s",
               max(slowest.values()) < 2)


def rows(build: Path) -> list[Row]:
    cases = [GOOD, BAD, *WATCHED]
    with ThreadPoolExecutor(len(cases)) as pool:
        good, bad, *watched = pool.map(lambda case: play(build, case), cases)
    return [*match_rows(good, bad), *watched_rows(watched), rewind_row(build), return_row(build)]


if __name__ == "__main__":
    measured = rows(Path(sys.argv[1]).resolve())
    print(page.targets(measured))
    sys.exit(any(row.met is False for row in measured))
