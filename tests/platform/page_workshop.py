"""The workshop in a browser, by touch: building, playing, keeping and sharing an arena."""

import re
import tempfile
from pathlib import Path

from chromium import wait_until
from visitor import Visit

TABLET = (960, 540)
# Where things are in a window of that size, and in its File menu.
BOX, BUMPER, SAVE, LINK, PLAY = ((54, y) for y in (135, 187, 406, 459, 510))
FILE, EDIT = (150, 30), (480, 24)
NEW = (270, 210)
STORED = "localStorage['pong/arenas/Untitled.arena'] ?? ''"


class Workshop(Visit):
    def tap(self, at: tuple[float, float]) -> None:
        self.tab.tap(at)
        self.rest()

    def drag(self, *points: tuple[float, float]) -> None:
        for i, point in enumerate(points):
            self.tab.touch("touchMove" if i else "touchStart", point)
            self.some_frames()
        self.tab.touch("touchEnd")
        self.some_frames()

    def build(self) -> None:
        self.tab.resize(*TABLET)
        self.start("edit&trace=/trace")
        self.tap(FILE)
        self.shoot("workshop-file")
        self.tap(NEW)
        self.tap(BOX)
        self.drag((300, 100), (320, 150), (330, 180))
        self.tap(BUMPER)
        self.tap((600, 350))

    def would_ask(self) -> bool:
        return not self.tab.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    def test_an_arena_is_built_played_kept_and_opened_from_its_link(self) -> None:
        self.browser.call("Browser.grantPermissions",
                          permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.build()
        self.shoot("workshop")
        self.assertTrue(self.would_ask())
        self.tap(PLAY)
        self.tab.wait_for("Module.FS.readFile('/trace', {encoding: 'utf8'}).includes('circle')")
        self.shoot("workshop-play")
        self.tap(EDIT)
        self.tap(SAVE)
        text = self.tab.wait_for(STORED)
        self.assertEqual(re.findall(r"^\w+", text, re.M), ["name", "box", "circle"])
        self.assertFalse(self.would_ask())
        self.tap(LINK)
        link = self.tab.wait_for("navigator.clipboard.readText()")
        self.tab.evaluate("localStorage.clear()")
        self.tab.visit("about:blank")
        self.tab.visit(link)
        self.assertEqual(self.tab.wait_for(STORED), text)

    def test_work_that_cannot_be_stored_says_why_and_can_be_downloaded(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder.name)
        self.before_the_page("""Storage.prototype.setItem =
            () => { throw new DOMException('', 'QuotaExceededError') }""")
        self.build()
        self.tap(SAVE)
        self.wait_for_words("storage for this site is full")
        self.shoot("workshop-not-saved")
        self.assertTrue(self.would_ask())
        self.tab.press("Enter")
        file = Path(folder.name, "Untitled.arena")
        wait_until("the download", lambda: file.exists() and "circle at" in file.read_text())
