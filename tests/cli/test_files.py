"""The real program's --test: the format, its mistakes, and the reports."""

import json
import os
import pty
import re
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from program import PATIENCE, PONG, SAMPLES, output, run, summary

ROOT = SAMPLES.parent.parent
SUITE = str(ROOT / "tests/suite")
PASSES = "run 1 tick\nexpect ticks = 1\n"
FAILS = "run 1 tick\nexpect ticks = 2\n"
ENDLESS = "test endless\nset points 0\nrun 1e9\nexpect stalls = 0\n"


def results(tap):
    return re.findall(r"^(ok|not ok) \d+ - (.*)$", tap, re.M)


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def file(self, text, name="a.pongtest"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return str(path)

    def assert_refused(self, flags, *words):
        result = run(*flags)
        self.assertEqual((result.returncode, result.stdout), (2, ""), (flags, result.stderr))
        for word in words:
            self.assertIn(word, result.stderr)


class Format(Case):
    def test_the_sample_passes_with_its_cases_in_order(self):
        names = [name for _, name in results(output("--test", f"{SAMPLES}/corners.pongtest"))]
        self.assertEqual(len(names), 9)
        self.assertEqual(names[2:4], ["A thin wall holds (ball-speed 1e2, paddle-size 160)",
                                      "A thin wall holds (ball-speed 1e4, paddle-size 20)"])

    def test_the_examples_in_the_docs_pass(self):
        for page in ("README.md", "docs/test-files.md"):
            text = (ROOT / page).read_text(encoding="utf-8")
            name, example = re.findall(r"```\n# (\S+\.pongtest)\n(.*?)```", text, re.S)[0]
            self.assertIn(f"--test {name}", text)
            self.assertGreater(len(results(output("--test", self.file(example, name)))), 1)

    def test_a_file_as_people_type_it_reads_the_same(self):
        text = ("Version = 1\nTEST: Café\n\tset --Ball-Speed = 1 000 // fast\n set closed\n"
                "for paddle-size: 20, 160,\nset ball 800, 100, 1, 0\nrun 0,5 s ; half\n"
                "expect balls[0].x==1300 WITHIN 1e-6 #there\nexpect balls.0.vy ≥ −0\n")
        for encoding in ("utf-8-sig", "utf-16"):
            path = self.file(text.replace("\n", "\r\n").encode(encoding))
            self.assertEqual(results(output("--test", path)),
                             [("ok", f"Café (paddle-size {size})") for size in (20, 160)])

    def test_every_field_is_the_summarys_own(self):
        def leaves(value, path):
            if isinstance(value, (dict, list)):
                for key, each in value.items() if isinstance(value, dict) else enumerate(value):
                    yield from leaves(each, f"{path}.{key}")
            else:
                yield f"expect {path[1:]} = {json.dumps(value)}\n"

        played = summary("--arena", "pinball", "--p1", "hard", "--p2", "easy", "--seed", "5",
                         "--seconds", "3", "--verify")
        text = "test a\nset arena pinball\nset p1 hard\nset p2 easy\nset seed 5\nrun 1\nrun 2\n"
        output("--test", self.file(text + "".join(leaves(played, ""))))

    def test_each_comparison_holds_and_fails_at_its_edge(self):
        holds = ["= 2", "!= 3", "< 2.1", "<= 2", "> 1.9", ">= 2", "= 3 within 1", "!= 4 within 1"]
        fails = ["= 3", "!= 2", "< 2", "<= 1.9", "> 2", ">= 2.1", "= 4 within 1", "!= 3 within 1"]
        lines = [f"ticks {each}" for each in holds + fails] + [
            "winner = p1", "winner != null", "arena = classi", "balls.0.x != 5"]
        text = "run 2 ticks\n" + "".join(f"test t\nexpect {line}\n" for line in lines)
        self.assertEqual([each for each, _ in results(run("--test", self.file(text)).stdout)],
                         ["ok"] * 8 + ["not ok"] * 12)

    def test_a_near_miss_names_a_tolerance_that_would_pass(self):
        text = "set ball 300,200,1,0\nrun 0.1\ntest a\nexpect balls.0.x = {}\n"
        for wanted, hint in {"380.0000001": ["1e-6"], "380.0005": ["0.001"], "381": [],
                             "380.0005 within 1e-9": []}.items():
            result = run("--test", self.file(text.format(wanted)))
            self.assertEqual(result.returncode, 1)
            self.assertEqual(re.findall(r"add 'within (.*)'", result.stdout), hint)
            for tolerance in hint:
                output("--test", self.file(text.format(f"{wanted} within {tolerance}")))

    def test_a_flying_ball_has_a_speed(self):
        text = "set ball-speed 500\nset ball 300,200,3,-4\nrun 1\n" + "".join(
            f"test t\nexpect {line} within 1e-9\n"
            for line in ("balls.0.speed = 500", "balls[0].speed = 501", "balls.1.speed != 1"))
        tap = run("--test", self.file(text)).stdout
        self.assertEqual([each for each, _ in results(tap)], ["ok", "not ok", "not ok"])
        self.assertRegex(tap, r"= 501 within 1e-9, but got (500|499\.9999)")

    def test_events_are_counted_as_in_the_trace(self):
        trace = output("--headless", "-s", "5000", "--seconds", "6", "--trace", "-")
        types = [event["type"] for line in trace.splitlines()
                 for event in json.loads(line)["events"]]
        self.assertLessEqual({"launch", "hit"}, set(types))
        text = "test a\nset p1 normal\nset p2 normal\nset ball-speed 5000\nrun 6\n"
        output("--test", self.file(text + "".join(
            f"expect events.{each} = {types.count(each)}\n" for each in set(types))))

    def test_expectations_that_see_no_play_get_a_warning(self):
        expect = "expect stalls = 0\n"
        for text, lines in {f"test a\n{expect}": ["1"],
                            f"test a\n{PASSES}test b\n{expect}run 1\n": ["4"],
                            f"\n{expect}test a\n{PASSES}test b\n{PASSES}": ["2"],
                            f"test a\n{expect}{PASSES}": [],
                            f"test a\nrun 0\n{expect}": [],
                            f"run 1\n{expect}test a\n": []}.items():
            result = run("--test", self.file(text))
            self.assertEqual(result.returncode, 0)
            self.assertEqual(re.findall(r":(\d+): .*before anything is played", result.stderr),
                             lines, text)

    def test_a_mistake_is_refused_with_its_line_before_anything_is_played(self):
        for line, words in {
            "expcet ticks = 1": "did you mean 'expect'?",
            "expect bounce = 1": "did you mean 'bounces'?",
            "expect balls.0.z = 1": "unknown field 'z'",
            "expect balls.4.x = 1": "unknown field '4'",
            "expect events.bonce = 1": "did you mean 'bounce'?",
            "expect score = 1": "as in 'score.0'",
            "expect ticks.x = 1": "a single value",
            "expect ticks != many": "not a number",
            "expect ticks != nan": "not a number",
            "expect winner != p3": "unknown value 'p3'",
            "expect arena < 3": "only = or !=",
            "expect ticks 1": "one of = !=",
            "expect ticks < 1 within 2": "only with = and !=",
            "expect ticks = 1 within": "within: the value is empty",
            "expect ticks = 1 +- 2": "as in '= 380 within 0.01'",
            "expect ticks = 1 ± 2": "as in '= 380 within 0.01'",
            "expect ticks ~ 1": "within 0.01",
            "set ball-sped 5": "did you mean 'ball-speed'?",
            "set ball-speed": "the value is missing",
            "set volume 5": "does not shape a match",
            "set p1 stdin": "no program",
            "set ball 60,450,1,0": "inside a solid",
            "set max-ball-speed 5": "below the serve speed",
            "set arena missing.arena": "cannot read it",
            "for ball-speed 5 0": "out of range",
            "for ball-speed 100,200,300": "one number or several",
            "for ball-speed": "the values are missing",
            "arena wall 800 0 800 900": "covers the serve point",
            "arena gravty 5": "did you mean 'gravity'?",
            "arena beach": "write 'set arena beach'",
            "script 0 p9 up": "unknown player",
            "run 0.001": "too short",
            "run 1 minute": "unexpected 'minute'",
            "version 2": "a later pong",
        }.items():
            path = self.file(f"test good\n{PASSES}test bad\narena name x\n\n{line}\n{PASSES}")
            self.assert_refused(["--test", path], f"{path}:7: ", words)
        for text, words in {
            "": ":1: there is no test",
            f"test a\nrun 1\ntest b\n{PASSES}": ":1: this test expects nothing",
            f"test a\n{PASSES}set seed 2": ":4: the scene cannot change",
            f"for seed 1 2\ntest a\nset seed 3\n{PASSES}": ":3: 'seed' has its values from line 1",
            f"arena gravity 1\ntest a\narena gravity 2\n{PASSES}": ":3: 'gravity' is already given"
                                                                   " on line 1",
        }.items():
            self.assert_refused(["--test", self.file(text)], words)

    def test_a_later_case_that_cannot_be_set_up_is_an_error_too(self):
        path = self.file(f"test a\nfor ball 800,450,1,0 60,450,1,0\n{PASSES}")
        result = run("--test", path, "--junit", f"{path}.xml")
        self.assertEqual([each for each, _ in results(result.stdout)], ["ok", "not ok"])
        self.assertEqual(result.returncode, 2)
        self.assertIn(f"{path}:2: ball: at 60,450", result.stderr)
        self.assertEqual(ElementTree.parse(f"{path}.xml").getroot().get("errors"), "1")

    def test_too_many_cases_are_refused(self):
        values = " ".join(map(str, range(20, 120)))
        sweep = f"for seed {values}\nfor points {values}\n"
        self.assert_refused(["--test", self.file(f"{sweep}for paddle-size {values}\ntest a\n")],
                            ":3: ", "over 100000 cases")
        self.assert_refused(["--test", self.file(sweep + f"test a\n{PASSES}" * 11)],
                            ":33: ", "limit of 100000 cases")

    def test_the_judge_fails_a_case_whose_expectations_hold(self):
        path = self.file("test a\nset ball-speed 1e5\nset ball 300,200,1,0\n"
                         "arena wall 500 0 500 400\nrun 1 tick\nexpect ticks = 1\n")
        output("--test", path)
        result = run("--test", path, "--physics", "naive")
        self.assertEqual(result.returncode, 1)
        self.assertIn(f"{path}:5: the judge found a fault in tick 0", result.stdout)

    def test_every_part_of_the_suite_about_solids_fails_the_naive_ball(self):
        result = run("--test", SUITE, "--physics", "naive")
        failed = set(re.findall(r"/(\d)-[\w-]+\.pongtest:\d+: expected", result.stdout))
        self.assertEqual(result.returncode, 1)
        self.assertLessEqual(set("123459"), failed)


class Running(Case):
    def test_folders_are_searched_in_order_and_only_selects(self):
        for name in ("b/z.pongtest", "a.PONGTEST", "c.pongtest", ".hidden.pongtest", "d.txt"):
            self.file(f"test {name}\nfor seed 1 2\n{PASSES}", name)
        tap = output("--test", str(self.folder), "--only", "seed 2")
        self.assertEqual(tap.splitlines()[:2], ["TAP version 13", "1..3"])
        self.assertEqual([name.split()[0] for _, name in results(tap)],
                         ["a.PONGTEST", "b/z.pongtest", "c.pongtest"])
        paths = [str(self.folder / name) for name in ("d.txt", "b", "c.pongtest")]
        self.assertEqual(len(results(output("--test", *paths[:2], "--test", paths[2]))), 6)
        self.assert_refused(["--test", str(self.folder), "--only", "seed 3"], "none of the 6")

    def test_a_run_with_nothing_to_test_or_with_flags_for_a_match_is_refused(self):
        self.assert_refused(["--test", str(self.folder)], "no .pongtest file")
        self.assert_refused(["--test", f"{self.folder}/x"], "cannot read it")
        self.assert_refused(["--only", "x"], "--only needs --test")
        self.assert_refused(["--test", SUITE, "-s", "5"], "put 'set ball-speed' in the test file")
        (self.folder / "loop").symlink_to(".")
        self.assert_refused(["--test", str(self.folder)], "in a circle")

    def test_settings_and_own_arenas_change_nothing(self):
        settings = self.file("ball-speed = 5\np1 = hard\narena = beach\n", "pong/settings.txt")
        self.file("name Mine", "pong/arenas/mine.arena")
        path = self.file("test a\nset ball 800,100,1,0\nrun 0.5\nexpect balls.0.vx = 800\n"
                         "expect players.0.y = 450\nexpect seed = 1\n")
        subprocess.run([PONG, "--test", path], env={"XDG_DATA_HOME": str(self.folder)},
                       stdout=subprocess.DEVNULL, check=True, timeout=PATIENCE)
        output("--test", path, "--config", settings)
        self.assert_refused(["--test", self.file(f"test a\nset arena mine\n{PASSES}"),
                             "--config", settings], "mine: cannot read it")

    def test_the_number_of_jobs_changes_no_report(self):
        seeds = " ".join(map(str, range(100)))
        path = self.file(f"test a\nfor seed {seeds}\nrun 1\nexpect balls.0.vx > 0\n")
        reports = [(run("--test", path, "--jobs", jobs, "--junit", f"{path}.xml").stdout,
                    Path(f"{path}.xml").read_text()) for jobs in ("1", "7")]
        self.assertEqual(reports[0], reports[1])
        self.assertEqual({each for each, _ in results(reports[0][0])}, {"ok", "not ok"})

    def test_a_long_run_shows_progress_and_an_interrupt_reports_what_there_is(self):
        path = self.file(f"test first\n{PASSES}{ENDLESS}")
        ours, theirs = pty.openpty()
        with subprocess.Popen([PONG, "--test", path, "--junit", f"{path}.xml"], text=True,
                              stdout=subprocess.PIPE, stderr=theirs) as process:
            os.close(theirs)
            shown = os.read(ours, 200)
            process.send_signal(signal.SIGINT)
            tap = process.communicate(timeout=PATIENCE)[0]
        os.close(ours)
        self.assertIn(b"1 of 2 cases, 0 failed", shown)
        self.assertEqual((process.returncode, results(tap)), (1, [("ok", "first")]))
        self.assertIn("Bail out! Stopped after 1 of 2", tap)
        self.assertEqual(ElementTree.parse(f"{path}.xml").getroot().get("skipped"), "1")


class Reports(Case):
    NAMES = ["a # SKIP b", "c \\# TODO", "<&>\"' ]]>", "탁구\t🏓", "\x1b[2J\x07\uffff"]

    def odd_names(self):
        text = "".join(f'test "{name}"\n{FAILS}' for name in self.NAMES) + f"test ok\n{PASSES}"
        return self.file(text, "it's\nnot ok \x1b $HOME.pongtest")

    def test_a_failure_says_where_what_and_how_to_look(self):
        for name in ("plain", "it's a\\b", "it's a $x", "ends\\", "-\nnew 'line' \\ é"):
            path = self.file("test a\nfor seed 1 2\nrun 1 tick\nexpect seed < 2\n", name)
            result = run("--test", path)
            self.assertEqual(result.returncode, 1)
            self.assertIn(":4: expected seed < 2, but got 2\n", result.stdout)
            self.assertIn("1 of 2 cases failed", result.stderr)
            (command,) = re.findall(r"^ +(pong .*)$", result.stdout, re.M)
            words = subprocess.check_output(["bash", "-c", f"printf '%s\\0' {command}"], text=True)
            self.assertEqual(words.split("\0")[:-1], ["pong", f"--edit={path}", "--case=2"])

    @unittest.skipUnless(shutil.which("prove"), "Perl's prove is not installed")
    def test_prove_counts_every_failure_whatever_its_name(self):
        tap = run("--test", self.odd_names()).stdout
        self.assertNotIn("\x1b", tap)
        proof = subprocess.run(["prove", "--norc", "--exec", "cat", self.file(tap, "out.tap")],
                               capture_output=True, text=True, check=False).stdout
        self.assertIn("Tests: 6 Failed: 5", proof)
        self.assertNotIn("Parse errors", proof)

    def test_junit_holds_any_name(self):
        xml = self.folder / "out.xml"
        run("--test", self.odd_names(), "--junit", str(xml))
        (suite,) = ElementTree.parse(xml).getroot()
        self.assertEqual([case.get("name") for case in suite],
                         [*self.NAMES[:-1], "\\x1b[2J\\x07\\uffff", "ok"])
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("6", "5"))
        self.assertEqual([len(case) for case in suite], [1] * 5 + [0])
        self.assertIn("expected ticks = 2, but got 1", suite[0][0].get("message"))

    def test_junit_overwrites_no_input_and_nothing_before_there_are_results(self):
        arena = self.file("name Mine", "mine.arena")
        path = self.file(f"test a\nset arena mine.arena\n{PASSES}")
        for victim in (path, arena):
            self.assert_refused(["--test", str(self.folder), "--junit", victim], "would overwrite")
        self.assert_refused(["--test", self.file("oops", "bad"), "--junit", arena], "oops")
        self.assertEqual(Path(arena).read_text(), "name Mine")
        other = self.file(ENDLESS, "other.PongTest")
        self.assert_refused(["--test", path, "--junit", other], "named as a test file")
        self.assertEqual(Path(other).read_text(), ENDLESS)
        for unwritable in (f"{self.folder}/no/x", *filter(os.path.exists, ["/dev/full"])):
            result = run("--test", path, "--junit", unwritable)
            self.assertEqual(result.returncode, 1)
            self.assertIn("cannot write the JUnit report", result.stderr)


if __name__ == "__main__":
    unittest.main()
