"""The real program with a folder of the user's arenas."""

import base64
import json
import os
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from program import PATIENCE, PONG


class OwnArenas(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        self.built_in = self.pong("--list-arenas").stdout
        apple = os.uname().sysname == "Darwin"
        self.folder = self.home / ("Library/Application Support" if apple else "") / "pong/arenas"
        self.folder.mkdir(parents=True)
        (self.folder / "gates.arena").write_text("name Gates\nabout Mine\n")

    def pong(self, *flags, status=0):
        home = {"HOME": str(self.home), "XDG_DATA_HOME": str(self.home)}
        result = subprocess.run([PONG, *flags], cwd=self.home, env={**os.environ, **home},
                                capture_output=True, encoding="utf-8", timeout=PATIENCE)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def played(self, name, *flags):
        result = self.pong("--headless", "--json", "--seconds=1", "--arena", name, *flags)
        return json.loads(result.stdout)["arena"]

    def listed(self, *flags):
        output = self.pong("--list-arenas", *flags).stdout
        self.assertTrue(output.startswith(self.built_in))
        return output[len(self.built_in):].splitlines()

    def test_they_are_listed_last_and_found_by_name(self):
        self.assertEqual(self.listed(), ["gates      Mine"])
        self.assertEqual(self.played("gates"), "Gates")

    def test_the_folder_is_beside_the_settings_that_are_given(self):
        (self.home / "arenas").mkdir()
        (self.home / "arenas/other.arena").write_text("name Other\n")
        (self.home / "mine.txt").write_text("")
        self.assertEqual(self.listed("--config=mine.txt"), ["other      "])
        self.assertEqual(self.played("other", "--config=mine.txt"), "Other")
        self.pong("--headless", "--config=mine.txt", "--arena=gates", status=2)

    def test_a_path_keeps_its_meaning(self):
        (self.home / "gates").write_text("name Here\n")
        self.assertEqual(self.played("gates"), "Here")
        (self.home / "gates.arena").write_text("bocks\n")
        self.assertIn("bocks", self.pong("--headless", "--arena=gates.arena", status=2).stderr)

    def test_bad_files_are_listed_with_their_errors_and_harm_nothing(self):
        (self.folder / "bad.arena").write_text("\nbocks\n")
        (self.folder / "dangling.arena").symlink_to("nowhere")
        (self.folder / "folder.arena").mkdir()
        (self.folder / "huge.arena").write_text("#" * 2_000_000)
        os.mkfifo(self.folder / "pipe.arena")
        lines = {line.split()[0]: line for line in self.listed()}
        for name, reason in (("bad", ":2: unknown keyword"), ("dangling", "cannot read"),
                             ("folder", "not a plain file"), ("huge", "limit of 1 MiB"),
                             ("pipe", "not a plain file")):
            self.assertRegex(lines[name], f"broken: {name}.arena.*{reason}")
            self.assertIn(reason, self.pong("--headless", "--arena", name, status=2).stderr)
        self.assertEqual(self.played("gates"), "Gates")

    def test_names_and_descriptions_stay_text(self):
        (self.folder / "z\x1b[2J\n%s.arena").write_text("about \x1b[31m%n\n")
        self.assertEqual(self.listed()[1:], [r"z\x1b[2J\x0a%s \x1b[31m%n"])

    def test_the_limit_is_told_of(self):
        for number in range(200):
            (self.folder / f"{number}.arena").write_text("")
        self.assertEqual(len(self.listed()), 200)
        self.assertIn("first 200 of your 201", self.pong("--list-arenas").stderr)

    def test_no_output_overwrites_one(self):
        path = self.folder / "gates.arena"
        for arena in "gates", "classic":
            self.pong("--headless", f"--arena={arena}", f"--trace={path}", status=2)
        self.assertEqual(path.read_text(), "name Gates\nabout Mine\n")

    def test_a_link_is_printed(self):
        text = (self.folder / "gates.arena").read_bytes()
        digits = base64.urlsafe_b64encode(text).decode().rstrip("=")
        link = self.pong("--arena=gates", "--arena-link", "--site=http://localhost/").stdout
        self.assertEqual(
            link, f"http://localhost/#arena=1.{len(text)}.{digits}.{zlib.crc32(text):08x}\n")
        (self.folder / "gates.arena").write_text("#" * 40_000)
        self.assertIn("too long", self.pong("--arena=gates", "--arena-link", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
