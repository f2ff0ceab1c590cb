"""No text that players read bypasses the catalogues. With paths, this lists the texts that do."""

import re
import sys
import unittest
from pathlib import Path

from untranslated_pages import UntranslatedPages  # noqa: F401 (unittest runs it)

ROOT = Path(__file__).resolve().parents[2]
LITERAL = r'"(?:\\.|[^"\\\n])*"'
TOKEN = re.compile(rf"/\*.*?\*/|#include[^\n]*|'(?:\\.|[^'\\])+'|(?:{LITERAL}\s*)+|\w*\(|\)", re.S)
# Calls whose own literals are collected by scripts/translations, or are not for the window.
ALLOWED = """tr tr_in tr_format tr_plural TR_MARK UNTRANSLATED notice_format error_set error_prefix
    error_append error_append_plural error_print assert _Static_assert fprintf printf fputs puts
    strcmp strncmp strstr strspn strcspn strpbrk strchr words_equal SDL_SetHint SDL_getenv
    _Pragma error_set_errno put_in_file""".split()


def is_prose(literal):
    """Has it two words, or a capitalised one? A lone word in lower case is left to app_languages,
    which reads the screens."""
    text = re.sub(r'\\x..|\\.|"\s*"|%[-+ #0-9.*]*[hljzt]*[a-zA-Z]', "~", literal)
    return bool(re.search(r"[A-Za-z]{2,}[,:]? +[A-Za-z~]|[~\"] +[A-Za-z]{2}|\b[A-Z][a-z]+\b", text))


def bypasses(code):
    """The line and the text of each literal that reads as prose, outside an allowed call."""
    calls = ["outside any call"]
    for token in TOKEN.finditer(code):
        text = token.group()
        if text[0] == '"':
            if is_prose(text) and [call for call in calls if call][-1] not in ALLOWED:
                yield code.count("\n", 0, token.start()) + 1, " ".join(text.split())
        elif text[-1] == "(" and text[0] not in "/#'":
            calls.append(text[:-1])
        elif text == ")":
            calls.pop()


def bypasses_in(paths):
    for path in paths:
        for file in sorted(path.rglob("*.[ch]")) if path.is_dir() else [path]:
            for line, text in bypasses(file.read_text(encoding="utf-8")):
                yield f"{file}:{line}: {text}"


class Untranslated(unittest.TestCase):
    def test_the_window_has_no_prose_outside_the_catalogues(self):
        self.assertEqual("\n".join(bypasses_in([ROOT / "src/app", ROOT / "src/view"])), "")

    def test_each_kind_of_bypass_is_found(self):
        for code in ('draw("Back");', 'text_set(&b, "%d hits", n);', 'x = {"first to %d"};',
                     'tr_format("%s", pick("Left"));', 'f(tr("Yes"), "No");'):
            self.assertEqual(len(list(bypasses(code))), 1, code)
        for code in ('draw(tr("Back"));', 'tr((a) ? "Yes" : "No");', '/* "Back" */ f("%d / %d");'):
            self.assertEqual(list(bypasses(code)), [], code)


if __name__ == "__main__":
    if sys.argv[1:]:
        print("\n".join(bypasses_in(map(Path, sys.argv[1:]))))
    else:
        unittest.main()
