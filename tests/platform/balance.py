"""balance.py PONG: long series between bots. Every arena is fair, and Smash is won by skill."""

import json
import os
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

PONG = sys.argv.pop(1)

# Their matches are fixed for good, own goals and all.
FIRST_ARENAS = ("classic", "windmill", "pinball", "prism", "party", "hills")


def play(flags):
    text = subprocess.check_output([PONG, "--headless", "--json", *flags.split()], text=True)
    series = json.loads(text)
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


class Balance(unittest.TestCase):
    def test_normal_bots_play_every_arena_well(self):
        listed = subprocess.check_output([PONG, "--list-arenas", "--config=nowhere/x"], text=True)
        names = [line.split()[0] for line in listed.splitlines()]
        flags = "--arena={} --matches={} --seconds=900"  # a long deuce can pass the usual 600
        runs = [flags.format(n, 100 if n in FIRST_ARENAS else 200) for n in names]
        for name, series in zip(names, play_all(runs)):
            with self.subTest(name):
                self.assertEqual((series["unfinished"], series["stalls"]), (0, 0))
                self.assertGreaterEqual(series["hits"], 4)
                if name in FIRST_ARENAS:
                    self.assertLessEqual(max(series["wins"]), 65)
                else:
                    self.assertLessEqual(max(series["wins"]), 120)
                    self.assertLess(series["own_goals"], 0.15 * series["points"])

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
