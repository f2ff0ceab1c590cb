"""The real program with other programs as its players."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import unittest

from program import PATIENCE, PONG, SAMPLES, summary

BOT = SAMPLES.parent.parent / "docs/examples/bot.py"


def answer(answers, *flags):
    command = [PONG, "--headless", "--p1=stdin", *flags]
    result = subprocess.run(command, input=answers, capture_output=True, timeout=PATIENCE)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    return result.returncode, lines, result.stderr.decode()


class Players(unittest.TestCase):
    def start(self, **streams):
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, **streams}
        command = [PONG, "--headless", "--p1=stdin", "--points=0", "--seconds=1e9"]
        process = subprocess.Popen(command, stderr=subprocess.PIPE, **streams)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_two_programs_play_the_match_that_a_script_of_their_answers_does(self):
        keys = ["up", "down action", "none", "DOWN", "up  left"]
        turns = [(keys[i % 5], keys[i * i % 5]) for i in range(40)]
        flags = ("--arena=party", "--seconds=10", "--paddle-size=700")
        text = "".join(f"{p1}\r\n{p2}\n" for p1, p2 in turns)
        status, lines, _ = answer(text.encode(), "--p2=stdin", "--ask-every=60", *flags)
        with tempfile.NamedTemporaryFile("w") as script:
            for turn, (p1, p2) in enumerate(turns):
                script.write(f"{turn / 4} p1 {p1}\n{turn / 4} p2 {p2}\n")
            script.flush()
            self.assertEqual((status, lines.pop()), (0, summary("--script", script.name, *flags)))
        self.assertEqual([line["tick"] for line in lines], list(range(0, 2400, 60)))
        self.assertFalse([line for line in lines if "hash" in line])

    def test_a_question_tells_how_things_stand_and_what_has_happened(self):
        _, lines, _ = answer(b"none\n" * 9, "--ball=100,450,-1,0", "-s2400", "--speedup=0")
        self.assertEqual(lines[1], {
            "tick": 4, "phase": "rally", "score": [0, 0],
            "balls": [{"x": 100, "y": 450, "vx": 2400, "vy": 0}],
            "players": [{"x": 60, "y": 450, "size": 160}, {"x": 1540, "y": 450, "size": 160}],
            "pickups": [], "bolts": [], "events": [{"type": "hit", "player": "p1"}],
        })
        self.assertEqual(lines[2]["events"], [])

    def test_events_that_do_not_fit_in_a_line_are_counted(self):
        flags = ("--paddle-size=900", "--ball=800,450,1,0", "-s1e9")
        _, lines, _ = answer(b"none\n", *flags)
        told = len(lines[1]["events"]) + lines[1]["events_dropped"]
        self.assertEqual(told, lines[2]["paddle_hits"])

    def test_the_end_of_input_ends_the_run_with_its_summary(self):
        for text, ticks in ((b"", 0), (b"up\nup", 8)):
            status, lines, _ = answer(text)
            self.assertEqual((status, lines[-1]["ticks"], "hash" in lines[-1]), (0, ticks, True))

    def test_a_bad_answer_exits_2_with_its_line(self):
        for text, cause in ((b"upp\n", "did you mean 'up'"), (b"\n", "empty"),
                            (b"\x1b[2J\n", "\\x1b[2J"), (b"u\0p\n", "zero byte"),
                            (b"x" * 10**6, "longer than")):
            status, lines, errors = answer(b"up\n" + text)
            self.assertEqual((status, lines[-1]["ticks"]), (2, 4))
            self.assertIn("stdin:2: ", errors)
            self.assertIn(cause, errors)

    def test_a_program_that_dies_exits_1(self):
        reader, writer = os.pipe()
        os.close(reader)
        process = self.start(stdout=writer)
        self.assertEqual(process.wait(PATIENCE), 1)
        self.assertIn(b"has gone", process.stderr.read())

    def test_a_program_that_dies_after_a_question_is_named(self):
        reader, writer = os.pipe()
        process = self.start(stdout=writer)
        os.close(writer)
        with open(reader, "rb") as questions:
            self.assertTrue(questions.readline())
        errors = process.communicate(timeout=PATIENCE)[1]
        self.assertEqual(process.returncode, 1)
        self.assertIn(b"the stdin player has stopped reading", errors)

    def test_a_match_does_not_hear_the_events_of_the_one_before(self):
        _, lines, _ = answer(b"none\n" * 500, "--matches=2", "--points=1", "--ask-every=240")
        self.assertEqual([line["events"] for line in lines if line.get("tick") == 0], [[], []])

    def test_a_program_that_answers_without_reading_exits_1(self):
        process = self.start()
        process.stdin.write(b"up\n" * 10000)
        process.stdin.flush()
        self.assertEqual(process.wait(PATIENCE), 1)
        self.assertIn(b"without reading", process.stderr.read())

    def test_ctrl_c_ends_the_wait_for_an_answer(self):
        process = self.start()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertEqual(json.loads(process.stdout.read())["ticks"], 0)

    def test_the_example_beats_normal_and_does_so_repeatably(self):
        command = [sys.executable, BOT, PONG, "--headless", "--matches=3", "--points=3"]
        first, second = (subprocess.check_output(command, timeout=PATIENCE) for _ in range(2))
        self.assertEqual(first, second)
        self.assertEqual(json.loads(first)["wins"], [3, 0])


if __name__ == "__main__":
    unittest.main()
