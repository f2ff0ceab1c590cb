"""What each screen costs, on the software renderer at 1280x720. It needs an X display.

screens.py BUILD prints these rows alone.
"""

import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from measure import Row, joined, output
from window import BUILT_IN, probed

LIMIT = 0.2  # of a core
SPELLS = 3  # of one second each
COMMON = "--window 1280x720 --fps 60 --seed 1"
REST = "sleep 0.9"  # a screen that has just opened is not listening
HOSTING = "--host --listen 127.0.0.1 --port 0"
SCORED = "--play --ball 1590,50,1,0"
SLOW_POINT = "--play --ball 100,50,1,2 --ball-speed 9000 --paddle-size 20 --points 1"
SAMPLES = Path(__file__).resolve().parent.parent / "tests/samples"
WATCHED = shlex.join(["--watch", str(SAMPLES / "volley.pongrec")])
TO_THINGS = "key Down Right Right Return"
TO_TOUR = "key Up Up Up Up Up Up Up Return"
THINGS = 200  # of each kind
THINGS_FRAME_LIMIT = 2 / 60  # seconds
THINGS_GROWTH_LIMIT = 2  # MiB, as the sprite cache fills with names; the pictures would be 35


class Screen(NamedTuple):
    name: str
    flags: str
    way_there: str = ""  # for xdotool
    moves: bool = True  # so it must keep up 60 frames a second


SCREENS = (
    Screen("Title", ""),
    Screen("Title, in `windmill`", "--arena windmill"),
    Screen("Title, in `rampart`", "--arena rampart"),
    Screen("Tour", "", TO_TOUR),
    Screen("Doubles", "--doubles", moves=False),
    Screen("A cup of 16", "--cup " + ",".join("ABCDEFGHIJKLMNOP"), moves=False),
    Screen("Briefing", "", "key Return"),
    Screen("Play, with hints", "--play --arena hills --points 0 --replays=off"),
    Screen("Replay", SLOW_POINT, "sleep 0.7"),
    Screen("Pause", SCORED, "key Escape", moves=False),
    Screen("Question", SCORED, f"key Escape {REST} key Up Return", moves=False),
    Screen("Result, with confetti", f"{SCORED} --points 1 --replays=off", "sleep 0.4"),
    Screen("Result", f"{SCORED} --points 1 --replays=off", "sleep 5.6", moves=False),
    Screen("Watching, in `hills`", WATCHED, "key Home"),
    Screen("Watching, paused", WATCHED, "key p", moves=False),
    Screen("My things", "", TO_THINGS, moves=False),
    Screen("Invitation", HOSTING, moves=False),
    Screen("Settings", "", "key Down Return", moves=False),
    Screen("Workshop", "--edit", moves=False),
    Screen("Workshop's File menu", "--edit", "mousemove --window WINDOW 200 40 click 1", False),
    Screen("Workshop's question", "--edit pinball", "key Tab Right Escape Escape", False),
    Screen("Keys", "", f"key Down Return {REST} key Return", moves=False),
    Screen("Assists", "", f"key Down Return {REST} key Down Down Return", moves=False),
)
GUEST_SCREENS = (Screen("Lobby", "", moves=False), Screen("Play, online", "--p2 hard"))


def row(build: Path, screen: Screen) -> Row:
    with probed(build, "pong", *shlex.split(f"{COMMON} {screen.flags}")) as pong:
        pong.xdotool(f"windowfocus --sync WINDOW sleep 0.5 {screen.way_there} sleep 0.2")
        before, began = pong.counts().frames, time.monotonic()
        share = pong.core_share(SPELLS)
        rate = (pong.counts().frames - before) / (time.monotonic() - began)
    keeps_rate = rate >= 57 if screen.moves else rate < 1
    return Row(
        screen.name,
        f"{share:.1%}" if keeps_rate else f"{share:.1%} at {rate:.0f} fps",
        "under 20% at 60 fps" if screen.moves else "under 20%, and not drawn again",
        share < LIMIT and keeps_rate,
    )


