"""balance.py PONG: long series between bots. Every arena is fair, and skill wins at any speed."""

import json
import os
import re
import subprocess
import sys
import unittest
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor

PONG = sys.argv.pop(1)
LATE_MATCHES = int(os.environ.get("LATE_MATCHES", "15"))  # each costs 2,000 lines of JSON

OBSTACLE_COURTS = ("rampart", "sluice", "furnace", "windmill", "pinball", "prism", "party")
VOLLEY_ARENAS = ("beach", "hills")
TRACED_SEEDS = (1, 2, 3)  # about 400 shots


def play(flags):
    text = subprocess.check_output([PONG, "--headless", "--json", *flags.split()], text=True)
    series = json.loads(text)
    series["shares"] = [hits / max(series["paddle_hits"], 1) for hits in series["player_hits"]]
    series["hits"] = series["paddle_hits"] / series["points"]
    print(
        f"{flags}: {series['wins'][0]} to {series['wins'][1]}, {series['hits']:.1f} hits a point,"
        f" {series['own_goals'] / series['points']:.1%} own goals,"
        f" {series['out_of_reach'] / series['points']:.1%} out of reach,"
        f" {series['seconds'] / series['matches']:.0f} s a match, top {series['top_speed']:.0f}",
        flush=True,
    )
    return series


def play_all(runs):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(play, runs))


def play_each(flags):
    """The summaries of 100 matches, one by one."""
    command = [PONG, "--headless", "--json", *flags.split()]
    return [json.loads(subprocess.check_output([*command, f"--seed={n + 1}"])) for n in range(100)]


def end_of_line(ball):
    """Where a waiting ball will reach the left paddle, on an empty court."""
    y = (ball["y"] - 10 + ball["aim"][1] / -ball["aim"][0] * (ball["x"] - 80)) % 1760
    return 10 + min(y, 1760 - y)


def play_late(speed):
    """Wins against easy, by a program that only goes to the end of the line of 0.25 s ago."""
    flags = f"--headless --json --matches={LATE_MATCHES} --p1=stdin --p2=easy --ask-every=12"
    ends = deque([450.0] * 6, maxlen=6)
    pipe = subprocess.PIPE
    with subprocess.Popen([PONG, *flags.split(), "-s", speed], stdin=pipe, stdout=pipe) as pong:
        for state in map(json.loads, pong.stdout):
            if "wins" in state:
                break
            lines = [ball for ball in state["balls"] if "aim" in ball and ball["aim"][0] < 0]
            ends.append(end_of_line(lines[0]) if lines else ends[-1])
            gap = ends[0] - state["players"][0]["y"]
            key = b"none\n" if abs(gap) < 23 else b"down\n" if gap > 0 else b"up\n"
            os.write(pong.stdin.fileno(), key)
    print(f"-s {speed}: a late player wins {state['wins'][0]} against easy", flush=True)
    return state["wins"][0]


class AnySpeed(unittest.TestCase):
    SPEEDS = ("2000", "4000", "1e4", "1e6", "1e9")

    def test_equal_bots_have_close_matches_with_rallies(self):
        runs = [f"-s {s} --p1={bot} --p2={bot}" for s in self.SPEEDS for bot in ("hard", "easy")]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for flags, matches in zip(runs, pool.map(play_each, runs)):
                scores = [match["score"] for match in matches]
                hits = sum(match["paddle_hits"] for match in matches) / sum(map(sum, scores))
                wins = [sum(match["winner"] == side for match in matches) for side in ("p1", "p2")]
                shutouts = sum(0 in score for score in scores)
                print(f"{flags}: {wins}, {hits:.1f} hits a point, {shutouts} shut-outs", flush=True)
                with self.subTest(flags):
                    self.assertTrue(5 <= hits <= 12 if "hard" in flags else hits >= 3)
                    self.assertTrue(min(wins) >= 35 and sum(wins) == 100)
                    self.assertLess(shutouts, 3)

    def test_each_level_beats_the_one_below_and_a_player_who_never_moves(self):
        least = {"hard normal": 80, "normal easy": 80}
        least |= {f"{bot} human": 98 for bot in ("easy", "normal", "hard")}
        runs = [(speed, *pair.split(), least[pair]) for speed in self.SPEEDS for pair in least]
        flags = ["-s {} --matches=100 --p1={} --p2={}".format(*run) for run in runs]
        for run, series in zip(runs, play_all(flags)):
            self.assertGreaterEqual(series["wins"][0], run[-1], run)

    def test_points_are_lost_to_the_opponent_and_not_to_the_arena(self):
        flags = "--arena={} -s {} --p1=hard --p2=hard --matches=20"
        runs = [flags.format(name, speed) for name in OBSTACLE_COURTS for speed in ("2000", "1e9")]
        for flags, series in zip(runs, play_all(runs)):
            with self.subTest(flags):
                self.assertEqual((series["unfinished"], series["stalls"]), (0, 0))
                self.assertGreaterEqual(series["hits"], 4)
                self.assertLess(series["own_goals"], 0.15 * series["points"])

    def test_a_late_player_who_follows_the_line_beats_easy(self):
        self.assertGreater(min(map(play_late, self.SPEEDS)), LATE_MATCHES / 2)


