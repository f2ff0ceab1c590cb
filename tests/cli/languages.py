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
from untranslated import LITERAL, TOKEN, is_prose

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "src/translations"
COMPLETE = ("de", "es", "ko")  # another language may lag behind
TRANSLATES = re.compile(r"tr(_\w+)?|TR_MARK|notice_format|error_(set|prefix|append)\w*")
CAN_DRAW = os.environ["PONG_WINDOW"] == "1"
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def tool(*command):
    result = subprocess.run(command, capture_output=True, check=False)
    if result.returncode != 0:
        raise AssertionError(result.stderr.decode())
    return result.stdout


def text_of(literals):
    """The text of adjacent string literals, in C or in a catalogue."""
    joined = b"".join(part[1:-1].encode() for part in re.findall(LITERAL, literals))
    return joined.decode("unicode_escape").encode("latin-1").decode(errors="replace")


def template_texts(keyword):
    template = (FOLDER / "pong.pot").read_text("utf-8")
    return map(text_of, re.findall(rf"^{keyword} ((?:{LITERAL}\s*)+)", template, re.M))


def prose_to_translate(code):
    """Each literal that is given straight to a function that translates."""
    calls = [""]
    for token in TOKEN.findall(code):
        if token[0] == '"' and is_prose(token) and TRANSLATES.fullmatch(calls[-1]):
            yield text_of(token)
        elif token[-1] == "(" and token[0] not in "/#'\"":
            calls.append(token[:-1] or calls[-1])
        elif token == ")":
            calls.pop()


class Catalogues(unittest.TestCase):
    maxDiff = None

    def test_the_template_has_every_text_of_the_source(self):
        with tempfile.TemporaryDirectory() as folder:
            tool(ROOT / "scripts/translations", f"{folder}/now.pot")
            for pair in ((FOLDER / "pong.pot", f"{folder}/now.pot"),
                         (f"{folder}/now.pot", FOLDER / "pong.pot")):
                tool("msgcmp", "--use-untranslated", *pair)  # if not, run scripts/translations

    def test_no_text_escapes_the_template(self):
        """xgettext takes only one literal of a call: not the second of a ?:, nor an argument."""
        self.assertEqual(list(prose_to_translate('tr(f("No") ? "A b c" : "Yes")')), ["Yes"])
        known = set(template_texts("msg(?:id|id_plural|ctxt)"))
        exempt = (FOLDER / "terminal_only.txt").read_text("utf-8").split()
        self.assertEqual([
            f"{path.name}: {text}" for path in ROOT.glob("src/**/*.[ch]")
            if not any(re.match(start, path.relative_to(ROOT).as_posix()) for start in exempt)
            for text in prose_to_translate(path.read_text("utf-8")) if text not in known], [])

    def test_both_forms_of_a_plural_take_the_same_arguments(self):
        """The compiler checks only the second."""
        template = (FOLDER / "pong.pot").read_text("utf-8")
        pairs = re.findall(r"^msgid (.*)\nmsgid_plural (.*)", template, re.M)
        self.assertTrue(pairs)
        for one, many in pairs:
            self.assertEqual(*(re.findall(r"%[^a-z%]*[a-z%]", form) for form in (one, many)), one)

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
                drawn = ["--screenshot", f"{folder}/a.bmp"] if CAN_DRAW else []
                flags = ["--language", code, "--seconds", "2", "--window", "320x180", *drawn]
                return (output(*flags), output(*flags, "--json", "--trace", "-"),
                        run(*flags, "--arena", "nowhere").stderr,
                        run(*flags, "--video", "/nowhere/a.y4m").stderr)
            self.assertEqual(results("ko"), results("en"))

    def test_an_unknown_language_is_refused_by_name(self):
        result = run("--language", "xx")
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, "'xx'.*en, de, es")

    @unittest.skipUnless(CAN_DRAW, "this build cannot draw")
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
