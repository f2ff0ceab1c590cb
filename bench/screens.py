"""What each screen costs, on the software renderer at 1280x720. It needs an X display.

screens.py BUILD prints these rows alone.
"""

import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from measure import Row, joined
from window import probed

LIMIT = 0.2  # of a core
SPELLS = 3  # of one second each
COMMON = "--window 1280x720 --fps 60 --seed 1"
REST = "sleep 0.9"  # a screen that has just opened is not listening
HOSTING = "--host --listen 127.0.0.1 --port 0"
SCORED = "--play --ball 1590,50,1,0"
SLOW_POINT = "--play --ball 100,50,1,2 --ball-speed 9000 --paddle-size 20 --points 1"
SAMPLES = Path(__file__).resolve().parent.parent / "tests/samples"
WATCHED = shlex.join(["--watch", str(SAMPLES / "volley.pongrec")])


class Screen(NamedTuple):
    name: str
    flags: str
    way_there: str = ""  # for xdotool
    moves: bool = True  # so it must keep up 60 frames a second


SCREENS = (
    Screen("Title", ""),
    Screen("Title, in `windmill`", "--arena windmill"),
    Screen("Title, in `rampart`", "--arena rampart"),
    Screen("Tour", "", "key Up Up Up Up Up Up Up Return"),
    Screen("Briefing", "", "key Return"),
    Screen("Play, with hints", "--play --arena hills --points 0 --replays=off"),
    Screen("Replay", SLOW_POINT, "sleep 0.7"),
    Screen("Pause", SCORED, "key Escape", moves=False),
    Screen("Question", SCORED, f"key Escape {REST} key Up Return", moves=False),
    Screen("Result, with confetti", f"{SCORED} --points 1 --replays=off", "sleep 0.4"),
    Screen("Result", f"{SCORED} --points 1 --replays=off", "sleep 5.6", moves=False),
    Screen("Watching, in `hills`", WATCHED, "key Home"),
    Screen("Watching, paused", WATCHED, "key p", moves=False),
    Screen("Matches", "", "key Down Right Right Return", moves=False),
    Screen("Invitation", HOSTING, moves=False),
    Screen("Settings", "", "key Down Return", moves=False),
    Screen("Workshop", "--edit", moves=False),
    Screen("Workshop's File menu", "--edit", "mousemove --window WINDOW 200 40 click 1", False),
    Screen("Workshop's question", "--edit", "key Tab Right Escape Escape", moves=False),
    Screen("Keys", "", f"key Down Return {REST} key Return", moves=False),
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


def guest_row(build: Path, screen: Screen) -> Row:
    command = [str(build / "pong"), *f"{HOSTING} --headless --p1 hard --points 0".split()]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as host:
        try:
            assert host.stderr
            link = host.stderr.readline().strip()
            return row(build, screen._replace(flags=f"--join {link} {screen.flags}"))
        finally:
            host.kill()


def rows(build: Path) -> list[Row]:
    measured = [(screen.moves, row(build, screen)) for screen in SCREENS]
    measured += [(screen.moves, guest_row(build, screen)) for screen in GUEST_SCREENS]
    return [
        joined("Screens that move: CPU", [each for moves, each in measured if moves]),
        joined("Screens at rest: CPU", [each for moves, each in measured if not moves]),
    ]


if __name__ == "__main__":
    print(*rows(Path(sys.argv[1])), sep="\n")
