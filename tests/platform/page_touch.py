"""A phone, with real touches: the title, a turned court, and taps meant for something else."""

from chromium import wait_until
from visitor import PHONE, SLOW_MATCH, TICKS, Visit

# Places on an upright phone, in CSS pixels.
PLAY, SETTINGS, POINTS = (195, 800), (56, 742), (300, 686)
PAUSE = (360, 61)
PADDLE_SIZE = (200, 190)  # in the settings
MAIN_MENU = (300, 680)  # on the result
COURT_SCALE = PHONE[0] / 900


class Touch(Visit):
    def setUp(self):
        super().setUp()
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.tab.resize(*PHONE)

    def mash(self, seconds):
        """Every frame or so, and by the page's clock."""
        end = self.tab.evaluate("performance.now()") + seconds * 1000
        while self.tab.evaluate("performance.now()") < end:
            self.tab.tap(MAIN_MENU, POINTS)
            self.tab.evaluate("new Promise(requestAnimationFrame)")

    def wait_for_paddle(self, name, x):
        self.play_until(f"{name} to come to {x}",
                        lambda: abs(self.paddle_height(name) - x / COURT_SCALE) < 6)

    def test_two_start_by_touch_and_steer_from_the_two_ends(self):
        self.start("ball-speed=1&trace=/trace")
        self.shoot("phone-title")
        self.tab.tap(PLAY)
        self.some_frames()
        self.shoot("phone-briefing")
        wait_until("the match", self.traced)
        self.tab.touch("touchStart", (195, 700), (195, 150))
        self.tab.touch("touchMove", (80, 700), (300, 150))
        self.wait_for_paddle("p1", 80)
        self.wait_for_paddle("p2", 300)
        self.shoot("phone-play")

    def test_the_first_touch_can_pause_and_a_held_finger_steers_afterwards(self):
        self.start(SLOW_MATCH)
        self.resume()
        self.tab.tap(PAUSE)
        self.assert_paused()
        self.shoot("phone-pause")
        self.tab.touch("touchStart", (100, 740))
        self.resume()
        self.wait_for_paddle("p1", 100)

    def test_a_thumb_in_the_margin_leaves_the_steering_to_a_finger(self):
        self.tab.resize(844, 390)
        self.start(SLOW_MATCH)
        thumb = (20, 380)
        self.tab.touch("touchStart", thumb)
        self.tab.touch("touchStart", thumb, (200, 200))
        self.tab.touch("touchMove", thumb, (200, 100))
        self.wait_for_paddle("p1", 100)

    def test_a_tapped_value_steps_and_a_double_tap_opens_one_screen(self):
        self.start("")
        self.tab.tap(POINTS)
        self.wait_for_setting("points = 15")
        self.tab.tap(SETTINGS, PADDLE_SIZE)
        self.rest()
        self.shoot("phone-settings")
        self.assertNotIn("paddle-size", self.settings())
        self.tab.tap(PADDLE_SIZE)
        self.wait_for_setting("p1-paddle-size = 200")

    def test_tapping_through_the_last_point_leaves_the_result_up(self):
        self.start("play&points=1&replays=off&ball=800,50,1,0&trace=/trace")

        def has_ended():
            self.mash(0.3)
            # The goal is in tick 243, but the last lines of a trace wait in its buffer.
            return self.tab.evaluate(f"{TICKS}.length") > 215

        wait_until("the last point", has_ended)
        self.mash(3)
        self.shoot("phone-result")
        self.assertEqual(self.settings(), "")
        self.rest()
        self.tab.tap(MAIN_MENU)
        self.rest()
        self.tab.tap(POINTS)
        self.wait_for_setting("points = 3")
