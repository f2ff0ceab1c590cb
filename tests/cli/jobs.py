"""The real program's --jobs changes no output."""

import json
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import PATIENCE, PONG, SAMPLES, run, summary, wait_for

SERIES = ("--matches=40", "--points=1", "--seconds=2", "-s1400", "--paddle-speed=99", "--json")


def outcome(*flags):
    result = run(*flags)
    return result.returncode, result.stdout, result.stderr


def thread_count(process):
    return len(list(Path(f"/proc/{process.pid}/task").iterdir()))


class Jobs(unittest.TestCase):
    def test_a_series_is_the_same_as_when_a_trace_follows_it_in_turn(self):
        script = f"--script={SAMPLES.parent}/platform/pinned.script"
        for flags in (("--arena=pinball", "--verify"), (script, "--p2=hard")):
            in_turn = outcome(*SERIES, *flags, "--trace=/dev/null")
            self.assertGreater(json.loads(in_turn[1])["out_of_reach"], 0)
            for jobs in (1, 2, 7):
                self.assertEqual(outcome(*SERIES, *flags, f"--jobs={jobs}"), in_turn)

    def test_the_fault_that_is_told_is_the_first_seed_s(self):
        flags = (*SERIES, "--physics=naive", "--verify")
        in_turn = outcome(*flags, "--trace=/dev/null")
        self.assertEqual((in_turn[0], in_turn[2].count("To see it again")), (1, 1))
        self.assertEqual(outcome(*flags, "--jobs=5"), in_turn)

    def test_traces_and_recordings_are_the_same(self):
        written = []
        for jobs in (1, 3):
            with tempfile.TemporaryDirectory() as folder:
                summary("--matches=3", "--seconds=2", f"--jobs={jobs}", f"--trace={folder}/trace",
                        f"--record={folder}/match.pongrec")
                names = sorted(path.name for path in Path(folder).iterdir())
                written.append((names, Path(folder, "trace").read_bytes()))
        self.assertEqual(len(written[0][0]), 4)
        self.assertEqual(written[0], written[1])

    @unittest.skipUnless(Path("/proc/self/task").exists(), "it counts threads as Linux shows them")
    def test_ctrl_c_stops_every_worker_and_prints_what_there_is(self):
        command = [PONG, "--headless", "--json", "--matches=9", "--jobs=4", "--points=0",
                   "--seconds=1e9"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            self.addCleanup(process.kill)
            wait_for(lambda: thread_count(process) >= 4)
            process.send_signal(signal.SIGINT)
            total = json.loads(process.communicate(timeout=PATIENCE)[0])
        self.assertEqual((process.returncode, total["matches"], total["unfinished"]), (0, 1, 1))

    def test_a_bad_count_is_refused(self):
        for count in ("0", "-1", "1.5", "1025", "many"):
            status, _, message = outcome("--matches=2", f"--jobs={count}")
            self.assertEqual(status, 2)
            self.assertIn("--jobs", message)


if __name__ == "__main__":
    unittest.main()
