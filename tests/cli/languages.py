"""The catalogues are sound and current, and a language changes only what is drawn."""

import gettext
import io
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from program import output, run

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "src/translations"
COMPLETE = ("de", "es", "ko")  # another language may lag behind
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def tool(*command):
    result = subprocess.run(command, capture_output=True, check=False)
    if result.returncode != 0:
        raise AssertionError(result.stderr.decode())
    return result.stdout


class Catalogues(unittest.TestCase):
    def test_the_template_has_every_text_of_the_source(self):
        with tempfile.TemporaryDirectory() as folder:
            tool(ROOT / "scripts/translations", f"{folder}/now.pot")
            for pair in ((FOLDER / "pong.pot", f"{folder}/now.pot"),
                         (f"{folder}/now.pot", FOLDER / "pong.pot")):
                tool("msgcmp", "--use-untranslated", *pair)  # if not, run scripts/translations

    def test_no_message_depends_on_the_system(self):
        self.assertEqual(re.findall(r".*<PRI.*", (FOLDER / "pong.pot").read_text("utf-8")), [])

    def test_each_catalogue_is_listed_and_passes_msgfmt(self):
        listed = re.findall(r"^(\w+) ", (FOLDER / "languages.txt").read_text("utf-8"), re.M)
        self.assertEqual(sorted(listed), sorted(path.stem for path in FOLDER.glob("*.po")))
        for code in listed:
            compiled = tool("msgfmt", "--check", "--output-file=-", FOLDER / f"{code}.po")
            catalogue = gettext.GNUTranslations(io.BytesIO(compiled))
            self.assertEqual((catalogue.info()["language"], catalogue.charset()), (code, "UTF-8"))

    def test_our_own_languages_are_complete(self):
        for code in COMPLETE:
            tool("msgcmp", FOLDER / f"{code}.po", FOLDER / "pong.pot")


class Choice(unittest.TestCase):
    def test_the_terminal_and_the_files_stay_english(self):
        with tempfile.TemporaryDirectory() as folder:
            def results(code):
                drawn = ["--screenshot", f"{folder}/a.bmp"] if os.environ["PONG_WINDOW"] == "1" else []
                flags = ["--language", code, "--seconds", "2", "--window", "320x180", *drawn]
                return (output(*flags), output(*flags, "--json", "--trace", "-"),
                        run(*flags, "--arena", "nowhere").stderr,
                        run(*flags, "--video", "/nowhere/a.y4m").stderr)
            self.assertEqual(results("ko"), results("en"))

    def test_an_unknown_language_is_refused_by_name(self):
        result = run("--language", "xx")
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, "'xx'.*en, de, es")

    @unittest.skipUnless(os.environ["PONG_WINDOW"] == "1", "this build cannot draw")
    def test_the_system_chooses_unless_the_flag_does(self):
        def picture(*flags, **variables):
            environment = {**dict.fromkeys(VARIABLES, ""), **variables}
            with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, environment):
                output("--points", "1", "--paddle-size", "20", "--window", "568x320",
                       "--screenshot", f"{folder}/a.bmp", *flags)
                return hash(Path(folder, "a.bmp").read_bytes())

        of = {code: picture("--language", code, LANG="es_ES") for code in ("en", *COMPLETE)}
        self.assertEqual(len(set(of.values())), len(of))
        self.assertEqual(picture(), of["en"])
        self.assertEqual(picture(LANG="ko_KR.UTF-8"), of["ko"])
        self.assertEqual(picture(LANG="ko_KR.UTF-8", LC_MESSAGES="de_CH"), of["de"])
        self.assertEqual(picture(LANG="en_US.UTF-8", LANGUAGE="xx:es"), of["es"])


if __name__ == "__main__":
    unittest.main()
