"""Building in a browser: with a finger on a phone, and with keys that are usually the browser's."""

import tempfile
from pathlib import Path

from chromium import wait_until
from visitor import PHONE, Visit

# The court on an upright phone, in CSS pixels.
COURT, COURT_SCALE = (8, 60), 374 / 1600
# Each key's code, its number, and its bit among the modifiers.
KEYS = {"Control": ("ControlLeft", 17, 2), "Meta": ("MetaLeft", 91, 4),
        "Shift": ("ShiftLeft", 16, 8), "Tab": ("Tab", 9, 0)}


def on_court(x: float, y: float) -> tuple[float, float]:
    return COURT[0] + x * COURT_SCALE, COURT[1] + y * COURT_SCALE


class Building(Visit):
    def trace(self, *points: tuple[float, float]) -> None:
        """One point is a tap."""
        self.tab.touch("touchStart", points[0])
        for point in points[1:]:
            self.tab.touch("touchMove", point)
        self.tab.touch("touchEnd")
        self.some_frames()

    def chord(self, *names: str) -> None:
        """As on macOS, a letter that goes with Meta is never seen to come up."""
        ups = [name for name in reversed(names) if len(name) > 1 or "Meta" not in names]
        modifiers = sum(KEYS[name][2] for name in names if name in KEYS)
        for event, keys in ("keyDown", names), ("keyUp", ups):
            for name in keys:
                code, number, _ = KEYS.get(name) or (f"Key{name.upper()}", ord(name.upper()), 0)
                self.tab.call("Input.dispatchKeyEvent", type=event, key=name, code=code,
                              windowsVirtualKeyCode=number, modifiers=modifiers)
        self.some_frames()

    def wait_for_file(self, ending: str) -> None:
        stored = "Object.entries(localStorage).flatMap(([k, text]) => /arenas/.test(k) ? text : [])"
        wait_until(ending, lambda: any(text.endswith(ending) for text in self.tab.evaluate(stored)))

    def test_a_finger_draws_bends_and_moves_pieces_in_a_mirror(self) -> None:
        self.tab.resize(*PHONE)
        self.start("edit")
        for label in "File", "New", "Mirror", "Wall":
            self.tap_button(label)
        self.trace(on_court(200, 800), on_court(600, 800))
        self.trace(on_court(400, 800), on_court(400, 700))
        self.tap_button("Add")
        self.tap_button("Bricks")
        self.trace(on_court(500, 300))
        self.trace(on_court(500, 300), on_court(400, 200))
        self.shoot("phone-workshop")
        self.tap_button("Save")
        self.tap_button("Done")
        self.wait_for_file("wall 200 800  400 700  600 800\n"
                           "wall 1400 800  1200 700  1000 800\n"
                           "bricks at 400 200 size 60 250 grid 2 4 gap 4\n"
                           "bricks at 1200 200 size 60 250 grid 2 4 gap 4\n")

    def test_a_scene_is_downloaded_as_a_test(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder.name)
        self.start("edit")
        for label in "Lessons", "File", "Save as a test":
            self.tap_button(label)
        file = Path(folder.name, "Thin wall.pongtest")
        wait_until("the download", lambda: file.exists() and "expect bounces" in file.read_text())
        self.assertIn("  set ball-speed 60000\n", file.read_text())

    def test_the_workshop_borrows_tab_and_the_keys_of_an_editor(self) -> None:
        self.start("edit#arena=name%20Dot%0Acircle%20at%20300%20200%20radius%2040%0A")
        for chord in ("Tab", "Meta d", "Control z", "Tab", "Meta d", "Meta z", "Control Shift z",
                      "Control s"):
            self.chord(*chord.split())
        self.wait_for_file("radius 40\ncircle at 350 250 radius 40\n")
