"""The workshop in a browser, by touch: building, playing, keeping and sharing an arena."""

import re
import tempfile
from pathlib import Path

from chromium import wait_until
from visitor import TRACE, Visit

TABLET = (960, 540)
STORED = "localStorage['pong/arenas/Untitled.arena'] ?? ''"


class Workshop(Visit):
    def drag(self, *points: tuple[float, float]) -> None:
        for i, point in enumerate(points):
            self.tab.touch("touchMove" if i else "touchStart", point)
            self.some_frames()
        self.tab.touch("touchEnd")
        self.some_frames()

    def build(self) -> None:
        self.tab.resize(*TABLET)
        self.start("edit&trace=/trace")
        self.tap_button("File")
        self.shoot("workshop-file")
        self.tap_button("New")
        self.tap_button("Box")
        self.drag((300, 100), (320, 150), (330, 180))
        self.tap_button("Bumper")
        self.drag((600, 350))

    def would_ask(self) -> bool:
        return not self.tab.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    def test_an_arena_is_built_played_kept_and_opened_from_its_link(self) -> None:
        self.browser.call("Browser.grantPermissions",
                          permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.build()
        self.shoot("workshop")
        self.assertTrue(self.would_ask())
        self.tap_button("Play")
        self.tab.wait_for(f"{TRACE}.includes('circle')")
        self.shoot("workshop-play")
        self.tap_button("Edit")
        self.tap_button("Save")
        self.tap_button("Done")
        text = self.tab.wait_for(STORED)
        self.assertEqual(re.findall(r"^\w+", text, re.M), ["name", "box", "circle"])
        self.assertFalse(self.would_ask())
        self.tap_button("Copy link")
        link = self.tab.wait_for("navigator.clipboard.readText()")
        self.tab.evaluate("localStorage.clear()")
        self.tab.visit("about:blank")
        self.tab.visit(link)
        self.assertEqual(self.tab.wait_for(STORED), text)

    def test_a_name_is_typed_into_a_real_field_that_a_tap_focuses(self) -> None:
        self.tab.resize(320, 568)
        self.start("edit")
        self.tab.evaluate("field.onfocus = () => { window.gesture ??= new Error().stack }")
        self.tap_button("Save")
        self.assertIn("game_take_input", self.tab.evaluate("gesture"))
        self.tab.call("Input.insertText", text="Court é")
        self.tab.call("Input.imeSetComposition", text="ㅂ", selectionStart=1, selectionEnd=1)
        self.press("Enter")  # it belongs to the composition
        self.tab.call("Input.insertText", text="벽")
        self.shoot("phone-typing")
        self.press("ArrowLeft", "Enter")
        stored = self.tab.wait_for("localStorage['pong/arenas/Court-é벽.arena']")
        self.assertIn("name Court é벽\n", stored.encode("latin-1").decode())
        self.assertTrue(self.tab.evaluate("field.hidden"))

    def test_work_that_cannot_be_stored_says_why_and_can_be_downloaded(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder.name)
        self.before_the_page("""Storage.prototype.setItem =
            () => { throw new DOMException('', 'QuotaExceededError') }""")
        self.build()
        self.tap_button("Save")
        self.tap_button("Done")
        self.wait_for_words("storage for this site is full")
        self.shoot("workshop-not-saved")
        self.assertTrue(self.would_ask())
        self.choose("Download")
        file = Path(folder.name, "Untitled.arena")
        wait_until("the download", lambda: file.exists() and "circle at" in file.read_text())
