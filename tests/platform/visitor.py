"""What the page_*.py tests share. They serve the folder $PAGE, and fill $SCREENSHOTS.

They run in Chromium. With $ENGINE set to firefox or webkit, those marked @every_engine run there.
"""

import atexit
import functools
import http.server
import json
import os
import subprocess
import threading
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chromium
import webdriver
from chromium import PATIENCE, wait_until

ENGINE = os.environ.get("ENGINE", "chromium")
Browser, Tab = {"chromium": (chromium.Browser, chromium.Tab),
                "firefox": (webdriver.Firefox, webdriver.Tab),
                "webkit": (webdriver.WebKit, webdriver.Tab)}[ENGINE]
PAGE, SCREENSHOTS = Path(os.environ["PAGE"]), Path(os.environ["SCREENSHOTS"])
STATE = "document.body?.dataset.state"
SOME_FRAMES = "(async () => { for (let i = 5; i--; ) await new Promise(requestAnimationFrame) })()"
SLOW_MATCH = "play&ball-speed=1&ball=800,100,1,0&trace=/trace"
# There is no file until play begins.
TRACE = """(Module.FS.analyzePath('/trace').exists
    ? Module.FS.readFile('/trace', {encoding: 'utf8'}) : '')"""
TICKS = f"{TRACE}.split('\\n').slice(0, -1).map(JSON.parse)"
PHONE, DESK = (390, 844), (1280, 720)
CYAN = [0x3F, 0xD8, 0xFF]
SCREEN = f"{STATE} == 'playing' && JSON.parse(Module.ccall('game_describe_screen', 'string'))"
GUARD_SECONDS = 1  # of the game's time, after which a new screen acts on any new press

# The game draws its words, so they are looked for in its memory. Its constants are there in any
# case, but a sentence that it shows has been put together or copied.
COUNT_IN_MEMORY = "text => new TextDecoder('latin1').decode(Module.HEAPU8).split(text).length - 1"
COUNT_PIXELS = """async (png, colour) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const bytes = pen.getImageData(0, 0, image.width, image.height).data;
    let count = 0;
    for (let at = 0; at < bytes.length; at += 4)
        count += colour.every((level, i) => Math.abs(bytes[at + i] - level) < 12);
    return count;
}"""


def every_engine(test: Any) -> Any:
    """For a test that needs only what webdriver.py can do."""
    test.in_every_engine = True
    return test


@functools.cache
def shared_browser(player: int = 1) -> Any:
    """One takes seconds to start, so it serves every test."""
    browser = Browser()
    atexit.register(browser.close)
    return browser


