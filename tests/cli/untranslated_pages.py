"""No text in a page bypasses the catalogues: it is in a call of tr, or in an element that has
data-tr, and in a form that scripts/translations has collected."""

import json
import re
import unittest
from html.parser import HTMLParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("src/net/wire/*.html"), ROOT / "packaging/web/index.html",
         ROOT / "packaging/web/page.js", *ROOT.glob("packaging/web/page/*.js")]
MESSAGES = {json.loads(text) for text in re.findall(
    r'^msgid ("[^\\\n]*")$', (ROOT / "src/translations/pong.pot").read_text("utf-8"), re.M)}

TOKEN = re.compile(r"""//[^\n]*|/\*.*?\*/|(?<=[(= ])/(?! )(?:\\.|\[.*?\]|[^/\n])+/
    |"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\w*\(|\)""", re.S | re.X)
PROSE = re.compile(r"[A-Za-z]{2,}[,:]? +[A-Za-z~]|~ +[A-Za-z]{2}|(?<![\w/-])[A-Z][a-z]+(?![\w-])")
ALLOWED = {"matchMedia", "Error", "send", "get"}  # calls whose literals nobody reads
NAMES = {  # of keys, sides, the game, and what programs say to each other
    "Alt", "Arrow", "Backquote", "Backslash", "Comma", "Control", "Enter", "Equal", "Escape", "Key",
    "Key~", "Meta", "Minus", "Period", "Quote", "Semicolon", "Shift", "Slash", "Tab", "Top",
    "Right", "Bottom", "Left", "Apple", "Pong", "PONG", "use strict", "name ~", "button ~",
    "position: fixed; opacity: 0", "0 0 24px 12px var(--colour)", "border~Width",
    "translate(~px, ~px)"}


def script_bypasses(code):
    calls = [""]
    for token in TOKEN.findall(code):
        if token[0] in "\"'`":
            text = re.sub(r"\$\{.*?\}", "~", token[1:-1])
            if calls[-1] == "tr":
                if text not in MESSAGES:
                    yield text
            elif PROSE.search(text) and text not in NAMES and calls[-1] not in ALLOWED:
                yield text
        elif token[-1] == "(" and token[0] != "/":
            calls.append(token[:-1])
        elif token == ")":
            calls.pop()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.bypasses, self.tag, self.is_marked, self.in_code = [], "", False, False
        self.feed(re.sub(r"@\w+@", "", html))

    def check(self, text, is_marked):
        text = " ".join(text.split())
        if re.search("[A-Za-z]", text) and text not in NAMES:
            self.bypasses += [] if is_marked and text in MESSAGES else [text]

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.tag, self.is_marked = tag, attributes.get("data-tr", "no") is None
        self.in_code |= tag == "code"
        read = ["aria-label", "title", "alt", "placeholder"]
        read += ["content"] if attributes.get("name") == "description" else []
        for name in read:
            self.check(attributes.get(name, ""), attributes.get("data-tr") == name)

    def handle_endtag(self, tag):
        self.tag, self.is_marked = "", False
        self.in_code &= tag != "code"

    def handle_data(self, data):
        if self.tag == "script":
            self.bypasses += script_bypasses(data)
        elif self.tag != "style" and not self.in_code:
            self.check(data, self.is_marked)


class UntranslatedPages(unittest.TestCase):
    def test_the_pages_have_no_prose_outside_the_catalogues(self):
        for path in PAGES:
            text = path.read_text("utf-8")
            found = Page(text).bypasses if path.suffix == ".html" else list(script_bypasses(text))
            with self.subTest(path.name):
                self.assertEqual(found, [])
                self.assertNotRegex(text, "innerHTML|outerHTML|insertAdjacentHTML|document.write")

    def test_each_kind_of_bypass_is_found(self):
        for html in ("<p>Close</p>", "<p data-tr>Not collected</p>", '<a title="Close"></a>',
                     "<p data-tr>Close<b>it</b></p>", "<script>show('Close')</script>",
                     "<script>a = `${n} points`</script>", "<script>tr(`Hi ${name}`)</script>"):
            self.assertEqual(len(Page(html).bypasses), 1, html)
        self.assertEqual(Page('<p data-tr>Close</p><script>tr("Close") // "Close"</script>')
                         .bypasses, [])


if __name__ == "__main__":
    unittest.main()
