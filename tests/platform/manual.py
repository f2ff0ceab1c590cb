"""manual.py PONG FOLDER: the pong.6 and pong.bash in FOLDER agree with the program."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

PONG, FOLDER = sys.argv[1], Path(sys.argv[2])
HELP = subprocess.check_output([PONG, "--help"], text=True)
FLAGS = set(re.findall(r"--[a-z][a-z0-9-]*", HELP))


def complete(*words: str) -> list[str]:
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _pong "$1"
                printf '%s\\n' "${COMPREPLY[@]}" """
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pit of mine.arena").touch()
        command = ["bash", "-c", script, str(FOLDER / "pong.bash"), PONG, *words]
        return subprocess.check_output(command, text=True, cwd=folder).strip().splitlines()


class Manual(unittest.TestCase):
    def test_the_page_has_an_entry_for_every_flag_and_names_no_other(self) -> None:
        page = (FOLDER / "pong.6").read_text(encoding="utf-8").replace("\\-", "-")
        entries = set(re.findall(r"^\.TP\n.*?\\fB(--[a-z0-9-]+)", page, re.MULTILINE))
        self.assertGreater(len(FLAGS), 30)
        self.assertLessEqual(FLAGS, entries)
        self.assertEqual(set(re.findall(r"--[a-z][a-z0-9-]*", page)), entries)

    def test_flags_complete(self) -> None:
        self.assertLessEqual(FLAGS, set(complete("")))
        self.assertEqual(complete("--mute", "--ball-s"), ["--ball-speed", "--ball-size"])

    def test_values_complete(self) -> None:
        self.assertEqual(complete("--p2", "h"), ["human", "hard"])
        self.assertEqual(complete("--theme", "="), ["default", "1972"])
        self.assertEqual(complete("--mute", "=", "of"), ["off"])
        self.assertEqual(complete("-s", ""), [])

    def test_arenas_and_files_complete(self) -> None:
        self.assertCountEqual(complete("--arena", "pi"), ["pinball", "pit of mine.arena"])
        self.assertEqual(complete("--script", "=", "pi"), ["pit of mine.arena"])

    def test_the_name_of_a_users_arena_is_not_expanded(self) -> None:
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, XDG_DATA_HOME=home):
            Path(home, "pong/arenas").mkdir(parents=True)
            Path(home, "pong/arenas/zz$HOME.arena").touch()
            self.assertEqual(complete("--arena", "zz"), ["zz$HOME"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