def middle(box: dict[str, Any]) -> tuple[float, float]:
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Handler(http.server.SimpleHTTPRequestHandler):
    faults: dict[str, Callable[["Handler", bytes], None]] = {}  # by the name of the file

    def file_name(self) -> str:
        return self.path.removeprefix(f"/{PAGE.name}/").partition("?")[0] or "index.html"

    def do_GET(self) -> None:
        name = self.file_name()
        try:
            if name in self.faults:
                self.faults[name](self, (PAGE / name).read_bytes())
            else:
                super().do_GET()
        except ConnectionError:
            pass  # the page has given up on this file

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class Visit(unittest.TestCase):
    headless = True
    steady_clocks = True
    browser: Browser
    address: str

    def __init_subclass__(cls) -> None:
        for name, test in list(vars(cls).items()):
            if ENGINE != "chromium" and name.startswith("test"):
                if not hasattr(test, "in_every_engine"):
                    delattr(cls, name)

    @classmethod
    def setUpClass(cls) -> None:
        handler = functools.partial(Handler, directory=str(PAGE.parent))
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)
        cls.address = f"http://127.0.0.1:{server.server_port}/{PAGE.name}/"
        cls.browser = shared_browser() if cls.headless else Browser(headless=False)
        if not cls.headless:
            cls.addClassCleanup(cls.browser.close)
        SCREENSHOTS.mkdir(exist_ok=True)

    def setUp(self) -> None:
        self.browser.exceptions.clear()
        self.browser.dialogs.clear()
        self.tab = self.new_tab()
        self.tab.forget(self.address)

    def tearDown(self) -> None:
        self.assertFalse(self.browser.exceptions)

    def new_tab(self, browser: Any = None) -> Tab:
        tab = Tab(browser or self.browser, self.steady_clocks)
        self.addCleanup(tab.close)
        if self.headless:
            tab.resize(480, 270)
        return tab

    def before_the_page(self, script: str) -> None:
        self.tab.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def wait_for_state(self, state: str) -> None:
        self.tab.wait_for(f"!window.left && {STATE} == '{state}'")

    def some_frames(self) -> None:
        self.tab.evaluate(SOME_FRAMES)

    def hurry(self, frames: int) -> None:
        if self.steady_clocks:
            self.tab.wait_for(f"window.hurry?.({frames}), true")

    def screen(self) -> dict[str, Any]:
        """The top screen, as game_describe_screen in src/app/system/page_web.h gives it."""
        screen = dict(self.tab.wait_for(SCREEN))
        return {**screen, "name": screen["name"].removeprefix("SCREEN_").lower().replace("_", "-")}

    def wait_on_screen(self, what: str, condition: Callable[[dict[str, Any]], Any]) -> Any:
        try:
            result = wait_until(what, lambda: condition(self.screen()) or self.hurry(4))
        except AssertionError as failure:
            raise AssertionError(f"{failure}; the game shows {self.tab.evaluate(SCREEN)}") from None
        self.hurry(0)
        return result

    def wait_for_screen(self, name: str, age: float = 0) -> None:
        self.wait_on_screen(name, lambda screen: screen["name"] == name and screen["age"] >= age)

    def wait_for_notice(self, words: str) -> None:
        self.wait_on_screen(words, lambda screen: words in screen["notice"])

    def button(self, label: str) -> dict[str, Any]:
        """The first with that label, once the screen has one and will act on a press."""
        def find(screen: dict[str, Any]) -> Any:
            found = [button for button in screen["buttons"] if button["label"] == label]
            return screen["age"] >= GUARD_SECONDS and found

        return dict(self.wait_on_screen(f"the button '{label}'", find)[0])

    def tap_button(self, label: str) -> None:
        self.tab.tap(middle(self.button(label)))
        self.some_frames()

    def click_button(self, label: str) -> None:
        self.tab.click(*middle(self.button(label)))
        self.some_frames()

    def tap_link(self, label: str) -> None:
        """Taps one of the title's small buttons, which may be under More."""
        self.button("Settings")
        if label not in [button["label"] for button in self.screen()["buttons"]]:
            self.tap_button("More")
        self.tap_button(label)

    def open_in_and_out(self) -> None:
        self.tap_link("My things")
        self.tap_button("In/out")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.tab.press(key)
            self.some_frames()

    def choose(self, label: str) -> None:
        """Takes the focus to a button with the arrow keys, and presses Enter once."""
        self.button(label)
        for _ in self.screen()["buttons"]:
            buttons = self.screen()["buttons"]
            at = [button["focus"] for button in buttons].index(True)
            wanted = [button["label"] for button in buttons].index(label)
            if at == wanted:
                return self.press("Enter")
            # Left and Right would change a value, so they serve only in a row of plain buttons.
            span = buttons[min(at, wanted):max(at, wanted) + 1]
            is_row = span[0]["x"] < span[-1]["x"] and all(
                button["y"] == span[0]["y"] and not button["value"] for button in span)
            self.press("ArrowDown" if not is_row else "ArrowRight" if at < wanted else "ArrowLeft")
        self.fail(f"the arrow keys do not reach '{label}'")

    def start(self, query: str) -> None:
        self.tab.visit(f"{self.address}?{query}")
        self.wait_for_state("playing")
        self.some_frames()

    def text(self, part: str) -> str:
        return str(self.tab.evaluate(f"document.getElementById('{part}').innerText"))

    def card_for(self, query: str) -> str:
        """The heading and the reason on the card that this address ends at."""
        self.tab.visit(f"{self.address}?{query}")
        self.wait_for_state("stopped")
        return f"{self.text('heading')}\n{self.text('reason')}"

    def tap_onward(self) -> None:
        self.tab.evaluate("document.fonts.ready.then(() => {})")  # the words may wrap anew
        box = self.tab.evaluate("window.left = true, onward.getBoundingClientRect().toJSON()")
        self.assertGreaterEqual(box["height"], 44)
        self.tab.tap(middle(box))

    def shoot(self, name: str) -> bytes:
        picture = self.tab.screenshot()
        (SCREENSHOTS / f"{name}.png").write_bytes(picture)
        return picture

    def shoot_card(self, name: str) -> None:
        """On a desk and a phone, either way round. Its button must be in view each time."""
        for width, height in DESK, PHONE, (568, 320):
            self.tab.resize(width, height)
            self.tab.evaluate("document.fonts.ready.then(() => {})")
            self.shoot(f"{name}-{width}x{height}")
            box = self.tab.evaluate("onward.getBoundingClientRect().toJSON()")
            self.assertTrue(box["left"] >= 0 and box["right"] <= width and box["bottom"] <= height)

    def count_pixels(self, picture: bytes, colour: list[int]) -> int:
        return int(self.tab.evaluate(f"({COUNT_PIXELS})({list(picture)}, {colour})"))

    def shows_a_paddle(self, name: str) -> bool:
        return self.count_pixels(self.shoot(name), CYAN) > 0

    def count_words(self, text: str) -> int:
        return int(self.tab.evaluate(f"({COUNT_IN_MEMORY})({json.dumps(text)})"))

    def wait_for_words(self, text: str) -> None:
        wait_until(text, lambda: self.count_words(text) > 1)

    def settings(self) -> str:
        return str(self.tab.evaluate("localStorage['pong-settings'] ?? ''"))

    def wait_for_setting(self, line: str) -> None:
        wait_until(line, lambda: line in self.settings())

    def traced(self) -> int:
        return int(self.tab.evaluate(f"{TRACE}.length"))

    def last_tick(self) -> Any:
        return self.tab.wait_for(f"{TICKS}.at(-1)")

    def paddle_height(self, name: str = "p1") -> float:
        moves = f"{TICKS}.flatMap(tick => tick.solids).filter(solid => solid.name == '{name}')"
        return float(self.tab.wait_for(f"{moves}.at(-1)")["path"][-1][2])

    def wait_for_play(self, ticks: int = 1) -> None:
        """Until the match has gone on by so many ticks."""
        end = self.screen()["ticks"] + ticks
        self.wait_on_screen("the match to move", lambda screen: screen["ticks"] >= end)

    def assert_paused(self) -> None:
        self.wait_for_screen("pause")
        ticks = self.screen()["ticks"]
        self.wait_for_screen("pause", self.screen()["age"] + 0.3)
        self.assertEqual(self.screen()["ticks"], ticks)

    def resume(self) -> None:
        self.assertTrue(self.button("Resume")["focus"])
        self.press("Enter")
        self.wait_for_play()

    def assert_canvas_fits(self) -> None:
        self.tab.wait_for("""canvas.clientWidth == innerWidth && canvas.clientHeight == innerHeight
            && canvas.width == innerWidth * devicePixelRatio
            && canvas.height == innerHeight * devicePixelRatio""")

    def steer_to(self, share: float, point: Callable[[float, float], None]) -> None:
        """Points at the left half, `share` of the way down a wide window. The paddle must come."""
        width, height = self.tab.evaluate("[innerWidth, innerHeight]")
        self.assertGreaterEqual(width / height, 16 / 9)

        self.wait_for_play()
        for x in 0.2, 0.3:
            point(x * width, share * height)
        self.wait_for_paddle(share * 900)

    def wait_for_paddle(self, height: float, name: str = "p1") -> None:
        wait_until(f"{name} to come to {height}",
                   lambda: abs(self.paddle_height(name) - height) < 6)

    def move_mouse(self, x: float, y: float) -> None:
        self.tab.mouse("mouseMoved", x, y)


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE)


class WindowVisit(Visit):
    """In a real window under a window manager, where keys can come from the X server."""

    headless = False

    @classmethod
    def setUpClass(cls) -> None:
        manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL)
        cls.addClassCleanup(manager.wait)
        cls.addClassCleanup(manager.terminate)
        wait_until("openbox",
                   lambda: subprocess.run(["wmctrl", "-m"], capture_output=True).returncode == 0)
        super().setUpClass()

    def setUp(self) -> None:
        super().setUp()
        window = self.tab.call("Browser.getWindowForTarget")["windowId"]
        self.tab.call("Browser.setWindowBounds", windowId=window,
                      bounds={"left": 0, "top": 0, "width": 640, "height": 420})
        self.use_layout("us")

    def use_layout(self, name: str) -> None:
        xdotool("key", "Shift_L")  # the test keyboard must be the one in use, to take the layout
        subprocess.run(["setxkbmap", name], check=True)

    def start(self, query: str) -> None:
        super().start(query)
        self.tab.call("Page.bringToFront")
        self.tab.wait_for("document.hasFocus()")
