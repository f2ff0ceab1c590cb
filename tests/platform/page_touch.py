"""A phone, with real touches: the title, a turned court, and taps meant for something else."""

from visitor import CYAN, PHONE, SLOW_MATCH, TICKS, TRACE, Visit, middle

COURT_SCALE = PHONE[0] / 900
# From within the page, so that there is a tap in every frame however busy the machine is.
MASH = """(clientX, clientY) => {
    const touches = [new Touch({identifier: 9, target: canvas, clientX, clientY})];
    const tap = () => {
        canvas.dispatchEvent(new TouchEvent('touchstart', {touches, changedTouches: touches}));
        canvas.dispatchEvent(new TouchEvent('touchend', {changedTouches: touches}));
        if (window.mashing ?? true) requestAnimationFrame(tap);
    };
    tap();
}"""
# In every frame, a finger goes to where a player sees the line end: the middle of the yellow just
# above the bottom paddle.
FOLLOW_THE_LINE = """async cyan => {
    const {width, height} = canvas;
    const pen = new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});
    const look = () => new Promise(requestAnimationFrame).then(() => pen.drawImage(canvas, 0, 0));
    const find = (y, matches) => {
        const bytes = pen.getImageData(0, y, width, 1).data;
        return [...Array(width).keys()].filter(x => matches(bytes.subarray(4 * x)));
    };
    const isCyan = pixel => cyan.every((level, i) => Math.abs(pixel[i] - level) < 12);
    const isYellow = ([red, green, blue]) => red > 200 && green > 160 && blue < 140;
    const touch = (type, clientX) => {
        const touches = [new Touch({identifier: 9, target: canvas, clientX, clientY: row})];
        canvas.dispatchEvent(new TouchEvent(type, {touches, changedTouches: touches}));
    };
    let row = 0;
    while (row == 0) { // the first frames may not show the paddle yet
        await look();
        for (row = height - 1; row > 0 && find(row, isCyan).length < width / 10; ) row--;
    }
    for (touch('touchstart', width / 2); ; await look()) {
        const yellow = [6, 7, 8, 9, 10].flatMap(above => find(row - above, isYellow));
        if (yellow.length) touch('touchmove', yellow.sort((a, b) => a - b)[yellow.length >> 1]);
    }
}"""


class Touch(Visit):
    def setUp(self):
        super().setUp()
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.tab.resize(*PHONE)

    def wait_for_paddle_at(self, name, x):
        self.wait_for_paddle(x / COURT_SCALE, name)

    def test_two_start_by_touch_and_steer_from_the_two_ends(self):
        self.start("ball-speed=1&trace=/trace")
        self.shoot("phone-title")
        self.tap_button("Play")
        self.shoot("phone-briefing")
        self.wait_for_play()
        self.tab.touch("touchStart", (195, 700), (195, 150))
        self.tab.touch("touchMove", (80, 700), (300, 150))
        self.wait_for_paddle_at("p1", 80)
        self.wait_for_paddle_at("p2", 300)
        self.shoot("phone-play")

    def test_a_finger_that_goes_to_the_end_of_each_line_rallies_at_1e9(self):
        """The first return passes a paddle that stays where it is."""
        self.tab.resize(320, 568)
        self.start("play&ball-speed=1e9&p2=hard&seed=3&trace=/trace")
        self.tab.evaluate(f"void ({FOLLOW_THE_LINE})({CYAN})")
        self.tab.wait_for(f"{TRACE}.match(/\"(hit|goal)\"/g)?.length >= 4")
        events = [event for tick in self.tab.evaluate(TICKS) for event in tick["events"]]
        ends = [event["player"] if event["type"] == "hit" else "goal"
                for event in events if event["type"] in ("hit", "goal")]
        self.assertEqual(ends[:4], ["p2", "p1", "p2", "p1"])
        self.shoot("phone-fastest")

    def test_the_first_touch_can_pause_and_a_held_finger_steers_afterwards(self):
        self.start(SLOW_MATCH)
        self.tap_button("Pause")
        self.assert_paused()
        self.shoot("phone-pause")
        self.tab.touch("touchStart", (100, 740))
        self.resume()
        self.wait_for_paddle_at("p1", 100)

    def test_a_thumb_in_the_margin_leaves_the_steering_to_a_finger(self):
        self.tab.resize(844, 390)
        self.start(SLOW_MATCH)
        self.wait_for_play()
        thumb = (20, 380)
        self.tab.touch("touchStart", thumb)
        self.tab.touch("touchStart", thumb, (200, 200))
        self.tab.touch("touchMove", thumb, (200, 100))
        self.wait_for_paddle_at("p1", 100)

    def test_a_tapped_value_steps_and_a_double_tap_is_one_tap(self):
        self.start("")
        self.tap_button("Points")
        self.wait_for_setting("points = 15")
        self.tap_button("Settings")
        self.tap_button("Bottom paddle size")
        self.wait_for_setting("p1-paddle-size = 200")
        self.shoot("phone-settings")
        keys = middle(self.button("Keys and controllers"))
        self.tab.tap(keys, keys)
        self.button("Bottom: down")
        self.assertFalse(self.tab.evaluate("Module._game_awaits_key()"))

    def test_a_cancelled_touch_is_not_a_tap(self):
        self.start("")
        self.tab.touch("touchStart", middle(self.button("Settings")))
        self.some_frames()
        self.tab.touch("touchCancel")
        self.some_frames()
        self.assertEqual(self.screen()["name"], "title")
        self.tap_button("Settings")
        self.wait_for_screen("settings")

    def test_tapping_through_the_last_point_leaves_the_result_up(self):
        last_point = "play&points=1&replays=off&ball=800,50,1,0"
        self.start(last_point)
        rematch = middle(self.button("Rematch"))
        self.start(last_point)
        self.tab.evaluate(f"({MASH})(...{list(rematch)})")
        self.wait_for_screen("result", age=3)
        self.shoot("phone-result")
        self.tab.evaluate("window.mashing = false")
        self.wait_for_screen("result", age=self.screen()["age"] + 0.5)
        self.tap_button("Main menu")
        self.wait_for_screen("title")