def play_one(flags):
    return json.loads(subprocess.check_output([PONG, "--headless", "--json", *flags.split()]))


def first_receiver(seed):
    """It depends on the seed alone, and a slow serve is still on its way after a second."""
    ball = play_one(f"--arena=beach --seconds=1 --seed={seed}")["balls"][0]
    return "p2" if ball["vx"] > 0 else "p1"


class Volley(unittest.TestCase):
    ARENAS = ("beach", "hills")
    SPEEDS = ("2000", "4000", "1e4", "1e6", "1e9")

    def test_the_first_serve_does_not_decide_a_fast_match(self):
        cases = [f"--arena={a} --ball-speed={s}" for a in self.ARENAS for s in self.SPEEDS]
        receiver_wins = shut_outs = 0
        for i, flags in enumerate(cases):
            seeds = range(20 * i, 20 * i + 20)
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                matches = list(pool.map(play_one, (f"{flags} --seed={seed}" for seed in seeds)))
            wins = sum(m["winner"] == first_receiver(m["seed"]) for m in matches)
            hits = sum(m["paddle_hits"] for m in matches) / sum(sum(m["score"]) for m in matches)
            print(f"{flags}: the first receiver wins {wins} of 20, {hits:.1f} hits a point")
            with self.subTest(flags):
                self.assertTrue(all(m["winner"] and not m["stalls"] for m in matches))
                self.assertGreaterEqual(hits, 4)
                self.assertTrue(3 <= wins <= 17)
            receiver_wins += wins
            shut_outs += sum(min(m["score"]) == 0 for m in matches)
        print(f"The first receiver wins {receiver_wins} of 200, with {shut_outs} shut-outs")
        self.assertTrue(80 <= receiver_wins <= 120)
        self.assertLess(shut_outs, 3)

    def test_each_level_beats_the_one_below(self):
        pairs = (("hard", "normal"), ("normal", "easy"), ("easy", "human"))  # who never moves
        runs = [
            f"--arena={arena} --ball-speed={speed} --p1={better} --p2={worse} --matches=20"
            for arena in self.ARENAS
            for speed in ("800", "1e9")
            for better, worse in pairs
        ]
        for flags, series in zip(runs, play_all(runs)):
            with self.subTest(flags):
                self.assertGreaterEqual(series["wins"][0], 19 if "human" in flags else 16)


