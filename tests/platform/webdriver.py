"""Drives Firefox and WebKitGTK as chromium.py drives Chromium, as far as WebDriver can.

There is no touch, and no script can run before a page's own. Both browsers call on their makers'
servers, so run them in a network namespace that has only loopback.
"""

import base64
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from chromium import PATIENCE, STEADY_CLOCKS, PageWentAway, wait_until
from mishaps import signal_family, suspended

KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "Space": " ", "ArrowLeft": "\ue012",
        "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}
# It prepares a page when it first meets it, and brings back what has been thrown there since.
EVALUATE = """const [expression, preparation, answer] = arguments;
    if (!window.thrown) window.eval(preparation);
    (async () => window.eval(expression))().then(
        value => ({value}), failure => ({failure: String(failure)})
    ).then(result => answer(JSON.stringify({...result, thrown: window.thrown.splice(0)})));"""
CATCH_ERRORS = """window.thrown = [];
    addEventListener('error', event => thrown.push(event.message));
    addEventListener('unhandledrejection', event => thrown.push(String(event.reason)));"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Browser:
    """A subclass gives the `command` that starts it, and can `ask` it something.

    Each has an X display of its own, where it keeps the focus. WebKitGTK cannot do without one, and
    Firefox would have no WebGL.
    """

    capabilities = {"acceptInsecureCerts": True, "timeouts": {"script": PATIENCE * 1000}}

    def __init__(self, headless=True):
        assert headless, "only Chromium is tested under a window manager"
        assert not any(Path("/proc/net/route").read_text().splitlines()[1:]), (
            "this network namespace has a way out; scripts/check engines makes one that has none")
        self.home = Path(tempfile.mkdtemp())
        self.port = free_port()
        self.exceptions = []
        self.dialogs = []
        own = {name: value for name, value in os.environ.items()
               if not name.startswith(("XDG_", "WAYLAND_", "DBUS_"))}
        own.update(HOME=str(self.home), TMPDIR=str(self.home))
        self.process = subprocess.Popen(["xvfb-run", "--auto-servernum", *self.command()], env=own,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            self.start_session(wait_until(f"{type(self).__name__} to listen", self.connect))
        except BaseException:
            self.close()
            raise

    def connect(self):
        assert self.process.poll() is None, f"{self.process.args} has ended"
        try:
            return socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        except ConnectionRefusedError:
            return None

    def call(self, name, route, **parameters):
        """`name` is a command's in Firefox, and `route` its method and path in the standard."""
        reply = self.ask(name, route, parameters)
        if isinstance(reply, dict) and "error" in reply:
            went_away = "unload" in reply["message"] or reply["error"] == "no such frame"
            raise (PageWentAway if went_away else AssertionError)(f"{name}: {reply}")
        return reply

    def suspended(self):
        return suspended(self.process)

    def close(self):
        signal_family(self.process.pid, signal.SIGTERM)
        self.process.wait(PATIENCE)
        shutil.rmtree(self.home, ignore_errors=True)


class Firefox(Browser):
    """Debian has no geckodriver, so this speaks Marionette, as geckodriver would."""

    def command(self):
        (self.home / "user.js").write_text(f'user_pref("marionette.port", {self.port});\n')
        return ["firefox-esr", "--marionette", "--no-remote", "--profile", self.home]

    def start_session(self, connection):
        with connection:
            self.stream = connection.makefile("rwb")
        self.receive()  # a greeting
        self.call("NewSession", None, **self.capabilities)

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        assert length, "Firefox does not answer"
        return json.loads(self.stream.read(int(length)))

    def ask(self, name, route, parameters):
        request = json.dumps([0, 0, f"WebDriver:{name}", parameters])
        self.stream.write(f"{len(request)}:{request}".encode())
        self.stream.flush()
        _, _, error, result = self.receive()
        return error or (result.get("value", result) if isinstance(result, dict) else result)


class WebKit(Browser):
    def command(self):
        return ["WebKitWebDriver", f"--port={self.port}"]

    def start_session(self, connection):
        connection.close()
        self.session = "/session"
        reply = self.call("NewSession", "POST ", capabilities={"alwaysMatch": self.capabilities})
        self.session += f"/{reply['sessionId']}"

    def ask(self, name, route, parameters):
        method, path = route.split(" ")
        server = http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)
        try:
            server.request(method, self.session + path,
                           json.dumps(parameters) if method == "POST" else None)
            return json.load(server.getresponse())["value"]
        finally:
            server.close()


class Tab:
    """A browser has only one."""

    def __init__(self, browser, steady_clocks=True):
        self.browser = browser
        self.preparation = CATCH_ERRORS + STEADY_CLOCKS * steady_clocks
        self.visit("about:blank")

    def close(self):
        self.browser.call("ReleaseActions", "DELETE /actions")
        self.visit("about:blank")

    def evaluate(self, expression):
        reply = self.browser.call("ExecuteAsyncScript", "POST /execute/async", script=EVALUATE,
                                  args=[expression, self.preparation])
        if reply is None:
            raise PageWentAway(expression)
        result = json.loads(reply)
        self.browser.exceptions += result["thrown"]
        assert "failure" not in result, f"{expression}: {result['failure']}"
        return result.get("value")

    def wait_for(self, expression):
        def holds():
            try:
                return self.evaluate(expression)
            except PageWentAway:
                return False

        return wait_until(expression, holds)

    def visit(self, address):
        self.browser.call("Navigate", "POST /url", url=address)

    def forget(self, address):
        self.visit(f"{address}pong.svg")
        self.evaluate("localStorage.clear()")

    def reload(self):
        self.browser.call("Refresh", "POST /refresh")

    def resize(self, width, height):
        """The page may stay larger, as a window has a least size."""
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.call("SetWindowRect", "POST /window/rect",
                          width=width + frame[0], height=height + frame[1])

    def act(self, device, *actions):
        self.browser.call("PerformActions", "POST /actions",
                          actions=[{"type": device, "id": device, "actions": actions}])

    def key(self, event, code):
        self.act("key", {"type": event, "value": KEYS.get(code, code.removeprefix("Key").lower())})

    def press(self, code):
        self.key("keyDown", code)
        self.key("keyUp", code)

    def click(self, x, y):
        self.act("pointer", {"type": "pointerMove", "x": round(x), "y": round(y)},
                 {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def screenshot(self):
        return base64.b64decode(self.browser.call("TakeScreenshot", "GET /screenshot", full=False))
