"""window.py COMMAND...: plays the real window with real keys. It needs an X display of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

PATIENCE = 120  # seconds; only a broken game takes this long
HELD = ("w", "Down")


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout


def size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def hold_keys(game: "subprocess.Popen[bytes]", trace: Path) -> None:
    """Presses Enter while the match stands still (title screen or pause), else holds the keys."""
    deadline = time.monotonic() + PATIENCE
    seen = 0
    while game.poll() is None:
        if time.monotonic() > deadline:
            raise AssertionError(f"the game did not finish; its trace has {seen} bytes")
        time.sleep(0.5)
        if size_of(trace) > seen:
            seen = size_of(trace)
            xdotool("keydown", *HELD)
        else:
            xdotool("keyup", *HELD)
            xdotool("search", "--onlyvisible", "--name", "^Pong$", "windowfocus", "--sync")
            xdotool("key", "Return")


def play(command: list[str], folder: Path) -> dict[str, Any]:
    flags = "--json --seconds=4 --ball-speed=100 --window=640x360 --trace=trace --config=settings"
    environment = {**os.environ, "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        command + flags.split(), cwd=folder, env=environment, stdout=subprocess.PIPE
    ) as game:
        try:
            hold_keys(game, folder / "trace")
        finally:
            game.kill()
            xdotool("keyup", *HELD)
        summary: dict[str, Any] = json.loads(game.communicate()[0])
    if game.returncode != 0:
        raise AssertionError(f"the game exited with {game.returncode}")
    return summary


def main(command: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        summary = play(command, Path(folder))
    heights = [player["y"] for player in summary["players"]]
    if summary["ticks"] != 960 or heights != [80, 820]:
        raise AssertionError(f"W and Down should take the paddles to opposite walls: {summary}")
    print(f"Played in a window: {' '.join(command)}")


if __name__ == "__main__":
    main(sys.argv[1:])
