"""What spectators cost the players. scripts/bench spectators runs just this."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import page
from measure import Row
from network import AS_ROOT, Machine, wired

SECONDS = 300
SPECTATORS = 16
STALL, BREATH = 12, 3  # seconds for which one is stopped, which gets it dropped, and then runs
FRAME = 1 / 60  # seconds by which two runs of the same kind may differ


def start(stack: ExitStack, machine: Machine, *words: str | Path) -> "subprocess.Popen[str]":
    """A headless game. Its first line of output is its process id, as sudo may stand between."""
    command = machine.command("sh", "-c", 'echo $$; exec "$@" --headless --json', "sh", *words)
    pipe = subprocess.PIPE
    game = stack.enter_context(subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True))
    stack.callback(game.terminate)
    return game


def summary(game: "subprocess.Popen[str]") -> Any:
    output, trouble = game.communicate(timeout=2 * SECONDS)
    if game.returncode != 0:
        raise RuntimeError(trouble)
    return json.loads(output.splitlines()[-1])


def stall_repeatedly(game: "subprocess.Popen[str]") -> None:
    assert game.stdout
    pid = game.stdout.readline().strip()
    for _ in range(SECONDS // (BREATH + STALL) - 1):
        time.sleep(BREATH)
        subprocess.run([*AS_ROOT, "kill", "-STOP", pid], check=True)
        try:
            time.sleep(STALL)
        finally:
            subprocess.run([*AS_ROOT, "kill", "-CONT", pid], check=True)


def play(build: Path, count: int) -> list[Any]:
    """The summaries of the host, the guest and the spectators, who all share the guest's wire."""
    pong = build / "pong"
    with wired(80, 2) as (near, far), ExitStack() as stack:
        host = start(stack, near, pong, "--host", "--listen", near.address, "--p1=hard",
                     "--points=0", f"--seconds={SECONDS}")
        assert host.stderr
        to_play, to_watch = host.stderr.readline().strip(), host.stderr.readline().strip()
        guest = start(stack, far, pong, "--join", to_play, "--p2=hard")
        watchers = [start(stack, far, pong, "--spectate", to_watch) for _ in range(count)]
        if watchers:
            stall_repeatedly(watchers[0])
        summaries = [summary(game) for game in (host, guest, *watchers)]
    return summaries


def longest_wait(summaries: list[Any]) -> float:
    return max(float(player["online"]["longest_wait"]) for player in summaries[:2])


def rows(build: Path) -> list[Row]:
    with ThreadPoolExecutor(2) as pool:
        alone, watched = pool.map(lambda count: play(build, count), (0, SPECTATORS))
    agreed = sum(one["hash"] == watched[0]["hash"] for one in watched[2:])
    figure = (
        f"longest wait {longest_wait(watched) * 1e3:.0f} ms, against "
        f"{longest_wait(alone) * 1e3:.0f} unwatched; {agreed} ended on the players' hash"
    )
    met = longest_wait(watched) <= longest_wait(alone) + FRAME and agreed == SPECTATORS
    what = f"Online at 80 ms, 2% loss, with {SPECTATORS} watching and one of them stalled"
    return [Row(what, figure, "no worse, within a frame; the same hash", met)]


if __name__ == "__main__":
    measured = rows(Path(sys.argv[1]).resolve())
    print(page.targets(measured))
    sys.exit(any(row.met is False for row in measured))
