"""browser.py FOLDER SCREENSHOTS: the browser build, served from FOLDER to headless Chromium."""

import functools
import gzip
import http.server
import json
import sys
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

import hashes
from chromium import Browser, Tab, wait_until

FOLDER, SCREENSHOTS = Path(sys.argv[1]), Path(sys.argv[2])
MESSAGE = "document.getElementById('message').innerText"
SOUND = "Module.SDL2?.audioContext?.state"
SOME_FRAMES = "(async () => { for (let i = 5; i--; ) await new Promise(requestAnimationFrame) })()"
SLOW_MATCH = "json&seconds=4&ball-speed=100&trace=/trace"

# How many pixels of a screenshot are within a few levels of a colour.
COUNT_PIXELS = """async (png, colour) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const bytes = pen.getImageData(0, 0, image.width, image.height).data;
    let count = 0;
    for (let at = 0; at < bytes.length; at += 4)
        count += colour.every((level, i) => Math.abs(bytes[at + i] - level) < 12);
    return count;
}"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class Page(unittest.TestCase):
    browser: Browser
    address: str

    @classmethod
    def setUpClass(cls) -> None:
        handler = functools.partial(QuietHandler, directory=str(FOLDER.parent))
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.address = f"http://127.0.0.1:{server.server_port}/{FOLDER.name}/"
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)
        SCREENSHOTS.mkdir(exist_ok=True)

    def setUp(self) -> None:
        self.browser.exceptions.clear()
        self.tab = Tab(self.browser)
        self.addCleanup(self.tab.close)
        self.tab.call("Storage.clearDataForOrigin", origin=self.address,
                      storageTypes="local_storage")
        self.tab.resize(640, 360)

    def tearDown(self) -> None:
        self.assertFalse(self.browser.exceptions)

    def start(self, query: str) -> None:
        self.tab.visit(f"{self.address}?{query}")
        self.tab.wait_for("document.body.dataset.state == 'playing'")
        self.tab.evaluate(SOME_FRAMES)

    def printed_by(self, flags: list[str]) -> str:
        self.tab.visit(self.address + "?" + "&".join(quote(flag[2:], "=") for flag in flags))
        return str(self.tab.wait_for(MESSAGE))

    def traced(self) -> int:
        return int(self.tab.evaluate("Module.FS.stat('/trace').size"))

    def shoot(self, name: str) -> bytes:
        picture = self.tab.screenshot()
        (SCREENSHOTS / f"{name}.png").write_bytes(picture)
        return picture

    def is_playing(self) -> bool:
        """If not, presses Enter: a busy machine can make the game pause itself at any time."""
        before = self.traced()
        time.sleep(0.5)
        if self.traced() > before:
            return True
        self.tab.press("Enter")
        return False

    def final_heights(self, hold: Callable[[bool], None]) -> list[float]:
        """Plays to the end. `hold` hears whenever the match starts or stops moving."""
        holding = False

        def summary() -> Any:
            nonlocal holding
            if self.is_playing() != holding:
                holding = not holding
                hold(holding)
            return self.tab.evaluate(MESSAGE)

        return [player["y"] for player in json.loads(wait_until("the end", summary))["players"]]

    def test_it_is_under_a_megabyte_gzipped(self) -> None:
        files = [path for path in FOLDER.rglob("*") if path.is_file()]
        size = sum(len(gzip.compress(path.read_bytes())) for path in files)
        print(f"{size} bytes gzipped")
        self.assertLess(size, 1_000_000)

    def test_matches_end_in_the_pinned_hashes(self) -> None:
        # The one file that the page takes from outside is its settings, so the script goes there.
        script = hashes.PINNED.with_name("pinned.script")
        self.printed_by(["--version"])
        self.tab.evaluate(f"localStorage['pong-settings'] = {json.dumps(script.read_text())}")
        hashes.check(
            lambda flags: self.printed_by([f.replace(script.name, "/settings.txt") for f in flags])
        )

    def test_the_address_sets_options(self) -> None:
        self.tab.visit(self.address + "?ball-speed=2e+3&ball=800,100,1,0&seconds=0.1&json&play"
                                      "&p1=easy&p2=easy&utm_source=link")
        self.assertAlmostEqual(json.loads(self.tab.wait_for(MESSAGE))["distance"], 200)
        self.start("ball-speed=2000&arena=hills")
        self.shoot("title-hills")

    def test_it_fills_any_window_with_every_pixel(self) -> None:
        self.tab.resize(500, 300, 2)
        self.start("play&p1=patrol&p2=patrol&ball-speed=1&paddle-size=900")
        for width, height, density in (500, 300, 2), (800, 450, 1), (400, 700, 1.5):
            self.tab.resize(width, height, density)
            self.tab.wait_for(f"""canvas.clientWidth == {width} && canvas.clientHeight == {height}
                && canvas.width == {width * density} && canvas.height == {height * density}""")
            bars = 76  # above and below a court that is turned
            scale = density * (width if width > height else min(height - bars, width * 16 / 9))
            scale /= 1600
            smoothed = 3  # pixels across a paddle that its two edges may blend

            def shows_the_paddles() -> bool:
                picture = list(self.shoot(f"court-{width}x{height}"))
                counts = [self.tab.evaluate(f"({COUNT_PIXELS})({picture}, {colour})")
                          for colour in ([0x3F, 0xD8, 0xFF], [0xFF, 0x7A, 0x59])]
                return all(0 <= 20 * scale - count / (900 * scale) < smoothed for count in counts)

            wait_until(f"the paddles at {width}x{height}", shows_the_paddles)

    def test_two_play_by_keys_and_the_page_does_not_scroll(self) -> None:
        self.start(SLOW_MATCH)
        self.tab.evaluate("""document.body.style.height = '5000px'; window.scrolled = false;
                             addEventListener('scroll', () => scrolled = true)""")

        def hold(down: bool) -> None:
            for code in "Space", "KeyW", "ArrowDown":
                self.tab.key("keyDown" if down else "keyUp", code)

        self.assertEqual(self.final_heights(hold), [80, 820])
        self.assertFalse(self.tab.evaluate("scrolled"))

    def test_two_play_by_touch(self) -> None:
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.start(SLOW_MATCH)
        self.shoot("title")
        self.tab.touch("touchStart", (560, 326))  # Play
        self.tab.touch("touchEnd")
        wait_until("the match", self.traced)
        self.tab.wait_for(f"{SOUND} == 'running'")

        def hold(down: bool) -> None:
            if down:
                self.tab.touch("touchStart", (100, 180), (540, 180))
                self.tab.touch("touchMove", (100, 100), (540, 280))
            else:
                self.tab.touch("touchEnd")

        for height, finger in zip(self.final_heights(hold), (100, 280)):
            self.assertAlmostEqual(height, finger * 900 / 360, delta=5)

    def test_sound_starts_with_the_first_key(self) -> None:
        self.start("play&p1=hard&p2=hard&paddle-size=900&ball-speed=3000")
        self.assertEqual(self.tab.wait_for(SOUND), "suspended")
        self.tab.evaluate("""window.meter = Module.SDL2.audioContext.createAnalyser();
            Module.SDL2.audio.scriptProcessorNode.connect(meter);
            window.wave = new Float32Array(meter.fftSize)""")
        self.tab.press("KeyW")
        self.tab.wait_for("meter.getFloatTimeDomainData(wave), Math.max(...wave) > 0.01")

    def test_settings_outlive_the_page(self) -> None:
        for expected in "mute = on", "mute = off":
            self.start("")
            self.tab.press("KeyM")
            self.tab.wait_for(f"localStorage['pong-settings']?.includes('{expected}')")

    def test_a_hidden_tab_pauses(self) -> None:
        self.start("play&ball-speed=100&trace=/trace")
        wait_until("the match", self.is_playing)
        other = Tab(self.browser)
        self.tab.wait_for("document.hidden")
        other.close()
        self.tab.call("Page.bringToFront")
        self.tab.evaluate(SOME_FRAMES)
        paused_at = self.traced()
        time.sleep(1)
        self.shoot("paused")
        self.assertEqual(self.traced(), paused_at)
        wait_until("Enter to resume it", self.is_playing)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
