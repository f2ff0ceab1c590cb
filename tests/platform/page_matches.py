"""Saved matches in a browser: kept, watched, named, downloaded, deleted, and dropped in."""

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
        self.tab.resize(960, 540)  # the title has room for My things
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
        self.choose("My things")
        self.click_button("Matches")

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
        self.click_button("Classic")
        self.choose("Watch")
        wait_until("the match", lambda: self.shows_a_timeline("matches-watching"))
        self.press("Escape")
        self.click_button("Share")
        path = self.downloaded()
        self.assertEqual(path.name, name)

        self.click_button("Delete")
        self.click_button("Deleted")
        self.click_button("Classic")
        self.click_button("Delete for good")
        self.click_button("Delete")
        wait_until("the deletion", lambda: self.tab.evaluate(STORED) == [])
        self.assertFalse(self.shows_a_timeline("matches-none"))
        self.drop(path)
        wait_until("the dropped match", lambda: self.shows_a_timeline("matches-dropped"))
        self.wait_for_notice("Added to My things")
        self.assertEqual(len(self.tab.evaluate(STORED)), 1)
        self.open_the_list()
        self.button("Classic")

    def test_another_tab_sees_a_match_saved_and_deleted_and_a_reload_can_restore_it(self):
        self.open_the_list()
        first, self.tab = self.tab, self.new_tab()
        self.save_a_match()
        (name,) = self.tab.wait_for(STORED)
        second, self.tab = self.tab, first
        self.tab.call("Page.bringToFront")
        self.click_button("Classic")
        self.click_button("Delete")
        self.button("Undo")
        second.wait_for(f"!Module.FS.analyzePath('/data/pong/matches/{name}').exists")
        self.open_the_list()
        self.click_button("Deleted")
        self.click_button("Classic")
        self.click_button("Restore")
        wait_until("the match", lambda: self.tab.evaluate(STORED) == [name])

    def test_a_move_that_cannot_be_stored_leaves_the_match_as_it_was(self):
        self.save_a_match()
        names = self.tab.wait_for(STORED)
        self.open_the_list()
        self.tab.evaluate("""IDBObjectStore.prototype.add = () => {
            throw new DOMException('', 'QuotaExceededError') }""")
        self.click_button("Classic")
        self.click_button("Delete")
        self.wait_for_notice("The match stays as it was")
        self.assertEqual(self.tab.evaluate(STORED), names)
        self.click_button("Classic")
        self.button("Delete for good")

    def test_a_file_that_was_replaced_does_not_come_back_when_its_successor_goes(self):
        self.start("")
        self.tab.evaluate("""Module.FS.chdir('/data/pong');
            for (const name of ['old', 'new']) Module.FS.writeFile(name, name);
            Module.FS.rename('new', 'old'); Module.FS.rename('old', 'moved')""")
        self.assertEqual(self.tab.evaluate("({...localStorage})"), {"pong/moved": "new"})

    def test_by_touch_an_arena_is_scrolled_to_deleted_and_restored_after_a_reload(self):
        self.start("")
        self.tab.evaluate("for (let i = 100; i < 300; i++) "
                          "localStorage[`pong/arenas/${i}.arena`] = `name Number ${i}`")
        self.tab.resize(320, 568)
        self.tap_button("More")
        self.tap_button("My things")
        self.button("Number 100")
        self.tab.touch("touchStart", (100, 500))
        for y in 400, 300, 200, 200:
            self.tab.touch("touchMove", (100, y))
            self.wait_for_screen("things", self.screen()["age"] + 0.3)
        self.tab.touch("touchEnd")
        self.tap_button("Number 108")
        self.tap_button("Delete")
        self.button("Undo")
        self.shoot("things-phone")
        self.start("")
        for label in "More", "My things", "Deleted", "Number 108", "Restore":
            self.assertFalse(self.tab.evaluate("'pong/arenas/108.arena' in localStorage"))
            self.tap_button(label)
        kept = self.tab.evaluate("localStorage['pong/arenas/108.arena']")
        self.assertEqual(kept, "name Number 108")
        self.assertEqual(self.tab.evaluate("Object.keys(localStorage).length"), 200)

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
        self.choose("My things")
        self.click_button("Matches")
        self.assertEqual(self.screen()["buttons"][-1]["label"], "In/out")  # and no card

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
