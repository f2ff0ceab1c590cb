"""The page's language, and that of the pages which $PONG serves by itself."""

import os
import threading
from pathlib import Path

from chromium import wait_until
from visitor import Handler, Visit

FETCHED = r"""performance.getEntriesByType('resource').map(({ name }) => name)
    .flatMap((name) => name.match(/\w+\.mo|Noto\w+/) ?? [])
    .filter((name, i, all) => all.indexOf(name) == i).sort()"""
FITS = """document.documentElement.scrollWidth <= innerWidth
    && [...document.querySelectorAll('h1, h2, p, button, #hint')].every((part) =>
        part.scrollWidth <= part.clientWidth + 1
        && part.getBoundingClientRect().right <= innerWidth)"""


class Languages(Visit):
    def setUp(self):
        super().setUp()
        self.addCleanup(Handler.faults.clear)

    def prefer(self, languages):
        self.tab.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=languages)

    def labels(self):
        return [button["label"] for button in self.screen()["buttons"]]

    def assert_speaks(self, code, label):
        wait_until(label, lambda: label in self.labels())
        self.assertEqual(self.tab.evaluate("document.documentElement.lang"), code)

    def test_the_address_comes_before_the_settings_and_those_before_the_browser(self):
        self.prefer("fr-CH,de-AT,en")
        self.start("")
        self.assert_speaks("de", "Spielen")
        self.assertEqual(self.tab.evaluate(FETCHED), ["de.mo"])
        self.click_button("Optionen")
        self.click_button("Sprache")
        self.assert_speaks("en", "Back")
        self.start("")
        self.assert_speaks("en", "Play")
        self.assertEqual(self.tab.evaluate(FETCHED), [])
        self.click_button("Settings")
        self.click_button("Language")
        self.assert_speaks("de", "Zurück")
        self.assertRegex(self.card_for("language=es&points=x"), "^Una parte de este enlace")
        self.assertNotIn("number", self.text("reason"))

    def test_korean_waits_for_its_font(self):
        sent = threading.Event()
        self.addCleanup(sent.set)
        Handler.faults["NotoSansKR-Bold.otf"] = lambda handler, _: (
            sent.wait(), super(Handler, handler).do_GET())
        self.prefer("ko-KR")
        self.tab.call("Page.navigate", url=self.address)
        self.tab.wait_for("window.Module?.calledRun")
        self.assertEqual(self.text("heading"), "불러오는 중 100%")
        self.assertEqual(self.tab.evaluate("document.body.dataset.state"), "loading")
        sent.set()
        self.assertIn("플레이", self.labels())
        self.assertEqual(self.tab.evaluate(FETCHED), ["NotoSansKR", "ko.mo"])

    def test_without_its_catalogue_or_its_font_the_game_is_in_english(self):
        for name in "ko.mo", "NotoSansKR-Bold.otf":
            Handler.faults[name] = lambda handler, _: handler.send_error(404)
            self.start("language=ko")
            self.assert_speaks("en", "Play")
            self.wait_for_notice("Your language did not load")
            Handler.faults.clear()
        self.assert_speaks("ko", "플레이")  # it has tried again

    def test_a_language_chosen_offline_gets_a_notice_and_comes_with_the_network(self):
        def connect(offline):
            self.tab.call("Network.emulateNetworkConditions", offline=offline, latency=0,
                          downloadThroughput=-1, uploadThroughput=-1)

        self.start("language=en")
        self.click_button("Settings")
        self.tab.evaluate("""{
            const later = setTimeout; // no retry by the clock, so only the network's return helps
            window.setTimeout = (act, delay, ...more) => delay < 2000 && later(act, delay, ...more);
        }""")
        self.tab.call("Network.enable")
        connect(offline=True)
        self.click_button("Language")
        self.wait_for_notice("Your language did not load")
        connect(offline=False)
        self.assert_speaks("de", "Zurück")
        self.assertEqual(self.screen()["notice"], "")

    def test_every_page_fits_a_small_phone_in_its_own_language(self):
        built = Path(os.environ["PONG"]).resolve().parent / "src"
        pages = {name: (built / f"{name}.html").as_uri()
                 for name in ("no_game", "not_found", "phone")}
        self.before_the_page("delete window.WebAssembly;"
                             "WebSocket = class { send() {} close() {} }")
        self.tab.resize(320, 568)
        for name, address in {**pages, "index": self.address}.items():
            seen = set()
            for code in "en", "de", "es", "ko":
                self.prefer(code)
                self.tab.visit(address)
                self.tab.wait_for("document.body.dataset.state != 'loading'")
                self.shoot(f"{name}-{code}")
                self.assertEqual(self.tab.evaluate("document.documentElement.lang"), code)
                self.assertTrue(self.tab.evaluate(FITS), (name, code))
                lines = set(self.tab.evaluate("[...document.querySelectorAll('h2, p, a, button')]"
                                              ".map((part) => part.textContent)")) - {""}
                self.assertLessEqual(lines & seen, {"Pause"}, (name, code))
                seen |= lines
