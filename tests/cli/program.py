"""Runs the pong that $PONG names, from the root folder and with no display."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any, Callable

PONG = os.path.abspath(os.environ["PONG"])
SAMPLES = Path(__file__).resolve().parent.parent / "samples"
PATIENCE = 60  # seconds


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"{condition} did not come true in {PATIENCE} s")
        time.sleep(0.01)


def run(*flags: str, stdout: int = subprocess.PIPE) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [PONG, "--headless", *flags], stdout=stdout, stderr=subprocess.PIPE,
        encoding="utf-8", cwd="/", timeout=PATIENCE, check=False,
    )


def output(*flags: str) -> str:
    result = run(*flags)
    if result.returncode != 0:
        raise AssertionError(f"{flags} exited with {result.returncode}: {result.stderr}")
    return result.stdout


def summary(*flags: str) -> Any:
    return json.loads(output("--json", *flags))


def built_in_arenas() -> list[str]:
    listed = output("--list-arenas", "--config=/nowhere/settings.txt")
    return [line.split()[0] for line in listed.splitlines()]


def trace(*flags: str) -> list[Any]:
    return [json.loads(line) for line in output("--trace", "-", *flags).splitlines()]
