#!/usr/bin/env python3
"""A bot for the left paddle: bot.py PONG [FLAG...], as in `bot.py build/pong --p2 hard`."""

import json
import subprocess
import sys
from typing import Any

FACE = 80  # the x of the ball's centre as it meets our paddle
TOP, BOTTOM = 10, 890  # and its y as it meets the walls
STRIDE = 15  # how far the paddle moves between two questions


def arrival(ball: dict[str, float]) -> float:
    """The height at which a ball will reach us, after any bounces off the walls."""
    span = BOTTOM - TOP
    y = (ball["y"] - TOP + ball["vy"] * (FACE - ball["x"]) / ball["vx"]) % (2 * span)
    return TOP + min(y, 2 * span - y)


def decide(state: dict[str, Any]) -> str:
    me, foe = state["players"]
    for ball in state["balls"]:
        if "aim" in ball:  # it is waiting, and will leave this way
            ball["vx"], ball["vy"] = (ball["speed"] * part for part in ball["aim"])
    coming = [ball for ball in state["balls"] if ball["vx"] < 0]
    target = 450.0
    if coming:
        # Take the ball off centre, which sends it away from the other paddle.
        target = arrival(min(coming, key=lambda b: b.get("held", 0) + (FACE - b["x"]) / b["vx"]))
        target += me["size"] / 4 if foe["y"] > 450 else -me["size"] / 4
    if abs(target - me["y"]) < STRIDE:
        return "none"
    return "down" if target > me["y"] else "up"


def main() -> int:
    command = [*sys.argv[1:], "--p1", "stdin"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as pong:
        assert pong.stdin and pong.stdout
        for line in pong.stdout:
            state = json.loads(line)
            if "hash" in state:  # the summary, which is the last line
                print(line.decode(), end="")
            else:
                pong.stdin.write(decide(state).encode() + b"\n")
                pong.stdin.flush()
    return pong.returncode


if __name__ == "__main__":
    sys.exit(main())
