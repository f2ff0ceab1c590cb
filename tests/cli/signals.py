"""SIGINT and SIGTERM end the real program wherever it waits, headless and in a window."""

import contextlib
import itertools
import json
import os
import re
import select
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from program import PATIENCE, PONG

HAS_WINDOW = os.environ["PONG_WINDOW"] == "1"
MODES = ["--headless", "--play"] if HAS_WINDOW else ["--headless"]
SIGNALS = (signal.SIGINT, signal.SIGTERM)
ALL_SIGNALS = (*SIGNALS, signal.SIGHUP)


def activity(game):
    """The state of its main thread, and how often that has been switched out. Linux tells."""
    status = Path(f"/proc/{game.pid}/status")
    if not status.exists():
        return ["S"]
    return re.findall(r"^(?:State|\w+_ctxt_switches):\s*(\w+)", status.read_text(), re.M)


def wait_until_all_stand(games):
    deadline = time.monotonic() + PATIENCE
    time.sleep(1)
    before, now = None, [activity(game) for game in games]
    while now != before or any(state != "S" for state, *_ in now):
        assert time.monotonic() < deadline, now
        time.sleep(0.5)
        before, now = now, [activity(game) for game in games]


class Signals(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, *flags, stdout=subprocess.PIPE):
        game = subprocess.Popen(
            [PONG, "--json", "--points=0", "--seconds=1e9", "--config=/dev/null", "--p1=easy",
             "--p2=easy", "--window=160x90", *flags],
            stdout=stdout, stderr=subprocess.PIPE, bufsize=0,
            env={**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
            preexec_fn=lambda: [signal.signal(number, signal.SIG_DFL) for number in ALL_SIGNALS],
        )
        self.addCleanup(game.communicate)
        self.addCleanup(game.kill)
        return game

    def full_pipe(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        os.set_blocking(writer, False)
        with contextlib.suppress(BlockingIOError):
            while True:
                os.write(writer, bytes(4096))
        os.set_blocking(writer, True)
        return writer

    def test_one_signal_ends_a_run_that_waits(self):
        cases = [["--trace=-"], ["--seconds=0"], ["--trace=FIFO"], ["--script=FIFO"]]
        if HAS_WINDOW:
            cases.append(["--seconds=0", "--screenshot=FIFO"])
        games = []
        for mode, flags, number in itertools.product(MODES, cases, SIGNALS):
            fifo = str(self.folder / str(len(games)))
            os.mkfifo(fifo)
            flags = [flag.replace("FIFO", fifo) for flag in flags]
            games.append((self.start(mode, *flags, stdout=self.full_pipe()), number))
        wait_until_all_stand([game for game, _ in games])
        for game, number in games:
            game.send_signal(number)
        for game, number in games:
            self.assertEqual(game.wait(PATIENCE), -number, game.args)

    def test_a_run_that_can_write_ends_well(self):
        for mode in MODES:
            for number in ALL_SIGNALS:
                game = self.start(mode, "--trace=-")
                self.assertTrue(select.select([game.stdout], [], [], PATIENCE)[0])
                game.send_signal(number)
                trace, summary = game.communicate(timeout=PATIENCE)
                self.assertEqual(game.returncode, 0, summary)
                ticks = json.loads(summary.splitlines()[-1])["ticks"]
                self.assertEqual(json.loads(trace.splitlines()[-1])["tick"], ticks - 1)


if __name__ == "__main__":
    unittest.main()
