"""--p1-name and the rest: a name is text wherever it goes, and changes no match."""

import json
import tempfile
import unittest
from pathlib import Path

from program import SAMPLES, output, run, summary

NAMES = ['"}],\\ %s %n', "<img src=x onerror=alert(1)>&", "../../é\u3000김민수 🏓", "가" * 20]


def names_in(report):
    return [player["name"] for player in report["players"]]


class Names(unittest.TestCase):
    def test_a_name_is_whole_in_summaries_and_recordings(self):
        for pair in NAMES[:2], NAMES[2:]:
            with tempfile.TemporaryDirectory() as folder:
                flags = ["--seconds=1", f"--p1-name={pair[0]}", "--p2-name", pair[1]]
                self.assertEqual(names_in(summary(*flags, f"--record={folder}/a.pongrec")), pair)
                self.assertEqual(names_in(summary(f"--watch={folder}/a.pongrec")), pair)
                self.assertEqual([path.name for path in Path(folder).iterdir()], ["a.pongrec"])
                self.assertIn(f"\nName p1   {pair[0]}\nName p2   {pair[1]}\n", output(*flags))

    def test_names_change_nothing_else(self):
        plain, named = (output("--seconds=5", "--trace=-", *flags)
                        for flags in ([], ["--p1-name=Ann", "--p2-name=Bob"]))
        self.assertEqual(plain, named)
        self.assertEqual(names_in(summary("--seconds=0", "--p2-name= Bob ")), ["", "Bob"])
        self.assertNotIn("Name", output("--seconds=0"))

    def test_a_released_recording_keeps_its_name(self):
        report = json.loads(output("--json", f"--watch={SAMPLES}/everything.pongrec"))
        self.assertEqual(names_in(report)[0], "Zoë")

    def test_a_bad_name_is_refused_with_its_fault(self):
        for name, fault in (("", "empty"), ("x" * 61, "limit of 60 bytes"), ("Zo\udceb", "UTF-8"),
                            ("\x1b[2JA", "control character"), ("A\nB", "control character"),
                            ("\u202eAnn", "control character")):
            result = run(f"--p4-name={name}")
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, f"--p4-name: .*{fault}")
            self.assertTrue(result.stderr.removesuffix("\n").isprintable())


if __name__ == "__main__":
    unittest.main()
