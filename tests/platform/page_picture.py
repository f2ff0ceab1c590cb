"""The canvas: a lost graphics context, and a phone's turning and notches."""

from chromium import wait_until
from visitor import SLOW_MATCH, Visit

LOSE_CONTEXT = "(window.lost = Module.ctx).getExtension('WEBGL_lose_context').loseContext()"
RIGHT_SCORE = [0xDC, 0x6C, 0x52]


class Picture(Visit):
    def lose_context(self):
        self.tab.evaluate(LOSE_CONTEXT)
        self.tab.wait_for("Module.ctx && Module.ctx != lost")

    def test_a_lost_context_pauses_and_the_picture_returns(self):
        self.start(SLOW_MATCH + "&p2=easy")
        for share in 0.25, 0.75:
            self.wait_for_play()
            self.lose_context()
            self.assert_paused()
            self.shoot("context-regained")
            self.assert_canvas_fits()
            self.resume()
            self.steer_to(share, self.move_mouse)
            wait_until("the picture", lambda: self.shows_a_paddle("context-resumed"))

    def test_it_draws_on_when_webgl_is_gone_for_good(self):
        self.start(SLOW_MATCH + "&p1=easy&p2=easy")
        self.tab.evaluate("""const get = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
                return kind == '2d' ? get.call(this, kind, ...rest) : null }; null""")
        self.lose_context()
        wait_until("the picture", lambda: self.shows_a_paddle("without-webgl"))
        wait_until("text", lambda: self.count_pixels(self.tab.screenshot(), RIGHT_SCORE) > 100)

    def test_a_phone_turns_in_full_screen_and_fingers_land_true(self):
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.tab.resize(270, 480, 2)
        self.start(SLOW_MATCH + "&fullscreen")
        self.tab.touch("touchStart", (100, 240))
        self.tab.touch("touchEnd")
        self.tab.wait_for("document.fullscreenElement != null")
        self.assert_canvas_fits()
        self.tab.resize(480, 270, 2)
        self.assert_canvas_fits()
        self.resume()  # turning pauses

        def drag(x, y):
            self.tab.touch("touchMove" if x > 100 else "touchStart", (x, y))

        self.steer_to(0.75, drag)

    def test_a_click_lands_true_without_a_move_before_it(self):
        self.start(SLOW_MATCH + "&p2=easy")
        self.steer_to(0.75, self.tab.click)

    def test_notches_are_measured(self):
        self.start("")
        self.tab.call("Emulation.setSafeAreaInsetsOverride",
                      insets={"top": 47, "right": 1, "bottom": 34, "left": 2})
        self.tab.wait_for("[0, 1, 2, 3].map(Module.page.safeInset).join() == '47,1,34,2'")
        self.assert_canvas_fits()
