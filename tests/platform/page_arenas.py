"""The user's own arenas in a browser: by a link, and by a dropped file."""

import base64
import json
import tempfile
import zlib
from pathlib import Path
from urllib.parse import quote

from chromium import wait_until
from visitor import DESK, TRACE, Visit, every_engine

DOT = "name Dot 탁구\ncircle at 800 200 radius 40\n"
DOT_FILE = "Dot-탁구.arena"


def link(text):
    data = text.encode()
    digits = base64.urlsafe_b64encode(data).decode().rstrip("=")
    return f"#arena=1.{len(data)}.{digits}.{zlib.crc32(data):08x}"


class Arenas(Visit):
    def played(self, query):
        self.tab.visit("about:blank")  # or a change after the "#" would not load the page again
        self.card_for(f"headless&json&seconds=0.1&{query}")
        return json.loads(self.text("message"))["arena"]

    def stored(self):
        keys = self.tab.evaluate("Object.keys(localStorage)")
        return sorted(key.removeprefix("pong/arenas/") for key in keys if "/arenas/" in key)

    def drop(self, name, text):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, name)
        path.write_text(text, encoding="utf-8")
        for kind in "dragEnter", "dragOver", "drop":
            self.tab.call("Input.dispatchDragEvent", type=kind, x=100, y=100,
                          data={"items": [], "files": [str(path)], "dragOperationsMask": 1})

    @every_engine
    def test_a_link_carries_an_arena_packed_or_plain(self):
        self.assertEqual(self.played(link(DOT)), "Dot 탁구")
        self.assertEqual(self.played(f"arena=hills#arena={quote(DOT)}"), "Dot 탁구")

    def test_a_linked_arena_is_kept_once(self):
        for query in "", "points=3":
            self.start(query + link(DOT))
            self.assertEqual(self.stored(), [DOT_FILE])
        self.shoot("linked-arena")

    def test_a_bad_link_says_why_and_the_rest_can_be_played(self):
        for bad, reason in ((link(DOT)[:-20], "cut short"), (link("#" * 40_000), "too long"),
                            ("#arena=" + "x" * 500_000, "too long"),
                            (link("\n<b>"), "line 2: unknown keyword '<b>'")):
            self.tab.visit("about:blank")
            self.assertIn(reason, self.card_for("points=3" + bad))
        self.shoot_card("bad-arena-link")
        self.tap_onward()
        self.wait_for_state("playing")
        self.assertEqual(self.tab.evaluate("location.search + location.hash"), "?points=3")

    def test_a_bad_flag_does_not_lose_the_arena(self):
        self.card_for("points=x" + link(DOT))
        self.tap_onward()
        self.wait_for_state("playing")
        self.assertEqual(self.stored(), [DOT_FILE])

    def test_a_link_opens_in_a_tab_that_is_running(self):
        self.start("")
        self.tab.call("Page.navigate", url=f"{self.address}?{link(DOT)[:-3]}")
        self.wait_for_words("The link is cut short")
        self.tab.call("Page.navigate", url=f"{self.address}?{link(DOT)}")
        self.tab.wait_for("history.state")
        self.assertEqual(self.button("Arena")["value"], "Dot 탁구")
        self.assertEqual(self.stored(), [DOT_FILE])
        self.assertEqual(self.settings(), "")

    def test_a_link_plays_where_nothing_can_be_stored(self):
        self.before_the_page("""Object.defineProperty(window, 'localStorage',
            {get() { throw new DOMException('Access is denied', 'SecurityError') }})""")
        self.start("play&trace=/trace" + link(DOT))
        self.wait_for_words("this browser does not let the site store anything")
        self.tab.wait_for(f"{TRACE}.includes('circle')")

    def test_the_title_copies_a_link_to_this_page(self):
        self.browser.call("Browser.grantPermissions",
                          permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.tab.resize(*DESK)
        self.start("points=3#arena=" + quote(DOT))
        self.open_in_and_out()
        self.choose("Copy link")
        self.assertEqual(self.tab.wait_for("navigator.clipboard.readText()"),
                         f"{self.address}?default-rules&points=3{link(DOT)}")

    def test_a_dropped_arena_survives_a_reload(self):
        self.start("")
        for text, words in ((DOT, "Added dot.arena"), (DOT, "You already have"),
                            ("name Other\n", "Added dot-2.arena"),
                            ("bocks\n", "Not added: dot.arena:1: unknown keyword")):
            before = self.count_words(words)
            self.drop("dot.arena", text)
            wait_until(words, lambda: self.count_words(words) > before)
        wait_until("both files", lambda: self.stored() == ["dot-2.arena", "dot.arena"])
        self.assertEqual(self.played("config=/settings.txt"), "Other")
        self.assertEqual(self.played("arena=dot"), "Dot 탁구")
