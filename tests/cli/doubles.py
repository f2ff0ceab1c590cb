"""Doubles from the command line: the flags, programs, the summary and the trace."""

import json
import math
import subprocess
import tempfile
import unittest

from program import PATIENCE, PONG, run, summary, trace


class Doubles(unittest.TestCase):
    def test_the_summary_has_four_players_and_two_sides(self):
        end = summary("--doubles", "--points=2", "--p3=hard")
        self.assertEqual([player["x"] for player in end["players"]], [60, 1540, 400, 1200])
        self.assertEqual(end["winner"], "p1" if end["score"][0] > end["score"][1] else "p2")
        series = summary("--doubles", "--points=2", "--matches=2")
        self.assertEqual((len(series["wins"]), len(series["player_hits"])), (2, 4))
        self.assertEqual(sum(series["player_hits"]), series["paddle_hits"])

    def test_what_cannot_be_played_says_why(self):
        with tempfile.NamedTemporaryFile("w") as script:
            script.write("0 p1 up\n1 p4 down\n")
            script.flush()
            for flags, why in (
                (["--p3=hard"], "--p3 needs --doubles"),
                (["--script", script.name], "line 2 is for p4, who plays only in doubles"),
                (["--doubles", "--host", "--listen=127.0.0.1", "--port=0"], "one against one"),
                (["--doubles", "--join=http://127.0.0.1:1/AAAAAAAA"], "one against one"),
            ):
                result = run(*flags)
                self.assertEqual(result.returncode, 2, flags)
                self.assertIn(why, result.stderr)

    def test_programs_answer_in_order_of_number(self):
        flags = "--headless --doubles --p4=stdin --p2=stdin --p3=stdin --ask-every=24 --seconds=0.1"
        result = subprocess.run([PONG, *flags.split()], input="up\nnone\ndown\n", text=True,
                                capture_output=True, timeout=PATIENCE, check=True)
        question, end = map(json.loads, result.stdout.splitlines())
        self.assertEqual([player["size"] for player in question["players"]], [160] * 4)
        self.assertEqual([player["y"] for player in end["players"][1:]], [360, 450, 540])

    def test_the_trace_drops_a_forward_paddle_while_a_ball_is_in_it(self):
        lines = trace("--doubles", "--ball=300,450,1,0", "--seconds=1.2",
                      *(f"--p{n}=human" for n in (1, 2, 3, 4)))
        p3 = [(line["tick"] / 240 + solid.get("until", 0), "until" in solid)
              for line in lines for solid in line["solids"] if solid["name"] == "p3"]
        self.assertEqual([ends for _, ends in p3], [False, True, False])
        self.assertTrue(math.isclose(p3[1][0], 80 / 800))
        self.assertTrue(120 / 800 <= p3[2][0] <= 120 / 800 + 1 / 240)
        hits = [e["player"] for line in lines for e in line["events"] if e["type"] == "hit"]
        self.assertEqual(hits, ["p4"])


if __name__ == "__main__":
    unittest.main()
