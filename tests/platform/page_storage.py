"""The data folder in the browser's storage."""

from chromium import wait_until
from visitor import Visit

EVERY_BYTE = list(range(256))


class Storage(Visit):
    def files(self, call):
        return self.tab.evaluate(f"Module.FS.chdir('/data/pong'), Module.FS.{call}")

    def test_settings_from_the_first_release_open_whole(self):
        self.start("")
        old = "# mes réglages, 탁구\nmute = on\n"
        self.tab.evaluate(f"localStorage['pong-settings'] = {old!r}")
        self.start("")
        self.tab.press("KeyM")
        self.wait_for_setting("mute = off")
        self.assertEqual(self.settings(), old.replace("= on", "= off"))

    def test_any_file_in_the_folder_is_kept_as_it_is(self):
        self.start("")
        self.files("mkdir('new') && null")
        self.files(f"writeFile('new/탁구', new Uint8Array({EVERY_BYTE}))")
        self.files("writeFile('new/gone', 'x')")
        self.files("rename('new', 'matches')")
        self.files("unlink('matches/gone')")
        self.files("write(Module.FS.open('matches/open', 'w'), new Uint8Array([65]), 0, 1)")
        self.start("")
        self.assertEqual(self.files("readFile('matches/탁구').join()"),
                         ",".join(map(str, EVERY_BYTE)))
        self.assertEqual(self.files("readFile('matches/open', {encoding: 'utf8'})"), "A")
        self.assertEqual(sorted(self.tab.evaluate("Object.keys(localStorage)")),
                         ["pong/matches/open", "pong/matches/탁구"])

    def test_records_outlast_a_reload(self):
        stored = "localStorage['pong/records.txt']"
        self.start("")
        self.tab.evaluate(f"{stored} = 'version = 1\\nstages-beaten = 3'")
        self.start("play&trace=/trace&seed=4&paddle-size=300&points=0&replays=off")
        wait_until("a record", lambda: "longest-rally" in self.tab.evaluate(stored))
        self.start("")
        kept = self.files("readFile('records.txt', {encoding: 'utf8'})")
        self.assertIn("version = 3", kept)
        self.assertIn("pip-stars = 1\nslab-stars = 1\ncarom-stars = 1\ndice-opened = 1", kept)
        self.assertRegex(kept, "longest-rally = [1-9]")

    def test_blocked_storage_is_explained(self):
        self.before_the_page("""Object.defineProperty(window, 'localStorage',
            {get() { throw new DOMException('Access is denied', 'SecurityError') }})""")
        self.start("")
        self.tab.press("KeyM")
        self.wait_for_words("this browser does not let the site store anything")
        self.shoot("storage-blocked")

    def test_full_storage_is_explained_and_the_change_is_saved_later(self):
        self.start("")
        self.tab.evaluate("""for (let size = 1 << 23, filler = ''; size >= 1; size /= 2) {
            try { localStorage.filler = filler + 'x'.repeat(size) } catch { continue }
            filler = localStorage.filler }""")
        self.tab.press("KeyM")
        self.wait_for_words("storage for this site is full")
        self.tab.evaluate("delete localStorage.filler")
        self.tab.press("KeyM")
        self.wait_for_setting("mute = off")
