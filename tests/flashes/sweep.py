"""Films matches that are likely to flash, and holds each to WCAG 2.3.1.

    sweep.py PONG MEASURE_FLASHES [--window WxH] [--only TEXT]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def lines(pattern, count):
    return "".join(pattern(i) + "\n" for i in range(count))


def room(width, height):
    left, right, top, bottom = 800 - width / 2, 800 + width / 2, 450 - height / 2, 450 + height / 2
    return f"wall {left} {top} {right} {top} {right} {bottom} {left} {bottom} {left} {top}\n"


ASIDE = "serve at 1400 100\n"
BIG = "ball radius 40\n"
ARENAS = {
    "strobe": "box at 450 450 size 600 120 spin 720\n",
    "wide-blade": "box at 450 450 size 600 120 spin 400\n",
    "thin-blade": "box at 450 450 size 600 24 spin 530\n",
    "spiked-blades": ASIDE + lines(
        lambda i: f"box at 600 450 size 700 20 angle {45 * i} spin 80 bounce 2", 4),
    "many-arms": ASIDE + lines(
        lambda i: f"box at 600 450 size 800 12 angle {11.25 * i} spin 60", 16),
    "small-spinners": ASIDE + lines(
        lambda i: f"box at {400 + i % 4 * 130} {300 + i // 4 * 100} size 120 40 spin 500", 16),
    "fast-slider": ASIDE + "box at 300 450 size 200 500 slide 600 0 every 0.3\n",
    "grating": ASIDE + lines(
        lambda i: f"box at {200 + 40 * i} 450 size 16 600 slide 500 0 every 6", 16),
    "over-white": ASIDE + "box at 600 450 size 900 600\n" + lines(
        lambda i: f"box at {200 + 60 * i} 450 size 30 700 slide 400 0 every 3 bounce 0.5", 8),
    "circles": ASIDE + lines(
        lambda i: f"circle at {400 + 90 * i} 450 radius 250 slide 500 0 every 1.6", 2),
    "spiked-rails": ASIDE + lines(
        lambda i: f"box at 500 {200 + 34 * i} size 700 8 slide 300 0 every 3 bounce 2", 16),
    "bright-wheel": ASIDE + lines(
        lambda i: f"box at 600 450 size 800 28 angle {36 * i} spin 88", 5),
    "big-ball": BIG,
    "corridor": BIG + room(620, 100),
    "cell": room(530, 300),
    "big-cell": BIG + room(530, 300),
    "brickyard": "bricks at 1300 250 size 400 330 grid 16 15 gap 8 hits 3\n",
    "brick-cell": "serve at 570 450\n" + room(530, 300)
    + "bricks at 850 450 size 420 290 grid 20 12 gap 2\n",
    "bumpers": lines(
        lambda i: f"circle at {560 + i % 6 * 96} {306 + i // 6 * 96} radius 30 bounce 2", 24),
    "gale": lines(lambda i: f"zone at 800 450 size 1600 900 push {900 - 120 * i} 500", 16),
}

RALLY = "--paddle-size 900 --speedup 0 --seconds 2"
SLANT = RALLY + " --ball 600,450,3,1"
LEVEL = RALLY + " --ball 800,450,1,0"
SMASH = "--rules smash --p1 hard --p2 hard"
WARNED = "-s 1e9 --p1 hard --p2 hard"
MOVERS = list(ARENAS)[:12]
SPEEDS = ["1e3", "1700", "2500", "6e3", "1.4e4", "2.9e4", "1e5", "1e7"]

BUILT_IN = sorted(path.stem for path in Path(__file__).parents[2].glob("arenas/*.arena"))

CASES = [
    f"furnace {SMASH} --seconds 25",
    f"classic {SMASH} --paddle-size 900 --pickups split --seconds 30",
    f"rampart {SMASH} --seconds 13 --theme 1972",
    f"big-ball {SMASH} -s 1e6 --paddle-size 900 --seconds 15",
    "big-ball --pickups split --paddle-size 900 -s 4000 --seconds 14",
    "party --pickups blaster --p1 hard --p2 hard --seconds 15",
    "brickyard -s 1e5 --seconds 8",
    f"classic {WARNED} --paddle-size 600 --seconds 14",
    f"pinball {WARNED} --warning 0.3 --paddle-size 800 --seconds 6",
    f"classic {WARNED} --warning 0.05 --paddle-size 899 --seconds 4 --theme 1972",
    f"big-ball {WARNED} --pickups split --paddle-size 800 --seconds 14",
    *(f"{arena} --p1 hard --p2 hard -s 5000 --seconds 7" for arena in BUILT_IN),
    *(f"{arena} --seconds 2 --theme {theme}" for arena in MOVERS for theme in ("default", "1972")),
    "strobe --seconds 2 --reduced-motion",
    *(f"{case} --high-contrast --ball-size 200" for case in (
        f"windmill {SMASH} --seconds 8", f"classic {SLANT} -s 6e3", "strobe --seconds 2",
        f"gale {SLANT} -s 2e4")),
    *(f"{arena} {SLANT} -s {speed}" for arena in ("classic", "big-cell") for speed in SPEEDS),
    *(f"corridor {LEVEL} -s {speed} --theme 1972 --reduced-motion" for speed in SPEEDS),
    *(f"{arena} {SLANT} -s {speed}" for arena in ("cell", "brick-cell", "bumpers")
      for speed in ("6e3", "1e5")),
    f"classic {SLANT} -s 1e9 --seconds 1.2",
    f"big-cell {SLANT} -s 1e5 --theme 1972",
    f"gale {SLANT} -s 2e4",
    "classic --p1 patrol --p2 patrol --paddle-size 400 --paddle-speed 1e4 -s 1e6 --seconds 6",
    *(f"beach --p1 patrol --p2 patrol --paddle-size 256 --paddle-speed {speed} --seconds 3"
      for speed in (900, 6000)),
    "beach --ball 400,450,1,2 -s 2e4 --closed --seconds 3",
]


def measure(args, folder, case):
    """Whether the case is within the limit, and a line that gives its figures."""
    arena, *flags = case.split()
    if arena in ARENAS:
        arena = str(folder / f"{arena}.arena")
    film = [args.pong, "--headless", "--video", "-", "--window", args.window, "--arena", arena]
    with subprocess.Popen(film + flags, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as pong:
        meter = subprocess.run([args.measure], stdin=pong.stdout, capture_output=True, text=True)
        pong.stdout.close()
        complaint = pong.stderr.read().decode() + meter.stderr
    if pong.returncode != 0 or meter.returncode not in (0, 1):
        return False, f"FAIL {case}: {complaint}"
    general, red, _ = map(float, meter.stdout.split())
    passed = meter.returncode == 0
    return passed, f"{'ok  ' if passed else 'FAIL'} general {general:4.0%}  red {red:4.0%}  {case}"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("pong")
    parser.add_argument("measure")
    parser.add_argument("--window", default="320x180")
    parser.add_argument("--only", default="")
    args = parser.parse_args()
    cases = [case for case in CASES if args.only in case]
    failures = 0
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        for arena, text in ARENAS.items():
            Path(name, f"{arena}.arena").write_text(text)
        for passed, line in pool.map(lambda case: measure(args, Path(name), case), cases):
            print(line, flush=True)
            failures += not passed
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