def practice_row(build: Path) -> Row:
    """With two stages won, the Tour opens on the one that begins with a practice."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "settings.txt")
        settings.touch()
        Path(folder, "records.txt").write_text("version = 2\npip-stars = 1\nslab-stars = 1\n")
        flags = shlex.join(["--config", str(settings)])
        return row(build, Screen("Practice", flags, f"{TO_TOUR} {REST} key Return"))


def guest_row(build: Path, screen: Screen) -> Row:
    command = [str(build / "pong"), *f"{HOSTING} --headless --p1 hard --points 0".split()]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as host:
        try:
            assert host.stderr
            link = host.stderr.readline().strip()
            return row(build, screen._replace(flags=f"--join {link} {screen.flags}"))
        finally:
            host.kill()


def make_things(build: Path, folder: Path) -> None:
    """Copies of each built-in arena, and of a match to 11 in it."""
    for kind in "arenas", "matches":
        (folder / kind).mkdir()
    for first, name in enumerate(BUILT_IN):
        arena = SAMPLES.parents[1] / f"arenas/{name}.arena"
        match = folder / f"{name}.pongrec"
        flags = f"--headless --p1 hard --p2 normal --seed 1 --seconds 300 --arena {name} --record"
        subprocess.run([build / "pong", *flags.split(), match], check=True, capture_output=True)
        for number in range(first, THINGS, len(BUILT_IN)):
            (folder / f"arenas/{number:03}.arena").write_bytes(arena.read_bytes())
            (folder / f"matches/{number:03}.pongrec").write_bytes(match.read_bytes())


def things_row(build: Path, folder: Path, tab: str, way_there: str) -> Row:
    """Opens a tab, and turns the wheel ten notches a second, most of the way down it."""
    with probed(build, "pong", *COMMON.split(), "--config", str(folder / "settings.txt")) as pong:
        pong.xdotool("windowfocus --sync WINDOW mousemove --window WINDOW 640 719 sleep 0.5")
        pong.forget_longest()
        pong.xdotool(f"{way_there} sleep 0.5")
        output("xdotool", *"click --repeat 20 --delay 100 5".split())
        memory, before = pong.peak_mib(), pong.counts().frames
        cpu, began = pong.cpu_nanoseconds(), time.monotonic()
        output("xdotool", *"click --repeat 60 --delay 100 5".split())
        seconds = time.monotonic() - began
        frames = pong.counts().frames - before
        rate, each = frames / seconds, (pong.cpu_nanoseconds() - cpu) / frames / 1e6
        longest, growth = pong.counts().longest_work / 1e9, pong.peak_mib() - memory
    return Row(
        tab,
        f"{longest * 1e3:.0f} ms, {each:.1f} ms at {rate:.0f} fps, {growth:+.1f} MiB",
        "two frames, 60 fps, under 2 MiB",
        longest <= THINGS_FRAME_LIMIT and rate >= 57 and growth < THINGS_GROWTH_LIMIT,
    )


def things_rows(build: Path) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        make_things(build, Path(folder))
        tabs = {"Arenas": TO_THINGS, "Matches": f"{TO_THINGS} {REST} key Tab"}
        return joined(
            f"My things, with {THINGS} of each: longest frame, a frame of scrolling, memory gained",
            [things_row(build, Path(folder), tab, way) for tab, way in tabs.items()],
        )


def rows(build: Path) -> list[Row]:
    measured = [(screen.moves, row(build, screen)) for screen in SCREENS]
    measured.append((True, practice_row(build)))
    measured += [(screen.moves, guest_row(build, screen)) for screen in GUEST_SCREENS]
    return [
        joined("Screens that move: CPU", [each for moves, each in measured if moves]),
        joined("Screens at rest: CPU", [each for moves, each in measured if not moves]),
        things_rows(build),
    ]


if __name__ == "__main__":
    print(*rows(Path(sys.argv[1])), sep="\n")
