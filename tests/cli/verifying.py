"""The real program's --verify, --self-test and naive ball."""

import json
import shlex
import tempfile
import unittest
from pathlib import Path

from program import built_in_arenas, SAMPLES, output, run, summary, trace

TUNNEL = ("--paddle-size=900", "-s", "3e4", "--ball=800,450,1,0", "--seconds=0.1")


class Verify(unittest.TestCase):
    def test_it_counts_every_leg_and_changes_nothing(self):
        flags = ("--arena", f"{SAMPLES}/pong.arena", "-s", "5000", "--seconds=10")
        judged = summary(*flags, "--verify")
        legs = sum(len(ball["path"]) - 1 for line in trace(*flags) for ball in line["balls"])
        self.assertEqual(judged.pop("verified"), {"legs": legs, "faults": 0})
        self.assertEqual(judged, summary(*flags))
        self.assertIn(f"{legs} legs, 0 faults", output(*flags, "--verify"))

    def test_the_naive_ball_goes_through_a_paddle_that_fills_the_goal(self):
        self.assertEqual(summary(*TUNNEL)["score"], [0, 0])
        self.assertEqual(summary(*TUNNEL, "--physics=naive")["score"], [1, 0])

    def test_the_naive_ball_plays_an_ordinary_match(self):
        result = summary("--physics=naive")
        self.assertTrue(result["winner"])
        self.assertGreater(result["paddle_hits"], 3 * sum(result["score"]))

    def test_a_fault_is_named_with_a_command_that_ends_in_it(self):
        with tempfile.TemporaryDirectory() as folder:
            arena = Path(folder, "it's mine.arena")
            arena.write_text("circle at 300 200 radius 20")
            result = run(*TUNNEL, "--physics=naive", "--verify", "--json", f"--arena={arena}")
            fault, again, _ = result.stderr.splitlines()
            self.assertEqual(result.returncode, 1)
            self.assertGreater(json.loads(result.stdout)["verified"]["faults"], 0)
            self.assertIn("tick 5: a ball entered a solid (ball 0, solid 'p2', depth 20,", fault)
            repeat = run(*shlex.split(again.split(": pong ")[1]), "--json")
        self.assertEqual((repeat.returncode, repeat.stderr.splitlines()[0]), (1, fault))
        self.assertEqual(json.loads(repeat.stdout)["ticks"], 6)

    def test_saved_rules_or_a_saved_arena_give_way_and_the_command_still_runs(self):
        with tempfile.TemporaryDirectory() as folder:
            saved = Path(folder, "settings")
            saved.write_text("rules = smash\narena = beach\n")
            smash = summary(f"--config={saved}", "--rules=smash", "--seconds=0.1")
            self.assertEqual((smash["arena"], smash["smashes"]), ("Classic", 0))
            result = run(f"--config={saved}", "--physics=naive", "--verify", "-s", "3e4")
        fault, again, _ = result.stderr.splitlines()
        repeat = run(*shlex.split(again.split(": pong ")[1]))
        self.assertEqual((repeat.returncode, repeat.stderr.splitlines()[0]), (1, fault))

    def test_a_settings_file_cannot_choose_the_naive_ball_or_a_stdin_player(self):
        with tempfile.NamedTemporaryFile("w") as settings:
            settings.write("physics = naive\np1 = stdin\n")
            settings.flush()
            result = run(*TUNNEL, "--json", "--config", settings.name)
        self.assertEqual(result.stderr.count("works only as a flag"), 2)
        self.assertEqual(json.loads(result.stdout), summary(*TUNNEL))


class SelfTest(unittest.TestCase):
    def test_it_passes_every_arena_at_every_speed_and_every_pinned_hash(self):
        report = summary("--self-test")
        arenas = built_in_arenas()
        cells = [(arena, 10**power) for arena in arenas for power in range(10)]
        self.assertEqual([(cell["arena"], cell["speed"]) for cell in report["runs"]], cells)
        for cell in report["runs"]:
            self.assertGreater(cell["bounces"], 5, cell)
            self.assertLess(cell["deepest_overlap"], 1e-6, cell)
            self.assertAlmostEqual(cell["distance_ratio"], 1, places=9)
        pinned = (SAMPLES.parent / "platform/hashes.txt").read_text().splitlines()[1:]
        self.assertEqual([f"{each['hash']} {each['flags']}" for each in report["hashes"]], pinned)
        self.assertEqual((report["passed"], report["faults"], report["stalls"]), (True, 0, 0))

    def test_the_naive_ball_fails_it_alike_for_any_jobs(self):
        flags = ("--self-test", "--physics=naive", "--arena=classic")
        result = run(*flags, "--jobs=3")
        self.assertEqual(run(*flags, "--jobs=1").stdout, result.stdout)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"1e9 .* FAULT\n +tick \d+: a ball entered a solid")
        self.assertIn("FAILED", result.stdout)

    def test_a_stall_is_no_fault_and_is_told_with_its_place(self):
        with tempfile.NamedTemporaryFile("w") as arena:
            arena.write("wall 700 440 900 440\nwall 700 460 900 460\n")
            arena.flush()
            report = summary("--self-test", "--arena", arena.name)
            stall = report["runs"][3]["stall"]
            self.assertEqual((report["passed"], stall["x"], stall["y"]), (True, 800, 450))
            self.assertEqual(summary(*shlex.split(report["runs"][3]["command"])[1:])["stalls"], 1)

    def test_flags_that_it_would_ignore_are_refused(self):
        for flag in ("--trace=-", "--matches=2", "--p1=stdin"):
            result = run("--self-test", flag)
            self.assertEqual(result.returncode, 2)
            self.assertIn("cannot go with", result.stderr)


if __name__ == "__main__":
    unittest.main()
