"""The real program's flags, summary and exit codes."""

import math
import tempfile
import unittest
from pathlib import Path

from program import built_in_arenas, SAMPLES, output, run, summary


class Flags(unittest.TestCase):
    def test_help_gives_units_and_examples_within_80_columns(self) -> None:
        text = output("--help")
        self.assertEqual(output("-h"), text)
        for part in ("--ball-speed N", "units per second", "Examples:", "Exit status"):
            self.assertIn(part, text)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_every_example_in_the_help_runs(self) -> None:
        examples = [line for line in output("--help").splitlines() if line.startswith("  pong ")]
        self.assertGreater(len(examples), 2)
        for example in examples:
            flags = example.strip().split("  ")[0].split()[1:]
            self.assertEqual(summary(*flags, "--seconds", "0.1")["ticks"], 24)

    def test_edit_needs_a_window_and_a_plain_file(self) -> None:
        folder = ("--headless=off", "--config=/nowhere/settings.txt", "--edit", str(SAMPLES))
        for flags, words in (("--edit",), "cannot go with --headless"), (folder, "not a plain"):
            result = run(*flags)
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)

    def test_version(self) -> None:
        self.assertRegex(output("--version"), r"^pong \d+\.\d+\.\d+\n$")

    def test_listed_arenas_can_be_played(self) -> None:
        names = built_in_arenas()
        self.assertEqual(names[0], "classic")
        hashes = {summary("--arena", name, "--seconds", "30")["hash"] for name in names}
        self.assertEqual(len(hashes), len(names))

    def test_a_bot_match_runs_to_its_end(self) -> None:
        result = summary()
        winner = ("p1", "p2").index(result["winner"])
        self.assertGreaterEqual(result["score"][winner], max(11, result["score"][1 - winner] + 2))
        self.assertEqual(result["seconds"], result["ticks"] / 240)
        self.assertRegex(result["hash"], "^[0-9a-f]{16}$")
        self.assertIn(f"{result['winner']} wins", output())
        self.assertIn(result["hash"], output())

    def test_the_seed_decides_the_match_and_the_frame_rate_does_not(self) -> None:
        usual = summary("--seconds=20")
        self.assertEqual(usual, summary("--seconds=20", "--seed=1", "--fps=15"))
        self.assertNotEqual(usual["balls"], summary("--seconds=20", "--seed=2")["balls"])

    def test_the_summary_is_exact(self) -> None:
        result = summary("-s500", "--ball=800,310,-3,-4", "--seconds=1", "--p1=human", "--p2=human")
        self.assertEqual((result["ticks"], result["bounces"], result["winner"]), (240, 1, None))
        self.assertEqual(result["players"], [{"x": x, "y": 450, "name": ""} for x in (60, 1540)])
        self.assertAlmostEqual(result["distance"], 500, places=9)
        for name, value in {"x": 500, "y": 110, "vx": -300, "vy": 400}.items():
            self.assertAlmostEqual(result["balls"][0][name], value, places=9)

    def test_the_top_speed_flies_its_whole_distance(self) -> None:
        result = summary("-s", "1e9", "--paddle-size=900", "--ball=800,450,2,1", "--seconds=0.1")
        self.assertEqual((result["score"], result["stalls"]), ([0, 0], 0))
        self.assertTrue(math.isclose(result["distance"], 1e8, rel_tol=1e-9))

    def test_files_are_read(self) -> None:
        scripted = summary("--script", f"{SAMPLES}/moves.script", "--seconds", "0.5")
        self.assertEqual([player["y"] for player in scripted["players"]], [225, 675])
        own = summary("--arena", f"{SAMPLES}/pong.arena", "--seconds=1")
        self.assertEqual(own["arena"], "Café corner")
        configured = summary("--config", f"{SAMPLES}/settings.ini", "--seed=3", "--seconds=1")
        self.assertEqual((configured["arena"], configured["seed"]), ("Pinball", 3))

    def expect_refusal(self, flags: list[str], cause: str) -> None:
        result = run(*flags)
        self.assertEqual((result.returncode, result.stdout), (2, ""), flags)
        self.assertIn(cause, result.stderr)
        self.assertLessEqual(len(result.stderr.splitlines()), 2)

    def test_bad_flags_exit_2(self) -> None:
        for value in ("nan", "inf", "12abc", "1,000", "", "0", "1.1e9"):
            self.expect_refusal(["--ball-speed", value], "from 1 to 1e9")
        self.expect_refusal(["--pionts", "3"], "'--points'")
        self.expect_refusal(["--arena", "clasic"], "'classic'")
        self.expect_refusal(["--max-ball-speed", "5"], "below the serve speed")
        self.expect_refusal(["--ball", "60,450,1,0"], "inside a solid")

    def test_bad_files_exit_2_but_a_bad_setting_is_skipped(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "bad file")
            for flag in ("--arena", "--script", "--config"):
                self.expect_refusal([flag, str(path)], f"{path}: cannot read it")
                self.expect_refusal([flag, "/dev/zero"], "1 MiB")
            path.write_text("\nnonsense\n")
            self.expect_refusal(["--arena", str(path)], f"{path}:2: ")
            self.expect_refusal(["--script", str(path)], f"{path}:2: ")
            result = run("--config", str(path), "--seconds=1")
            self.assertEqual(result.returncode, 0)
            self.assertIn(f"{path}:2: ", result.stderr)


if __name__ == "__main__":
    unittest.main()
