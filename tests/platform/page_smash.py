"""Smash in the page: a key, a click and a tap each catch the ball."""

from chromium import wait_until
from visitor import PHONE, TICKS, Visit

# This ball comes back within the time of any swing.
FAST_RALLY = "play&rules=smash&ball-speed=3e4&paddle-size=900&ball=800,450,1,0&trace=/trace"
CATCHES = f"{TICKS}.flatMap(tick => tick.events).filter(event => event.type == 'catch')"


class Smash(Visit):
    def assert_swings(self, player, press):
        self.start(FAST_RALLY)
        self.wait_for_play()
        press()
        wait_until("a catch", lambda: self.tab.evaluate(CATCHES))
        self.assertEqual(self.tab.evaluate(CATCHES)[-1]["player"], player)

    def test_a_key_swings(self):
        self.assert_swings("p1", lambda: self.tab.press("Space"))

    def test_a_click_swings(self):
        self.assert_swings("p2", lambda: self.tab.click(400, 135))

    def test_a_tap_swings_for_its_own_half_of_an_upright_phone(self):
        self.tab.resize(*PHONE)
        self.assert_swings("p1", lambda: self.tab.tap((200, 650)))
        self.assert_swings("p2", lambda: self.tab.tap((200, 200)))
