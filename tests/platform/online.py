"""Real matches on loopback between Linux, Windows and browsers, with the same hash at both ends.

$PONG is the native program and $PONG_EXE the one for Wine. It needs an X display.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import proxy
from chromium import PATIENCE, Tab, wait_until
from mishaps import Line
from visitor import (GUARD_SECONDS, PAGE, PHONE, SCREEN, STATE, TICKS, Visit, every_engine,
                     shared_browser)

LOOPBACK = "--listen 127.0.0.1 --port 0"
MATCH = "--seconds 3 --ball-speed 1500 --arena party --seed 3"
WINDOW = "--window 320x180 --config settings"
WATCH_SOCKETS = """window.sockets = []; window.sent = 0;
    window.WebSocket = class extends WebSocket {
        constructor(address) { super(address); sockets.push(this); }
        send(data) { sent += typeof data != 'string'; super.send(data); }
    };"""
P2_HAS_MOVED = f"{TICKS}.some(tick => tick.solids.some(solid => solid.name == 'p2'))"
OPEN_SOCKETS = "sockets.filter(socket => socket.readyState == WebSocket.OPEN).length"
# Plain HTTP has no navigator.clipboard, so the page must do without.
WATCH_COPYING = """delete Navigator.prototype.clipboard;
    addEventListener('copy', () => window.copied = document.activeElement.value);"""
LONG_CUT_SECONDS = 14


class Game:
    """A desktop game, run from a folder of its own with the browser build beside it."""

    def __init__(self, test, program, flags):
        folder = Path(test.enterContext(tempfile.TemporaryDirectory()))
        (folder / "browser").symlink_to(PAGE.resolve())
        copy = shutil.copy(os.environ[program], folder)
        self.errors = folder / "errors"
        self.process = test.enterContext(subprocess.Popen(
            ["wine"] * copy.endswith(".exe") + [copy, *flags.split()], cwd=folder,
            env={**os.environ, "SDL_AUDIODRIVER": "dummy"}, stdout=subprocess.PIPE,
            stderr=test.enterContext(self.errors.open("w"))))
        test.addCleanup(self.process.kill)

    def link(self):
        found = wait_until("a link", lambda: re.search(r"(http://\S+)\s", self.errors.read_text()))
        return found[1]

    def summary(self):
        output = self.process.communicate(timeout=PATIENCE)[0]
        if self.process.returncode != 0:
            raise AssertionError(f"exit {self.process.returncode}: {self.errors.read_text()}")
        return json.loads(output)


def summary_of(tab):
    tab.wait_for(f"{STATE} == 'stopped'")
    return json.loads(tab.evaluate("document.getElementById('message').innerText"))


def ticks_beyond(tab, ticks):
    return tab.wait_for(f"(screen => screen && screen.ticks > {ticks} && screen.ticks)({SCREEN})")


class Online(Visit):
    steady_clocks = False  # the other end keeps real time

    def host(self, program="PONG", flags=f"--headless {MATCH}"):
        return Game(self, program, f"--host {LOOPBACK} --p1 hard --json {flags}")

    def open(self, address):
        self.tab.visit(address)
        self.wait_for_state("playing")

    def friends_tab(self):
        """In a browser of its own, as only one tab of each is in view."""
        browser = shared_browser(player=2)
        browser.exceptions.clear()
        self.addCleanup(lambda: self.assertFalse(browser.exceptions))
        tab = self.new_tab(browser)
        tab.resize(320, 180)
        return tab

    def relay_behind_tls(self):
        relay = Game(self, "PONG", f"--relay {LOOPBACK} --proxy 127.0.0.1")
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        command, _, port = proxy.prepare(folder, proxy.ONE, [urlsplit(relay.link()).port])
        self.addCleanup(self.enterContext(subprocess.Popen(command)).terminate)
        wait_until("nginx", (folder / "pid").exists)
        return f"https://127.0.0.1:{port}/"

    def play_until(self, what, condition):
        """In real time a long frame pauses the game, so Resume is chosen whenever it is offered."""
        def holds():
            screen = self.tab.evaluate(SCREEN)
            if screen and screen["name"] == "SCREEN_PAUSE" and screen["age"] >= GUARD_SECONDS:
                self.press("Enter")
            return condition()

        wait_until(what, holds)

    def assert_same_match(self, host, guest, ticks=720):
        self.assertEqual(host["ticks"], ticks)
        for field in "ticks", "score", "hash":
            self.assertEqual(host[field], guest[field], field)
        self.assertGreater(host["online"]["rollbacks"] + guest["online"]["rollbacks"], 0)

    def test_a_phone_opens_the_link_and_plays_through_a_hidden_tab_and_broken_lanes(self):
        host = self.host(flags="--headless --seconds 6 --ball-speed 300")
        self.before_the_page(WATCH_SOCKETS)
        self.tab.resize(*PHONE)
        self.open(f"{host.link()}?json&seconds=6&trace=/trace&fbclid=x")
        self.tab.wait_for(f"{OPEN_SOCKETS} == 4")
        self.shoot("online-lobby")

        self.tap_button("Ready")
        self.wait_for_screen("play")
        self.tab.touch("touchStart", (60, 700))
        self.play_until("the paddle to move", lambda: self.tab.evaluate(P2_HAS_MOVED))
        self.play_until("the paddle to follow a finger", lambda: self.paddle_height("p2") < 440)
        self.tab.touch("touchEnd")

        other = Tab(self.browser)
        self.tab.wait_for("document.hidden")
        self.wait_for_screen("pause")

        def stands_still_and_keeps_in_touch():
            """The ticks that were on their way when it paused are played first."""
            ticks, sent = self.screen()["ticks"], self.tab.evaluate("sent")
            self.tab.wait_for(f"sent > {sent + 8}")
            return self.screen()["ticks"] == ticks

        wait_until("the match to stand still", stands_still_and_keeps_in_touch)
        self.tab.evaluate("sockets.forEach(socket => socket.close())")
        self.tab.wait_for(f"{OPEN_SOCKETS} == 4")
        other.close()
        self.tab.call("Page.bringToFront")
        self.play_until("the end of the match", lambda: host.process.poll() is not None)
        guest = summary_of(self.tab)
        self.assert_same_match(host.summary(), guest, 1440)
        self.assertLess(guest["players"][1]["y"], 440)

    def test_a_link_that_was_opened_in_the_background_plays_once_it_is_looked_at(self):
        host = self.host()
        other = Tab(self.browser)
        self.tab.wait_for("document.hidden")
        self.before_the_page(WATCH_SOCKETS)
        self.open(f"{host.link()}?p2=normal&json")
        self.tab.wait_for("sent > 2")
        other.close()
        self.tab.call("Page.bringToFront")
        self.assert_same_match(host.summary(), summary_of(self.tab))

    @every_engine
    def test_two_browsers_play_by_a_relay_behind_tls_whose_page_copies_the_link(self):
        guest, site = self.friends_tab(), self.relay_behind_tls()
        self.open(f"{site}?host&p1=hard&json&seconds=3&rules=smash")
        self.tab.evaluate(WATCH_COPYING)
        self.choose("Copy link")
        self.wait_for_notice("Copied")
        link = self.tab.evaluate("copied")
        self.assertRegex(link, rf"^{site}\w+$")
        scanned = subprocess.run(["zbarimg", "--quiet", "--nodbus", "--oneshot", "--raw", "-"],
                                 input=self.shoot("online-invitation"), capture_output=True)
        self.assertEqual(scanned.stdout.decode(), link, "the QR code")
        guest.visit(f"{link}?p2=normal&json")
        self.assert_same_match(summary_of(self.tab), summary_of(guest))

    def invite_from_the_page(self, query="host&p1=hard&json&seconds=3&ball-speed=1500&arena=party"):
        """Opens a room on a relay, and returns its link."""
        relay = Game(self, "PONG", f"--relay {LOOPBACK}").link().rstrip("/")
        self.open(f"{relay}/?{query}")
        if "host" not in query:
            self.click_button("Online")
        self.button("Another relay")
        return f"{relay}/" + self.tab.evaluate("sessionStorage['pong-seat-host']")

    def patient_guest(self, link):
        return Game(self, "PONG", f"--headless --json --join {link} --wait 60")

    def reload_in_play(self):
        before = ticks_beyond(self.tab, 60)
        self.tab.reload()
        self.assertGreaterEqual(ticks_beyond(self.tab, 0), before)

    @every_engine
    def test_a_headless_host_waits_for_a_guest_that_reloads(self):
        host = self.host(flags=f"--headless {MATCH} --wait 60")
        self.open(f"{host.link()}?p2=normal&json")
        self.reload_in_play()
        self.assert_same_match(host.summary(), summary_of(self.tab))

    @every_engine
    def test_a_host_that_reloads_keeps_its_link_and_its_match(self):
        link = self.invite_from_the_page()
        self.tab.reload()
        self.button("Another relay")
        guest = self.patient_guest(link)
        self.reload_in_play()
        self.assert_same_match(summary_of(self.tab), guest.summary())

    @every_engine
    def test_a_suspended_host_keeps_its_invitation_and_its_match(self):
        link = self.invite_from_the_page()
        with self.browser.suspended():
            time.sleep(9)  # the relay drops a lane that is silent for 8
            guest = self.patient_guest(link)
        ticks_beyond(self.tab, 60)
        with self.browser.suspended():
            time.sleep(2)
        self.assert_same_match(summary_of(self.tab), guest.summary())

    def test_both_pages_go_at_once_and_only_leaving_ends_the_match(self):
        link = self.invite_from_the_page("points=0&replays=off")
        guest = self.friends_tab()
        guest.visit(f"{link}?p2=normal")
        self.click_button("Ready")
        self.play_until("the match to begin", lambda: self.screen()["ticks"] > 60)
        guest.visit("about:blank")
        self.button("Wait longer")
        self.shoot("online-missing")
        before = self.screen()["ticks"]
        self.tab.reload()
        self.button("Another relay")
        guest.visit(f"{link}?p2=normal")
        for tab in self.tab, guest:
            self.assertGreaterEqual(ticks_beyond(tab, 0), before)

        guest.visit("about:blank")
        self.button("Wait longer")
        self.click_button("Leave")
        self.wait_for_screen("title")
        self.tab.reload()
        self.wait_for_screen("title", GUARD_SECONDS)
        self.assertFalse(self.browser.dialogs)

    @every_engine
    def test_a_page_plays_the_desktop_through_a_long_cut_in_its_line(self):
        host = self.host(flags="--headless --seconds 6 --ball-speed 1500 --arena party --wait 60")
        line = Line(self, host.link())
        self.open(f"{line.link}?p2=normal&json")
        self.wait_for_play()
        with line.cut():
            time.sleep(LONG_CUT_SECONDS)
            self.shoot("online-cut")
            self.assertIsNone(host.process.poll())
        self.play_until("the end of the match", lambda: host.process.poll() is not None)
        self.assert_same_match(host.summary(), summary_of(self.tab), 1440)
        # Firefox waits longer after each WebSocket that fails, so the page must ask in other ways.
        keys = set(re.findall(rb"Sec-WebSocket-Key: \S+", b"".join(line.lost_requests)))
        self.assertLessEqual(len(keys), 4)

    def test_a_phone_watches_a_browsers_match_and_both_are_reloaded(self):
        relay, spectator = Game(self, "PONG", f"--relay {LOOPBACK}"), self.friends_tab()
        self.open(f"{relay.link()}?host&p1=hard&json&seconds=12&arena=party")
        links = []
        for way_there in [], ["Spectators"]:
            self.tab.evaluate(WATCH_COPYING + "window.copied = null")
            for button in *way_there, "Copy link":
                self.choose(button)
            links.append(self.tab.wait_for("copied"))
        spectator.resize(320, 568)
        spectator.visit(f"{links[1]}?json&seconds=12")
        self.choose("Back")
        self.tab.wait_for(f"JSON.stringify({SCREEN}).includes('1 watching')")
        guest = Game(self, "PONG", f"--headless --join {links[0]} --p2 normal --json --wait 60")
        for tab in self.tab, spectator:
            spectator.wait_for(f"({SCREEN})?.ticks > 100")
            tab.reload()
        played = guest.summary()
        for end in summary_of(self.tab), summary_of(spectator):
            self.assertEqual((end["ticks"], end["hash"]), (12 * 240, played["hash"]))

    def test_one_spectator_too_many_is_told_and_a_third_player_gets_no_link_to_watch(self):
        host = self.host(flags="--headless --points 0")
        Game(self, "PONG", f"--headless --join {host.link()} --p2 hard")
        link = wait_until("it", lambda: re.search(r"(\S+/WATCH\w+)\s", host.errors.read_text()))[1]
        self.tab.visit(f"{link.rpartition('/')[0]}/relay.json")
        self.tab.evaluate(f"""window.crowd = new Set();
            window.lanes = Array.from(Array(32), (_, i) => Object.assign(
                new WebSocket('ws{link[4:]}/watch/{"1" * 16}' + i + '/0'),
                {{ onmessage: () => crowd.add(i) }})); 0""")
        self.tab.wait_for("crowd.size == 32")
        self.tab = self.new_tab()
        for address, heading in (link, "Too many are watching"), (host.link(), "The room is full"):
            self.tab.visit(address)
            self.wait_for_state("stopped")
            self.assertEqual(self.text("heading"), heading)
        self.assertNotIn("WATCH", self.tab.evaluate("document.documentElement.outerHTML"))

    def test_a_page_says_what_went_wrong(self):
        place = self.host().link().rpartition("/")[0]
        self.open(f"{place}/WRONGCODE")
        self.wait_for_words("Wrong code")
        self.start("host")
        self.wait_for_words("A browser needs a relay to invite")
        self.shoot("online-no-relay")

    def test_the_address_follows_a_changed_link_and_a_third_visitor_is_told_at_once(self):
        link, elsewhere = self.host().link(), self.host().link()
        place = link.rpartition("/")[0]
        for joined, address in (elsewhere, f"{place}/?join={elsewhere}"), (link, link):
            self.open(f"{place}/WRONGCODE")
            self.tap_button("Change link")
            self.tap_button("Clear")
            self.tab.call("Input.insertText", text=joined)
            self.tap_button("Done")
            self.wait_for_screen("lobby")
            self.assertEqual(self.tab.evaluate("location.href"), address)

        self.tab = self.new_tab()
        self.tab.visit(link)
        self.wait_for_state("stopped")
        self.assertEqual(self.text("heading"), "The room is full")
        self.assertNotIn("pong.wasm", self.tab.evaluate("JSON.stringify(performance.getEntries())"))
        self.tab.visit(link[:-1])
        self.tab.wait_for("document.links[0]?.pathname == '/'")

    def test_a_windows_window_joins_linux(self):
        host = self.host()
        guest = Game(self, "PONG_EXE", f"--join {host.link()} --p2 normal --json {WINDOW}")
        self.assert_same_match(host.summary(), guest.summary())

    def test_a_windows_window_serves_the_page_and_plays_it(self):
        host = self.host("PONG_EXE", f"{MATCH} {WINDOW}")
        self.tab.visit(f"{host.link()}?p2=normal&json")
        self.assert_same_match(host.summary(), summary_of(self.tab))
