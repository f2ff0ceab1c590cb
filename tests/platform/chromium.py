"""Drives headless Chromium through its DevTools pipe, with real input events."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from mishaps import suspended

PATIENCE = 90  # seconds; only a broken page takes this long
KEY_CODES = {"Enter": 13, "Escape": 27, "Space": 32, "ArrowUp": 38, "ArrowDown": 40, "KeyM": 77,
             "KeyW": 87, "ArrowLeft": 37, "ArrowRight": 39}
FLAGS = """--headless --remote-debugging-pipe --disable-gpu --enable-unsafe-swiftshader --mute-audio
    --autoplay-policy=document-user-activation-required --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update""".split()
BETWEEN_PAGES = ("Inspected target navigated or closed", "Execution context was destroyed",
                 "Cannot find default execution context", "Cannot find context with specified id")
# The game pauses itself after a long frame, which a busy machine can cause at any time. So a page's
# clocks gain about 100 ms a frame at most, and a pause in a test has the cause that the test gave it.
# Past that they only creep, so that a loop that waits for them still ends. hurry() makes so many
# frames that long, for a test that only waits for the game's time to pass.
STEADY_CLOCKS = """{
    const real = performance.now.bind(performance), epoch = Date.now() - real();
    const request = requestAnimationFrame;
    let seen = real(), now = seen, limit = now + 100, frame, hurried = 0;
    window.hurry = (frames) => { hurried = frames; };
    performance.now = () => {
        const passed = real() - seen;
        seen += passed;
        return now += Math.min(passed, Math.max(limit - now, 0.01));
    };
    window.requestAnimationFrame = (act) => request((stamp) => {
        if (stamp !== frame) {
            if (hurried-- > 0) now = Math.max(now, limit);
            limit = now + 100;
        }
        frame = stamp;
        act(stamp);
    });
    Date.now = () => Math.floor(epoch + performance.now());
}"""


class PageWentAway(AssertionError):
    """The tab went to another page before it could answer."""


def wait_until(what: str, condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


class Browser:
    def __init__(self, headless: bool = True) -> None:
        self.profile = tempfile.mkdtemp()
        program = os.environ.get("CHROMIUM", "chromium")
        command = [program, *FLAGS, f"--user-data-dir={self.profile}"]
        if headless:
            command.append("--ignore-certificate-errors")  # for the proxy in online.py
        else:
            command.remove("--headless")
        if os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium's sandbox does not start as root
        on_pipe = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'  # it talks on 3 and 4
        self.process = subprocess.Popen(
            ["sh", "-c", on_pipe, "sh", *command],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
        )
        self.unread = b""
        self.calls = 0
        self.exceptions: list[str] = []
        self.dialogs: list[str] = []
        self.leaves_pages = False

    def receive(self) -> dict[str, Any]:
        assert self.process.stdout
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
            chunk = self.process.stdout.read(1 << 20) if ready else b""
            if not chunk:
                raise AssertionError("Chromium does not answer")
            self.unread += chunk
        text, self.unread = self.unread.split(b"\0", 1)
        message: dict[str, Any] = json.loads(text)
        if message.get("method") == "Runtime.exceptionThrown":
            details = message["params"]["exceptionDetails"]
            self.exceptions.append(details.get("exception", {}).get("description", details["text"]))
        if message.get("method") == "Page.javascriptDialogOpening":
            self.dialogs.append(message["params"]["type"])
            if self.leaves_pages:
                self.send("Page.handleJavaScriptDialog", message["sessionId"], accept=True)
        return message

    def send(self, method: str, session: str = "", **parameters: Any) -> None:
        assert self.process.stdin
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters}
        if session:
            request["sessionId"] = session
        self.process.stdin.write(json.dumps(request).encode() + b"\0")

    def call(self, method: str, session: str = "", **parameters: Any) -> Any:
        self.send(method, session, **parameters)
        deadline, number = time.monotonic() + PATIENCE, self.calls
        while (reply := self.receive()).get("id") != number:
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting for an answer to {method}")
        if "error" in reply:
            went_away = reply["error"]["message"].startswith(BETWEEN_PAGES)
            raise (PageWentAway if went_away else AssertionError)(f"{method}: {reply['error']}")
        return reply["result"]

    def suspended(self) -> AbstractContextManager[None]:
        return suspended(self.process)

    def close(self) -> None:
        self.process.communicate(timeout=PATIENCE)  # it leaves when its pipe closes
        shutil.rmtree(self.profile, ignore_errors=True)


class Tab:
    def __init__(self, browser: Browser, steady_clocks: bool = True) -> None:
        self.browser = browser
        self.target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        attached = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)
        self.session = attached["sessionId"]
        self.call("Runtime.enable")
        self.call("Page.enable")
        if steady_clocks:
            self.call("Page.addScriptToEvaluateOnNewDocument", source=STEADY_CLOCKS)

    def call(self, method: str, **parameters: Any) -> Any:
        return self.browser.call(method, self.session, **parameters)

    def close(self) -> None:
        self.browser.call("Target.closeTarget", targetId=self.target)
        # A page stores its draft as it goes, which must not land in the next test's storage.
        wait_until("the tab to close", lambda: all(
            target["targetId"] != self.target
            for target in self.browser.call("Target.getTargets")["targetInfos"]))

    def evaluate(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        if "exceptionDetails" in reply:
            raise AssertionError(f"{expression}: {reply['exceptionDetails']}")
        return reply["result"].get("value")

    def wait_for(self, expression: str) -> Any:
        """If the page is replaced meanwhile, as by a reload, the next one is asked."""
        def holds() -> Any:
            try:
                return self.evaluate(expression)
            except PageWentAway:
                return False

        return wait_until(expression, holds)

    def visit(self, address: str) -> None:
        self.evaluate("window.left = true")
        self.call("Page.navigate", url=address)
        self.wait_for("!window.left && document.readyState === 'complete'")

    def forget(self, address: str) -> None:
        self.browser.call("Browser.resetPermissions")
        self.call("Storage.clearDataForOrigin", origin=address, storageTypes="local_storage")

    def reload(self) -> None:
        """If the page asks whether to leave, the answer is yes."""
        self.evaluate("window.left = true")
        self.browser.leaves_pages = True
        self.call("Page.reload")
        self.wait_for("!window.left && document.readyState === 'complete'")
        self.browser.leaves_pages = False

    def resize(self, width: int, height: int, density: float = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=False)

    def key(self, event: str, code: str) -> None:
        name = " " if code == "Space" else code[3:].lower() if code.startswith("Key") else code
        self.call("Input.dispatchKeyEvent", type=event, code=code, key=name,
                  windowsVirtualKeyCode=KEY_CODES[code])

    def press(self, code: str) -> None:
        self.key("keyDown", code)
        self.key("keyUp", code)

    def touch(self, event: str, *points: tuple[float, float]) -> None:
        fingers = [{"id": i, "x": x, "y": y} for i, (x, y) in enumerate(points)]
        self.call("Input.dispatchTouchEvent", type=event, touchPoints=fingers)

    def tap(self, *points: tuple[float, float]) -> None:
        """One after another, with no wait for the page between them."""
        *events, last = [event for x, y in points for event in (
            {"type": "touchStart", "touchPoints": [{"id": 0, "x": x, "y": y}]},
            {"type": "touchEnd", "touchPoints": []})]
        for event in events:
            self.browser.send("Input.dispatchTouchEvent", self.session, **event)
        self.call("Input.dispatchTouchEvent", **last)

    def mouse(self, event: str, x: float, y: float, **more: Any) -> None:
        self.call("Input.dispatchMouseEvent", type=event, x=x, y=y, **more)

    def click(self, x: float, y: float) -> None:
        for event in "mousePressed", "mouseReleased":
            self.mouse(event, x, y, button="left")

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
