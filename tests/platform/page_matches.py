"""Saved matches in a browser: kept, watched, downloaded, deleted, and dropped on the page."""

import tempfile
from pathlib import Path

from chromium import wait_until
from visitor import Visit, middle

YELLOW = [0xFF, 0xD9, 0x5A]  # of the timeline; the list of matches has none
STORED = """new Promise((resolve) => {
    indexedDB.open('pong').onsuccess = ({target: {result: database}}) => {
        const names = database.transaction('matches').objectStore('matches').getAllKeys();
        names.onsuccess = () => resolve(names.result);
        database.close();
    };
})"""


class Matches(Visit):
    def setUp(self):
        super().setUp()
        self.tab.resize(960, 540)  # the title has room for Matches
        self.tab.call("Storage.clearDataForOrigin", origin=self.address, storageTypes="indexeddb")
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.downloads = Path(folder.name)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder.name)

    def save_a_match(self):
        self.start("play&p1=easy&p2=easy&points=1&ball=1590,50,1,0")
        self.choose("Save match")

    def open_the_list(self):
        self.start("")
        self.choose("Matches")
        self.wait_for_screen("matches")

    def shows_a_timeline(self, name):
        return self.count_pixels(self.shoot(name), YELLOW) > 0

    def downloaded(self):
        (path,) = wait_until("a download", lambda: list(self.downloads.glob("*.pongrec")))
        return path

    def drop(self, path):
        for kind in "dragEnter", "dragOver", "drop":
            self.tab.call("Input.dispatchDragEvent", type=kind, x=100, y=100,
                          data={"items": [], "files": [str(path)], "dragOperationsMask": 1})

    def test_a_match_outlasts_a_reload_and_comes_back_from_its_download(self):
        self.save_a_match()
        (name,) = self.tab.wait_for(STORED)
        self.assertEqual(self.tab.evaluate("Object.keys(localStorage)"), [])
        self.open_the_list()
        self.assertFalse(self.shows_a_timeline("matches"))
        self.choose("Watch")
        wait_until("the match", lambda: self.shows_a_timeline("matches-watching"))
        self.press("Escape")
        self.click_button("Download")
        path = self.downloaded()
        self.assertEqual(path.name, name)

        self.click_button("Delete")
        self.wait_for_screen("delete")
        self.choose("Delete")
        wait_until("the deletion", lambda: self.tab.evaluate(STORED) == [])
        self.assertFalse(self.shows_a_timeline("matches-none"))
        self.drop(path)
        wait_until("the dropped match", lambda: self.shows_a_timeline("matches-dropped"))
        self.wait_for_notice("Added to Matches")
        self.assertEqual(len(self.tab.evaluate(STORED)), 1)
        self.open_the_list()
        self.button("Watch")

    def test_a_dropped_recording_may_be_larger_than_any_arena(self):
        self.start("")
        path = self.downloads / "long.pongrec"
        path.write_bytes(bytes(3_000_000))
        self.drop(path)
        self.tab.wait_for("Module.FS.analyzePath('/tmp/dropped/0/long.pongrec').object?.usedBytes"
                          " == 3000000")
        self.wait_for_words("this is not a recording")

    def test_where_nothing_can_be_stored_it_says_so_and_still_downloads(self):
        self.before_the_page("""Object.defineProperty(window, 'indexedDB',
            {get() { throw new DOMException('Access is denied', 'SecurityError') }})""")
        self.save_a_match()
        self.wait_for_words("The match was not saved")
        self.shoot("matches-blocked")
        self.choose("Download")
        self.assertGreater(self.downloaded().stat().st_size, 100)
        self.choose("Main menu")
        self.choose("Matches")
        self.wait_for_screen("matches")
        self.assertEqual([button["label"] for button in self.screen()["buttons"]], ["Back"])

    def test_a_double_click_is_one_action(self):
        self.start("play&p1=easy&p2=easy&points=1&ball=1590,50,1,0")
        self.tab.evaluate("downloads = 0, HTMLAnchorElement.prototype.click = () => downloads++")
        for label, downloads in ("Save match", 0), ("Download", 1):
            x, y = middle(self.button(label))
            for event in "mousePressed", "mouseReleased", "mousePressed", "mouseReleased":
                self.browser.send("Input.dispatchMouseEvent", self.tab.session, type=event, x=x,
                                  y=y, button="left")
            self.tab.mouse("mouseMoved", x, y)
            self.button("Download")
            self.assertEqual(self.tab.evaluate("downloads"), downloads)
        self.assertEqual(len(self.tab.wait_for(STORED)), 1)
