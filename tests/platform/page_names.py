"""The page draws any name, with fonts that it fetches only when a text needs them."""

from urllib.parse import quote

from chromium import wait_until
from visitor import Handler, Visit, every_engine

FONTS = """performance.getEntriesByType('resource').map(entry => entry.name.match(/Noto[^?]*/)?.[0])
    .filter(Boolean)"""
EUROPEAN, HANGUL = "NotoSans-Bold.ttf", "NotoSansKR-Bold.otf"


def home_page(handler, body):
    handler.send_response(200)
    handler.send_header("Content-Type", "text/html")
    handler.end_headers()
    handler.wfile.write(b"<!DOCTYPE html>")


class Names(Visit):
    def picture_of(self, name):
        """Of a screen at rest, on which only the name can differ."""
        self.tab.forget(self.address)
        self.start("seed=1&cup=" + quote(f"{name},Ann,Bob"))
        self.wait_on_screen("the cup", lambda screen: screen["age"] > 1)
        return self.shoot("names")

    @every_engine
    def test_a_font_is_fetched_only_for_a_text_that_needs_it(self):
        boxes = self.picture_of("漢字")
        self.assertEqual(self.tab.evaluate(FONTS), [])
        self.assertEqual(self.picture_of("😀字"), boxes)
        for name, font in ("Же", EUROPEAN), ("벽돌", HANGUL):
            self.picture_of(name)
            wait_until(name, lambda: self.shoot(f"names-{font}") != boxes)
            self.assertEqual(self.tab.wait_for(FONTS), [font])

    def test_a_font_that_does_not_come_is_asked_for_again(self):
        self.addCleanup(Handler.faults.clear)
        boxes = self.picture_of("漢字")
        for fault in home_page, lambda handler, body: handler.send_error(503):
            self.tab.call("Network.clearBrowserCache")
            Handler.faults[HANGUL] = fault
            self.assertEqual(self.picture_of("벽돌"), boxes)
            Handler.faults.clear()
            wait_until("the name", lambda: self.shoot("names-late") != boxes)

    def test_a_composition_outlasts_the_frames_and_keeps_its_keys(self):
        self.tab.resize(320, 568)
        self.start("edit")
        self.tap_button("Save")
        self.button("Done")
        self.tab.evaluate("ended = []; field.addEventListener('compositionend',"
                          " (event) => ended.push(event.data))")
        for steps in "ㅂ벼벽", "ㄷ도돌":
            for text in steps:
                self.tab.call("Input.imeSetComposition", text=text, selectionStart=1,
                              selectionEnd=1)
                self.some_frames()
            self.tab.call("Input.insertText", text=steps[-1])
        self.assertEqual(self.tab.evaluate("ended"), ["벽", "돌"])
        self.tab.call("Input.insertText", text=" \U0001F468\u200D\U0001F469 ")
        self.tab.call("Input.imeSetComposition", text="경", selectionStart=1, selectionEnd=1)
        self.press("Escape")
        self.assertEqual(self.screen()["name"], "typing")
        self.tap_button("Done")
        stored = self.tab.wait_for("Object.entries(localStorage)"
                                   ".find(([key]) => key.startsWith('pong/arenas/'))?.[1]")
        self.assertIn("name 벽돌 \U0001F468\u200D\U0001F469 경\n", stored.encode("latin-1").decode())
