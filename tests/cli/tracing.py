"""The real program's trace."""

import json
import math
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from typing import Any

from program import SAMPLES, run, summary, trace

TICK = 1 / 240
BUSY = ("--arena", f"{SAMPLES}/pong.arena", "-s", "2000", "--points", "3", "--seconds", "30")


class Trace(unittest.TestCase):
    lines: list[Any]

    @classmethod
    def setUpClass(cls) -> None:
        cls.lines = trace(*BUSY)

    def test_it_agrees_with_the_summary_and_does_not_change_the_match(self) -> None:
        result = summary(*BUSY)
        self.assertEqual(json.loads(run(*BUSY, "--json", "--trace", "-").stderr), result)
        self.assertEqual([line["tick"] for line in self.lines], list(range(result["ticks"])))
        self.assertEqual(self.lines[-1]["score"], result["score"])
        paths = [ball["path"] for line in self.lines for ball in line["balls"]]
        flown = sum(math.dist(a[1:3], b[1:3]) for path in paths for a, b in zip(path, path[1:]))
        self.assertAlmostEqual(flown, result["distance"], places=5)
        goals = Counter(event.get("scorer") for line in self.lines for event in line["events"])
        self.assertEqual([goals["p1"], goals["p2"]], result["score"])
        self.assertGreater(sum(result["score"]), 2)

    def test_every_turn_of_a_path_is_a_hit_or_a_bounce(self) -> None:
        events = Counter(event["type"] for line in self.lines for event in line["events"])
        result = summary(*BUSY)
        self.assertEqual(events["hit"] + events["bounce"], result["bounces"])
        self.assertEqual(events["hit"], result["paddle_hits"])

    def test_a_bounce_says_where_and_off_what(self) -> None:
        (line,) = trace("-s", "5000", "--ball", "800,14,3,-4", "--seconds", str(TICK))
        (event,) = [event for event in line["events"] if event["type"] == "bounce"]
        (wall,) = [solid for solid in line["solids"] if solid["id"] == event["solid"]]
        self.assertEqual(wall["path"][0][1:3], [800, 0])
        for name, value in {"ball": 0, "t": 0.001, "x": 803, "y": 10, "nx": 0, "ny": 1}.items():
            self.assertAlmostEqual(event[name], value, places=6)

    def test_a_ball_with_no_heading_is_at_rest(self) -> None:
        balls = summary("--ball", "800,450,0,0/700,450,0,1", "--seconds", "0.25")["balls"]
        self.assertEqual([(ball["x"], round(ball["y"], 6), ball["vy"]) for ball in balls],
                         [(800, 450, 0), (700, 650, 800)])

    def test_a_brick_is_listed_as_it_breaks_and_again_as_it_returns(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            arena = Path(folder, "bricks.arena")
            arena.write_text("bricks at 800 20 size 1400 40 grid 8 2\n")
            lines = trace("--arena", str(arena), "--seed", "1", "-s", "3000", "--seconds", "30")
        gone: set[int] = set()
        returns = 0
        for line in lines:
            until = {s["id"]: s["until"] for s in line["solids"] if "until" in s}
            breaks = {e["solid"]: e["t"] for e in line["events"] if e["type"] == "break"}
            self.assertEqual(until, breaks)
            back = gone & {solid["id"] for solid in line["solids"]}
            self.assertFalse(back and line["balls"])
            returns += len(back)
            gone = (gone - back) | set(until)
        self.assertGreater(returns, 0)

    def test_solids_come_first_and_then_only_as_they_move(self) -> None:
        first = {solid["name"]: solid for solid in self.lines[0]["solids"]}
        self.assertEqual(len(first), 2 + 2 + 5)
        self.assertEqual((first["p1"]["half"], first["p1"]["radius"]), ([0, 70], 10))
        self.assertEqual(first["p1"]["path"], [[0, 60, 450, 0]])
        (spinner,) = self.lines[1]["solids"]
        self.assertAlmostEqual(spinner["path"][1][3], math.radians(30 + 2 * 90 * TICK))

    def test_each_ball_carries_on_where_it_was_until_a_goal_or_reset(self) -> None:
        places: dict[int, list[float]] = {}
        for line in self.lines:
            starts = {ball["id"]: ball["path"][0][1:3] for ball in line["balls"]}
            self.assertEqual({key: starts.get(key) for key in places}, places)
            gone = {event["ball"] for event in line["events"] if event["type"] == "goal"}
            ends = {b["id"]: b["path"][-1] for b in line["balls"] if b["id"] not in gone}
            self.assertLessEqual({end[0] for end in ends.values()}, {TICK})
            reset = any(event["type"] == "reset" for event in line["events"])
            places = {} if reset else {key: end[1:3] for key, end in ends.items()}

    def test_a_zone_crossed_within_a_tick(self) -> None:
        (line,) = trace(*BUSY, "-s", "1e5", "--ball", "280,450,1,0", "--seconds", str(TICK))
        self.assertEqual(
            [(event["type"], event["a"], event["b"]) for event in line["events"]],
            [("enter", "ball 0", "zone 0"), ("exit", "ball 0", "zone 0")],
        )

    def test_runners_meet_the_ground(self) -> None:
        (line,) = trace("--arena", f"{SAMPLES}/volley.arena", "--seconds", str(TICK))
        pairs = [(event["a"], event["b"]) for event in line["events"]]
        self.assertEqual(pairs, [("p1", "ground 1"), ("p2", "ground 2")])

    def test_a_stall_is_traced(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "slot").write_text("wall 700 21 900 21")
            result = summary("--arena", f"{folder}/slot", "-s", "1e9", "--ball", "800,10,0,1",
                             "--seconds", str(TICK), "--trace", f"{folder}/trace")
            *bounces, event = json.loads(Path(folder, "trace").read_text())["events"]
        self.assertEqual(len(bounces), result["bounces"])
        self.assertEqual((event["type"], event["ball"], result["stalls"]), ("stall", 0, 1))


if __name__ == "__main__":
    unittest.main()
