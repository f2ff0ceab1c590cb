"""--cup, with no window."""

import json
import tempfile
import unittest
from pathlib import Path

from program import output, run, summary

QUICK = ["--points=2", "--paddle-size=40"]
THREE = "--cup=A:easy,B:normal,C:hard"


def cup_of(count):
    return "--cup=" + ",".join(f"P{i}:{('easy', 'normal', 'hard')[i % 3]}" for i in range(count))


class Cup(unittest.TestCase):
    def test_every_size_has_one_champion_and_byes_only_in_the_first_round(self):
        for count in range(3, 17):
            cup = summary(cup_of(count), *QUICK)
            left = {f"P{i}" for i in range(count)}
            rounds = (count - 1).bit_length()
            for number in range(1, rounds + 1):
                matches = [match for match in cup["matches"] if match["round"] == number]
                playing = [name for match in matches for name in match["players"]]
                self.assertEqual(len(playing), len(set(playing) & left))
                for match in matches:
                    side = match["score"].index(max(match["score"]))
                    self.assertEqual(match["winner"], match["players"][side])
                    left.remove(match["players"][1 - side])
                self.assertEqual(len(left), 2 ** (rounds - number))
            self.assertEqual(left, {cup["champion"]})
            self.assertEqual(len(cup["matches"]), count - 1)

    def test_each_match_is_the_one_that_its_seed_gives(self):
        levels = {"A": "easy", "B": "normal", "C": "hard"}
        game = ["--points=5", "--paddle-size=60", "--arena=pinball"]
        cup = summary(THREE, "--seed=40", "--verify", *game)
        self.assertEqual(cup["verified"]["faults"], 0)
        for seed, match in enumerate(cup["matches"], 40):
            left, right = (levels[name] for name in match["players"])
            alone = summary(f"--seed={seed}", f"--p1={left}", f"--p2={right}", *game)
            self.assertEqual(alone["score"], match["score"])

    def test_the_seed_decides_the_draw(self):
        def rested(seed):
            first = summary(THREE, f"--seed={seed}", *QUICK)["matches"][0]
            return ({"A", "B", "C"} - set(first["players"])).pop()

        self.assertEqual({rested(seed) for seed in range(30)}, {"A", "B", "C"})

    def test_names_stay_text(self):
        names = ['"Zoë" \\ %s', "a:b", "<민수>"]
        flag = "--cup=" + " , ".join(f"{name}: Hard" for name in names)
        cup = summary(flag, *QUICK)
        self.assertEqual({name for match in cup["matches"] for name in match["players"]},
                         set(names))
        self.assertTrue(output(flag, *QUICK).endswith(f"Champion  {cup['champion']}\n"))

    def test_a_cup_that_is_cut_short_has_no_champion(self):
        self.assertEqual(summary(THREE, "--seconds=1"),
                         {"champion": None, "matches": [], "seed": 1})
        endless = run(THREE, "--json", "--paddle-size=900", "--ball-speed=100")
        self.assertEqual((endless.returncode, json.loads(endless.stdout)["champion"]), (1, None))
        self.assertIn("scored in 10 minutes", endless.stderr)

    def test_it_records_each_match_and_leaves_a_saved_cup_alone(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "settings.txt").write_text("points = 0\nclosed = on\n")
            (folder / "cup.txt").write_text("mine")
            config = f"--config={folder}/settings.txt"
            cup = summary(THREE, "--paddle-size=30", config, f"--record={folder}/m.pongrec")
            final = summary(f"--watch={folder}/m-2.pongrec")
            self.assertEqual(final["score"], cup["matches"][1]["score"])
            self.assertGreaterEqual(max(final["score"]), 11)
            self.assertIn("the saved cup", run(config, f"--trace={folder}/cup.txt").stderr)
            self.assertEqual((folder / "cup.txt").read_text(), "mine")

    def test_a_bad_cup_is_refused_with_the_reason(self):
        for flags, words in (
            (["--cup=A:easy,B:easy"], "3 to 16 players"),
            ([cup_of(17)], "no room for 'P16'"),
            (["--cup=A:easy,Bob,C:easy"], "'Bob' is a person"),
            (["--cup=A:easy,B:easy,a:hard"], "'a' is there twice"),
            (["--cup=A:easy,,B:easy,C:easy"], "player 2: a name cannot be empty"),
            (["--cup=A:easy,B:hrad,C:easy"], "'hard'"),
            (["--cup=A:easy,B:stdin,C:easy"], "unknown level"),
            (["--cup=A:easy,B\033:easy,C:easy"], "control character"),
            ([f"--cup=A:easy,{'x' * 61}:easy,C:easy"], "over the limit"),
            ([THREE, "--points=0"], "no match would end"),
            ([THREE, "--p1=hard"], "cannot go with --p1"),
            ([THREE, "--matches=2"], "cannot go with --matches"),
            ([THREE, "--closed"], "cannot go with --closed"),
        ):
            result = run(*flags)
            self.assertEqual((result.returncode, result.stdout), (2, ""), flags)
            self.assertIn(words, result.stderr)


if __name__ == "__main__":
    unittest.main()
