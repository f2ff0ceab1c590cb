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
import unittest
from pathlib import Path

from program import PATIENCE, PONG, wait_for

HAS_WINDOW = os.environ["PONG_WINDOW"] == "1"
MODES = ["--headless", "--play"] if HAS_WINDOW else ["--headless"]
SIGNALS = (signal.SIGINT, signal.SIGTERM)
ALL_SIGNALS = (*SIGNALS, signal.SIGHUP)


def waits_on_a_pipe(game):
    """Linux names the function in which the main thread is blocked."""
    assert game.poll() is None, game.args
    return re.search("pipe|fifo|wait_for_partner", Path(f"/proc/{game.pid}/wchan").read_text())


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

    @unittest.skipUnless(Path("/proc/self/wchan").exists(), "only Linux tells what waits for what")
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
        for game, number in games:
            wait_for(lambda: waits_on_a_pipe(game))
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
