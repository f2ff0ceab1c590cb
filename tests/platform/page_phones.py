"""Phones as controllers: two emulated phones and two sets of keys play doubles in the real window
of $PONG, on loopback."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from chromium import PATIENCE, Browser, Tab, wait_until

SCREENSHOTS = Path(os.environ["SCREENSHOTS"])
SPIES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)"
MARKUP = "<img src=x onerror=alert(1)>"
OFF_SCREEN = """[...document.querySelectorAll('button, input, h1, #strip')].filter((part) => {
    const {left, top, right, bottom, width, height} = part.getBoundingClientRect();
    return width > 0 && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ||
                         (part.tagName !== 'H1' && Math.min(width, height) < 44));
}).map((part) => part.outerHTML)"""


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE)


class Phone(Tab):
    def __init__(self, browser, link, size):
        super().__init__(browser, steady_clocks=False)
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=1, mobile=True)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.call("Page.addScriptToEvaluateOnNewDocument", source=SPIES)
        self.visit(link)

    def shows(self, words):
        return words in self.evaluate("document.body.innerText")

    def await_words(self, words):
        self.wait_for(f"document.body?.innerText.includes({json.dumps(words)})")

    def place(self, element, x=0.5, y=0.5):
        box = self.wait_for(f"{element}?.offsetWidth && {element}.getBoundingClientRect().toJSON()")
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def choose(self, label):
        self.tap(self.place("[...document.querySelectorAll('button:enabled')]"
                            f".find((button) => button.innerText === {json.dumps(label)})"))

    def join(self, name):
        self.tap(self.place("$('name')"))
        self.call("Input.insertText", text=name)
        self.choose("Join")
        self.await_words(name)

    def drag_to(self, share):
        """Does nothing unless the strip is there."""
        box = self.evaluate("$('strip').getBoundingClientRect().toJSON()")
        if box["width"]:
            for event, y in ("touchStart", 0.5), ("touchMove", share):
                self.touch(event, (box["x"] + box["width"] / 2, box["y"] + y * box["height"]))
            self.touch("touchEnd")


@unittest.skipIf(os.environ.get("ENGINE", "chromium") != "chromium", "only it emulates phones")
class Phones(unittest.TestCase):
    def launch(self, flags):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.trace = Path(folder.name) / "trace"
        self.game = subprocess.Popen(
            [os.environ["PONG"], "--phones", "--listen=127.0.0.1", "--port=0", "--window=640x360",
             f"--config={folder.name}/settings.txt", f"--trace={self.trace}", *flags.split()],
            env={**os.environ, "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software"},
            stderr=subprocess.PIPE, text=True)
        self.addCleanup(self.game.communicate)
        self.addCleanup(self.game.kill)
        xdotool("search", "--sync", "--onlyvisible", "--name", "^Pong$", "windowfocus", "--sync")
        return next(line for line in self.game.stderr if line.startswith("http")).strip()

    def phone(self, link, size):
        browser = Browser()
        self.addCleanup(browser.close)
        self.addCleanup(lambda: self.assertEqual(browser.exceptions + browser.dialogs, []))
        return Phone(browser, link, size)

    def look(self, phone, name):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        (SCREENSHOTS / f"controller-{name}.png").write_bytes(phone.screenshot())
        self.assertEqual(phone.evaluate(OFF_SCREEN), [])

    def heights(self):
        """Where each paddle was last seen."""
        return {solid["name"]: round(solid["path"][-1][2])
                for line in self.trace.read_text().split("\n")[:-1]
                for solid in json.loads(line)["solids"] if "name" in solid}

    def drag_until_there(self, phone, player, share):
        """A busy machine may pause the game at any time."""
        def is_there():
            if phone.shows("Paused"):
                phone.choose("Resume")
            phone.drag_to(share)
            return abs(self.heights().get(player, 0) - 900 * share) < 6

        wait_until(f"{player} to follow its phone", is_there)

    def test_two_phones_and_two_sets_of_keys_play_doubles(self):
        link = self.launch("--doubles --p3 human --p4 human -s 1")
        upright, sideways = self.phone(link, (320, 568)), self.phone(link, (568, 320))
        upright.await_words("What is your name?")
        self.look(upright, "name")
        upright.join(MARKUP)
        sideways.await_words("What is your name?")
        self.look(sideways, "name-sideways")
        sideways.join("Zoë")
        self.look(upright, "lined-up")
        sideways.choose("Doubles")
        upright.choose("Play")
        self.drag_until_there(upright, "p1", 0.25)
        self.drag_until_there(sideways, "p2", 0.75)
        self.look(upright, "upright")
        self.look(sideways, "sideways")
        self.assertTrue(upright.evaluate("buzzes.length > 0 && !$('awake').paused"))
        xdotool("keydown", "s", "Up")
        self.addCleanup(xdotool, "keyup", "s", "Up")
        wait_until("the keys to move p3 and p4", lambda: (
            self.drag_until_there(upright, "p1", 0.25),
            self.heights()["p3"] > 700 and self.heights()["p4"] < 200)[1])

        sideways.reload()
        upright.await_words("Paused")
        sideways.await_words("Zoë")
        self.look(sideways, "paused")
        self.drag_until_there(sideways, "p2", 0.4)

        with upright.browser.suspended():
            sideways.await_words("Paused")
        upright.await_words("Paused")
        self.drag_until_there(upright, "p1", 0.6)

        sideways.visit(link[:-1] + "0")  # its token still holds its slot
        sideways.await_words("Zoë")
        sideways.choose("Zoë")
        sideways.choose("Leave")
        sideways.choose("Join again")
        sideways.await_words("Scan the code")
