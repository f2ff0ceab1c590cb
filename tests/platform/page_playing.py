"""The page plays the desktop's game: the same matches, by keys and touch, with sound."""

import gzip
import json
from urllib.parse import quote

import hashes
from chromium import Tab, wait_until
from visitor import CYAN, PAGE, SLOW_MATCH, Visit, every_engine

SOUND = "Module.SDL2?.audioContext?.state"
CORAL = [0xFF, 0x7A, 0x59]
COUNT_WAKE_LOCKS = """window.locks = []; const ask = WakeLock.prototype.request;
    WakeLock.prototype.request = async function (type) {
        const lock = await ask.call(this, type);
        locks.push(lock);
        return lock;
    }"""
HELD = "locks.filter(lock => !lock.released).length"


class Playing(Visit):
    def printed_by(self, flags):
        self.card_for("&".join(quote(flag[2:], "=") for flag in flags))
        return self.text("message")

    def test_it_is_under_a_megabyte_gzipped(self):
        """All that an English visit fetches, and the icons, which a browser may."""
        self.start("")
        self.tap_button("Play")
        self.wait_for_play()
        asked = self.tab.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        names = {url.removeprefix(self.address).partition("?")[0] for url in asked}
        self.assertIn("pong.wasm", names)
        files = [path for path in PAGE.rglob("*") if path.relative_to(PAGE).as_posix() in names
                 or path.suffix in (".html", ".json", ".png", ".svg")]
        size = sum(len(gzip.compress(path.read_bytes())) for path in files)
        print(f"{size} bytes gzipped")
        self.assertLess(size, 1_000_000)

    def test_matches_end_in_the_pinned_hashes(self):
        # The one file that the page takes from outside is its settings, so the script goes there.
        script = hashes.PINNED.with_name("pinned.script")
        self.printed_by(["--version"])
        self.tab.evaluate(f"localStorage['pong-settings'] = {json.dumps(script.read_text())}")
        hashes.check(
            lambda flags: self.printed_by([f.replace(script.name, "/settings.txt") for f in flags])
        )

    def test_the_address_sets_options(self):
        self.card_for("ball-speed=2e+3&ball=800,100,1,0&seconds=0.1&json&play&p1=easy&p2=easy"
                      "&utm_source=link")
        self.assertAlmostEqual(json.loads(self.text("message"))["distance"], 200)
        self.start("ball-speed=2000&arena=hills")
        self.assertEqual(self.button("Arena")["value"], "Hills")
        self.shoot("title-hills")

    def test_it_fills_any_window_with_every_pixel(self):
        self.tab.resize(500, 300, 2)
        self.start("play&p1=patrol&p2=patrol&ball-speed=1&paddle-size=900")
        for width, height, density in (500, 300, 2), (800, 450, 1), (400, 700, 1.5):
            self.tab.resize(width, height, density)
            self.tab.wait_for(f"innerWidth == {width} && devicePixelRatio == {density}")
            self.assert_canvas_fits()
            bars = 76  # above and below a court that is turned
            scale = density * (width if width > height else min(height - bars, width * 16 / 9))
            scale /= 1600
            smoothed = 3  # pixels across a paddle that its two edges may blend

            def shows_the_paddles():
                picture = self.shoot(f"court-{width}x{height}")
                counts = [self.count_pixels(picture, colour) for colour in (CYAN, CORAL)]
                return all(0 <= 20 * scale - count / (900 * scale) < smoothed for count in counts)

            wait_until(f"the paddles at {width}x{height}", shows_the_paddles)

    @every_engine
    def test_two_play_by_keys_and_the_page_does_not_scroll(self):
        self.start("ball-speed=1&trace=/trace")
        self.tab.evaluate("""document.body.style.height = '5000px'; window.scrolled = false;
                             addEventListener('scroll', () => scrolled = true)""")
        self.press("Enter")
        self.wait_for_play()
        for code in "Space", "KeyW", "ArrowDown":
            self.tab.key("keyDown", code)
        wait_until("both walls", lambda: [*map(self.paddle_height, ("p1", "p2"))] == [80, 820])
        self.assertFalse(self.tab.evaluate("scrolled"))

    @every_engine
    def test_a_match_is_drawn_and_played_to_its_result(self):
        self.start("points=1&paddle-size=60&ball-speed=1500&p2=hard")
        self.click_button("Play")
        self.wait_for_play()
        self.tab.key("keyDown", "KeyW")  # out of the ball's way
        wait_until("the paddle to be drawn", lambda: self.shows_a_paddle("match"))
        self.wait_for_screen("result")
        self.tab.key("keyUp", "KeyW")
        self.shoot("result")
        self.click_button("Main menu")
        self.wait_for_screen("title")

    def test_two_play_by_touch(self):
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.tab.resize(640, 360)
        self.start("ball-speed=1&trace=/trace")
        self.shoot("title")
        self.tap_button("Play")
        self.wait_for_play()
        self.tab.wait_for(f"{SOUND} == 'running'")
        self.tab.touch("touchStart", (100, 180), (540, 180))
        self.tab.touch("touchMove", (100, 100), (540, 280))
        self.wait_for_paddle(250, "p1")
        self.wait_for_paddle(700, "p2")

    def test_large_text_scrolls_by_a_finger_and_by_the_wheel(self):
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.tab.resize(320, 568)
        self.start("text-size=200")
        top = self.button("Play")["y"]
        self.tab.touch("touchStart", (160, 500))
        self.tab.touch("touchMove", (160, 200))
        self.tab.touch("touchEnd")
        wait_until("the drag to scroll", lambda: self.button("Play")["y"] < top - 290)
        self.shoot("large")
        self.tab.call("Input.dispatchMouseEvent", type="mouseMoved", x=160, y=300)

        def wheel_reaches_top():
            self.tab.call("Input.dispatchMouseEvent", type="mouseWheel", x=160, y=300, deltaX=0,
                          deltaY=-500)
            return self.button("Play")["y"] == top

        wait_until("the wheel to scroll", wheel_reaches_top)

    def test_sound_starts_with_the_first_key(self):
        self.start("play&p1=hard&p2=hard&paddle-size=900&ball-speed=3000")
        self.assertEqual(self.tab.wait_for(SOUND), "suspended")
        self.tab.evaluate("""window.meter = Module.SDL2.audioContext.createAnalyser();
            Module.SDL2.audio.scriptProcessorNode.connect(meter);
            window.wave = new Float32Array(meter.fftSize)""")
        self.press("KeyW")
        self.tab.wait_for("meter.getFloatTimeDomainData(wave), Math.max(...wave) > 0.01")

    def test_settings_outlive_the_page(self):
        for expected in "mute = on", "mute = off":
            self.start("")
            self.press("KeyM")
            self.wait_for_setting(expected)

    @every_engine
    def test_the_choice_of_computer_outlives_the_page(self):
        self.start("")
        for level in "Normal", "Hard":
            self.click_button("Right player")
            self.assertEqual(self.button("Right player")["value"], f"Computer: {level}")
        self.start("")
        self.assertEqual(self.button("Right player")["value"], "Computer: Hard")
        self.assertIn("Person", self.button("Left player")["value"])

    def test_the_screen_stays_on_only_during_play(self):
        self.before_the_page(COUNT_WAKE_LOCKS)
        self.start("")
        self.assertEqual(self.tab.evaluate("locks.length"), 0)
        self.press("Enter")
        self.wait_for_play()
        self.tab.wait_for(f"{HELD} == 1")
        self.press("Escape")
        self.tab.wait_for(f"{HELD} == 0")
        self.resume()
        self.tab.wait_for(f"{HELD} == 1")

    def test_the_screen_stays_on_again_when_the_tab_returns(self):
        self.before_the_page(COUNT_WAKE_LOCKS)
        self.start(SLOW_MATCH + "&p1=easy&p2=easy")
        self.tab.wait_for(f"{HELD} == 1")
        other = Tab(self.browser)
        self.tab.wait_for(f"document.hidden && {HELD} == 0")
        other.close()
        self.tab.call("Page.bringToFront")
        self.tab.wait_for(f"{HELD} == 1")

    def test_play_goes_on_without_a_wake_lock(self):
        for lack in ("WakeLock.prototype.request = () => Promise.reject(new DOMException())",
                     "delete Navigator.prototype.wakeLock"):
            self.before_the_page(lack)
            self.start(SLOW_MATCH)
            self.wait_for_play()
            self.press("Escape")
            self.resume()

    def test_a_hidden_tab_pauses(self):
        self.start(SLOW_MATCH)
        self.wait_for_play()
        other = Tab(self.browser)
        self.tab.wait_for("document.hidden")
        other.close()
        self.tab.call("Page.bringToFront")
        self.assert_paused()
        self.shoot("paused")
        self.resume()
