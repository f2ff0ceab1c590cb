"""A relay with 200 matches: its CPU, its delay and its memory. Alone: relay.py BUILD."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from measure import Row, duration, find, flat_memory

MATCHES = 200
SECONDS = 20
SETTLING = 2  # seconds


@dataclass(frozen=True)
class Load:
    core_share: float
    median: float
    p99: float
    first_mib: float
    last_mib: float


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text(encoding="ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mib(pid: int) -> float:
    return int(find(r"^VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status"))) / 1024


def load(build: Path, pid: int, port: str) -> Load:
    command = [str(build / "bench/relay_load"), port, str(MATCHES), str(SECONDS)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as players:
        assert players.stdout
        players.stdout.readline()
        began, used = time.monotonic(), cpu_seconds(pid)
        time.sleep(SETTLING)
        first = peak_mib(pid)
        times = json.loads(players.stdout.readline())
        share = (cpu_seconds(pid) - used) / (time.monotonic() - began)
    return Load(share, times["median"], times["p99"], first, peak_mib(pid))


def rows(build: Path) -> list[Row]:
    command = [str(build / "pong"), "--relay", "--listen=127.0.0.1", "--port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as relay:
        try:
            assert relay.stderr
            port = relay.stderr.readline().rpartition(":")[2].strip("/\n")
            loads = [load(build, relay.pid, port) for _ in range(2)]
        finally:
            relay.terminate()
    share = max(each.core_share for each in loads)
    worse = max(loads, key=lambda each: each.p99)
    first, last = loads[0].first_mib, loads[-1].last_mib
    return [
        Row(
            f"Relay with {MATCHES} matches: CPU",
            f"{share:.0%} of a core",
            "under one core",
            share < 0.95,  # with its one thread, it could never measure more than 1
        ),
        Row(
            "Its delay, at the 99th percentile",
            f"{duration(worse.p99)}; the median is {duration(worse.median)}",
            "under 5 ms",
            worse.p99 < 0.005,
        ),
        flat_memory(
            f"Its peak memory after {2 * MATCHES} matches, against the start of the first",
            last,
            first,
            slack=1,
        ),
    ]


if __name__ == "__main__":
    from page import targets

    measured = rows(Path(sys.argv[1]))
    print(targets(measured))
    sys.exit(0 if all(row.met for row in measured) else 1)
