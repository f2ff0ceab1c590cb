"""What a browser must not lose or misreport: drafts, full storage, links and the clipboard."""

import tempfile
from pathlib import Path

import page_arenas
from chromium import wait_until
from visitor import Visit

DOT = "name Dot\ncircle at 400 200 radius 40\n"
MOVED = DOT.replace("400", "425")
DOT_LINK = page_arenas.link(DOT)
DOT_KEY = "pong/arenas/Dot.arena"
CHOICES = "points = 5\nball-speed = 300\ntitle-p1 = normal\narena = beach\n"
FILL_STORAGE = """for (let size = 1 << 23, filler = ''; size >= 1; size /= 2) {
    try { localStorage.filler = filler + 'x'.repeat(size) } catch { continue }
    filler = localStorage.filler }"""
# WebKit's rule: a page may copy only while it handles a real gesture.
COPY_IN_GESTURES = """{
    const run = document.execCommand.bind(document);
    document.execCommand = (name) => Boolean(window.event?.isTrusted) && run(name);
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
}"""


class Keeping(Visit):
    def setUp(self):
        super().setUp()
        self.tab.resize(960, 540)

    def items(self, part):
        stored = self.tab.evaluate("({...localStorage})")
        return {key: text for key, text in stored.items() if part in key}

    def nudge_a_piece(self):
        self.button("Save")
        for event in "keyDown", "keyUp":
            self.tab.call("Input.dispatchKeyEvent", type=event, key="Tab", code="Tab",
                          windowsVirtualKeyCode=9)
        self.press("ArrowRight")

    def reload(self):
        self.tab.evaluate("window.left = true, location.reload()")
        self.wait_for_state("playing")

    def game_on_the_title(self):
        labels = "Arena", "Left player", "Right player", "Ball speed", "Points"
        values = [self.button(label)["value"] for label in labels]
        return ["Person" if value.startswith("Person") else value for value in values]

    def allow_clipboard(self):
        self.browser.call("Browser.grantPermissions",
                          permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

    def test_a_discarded_tab_leaves_a_draft_for_the_next_visit(self):
        self.start("edit" + DOT_LINK)
        self.nudge_a_piece()
        wait_until("a draft", lambda: self.items("drafts/"))
        self.tab = self.new_tab()  # the first is told nothing, as when a phone discards it
        self.tab.resize(960, 540)
        self.start("")
        self.wait_for_notice("waiting in the Workshop")
        self.tap_button("Workshop")
        self.button("Continue")
        self.shoot("draft-offered")
        self.tap_button("Continue")
        self.assertEqual(self.items("arenas/"), {DOT_KEY: DOT})
        self.tap_button("Save")
        self.assertEqual(self.items("arenas/"), {DOT_KEY: MOVED})

    def test_a_name_is_kept_and_is_only_text(self):
        name = '<img src=x onerror="window.ran=1">김'
        self.start("")
        self.tap_button("Games night")
        self.tap_button("Names and colours")
        self.tap_button("New name")
        self.button("Done")
        self.tab.call("Input.insertText", text=name)
        self.press("Enter")
        self.button(name)
        self.reload()
        self.assertTrue(self.button("Left player")["value"].startswith(f"{name}: "))
        self.assertEqual(list(self.items("pong/")), ["pong/people.txt"])
        self.assertFalse(self.tab.evaluate("Boolean(window.ran)"))

    def test_a_link_is_taken_once_and_a_reload_keeps_the_edit(self):
        self.start(DOT_LINK)
        self.assertEqual(self.tab.evaluate("location.hash"), "")
        self.reload()
        self.assertEqual(self.button("Arena")["value"], "Dot")
        self.click_button("Workshop")
        self.nudge_a_piece()
        self.click_button("Save")
        self.reload()
        self.assertEqual(self.button("Arena")["value"], "Dot")
        self.assertEqual(self.items("pong/"), {DOT_KEY: MOVED})
        self.assertEqual(self.tab.evaluate("location.href"), self.address)

    def test_a_link_gives_the_senders_game_and_leaves_the_saved_choices(self):
        self.allow_clipboard()
        self.start("points=3&p2=hard")
        self.click_button("Smash")
        sent = self.game_on_the_title()
        self.open_in_and_out()
        self.click_button("Copy link")
        link = self.tab.evaluate("navigator.clipboard.readText()")
        self.assertEqual(
            link, f"{self.address}?default-rules&points=3&rules=smash&p2=hard&arena=furnace")
        self.tab.evaluate(f"localStorage['pong-settings'] = {CHOICES!r}")
        self.tab.visit(link)
        self.assertEqual(self.game_on_the_title(), sent)
        self.click_button("Play")
        self.assertEqual(self.items("pong"), {"pong-settings": CHOICES})

    def test_a_first_release_link_to_a_built_in_arena_adds_no_copy(self):
        self.start("")
        self.tab.evaluate(f"localStorage['pong-settings'] = {CHOICES!r}")
        text = Path(__file__).parents[2].joinpath("arenas/furnace.arena").read_text()
        self.start(page_arenas.link(text))
        self.tab.wait_for("history.state")
        self.assertEqual(self.button("Arena")["value"], "Furnace")
        self.assertEqual(self.button("Points")["value"], "To 11")
        self.assertEqual(self.items("pong"), {"pong-settings": CHOICES})

    def test_a_link_spares_unsaved_work_in_its_tab(self):
        self.start("edit" + DOT_LINK)
        self.nudge_a_piece()
        self.tab.evaluate(f"location.hash = {page_arenas.link('name Other')!r}")
        self.wait_for_notice("Added Other.arena")
        self.assertEqual(self.tab.evaluate("location.hash"), "")
        self.click_button("Save")
        self.assertEqual(self.items(DOT_KEY), {DOT_KEY: MOVED})

    def test_an_arena_dropped_on_the_workshop_can_be_saved(self):
        self.start("edit")
        page_arenas.Arenas.drop(self, "dot.arena", DOT)
        self.wait_for_notice("until you save it")
        self.click_button("Save")
        self.click_button("Done")
        self.assertEqual(self.items("arenas/"), {DOT_KEY: DOT})

    def test_a_save_that_does_not_fit_changes_nothing_and_can_be_downloaded(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder.name)
        self.start("edit" + DOT_LINK)
        self.tab.evaluate(FILL_STORAGE)
        self.tap_button("Bumper")
        self.tab.tap((600, 350))
        self.wait_for_notice("not being kept as you go")
        self.tap_button("Save")
        self.tap_button("Download")
        file = Path(folder.name, "Dot.arena")
        wait_until("the download", lambda: file.exists() and file.read_text().count("circle") == 2)
        self.tab.evaluate("delete localStorage.filler")
        self.tab.evaluate("Module.FS.writeFile('/data/pong/other', 'a save that works')")
        seen = f"Module.FS.readFile('/data/{DOT_KEY}', {{encoding: 'utf8'}})"
        self.assertEqual(self.tab.evaluate(seen), DOT)
        self.assertEqual(self.items("arenas/"), {DOT_KEY: DOT})

    def test_a_cup_goes_on_after_the_page_is_opened_again(self):
        self.start("cup=Ann:easy,Bob:easy,Cy:hard&points=1")
        self.click_button("Skip")
        self.tab.wait_for("localStorage['pong/cup.txt']?.includes('result')")
        self.start("")
        self.wait_for_notice("cup is unfinished")
        self.tap_link("Games night")
        self.click_button("Go on")
        self.click_button("Skip")
        self.button("Again")
        self.shoot("champion")

    def test_a_link_is_copied_within_the_key_the_click_or_the_tap(self):
        self.allow_clipboard()
        self.before_the_page(COPY_IN_GESTURES)
        for points, press in enumerate((self.choose, self.click_button, self.tap_button), 1):
            self.start(f"points={points}")
            self.open_in_and_out()
            press("Copy link")
            self.wait_for_notice("Copied")
            self.assertEqual(self.tab.evaluate("navigator.clipboard.readText()"),
                             f"{self.address}?default-rules&points={points}&arena=classic")

    def test_a_link_that_cannot_be_copied_is_shown_selected(self):
        self.before_the_page("document.execCommand = () => false")
        self.start("")
        self.open_in_and_out()
        self.choose("Copy link")
        self.wait_for_notice("could not be copied")
        self.shoot("link-to-copy")
        selected = """(({value, selectionStart, selectionEnd}) =>
            value.slice(selectionStart, selectionEnd))(document.activeElement)"""
        self.assertEqual(self.tab.evaluate(selected), f"{self.address}?default-rules&arena=classic")
        self.press("Escape")
        self.tab.wait_for("!document.querySelector('dialog').open")
        self.choose("Back")
        self.button("In/out")
