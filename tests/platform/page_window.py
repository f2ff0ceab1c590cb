"""A real window: tabs, full screen, and leaving the page."""

from chromium import wait_until
from visitor import SLOW_MATCH, WindowVisit, xdotool

FULLSCREEN = "document.fullscreenElement != null"
SCORING_MATCH = "play&ball=100,100,-1,0&points=0&replays=off&trace=/trace"
FIND_CORNER = """addEventListener('mousemove', ({screenX, screenY, clientX, clientY}) =>
    window.corner = [screenX - clientX, screenY - clientY], {capture: true, once: true})"""


class Window(WindowVisit):
    def setUp(self):
        super().setUp()
        self.before_the_page(FIND_CORNER)

    def start(self, query):
        """Leaves the mouse in the page, which has thus learnt where it is on the screen."""
        super().start(query)
        for x in "101", "100":
            xdotool("mousemove", x, "300")

    def mouse_to(self, x, y):
        left, top = (0, 0) if self.tab.evaluate(FULLSCREEN) else self.tab.wait_for("window.corner")
        xdotool("mousemove", str(round(left + x)), str(round(top + y)))

    def test_a_change_of_tab_leaves_the_menu_on_resume(self):
        self.start(SLOW_MATCH)
        self.wait_for_play()
        self.tab.evaluate("""window.heard = [];
            for (const type of ['mouseenter', 'mouseleave'])
                canvas.addEventListener(type, () => heard.push(type))""")
        width, height = self.tab.evaluate("[innerWidth, innerHeight]")
        for share in 0.1, 0.3, 0.5:  # a false position is lower, by the height of the toolbar
            self.mouse_to(width / 2, height * share)
            self.some_frames()
            xdotool("key", "ctrl+Tab")
            self.tab.wait_for("document.hidden")
            xdotool("key", "ctrl+shift+Tab")
            self.tab.wait_for("document.hasFocus()")
            self.assert_paused()
            ticks = self.screen()["ticks"]
            self.resume()
            self.assertGreater(self.screen()["ticks"], ticks)
        self.assertEqual(self.tab.evaluate("heard"), [])

    def test_a_mouse_that_steers_stays_in_the_window_until_the_pause(self):
        self.start(SLOW_MATCH + "&p2=easy")
        self.wait_for_play()
        height = self.tab.evaluate("innerHeight")
        self.mouse_to(100, height / 2)
        xdotool("click", "1")
        self.tab.wait_for("document.pointerLockElement != null && !pointer.hidden")
        for step in [(100, 0)] * 8 + [(0, height // 4)]:  # far past the window's side, then down
            xdotool("mousemove_relative", *map(str, step))
            self.some_frames()
        self.wait_for_paddle(675)
        self.shoot("mouse-kept")
        xdotool("key", "Escape")
        self.tab.wait_for("document.pointerLockElement == null && pointer.hidden")
        self.assert_paused()

    def test_where_the_mouse_cannot_be_kept_it_steers_from_the_edge(self):
        self.before_the_page("delete Element.prototype.requestPointerLock")
        self.start(SLOW_MATCH + "&p2=easy")
        width, height = self.tab.evaluate("[innerWidth, innerHeight]")
        self.steer_to(0.5, self.mouse_to)
        self.mouse_to(100, height + 60)
        self.wait_for_paddle(820)
        self.steer_to(0.5, self.mouse_to)
        xdotool("mousedown", "1")
        self.addCleanup(xdotool, "mouseup", "1")
        for share in 0.25, 0.75:
            self.mouse_to(width + 60, height * share)
            self.wait_for_paddle(900 * share)

    def test_two_tabs_keep_each_others_settings(self):
        self.start("")
        first, self.tab = self.tab, self.new_tab()
        self.start("")
        xdotool("key", "m")
        self.wait_for_setting("mute = on")
        self.tab = first
        self.tab.call("Page.bringToFront")
        self.tab.wait_for("document.hasFocus()")
        xdotool("key", "alt+Return")
        self.tab.wait_for(FULLSCREEN)
        xdotool("key", "Escape")
        self.wait_for_setting("fullscreen = off")
        self.assertIn("mute = on", self.settings())

    def test_leaving_full_screen_pauses_and_the_setting_follows(self):
        self.start(SLOW_MATCH + "&p2=easy")
        xdotool("key", "alt+Return")
        self.tab.wait_for(f"{FULLSCREEN} && innerHeight == screen.height")
        self.assert_canvas_fits()
        self.steer_to(0.75, self.mouse_to)
        xdotool("key", "Escape")
        self.tab.wait_for(f"!({FULLSCREEN})")
        self.assert_paused()
        self.wait_for_setting("fullscreen = off")
        self.assert_canvas_fits()
        self.resume()
        self.steer_to(0.25, self.mouse_to)

    def test_a_reload_starts_outside_full_screen(self):
        self.start("")
        xdotool("key", "alt+Return")
        self.tab.wait_for(FULLSCREEN)
        self.wait_for_setting("fullscreen = on")
        self.start("")
        xdotool("key", "m")
        self.wait_for_setting("mute = on")
        self.assertFalse(self.tab.evaluate(FULLSCREEN))
        self.assert_canvas_fits()
        xdotool("key", "alt+Return")  # a setting that was still on would now go off
        self.tab.wait_for(FULLSCREEN)

    def test_a_browser_without_full_screen_says_so(self):
        self.before_the_page("Object.defineProperty(document, 'fullscreenEnabled', {value: false})")
        self.start("")
        xdotool("key", "alt+Return")
        self.wait_for_words("allows no full screen")
        self.assertNotIn("fullscreen", self.settings())

    def test_leaving_a_match_with_a_score_asks_first(self):
        self.start(SCORING_MATCH)
        xdotool("key", "s")  # a browser asks only for a page that has been used
        wait_until("a point", lambda: sum(self.last_tick()["score"]))
        for keys in "alt+Left", "F5", "ctrl+w":
            xdotool("key", keys)
            wait_until(f"a question for {keys}",
                       lambda: self.browser.call("Browser.getVersion") and self.browser.dialogs)
            self.assertEqual(self.browser.dialogs.pop(), "beforeunload")
            self.tab.call("Page.handleJavaScriptDialog", accept=False)
            self.assert_paused()
            self.tab.wait_for("document.hasFocus()")
            self.resume()

    def test_leaving_with_nothing_at_stake_does_not_ask(self):
        for query in SLOW_MATCH, SCORING_MATCH + "&p1=easy&p2=easy":
            self.start(query)
            xdotool("key", "s")
            wait_until("play", lambda: query == SLOW_MATCH or sum(self.last_tick()["score"]))
            self.tab.evaluate("window.left = true")
            xdotool("key", "F5")
            self.wait_for_state("playing")
        self.assertEqual(self.browser.dialogs, [])
