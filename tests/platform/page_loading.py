"""A slow, cut or missing file, and what the page tells a link preview and a home screen."""

import json
import shutil
import struct
import subprocess
import tempfile
import threading
from pathlib import Path

from chromium import PATIENCE
from visitor import PAGE, Handler, Visit

FINISH = Path(__file__).resolve().parents[2] / "packaging/web/finish.cmake"


def send(handler, body, length, age=3600):
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(handler.file_name()))
    handler.send_header("Content-Length", str(length))
    handler.send_header("Cache-Control", f"max-age={age}")
    handler.end_headers()
    handler.wfile.write(body)


def missing(handler, body):
    handler.send_error(404)


def cut_on_the_way(handler, body):
    send(handler, body[:len(body) // 2 + 1], len(body))


def cut_on_the_server(handler, body):
    send(handler, body[:len(body) // 2], len(body) // 2)


class Loading(Visit):
    def setUp(self):
        super().setUp()
        self.addCleanup(Handler.faults.clear)

    def break_file(self, name, fault):
        self.tab.call("Network.clearBrowserCache")
        Handler.faults[name] = fault

    def test_a_file_that_does_not_come_whole_can_be_tried_again(self):
        cases = [(name, fault) for name in ("pong.wasm", "pong.js")
                 for fault in (missing, cut_on_the_way, cut_on_the_server)]
        for name, fault in [*cases, ("page.js", missing), ("page/keys.js", cut_on_the_way)]:
            with self.subTest(name=name, fault=fault.__name__):
                self.break_file(name, fault)
                self.assertIn("did not load", self.card_for("version"))
                if (name, fault) == cases[0]:
                    self.shoot_card("not-loaded")
                Handler.faults.clear()
                self.tap_onward()
                self.tab.wait_for("!window.left && window.message?.innerText.startsWith('pong ')")
        self.browser.exceptions[:] = [e for e in self.browser.exceptions if "SyntaxError" not in e]

    def another_build(self):
        """None of its scripts works with those of $PAGE, as two names that they share differ."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "web")
        shutil.copytree(PAGE, folder)
        for path in folder.rglob("*.js"):
            text = path.read_text().replace("isPlaying", "isRunning")
            path.write_text(text.replace("safeInset", "notchSize"))
        subprocess.run(["cmake", f"-DFOLDER={folder}", "-P", FINISH], check=True)
        return folder

    def serve(self, folder, uncached=""):
        def send_file(handler, _):
            body = (folder / handler.file_name()).read_bytes()
            send(handler, body, len(body), age=0 if handler.file_name() == uncached else 3600)

        for path in PAGE.rglob("*.*"):
            Handler.faults[path.relative_to(PAGE).as_posix()] = send_file

    def test_a_new_build_plays_whatever_is_cached_of_the_old_one(self):
        old = self.another_build()
        for uncached in "", "index.html", "page.js", "page/game.js", "page/keys.js":
            with self.subTest(uncached=uncached):
                self.tab.call("Network.clearBrowserCache")
                self.serve(old, uncached)
                self.start("")
                self.assertTrue(self.tab.evaluate("'notchSize' in Module.page"))
                self.tab.visit("about:blank")
                self.serve(PAGE)
                self.start("")
                self.assertTrue(self.tab.evaluate("'safeInset' in Module.page"))

    def test_a_site_with_parts_of_two_builds_says_that_it_did_not_load(self):
        other = (self.another_build() / "pong.js").read_bytes()
        self.break_file("pong.js", lambda handler, _: send(handler, other, len(other)))
        self.tab.visit(self.address)
        self.tab.wait_for("""performance.getEntriesByType('navigation')[0].type == 'reload'
            && window.heading?.innerText.includes('did not load')""")

    def test_a_slow_file_shows_progress_and_then_a_retry(self):
        released = threading.Event()
        self.addCleanup(released.set)

        def stall(handler, body):
            cut_on_the_way(handler, body)
            released.wait(PATIENCE)
            handler.wfile.write(body[len(body) // 2 + 1:])

        self.break_file("pong.wasm", stall)
        self.tab.visit(self.address)
        self.tab.wait_for("heading.innerText == 'Loading 50%'")
        self.assertAlmostEqual(self.tab.evaluate("progress.value"), 0.5, places=3)
        self.shoot_card("loading")
        self.tab.wait_for("[slow, onward].every(e => getComputedStyle(e).visibility == 'visible')")
        self.shoot_card("slow")
        released.set()
        self.wait_for_state("playing")

    def test_a_browser_without_webassembly_is_told(self):
        self.before_the_page("delete window.WebAssembly")
        self.assertIn("needs WebAssembly", self.card_for(""))

    def test_a_crash_offers_a_new_start(self):
        self.start("")
        self.tab.evaluate("Module.ctx.clear = () => { throw new WebAssembly.RuntimeError() }; 0")
        self.wait_for_state("stopped")
        self.browser.exceptions.clear()
        self.tap_onward()
        self.wait_for_state("playing")

    def test_previews_and_home_screens_get_words_and_icons(self):
        self.tab.visit(self.address + "?version")
        meta = self.tab.evaluate("""Object.fromEntries([...document.querySelectorAll('meta')]
            .map(tag => [tag.name || tag.getAttribute('property'), tag.content]))""")
        self.assertEqual(meta["og:title"], "Pong")
        self.assertIn("ball", meta["description"])
        self.assertEqual(meta["og:description"], meta["description"])
        self.assertIn("viewport-fit=cover", meta["viewport"])
        self.assertTrue((PAGE / meta["og:image"].split("/")[-1]).is_file())
        manifest = json.loads(self.tab.call("Page.getAppManifest")["data"])
        self.assertEqual(manifest["display"], "fullscreen")
        for icon in manifest["icons"]:
            size = struct.unpack(">II", (PAGE / icon["src"]).read_bytes()[16:24])
            self.assertEqual("%dx%d" % size, icon["sizes"])
        self.assertEqual(self.tab.call("Page.getInstallabilityErrors")["installabilityErrors"], [])
