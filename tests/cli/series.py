"""The real program's --matches, and the hits, pickups and bolts in its trace."""

import os
import select
import signal
import subprocess
import tempfile
import unittest

from program import PATIENCE, PONG, output, summary, trace

STILL = ("--p1=human", "--p2=human", "--points=1", "--matches=1")


class Matches(unittest.TestCase):
    def test_it_sums_the_single_matches_of_its_seeds(self):
        flags = ("--arena=party", "--points=3", "--seconds=35")
        singles = [summary(*flags, f"--seed={seed}") for seed in range(5, 13)]
        total = summary(*flags, "--seed=5", "--matches=8")
        winners = [each["winner"] for each in singles]
        self.assertEqual(total["wins"], [winners.count("p1"), winners.count("p2")])
        self.assertEqual((total["matches"], total["unfinished"]), (8, winners.count(None)))
        self.assertEqual(len(set(winners)), 3)
        self.assertEqual(total["points"], sum(sum(each["score"]) for each in singles))
        self.assertEqual(total["top_speed"], max(each["top_speed"] for each in singles))
        for name in ("paddle_hits", "lets", "stalls", "seconds"):
            self.assertAlmostEqual(total[name], sum(each[name] for each in singles))
        self.assertIn("8 matches from seed 5", output(*flags, "--seed=5", "--matches=8"))

    def test_a_point_is_out_of_reach_only_if_full_speed_would_not_do(self):
        # From y = 450 the paddle has 260 units to go, and the ball 720.
        limit = 720 / (0.25 + 260 / 900)
        for speed, count in ((limit - 1, 0), (limit + 1, 1)):
            result = summary(*STILL, "--ball=800,100,1,0", f"-s{speed}")
            self.assertEqual((result["out_of_reach"], result["own_goals"]), (count, 0))

    def test_a_shot_that_comes_back_is_an_own_goal(self):
        with tempfile.NamedTemporaryFile("w") as arena:
            arena.write("wall 400 0 400 900")
            arena.flush()
            result = summary(*STILL, "--ball=200,480,-1,0", "-s9000", "--arena", arena.name)
        self.assertEqual((result["wins"], result["own_goals"]), ([0, 1], 1))
        self.assertEqual(result["out_of_reach"], 0)

    def test_a_terminal_shows_progress_and_ctrl_c_prints_the_sums(self):
        screen, terminal = os.openpty()
        command = [PONG, "--headless", "--matches=1e9"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
            self.assertTrue(select.select([screen], [], [], PATIENCE)[0])
            process.send_signal(signal.SIGINT)
            self.assertIn(b"of 1000000000 matches", os.read(screen, 1000))
            self.assertIn(b"Own goals", process.communicate(timeout=PATIENCE)[0])
        self.assertEqual(process.returncode, 0)


class Trace(unittest.TestCase):
    def test_hits_are_all_there_and_in_order_among_a_balls_other_events(self):
        flags = ("--arena=windmill", "--closed", "-s2e6", "--ball=300,450,9,1", "--seconds=0.2")
        lines = trace(*flags)
        hits = [event for line in lines for event in line["events"] if event["type"] == "hit"]
        self.assertEqual(len(hits), summary(*flags)["paddle_hits"])
        self.assertEqual({(hit["ball"], hit["player"]) for hit in hits}, {(0, "p1"), (0, "p2")})
        for line in lines:
            times = [event["t"] for event in line["events"]]
            self.assertEqual(times, sorted(times))

    def test_pickups_and_bolts_move_from_line_to_line(self):
        lines = trace("--arena=party", "--seconds=90", "--p1=hard", "--p2=hard")
        for name, speed in (("pickups", -260), ("bolts", 1700)):
            moves = [
                (now["x"] - before["x"]) * (240 if now["player"] == "p1" else -240)
                for earlier, later in zip(lines, lines[1:])
                for before in earlier[name]
                for now in later[name]
                if now["id"] == before["id"]
            ]
            self.assertEqual({round(move) for move in moves}, {speed})
        kinds = {pickup["kind"] for line in lines for pickup in line["pickups"]}
        self.assertEqual(kinds, {"grow", "split", "blaster"})


if __name__ == "__main__":
    unittest.main()
