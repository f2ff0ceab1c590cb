"""Text from a file, a path or a flag never drives the terminal, and is cut in whole characters."""

import json
import tempfile
import unittest
from pathlib import Path

from program import output, run

CONTROLS = "\x1b\x07\x7f\x9b\u202e\u2066"
SPELLED = r"\x1b\x07\x7f\u009b\u202e\u2066"


class Escaping(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "file")

    def file(self, text):
        self.path.write_text(text, encoding="utf-8")
        return str(self.path)

    def message(self, *flags):
        """`run` decodes strictly, so a split character fails here."""
        line = run("--seconds=0", *flags).stderr.removesuffix("\n")
        self.assertTrue(line and line.isprintable(), repr(line))
        return line

    def messages_about(self, word):
        for flags in ([word], [f"--{word}"], *([flag, word] for flag in (
                "--points", "--theme", "--window", "--p1-up", "--arena", "--script", "--config"))):
            yield self.message(*flags)
        yield self.message(f"--mute={word}")
        yield self.message("--trace", f"/dev/null/{word}")
        for text in (word, f"mode pong {word}", f"gravity 1,5{word}"):
            yield self.message("--arena", self.file(text))
        for text in (word, f"{word} = 1"):
            yield self.message("--config", self.file(text))
        yield self.message("--script", self.file(f"0 p1 {word}"))

    def test_controls_are_spelled_out_in_messages(self):
        for message in self.messages_about(f"é{CONTROLS}"):
            self.assertIn(f"é{SPELLED}", message)

    def test_a_path_may_hold_line_ends_and_bytes_that_are_not_utf8(self):
        self.assertIn(r"a\x0a\x0d\x9b\xc3b", self.message("--script", "a\n\r\udc9b\udcc3b"))

    def test_long_words_and_messages_are_cut_between_characters(self):
        for padding in ("", "a", "aa", "aaa"):
            for message in self.messages_about(padding + "🏓" * 1020):
                self.assertIn("🏓🏓", message)
                self.assertNotIn("\\x", message)
            settings = self.file(f"arena = {padding}{'🏓' * 1020}")
            self.assertNotIn("\\x", self.message("--config", "/" * 1000 + settings))

    def test_an_arenas_name_is_escaped_in_both_summaries(self):
        name = f'탁구 "\\{CONTROLS}'
        flags = ("--seconds=0", "--arena", self.file(f"name {name}"))
        self.assertIn(f'Arena     탁구 "\\{SPELLED}, seed', output(*flags))
        line = output("--json", *flags)
        self.assertTrue(line.removesuffix("\n").isprintable())
        self.assertEqual(json.loads(line)["arena"], name)


if __name__ == "__main__":
    unittest.main()