def follow_shots(name, seed):
    """Counts what happens in the trace of one match. A shot lasts from one hit to the next."""
    flags = f"--headless --arena={name} --seed={seed} --seconds=900 --trace=-"
    counts = Counter()
    with subprocess.Popen([PONG, *flags.split()], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as pong:
        solids = json.loads(pong.stdout.readline())["solids"]
        pieces = {s["id"]: s for s in solids if re.fullmatch(r"(box|circle|wall) \d+", s["name"])}
        untouched = set()  # the balls whose shots have met no piece yet
        for line in filter(re.compile(rb'"type":"(hit|bounce)"').search, pong.stdout):
            for event in json.loads(line)["events"]:
                if event["type"] == "hit":
                    counts["shots"] += 1
                    untouched.add(event["ball"])
                elif event["type"] == "bounce" and event["solid"] in pieces:
                    counts["met"] += event["ball"] in untouched
                    untouched.discard(event["ball"])
                elif event["type"] == "break":
                    counts["breaks"] += 1
                    counts["outer breaks"] += is_against_a_wall(pieces[event["solid"]])
    if pong.returncode != 0:
        raise AssertionError(f"{flags} exited with {pong.returncode}")
    return counts + Counter(pieces=len(pieces), outer=sum(map(is_against_a_wall, pieces.values())))


def is_against_a_wall(piece):
    return abs(piece["path"][0][2] - 450) > 435


class Balance(unittest.TestCase):
    def test_every_arena_is_listed_here(self):
        listed = subprocess.check_output([PONG, "--list-arenas", "--config=nowhere/x"], text=True)
        self.assertCountEqual([line.split()[0] for line in listed.splitlines()],
                              ("classic", *OBSTACLE_COURTS, *VOLLEY_ARENAS))

    def test_normal_bots_play_every_arena_well(self):
        """Each arena has 200 matches. With paddles, half are of Smash."""
        for name in ("classic", *OBSTACLE_COURTS, *VOLLEY_ARENAS):
            flags = f"--arena={name} --matches=100 --seconds=900"  # a long deuce can pass 600
            second = "--seed=101" if name in VOLLEY_ARENAS else "--rules=smash"
            halves = play_all((flags, f"{flags} {second}"))
            with self.subTest(name):
                for series in halves:
                    self.assertEqual((series["unfinished"], series["stalls"]), (0, 0))
                    self.assertGreaterEqual(series["hits"], 4)
                    self.assertLess(series["own_goals"], 0.15 * series["points"])
                    self.assertLessEqual(max(series["wins"]), 65)
                self.assertTrue(80 <= sum(series["wins"][0] for series in halves) <= 120)

    def test_four_normal_bots_have_rallies_and_share_the_hits(self):
        games = [f"--arena={name} --rules={rules}" for name in ("classic", *OBSTACLE_COURTS)
                 for rules in ("classic", "smash")] + [f"--arena={name}" for name in VOLLEY_ARENAS]
        runs = [f"--doubles {game} --matches=8 --seconds=900" for game in games]
        for flags, series in zip(runs, play_all(runs)):
            print(f"{flags}: the least share of the hits is {min(series['shares']):.0%}")
            with self.subTest(flags):
                self.assertEqual((series["unfinished"], series["stalls"]), (0, 0))
                self.assertTrue(4 <= series["hits"] <= 15)
                self.assertGreaterEqual(min(series["shares"]), 0.1)

    def test_the_pieces_matter(self):
        for name in OBSTACLE_COURTS:
            counts = sum((follow_shots(name, seed) for seed in TRACED_SEEDS), Counter())
            print(f"{name}: {counts['met'] / counts['shots']:.0%} of {counts['shots']} shots"
                  " meet a piece", flush=True)
            with self.subTest(name):
                self.assertGreaterEqual(counts["met"], counts["shots"] / 3)
                if name == "rampart":
                    self.check_that_the_walls_wear_away(counts)

    def check_that_the_walls_wear_away(self, counts):
        print(f"rampart: {counts['breaks']} of {counts['pieces']} bricks break, and"
              f" {counts['outer breaks']} of the {counts['outer']} outer ones", flush=True)
        self.assertTrue(counts["pieces"] / 2 < counts["breaks"] < counts["pieces"])
        self.assertGreater(counts["outer breaks"], counts["outer"] / 3)

    def test_smash_is_won_by_skill(self):
        pairs = ("hard hard", "easy easy", "hard normal", "normal easy")
        flags = "--rules=smash --matches=100 --p1={} --p2={}"
        hard, easy, *uneven = play_all(flags.format(*pair.split()) for pair in pairs)
        self.assertEqual(hard["unfinished"], 0)
        self.assertGreaterEqual(hard["out_of_reach"], 0.3 * hard["points"])
        self.assertTrue(4 <= hard["hits"] <= 10)
        self.assertLess(hard["seconds"], 300 * hard["matches"])
        self.assertGreater(hard["top_speed"], 1e5)
        self.assertGreaterEqual(easy["hits"], 4)
        for series in uneven:
            self.assertGreaterEqual(series["wins"][0], 80)


if __name__ == "__main__":
    unittest.main()
