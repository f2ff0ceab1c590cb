"""The size of recordings, the time of a seek, and the memory of writing them.

On its own, `python3 bench/recordings.py BUILD` prints these rows. BUILD needs -DPONG_BENCH=ON.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import page
from headless import command, peak_kib
from measure import Row, duration, flat_memory, output, run

FRAME = 1 / 60
MINUTE = "--points 0 --seconds 60 --seed 1"
FASTEST = "-s 1e9 --paddle-size 900"
FILLING = "-s 1.5e7 --closed --ball 800,450,3,2"  # as many bytes as at 1e9, for far less work


def size_of(build: Path, file: Path, flags: str) -> int:
    run([*command(build, flags), "--record", file])
    return file.stat().st_size


def size_row(what: str, sizes: dict[str, float], target: int) -> Row:
    largest = max(sizes, key=sizes.__getitem__)
    figure = f"{min(sizes.values()) / 1000:.0f} to {sizes[largest] / 1000:.0f} kB (`{largest}`)"
    limit = f"{target / 1e6:g} MB" if target >= 1e6 else f"{target / 1e3:g} kB"
    return Row(what, figure, f"under {limit}", sizes[largest] < target)


def allows_smash(build: Path, arena: str) -> bool:
    flags = f"--arena {arena} --rules smash --seconds 0"
    return subprocess.run(command(build, flags), capture_output=True, check=False).returncode == 0


def size_rows(build: Path, file: Path) -> list[Row]:
    listed = output(str(build / "pong"), "--list-arenas", "--config", f"{file.parent}/settings")
    arenas = [line.split()[0] for line in listed.splitlines()]
    smash = [f"{arena} --rules smash" for arena in arenas if allows_smash(build, arena)]
    fast = ["classic", "rampart"]

    def by_bots(match: str) -> float:
        return size_of(build, file, f"--arena {match} --p1 hard --p2 hard {MINUTE}")

    def by_hands(match: str) -> float:
        flags = f"--arena {match} {MINUTE}".split()
        return run([build / "bench/recordings", "hands", *flags])[0][0]["bytes"]

    def at_top_speed(match: str) -> float:
        return size_of(build, file, f"--arena {match} {FASTEST} --ball 150,450,5,3 --seconds 3")

    return [
        size_row("Recording a minute, in each arena", {m: by_bots(m) for m in arenas}, 100_000),
        size_row("The same in Smash", {m: by_bots(m) for m in smash}, 100_000),
        size_row("The same in Smash, with two mice", {m: by_hands(m) for m in smash}, 100_000),
        size_row("Recording 3 s at 1e9", {m: at_top_speed(m) for m in fast}, 2_000_000),
    ]


def hour_rows(build: Path, file: Path) -> list[Row]:
    def peak(seconds: int) -> float:
        flags = f"--arena party --points 0 --seconds {seconds}"
        return peak_kib([*command(build, flags), "--record", file]) / 1024

    minute, hour = peak(60), peak(3600)
    seeks = run([build / "bench/recordings", "seek", file])[0][0]
    return [
        flat_memory("Peak memory in an hour of `--record`, against a minute", hour, minute),
        Row("Opening that hour", duration(seeks["open"])),
        Row(
            "The slowest of 300 seeks in it",
            duration(seeks["worst"]),
            "within a frame: 16.7 ms",
            seeks["worst"] < FRAME and seeks["seconds"] >= 3600,
        ),
    ]


def cap_row(build: Path) -> Row:
    empty, full, long = (
        peak_kib([build / "bench/recordings", "tape", *f"{FILLING} --seconds {s}".split()]) / 1024
        for s in (0, 60, 240)
    )
    return Row(
        "A match kept in memory, at about 12 and 48 MB of recording",
        f"{full - empty:.1f} and {long - empty:.1f} MiB",
        "capped: under 10 MiB",
        long - empty < 10,
    )


def rows(build: Path) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "match.pongrec")
        return [*size_rows(build, file), *hour_rows(build, file), cap_row(build)]


if __name__ == "__main__":
    ROWS = rows(Path(sys.argv[1]))
    print(page.targets(ROWS))
    sys.exit(any(row.met is False for row in ROWS))
