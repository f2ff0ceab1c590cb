"""The real program when it is interrupted, watched, or cannot write."""

import json
import os
import select
import signal
import subprocess
import unittest
from pathlib import Path

from program import PATIENCE, PONG, run, wait_for

ENDLESS = [PONG, "--headless", "--json", "--points", "0", "--seconds", "1e9"]


def has_pending_signal(pid: int) -> bool:
    status = Path(f"/proc/{pid}/status")  # only Linux has it
    return status.exists() and "ShdPnd:\t0000000000000000" not in status.read_text()


class Streams(unittest.TestCase):
    def start(self, *flags: str, stderr: int = subprocess.PIPE) -> "subprocess.Popen[bytes]":
        command = [*ENDLESS, *flags]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, bufsize=0)
        self.addCleanup(process.kill)
        return process

    def test_a_terminal_shows_progress_and_ctrl_c_prints_the_summary(self) -> None:
        screen, terminal = os.openpty()
        process = self.start(stderr=terminal)
        self.assertTrue(select.select([screen], [], [], PATIENCE)[0])
        self.assertIn(b"Ctrl-C stops", os.read(screen, 1000))
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, 0)
        self.assertGreater(json.loads(out)["ticks"], 0)

    def test_ctrl_c_twice_leaves_a_whole_trace_for_a_slow_reader(self) -> None:
        reader, writer = os.pipe()
        process = subprocess.Popen([*ENDLESS, "--trace=-"], stdout=writer, stderr=subprocess.PIPE)
        self.addCleanup(process.kill)
        wait_for(lambda: not select.select([], [writer], [], 0)[1])  # the pipe is full
        os.close(writer)
        for _ in range(2):
            process.send_signal(signal.SIGINT)
            wait_for(lambda: not has_pending_signal(process.pid))
        with open(reader, "rb") as pipe:
            out = pipe.read()
        _, err = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, 0, err)
        ticks = [json.loads(line)["tick"] for line in out.splitlines()]
        self.assertEqual(ticks, list(range(json.loads(err)["ticks"])))

    def expect_failure(self, flags: list[str], cause: str, stdout: int = subprocess.PIPE) -> None:
        result = run(*flags, stdout=stdout)
        self.assertEqual(result.returncode, 1, flags)
        self.assertIn(cause, result.stderr)

    def test_a_closed_pipe_exits_1(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.expect_failure(["--points=0", "--seconds=1e9", "--trace", "-"], "Broken pipe", writer)
        self.expect_failure(["--seconds=1"], "Broken pipe", writer)

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_full_disk_exits_1(self) -> None:
        for seconds in ("0.005", "1e9"):
            self.expect_failure(["--seconds", seconds, "--trace", "/dev/full"], "No space")
        with open("/dev/full", "wb") as full:
            for flag in ("--seconds=1", "--help", "--list-arenas"):
                self.expect_failure([flag], "No space", full.fileno())

    def test_a_trace_that_cannot_be_opened_exits_1(self) -> None:
        self.expect_failure(["--trace", "/dev/null/trace"], "/dev/null/trace")


if __name__ == "__main__":
    unittest.main()
