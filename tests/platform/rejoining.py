"""Online matches that outlast a page: reloads of either side, and a browser that is suspended.

$PONG is the native program.
"""

import time

from chromium import Browser, Tab
from online import LOOPBACK, Game, summary_of
from visitor import SCREEN, STATE, Visit

MATCH = "ball-speed=1500&arena=party&seed=3&seconds=4"


def wait_for(tab, condition):
    """For the game's top screen, `screen`, to meet a condition in JavaScript."""
    return tab.wait_for(f"(screen => screen && {condition})({SCREEN})")


def ticks_beyond(tab, ticks):
    return wait_for(tab, f"screen.ticks > {ticks} && screen.ticks")


class Rejoining(Visit):
    steady_clocks = False  # the other end keeps real time

    def reload_in_play(self, tab):
        before = ticks_beyond(tab, 120)
        tab.reload()
        self.assertGreaterEqual(ticks_beyond(tab, 0), before)

    def assert_same_match(self, first, second):
        self.assertEqual((first["ticks"], first["hash"]), (960, second["hash"]))

    def invite(self):
        """Opens a room on a relay as a visitor would, and returns its link."""
        relay = Game(self, "PONG", f"--relay {LOOPBACK}").link().rstrip("/")
        self.tab.visit(f"{relay}/?host&p1=hard&json&{MATCH}")
        self.button("Use a relay")
        return relay + "/" + self.tab.wait_for("sessionStorage['pong-seat-host']")

    def join(self, link):
        return Game(self, "PONG", f"--headless --json --join {link} --wait 60")

    def test_a_headless_host_waits_for_a_guest_that_reloads(self):
        flags = "--" + MATCH.replace("&", " --")
        host = Game(self, "PONG", f"--headless --json --host {LOOPBACK} --wait 60 {flags}")
        self.tab.visit(f"{host.link()}?p2=normal&json")
        self.reload_in_play(self.tab)
        self.assert_same_match(host.summary(), summary_of(self.tab))

    def test_a_host_that_reloads_keeps_its_link_and_its_match(self):
        link = self.invite()
        self.tab.reload()
        self.button("Use a relay")
        guest = self.join(link)
        self.reload_in_play(self.tab)
        self.assert_same_match(guest.summary(), summary_of(self.tab))

    def test_a_suspended_host_keeps_its_invitation_and_its_match(self):
        """Nine seconds are enough for the relay to drop a silent page's lanes."""
        link = self.invite()
        with self.browser.suspended():
            time.sleep(9)
            guest = self.join(link)
        ticks_beyond(self.tab, 120)
        with self.browser.suspended():
            time.sleep(2)
        self.assert_same_match(guest.summary(), summary_of(self.tab))


class RejoiningInChromium(Visit):
    steady_clocks = False

    def test_two_people_reload_at_once_and_only_leaving_ends_the_match(self):
        relay = Game(self, "PONG", f"--relay {LOOPBACK}").link().rstrip("/")
        self.tab.visit(f"{relay}/?points=0&replays=off")
        self.wait_for_state("playing")
        self.click_button("Online")
        self.button("Use a relay")
        link = relay + "/" + self.tab.wait_for("sessionStorage['pong-seat-host']")
        browser = Browser()
        self.addCleanup(browser.close)
        guest = Tab(browser, self.steady_clocks)
        guest.resize(320, 180)
        guest.visit(f"{link}?p2=normal")
        self.click_button("Ready")
        before = ticks_beyond(self.tab, 60)

        guest.visit("about:blank")
        self.button("Wait longer")
        self.shoot("online-missing")
        self.tab.reload()
        self.button("Use a relay")
        guest.visit(f"{link}?p2=normal")
        for tab in self.tab, guest:
            self.assertGreaterEqual(ticks_beyond(tab, 0), before)

        guest.visit("about:blank")
        self.click_button("Leave")
        self.wait_for_screen("title")
        self.tab.reload()
        self.tab.wait_for(f"{STATE} == 'playing'")
        self.wait_for_screen("title")
        self.assertEqual((self.browser.dialogs, browser.exceptions), ([], []))
