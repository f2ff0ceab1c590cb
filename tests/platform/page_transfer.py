"""In and out on a phone: the picker, the share sheet, pasted links and backups. $PONG is the
desktop's program."""

import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

from chromium import wait_until
from visitor import Visit

SAMPLE = Path(__file__).resolve().parent.parent / "samples/backup.zip"
DOT = "#arena=1.37.bmFtZSBEb3QKY2lyY2xlIGF0IDgwMCAyMDAgcmFkaXVzIDQwCg.8e75fb75"
# Notes whether each call came while a gesture was being handled, as WebKit requires.
SPIES = """window.calls = [];
    const note = (...what) => calls.push([...what, window.event?.type]);
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => asked++;
    const click = HTMLInputElement.prototype.click;
    HTMLInputElement.prototype.click = function () {
        note('pick');
        click.call(window.input = this);
    };
    navigator.canShare = () => true;
    navigator.share = async ({url, files}) => {
        note(url ?? files[0].name);
        if (window.refusal) throw new DOMException('', refusal);
    };"""
MATCHES = """new Promise((resolve) => indexedDB.open('pong').onsuccess = ({target: {result}}) => {
    result.transaction('matches').objectStore('matches').count().onsuccess =
        ({target}) => resolve(target.result);
    result.close();
})"""


def things_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "/" in name}


class Transfer(Visit):
    def setUp(self):
        super().setUp()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder.name)
        self.tab.resize(320, 568)
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.tab.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.before_the_page(SPIES)
        self.start_afresh()

    def start_afresh(self):
        self.tab.visit("about:blank")
        self.tab.call("Storage.clearDataForOrigin", origin=self.address,
                      storageTypes="local_storage,indexeddb")
        self.start("")

    def pick(self, path):
        self.tap_button("Open a file")
        self.assertEqual(self.tab.evaluate("calls.pop()"), ["pick", "touchend"])
        field = self.tab.call("Runtime.evaluate", expression="input")["result"]["objectId"]
        self.tab.call("DOM.setFileInputFiles", files=[str(path)], objectId=field)

    def back_up(self, name):
        """The sheet refuses the file, as Android's does, so it is downloaded."""
        self.tab.evaluate("refusal = 'NotAllowedError'")
        self.tap_button("Back up")
        (path,) = wait_until("a download", lambda: list(self.folder.glob("pong-backup-*.zip")))
        self.assertEqual(self.tab.evaluate("calls.pop()"), [path.name, "touchend"])
        return path.rename(self.folder / name)

    def test_everything_moves_to_a_fresh_browser_and_to_the_desktop(self):
        self.open_in_and_out()
        self.assertEqual(self.tab.evaluate("asked"), 0)
        self.pick(SAMPLE)
        self.wait_for_setting("ball-speed = 1250")
        self.some_frames()
        self.assertEqual(self.tab.evaluate("asked"), 1)
        self.shoot("transfer-restored")
        self.start("")  # only what was stored is left
        self.open_in_and_out()
        first = self.back_up("first.zip")
        self.start_afresh()
        self.open_in_and_out()
        self.pick(first)
        self.wait_for_setting("arena = /data/pong/arenas/pieces.arena")
        second = self.back_up("second.zip")
        desktop = self.folder / "desktop"
        settings = desktop / "settings.txt"
        subprocess.run([os.environ["PONG"], "--config", settings, "--restore", second],
                       check=True, capture_output=True)
        self.assertEqual({f"{path.parent.name}/{path.name}": path.read_bytes()
                          for path in desktop.glob("*/*")}, things_in(SAMPLE))
        self.assertIn("pip-stars = 3", (desktop / "records.txt").read_text())
        self.assertIn(f"arena = {desktop}/arenas/pieces.arena", settings.read_text())

    def test_storage_that_fills_halfway_keeps_none_of_it(self):
        self.open_in_and_out()
        full = "throw new DOMException('', 'QuotaExceededError')"
        for kind, method, when in (("IDBObjectStore", "add", "true"),
                                   ("Storage", "setItem", "values[0] == 'pong-settings'")):
            self.tab.evaluate(f"""window.failed = false, window.real = {kind}.prototype.{method};
                {kind}.prototype.{method} = function (...values) {{
                    if ({when}) {{ failed = true; {full} }}
                    return real.apply(this, values) }}""")
            self.pick(SAMPLE)
            self.tab.wait_for("failed")
            self.some_frames()
            self.shoot(f"transfer-full-{method}")
            self.assertTrue(self.count_words("put back from backup.zip: the browser's storage"))
            self.assertEqual(self.tab.evaluate("Object.keys(localStorage)"), [])
            self.assertEqual(self.tab.evaluate(MATCHES), 0)
            self.tab.evaluate(f"{kind}.prototype.{method} = real, null")

    def test_a_pasted_link_is_shared_on_and_closing_the_sheet_is_no_error(self):
        self.tab.evaluate(f"""const clipboardData = new DataTransfer();
            clipboardData.setData('text', 'http://elsewhere/?default-rules&points=3{DOT}');
            dispatchEvent(new ClipboardEvent('paste', {{clipboardData}}));
            refusal = 'AbortError'""")
        self.wait_for_notice("Added Dot.arena")
        self.open_in_and_out()
        self.tap_button("Share link")
        ((link, gesture),) = self.tab.evaluate("calls")
        self.assertRegex(link, f"^{self.address}[?]default-rules&points=3.*{DOT}$")
        self.assertEqual(gesture, "touchend")
        self.assertFalse(self.tab.evaluate("document.getElementById('copy').open"))
