"""The cost of the window, measured on the pong program from outside. It needs an X display."""

import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from measure import Row, find, interleave, joined, median_duration, output

LAUNCHES = 11
SPELLS = 5  # of one second each
LONG_SPELLS = 60
FIRST_FRAME_TIMEOUT = 10  # seconds
BUILT_IN = sorted(file.stem for file in Path(__file__).parents[1].glob("arenas/*.arena"))
ARENAS = (*BUILT_IN, "furnace --rules smash")
# The allocations of these are counted too.
COUNTED = ("classic", "windmill", "rampart", "beach", "furnace --rules smash")
SDL_SETTINGS = {
    "SDL_VIDEODRIVER": "x11",
    "SDL_RENDER_DRIVER": "software",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    "SDL_AUDIODRIVER": "dummy",  # mixes sound as for a real device
}


class Counts(NamedTuple):
    """As in probe.c."""

    first_frame: int
    frames: int
    fresh_frames: int
    steady_allocations: int
    fresh_allocations: int
    sdl_allocations: int
    last_poll: int
    longest_gap: int
    longest_work: int


LAYOUT = struct.Struct(f"{len(Counts._fields)}q")


@dataclass(frozen=True)
class Probed:
    """A running program with probe.c loaded into it."""

    process: subprocess.Popen[bytes]
    file: Path
    launched: int  # by the monotonic clock, in nanoseconds

    def counts(self) -> Counts:
        if self.process.poll() is not None:
            raise RuntimeError(f"this ended early: {self.process.args!r}")
        return Counts(*LAYOUT.unpack(self.file.read_bytes()))

    def forget_longest(self) -> None:
        """Starts `longest_gap` and `longest_work`, which are the last two counts, again."""
        with self.file.open("r+b") as file:
            file.seek(-struct.calcsize("2q"), os.SEEK_END)
            file.write(struct.pack("2q", 0, 0))

    def cpu_nanoseconds(self) -> int:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    def core_share(self, spells: int) -> float:
        """The median share of one core over some one-second spells."""
        shares = []
        for _ in range(spells):
            cpu, wall = self.cpu_nanoseconds(), time.monotonic_ns()
            time.sleep(1)
            shares.append((self.cpu_nanoseconds() - cpu) / (time.monotonic_ns() - wall))
        self.counts()  # it is still running
        return statistics.median(shares)

    def peak_mib(self) -> float:
        return int(find(r"^VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status"))) / 1024

    def xdotool(self, action: str) -> None:
        """WINDOW in `action` stands for the program's window, the only one on the display."""
        window = output("xdotool", "search", "--name", "^Pong")
        output("xdotool", *action.replace("WINDOW", window).split())


@contextmanager
def probed(build: Path, program: str, *flags: str) -> Iterator[Probed]:
    """Starts a program with no saved settings, and waits for its first frame."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "counts")
        file.write_bytes(bytes(LAYOUT.size))
        probe = {"LD_PRELOAD": str(build / "bench/libprobe.so"), "PROBE_FILE": str(file)}
        environment = {**os.environ, **SDL_SETTINGS, **probe, "XDG_DATA_HOME": folder}
        launched = time.monotonic_ns()
        command = [str(build / program), *flags]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            try:
                running = Probed(process, file, launched)
                while running.counts().frames == 0:
                    if time.monotonic_ns() - launched > FIRST_FRAME_TIMEOUT * 1e9:
                        raise RuntimeError(f"{program} drew no frame")
                    time.sleep(0.01)
                yield running
            finally:
                process.kill()


def play_flags(arena: str) -> list[str]:
    return f"--window 1280x720 --fps 60 --play --seed 1 --p1 hard --p2 hard --arena {arena}".split()


def play_rows(build: Path, arena: str) -> list[Row]:
    with probed(build, "pong", *play_flags(arena)) as pong:
        time.sleep(2)  # past the countdown
        before, began = pong.counts(), time.monotonic()
        share = pong.core_share(SPELLS)
        after, seconds = pong.counts(), time.monotonic() - began
        peak = pong.peak_mib()
    if before.fresh_allocations == 0:
        raise RuntimeError("the probe saw no allocation even at start-up, so it is not counting")
    frames = after.frames - before.frames
    steady = frames - (after.fresh_frames - before.fresh_frames)
    own = after.steady_allocations - before.steady_allocations
    by_sdl = (after.sdl_allocations - before.sdl_allocations) / frames
    name, rate = f"`{arena}`", frames / seconds
    return [
        Row(
            name,
            f"{share:.1%}" if rate >= 57 else f"{share:.1%} at {rate:.0f} fps",
            "under 8% at 60 fps",
            share < 0.08 and rate >= 57,
        ),
        Row(name, f"{peak:.1f} MiB", "under 22 MiB", peak < 22),
        Row(
            name,
            f"{own} in {steady}/{frames} ({by_sdl:.0f})",
            "0, with 95% steady",
            own == 0 and steady >= 0.95 * frames,
        ),
    ]


def long_smash_row(build: Path) -> Row:
    """Effects grow with a rally, so its first seconds are its cheapest."""
    with probed(build, "pong", *play_flags("rampart --rules smash --points 0")) as pong:
        share = statistics.mean(pong.core_share(1) for _ in range(LONG_SPELLS))
        peak = pong.peak_mib()
    return Row(
        "A minute of Smash in `rampart`, the costliest: mean CPU, peak memory",
        f"{share:.1%}, {peak:.1f} MiB",
        "under 8%, under 22 MiB",
        share < 0.08 and peak < 22,
    )


def idle_row(build: Path, what: str, action: str) -> Row:
    with probed(build, "pong", *play_flags("classic")) as pong:
        time.sleep(1)
        pong.xdotool(action)
        time.sleep(1)
        share = pong.core_share(3)
    return Row(what, f"{share:.2%} of a core", "under 1%", share < 0.01)


def launch_seconds(build: Path, program: str, *flags: str) -> float:
    with probed(build, program, *flags) as running:
        return (running.counts().first_frame - running.launched) / 1e9


def launch_row(build: Path) -> Row:
    trials = {
        "pong": partial(launch_seconds, build, "pong", "--window", "1280x720"),
        "bare": partial(launch_seconds, build, "bench/bare_window"),
    }
    times = interleave(LAUNCHES, trials)
    extra = statistics.median(pong - bare for pong, bare in zip(times["pong"], times["bare"]))
    return Row(
        "Launch to first frame, against a bare SDL window",
        f"{extra * 1e3:+.0f} ms: "
        f"{median_duration(times['pong'])} against {median_duration(times['bare'])}",
        "within 50 ms",
        extra <= 0.05,
    )


def rows(build: Path) -> list[Row]:
    cpu, memory, allocations = zip(*(play_rows(build, arena) for arena in ARENAS))
    return [
        joined("Play: CPU", cpu),
        joined("Play: peak memory", memory),
        joined(
            "Play: allocations in steady/all frames (SDL's own, a frame)",
            [row for arena, row in zip(ARENAS, allocations) if arena in COUNTED],
        ),
        long_smash_row(build),
        idle_row(build, "Paused", "windowfocus --sync WINDOW key p"),
        idle_row(build, "Hidden", "windowunmap --sync WINDOW"),
        launch_row(build),
    ]


if __name__ == "__main__":
    from page import targets

    measured = rows(Path(sys.argv[1]))
    print(targets(measured))
    sys.exit(0 if all(row.met for row in measured) else 1)
