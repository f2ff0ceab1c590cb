"""Real keys: which are the browser's, which can be bound, and their labels on a French layout."""

from chromium import wait_until
from visitor import SLOW_MATCH, WindowVisit, xdotool

KEY_W, KEY_A = 26, 4  # SDL's scancodes
AT_W, AT_A = "25", "38"  # the X server's numbers for the same places
NOTE_LABELS = """window.shown = {}; const label = Module.page.keyLabel;
                 Module.page.keyLabel = code => shown[code] = label(code); null"""
NOTE_KEYS = "addEventListener('keydown', event => window.pressed = event, true)"


class Keys(WindowVisit):
    def open_bindings(self):
        """From the title."""
        self.choose("Settings")
        self.choose("Keys and controllers")
        self.wait_for_screen("keys")

    def bind(self, key):
        self.choose("Left: up, jump")
        self.tab.wait_for("Module._game_awaits_key()")
        xdotool("key", key)

    def is_swallowed(self, key):
        self.tab.evaluate("window.pressed = null")
        xdotool("key", key)
        self.tab.wait_for(f"pressed?.code.toLowerCase().endsWith('{key.split('+')[-1].lower()}')")
        return self.tab.evaluate("pressed.defaultPrevented")

    def moves_up_with(self, *keys):
        self.wait_for_play()
        xdotool("keydown", *keys)
        try:
            wait_until("the paddle to rise", lambda: self.paddle_height() < 400)
        finally:
            xdotool("keyup", *keys)

    def test_the_browser_keeps_its_keys(self):
        self.before_the_page(NOTE_KEYS)
        for key in "F6", "alt+d", "ctrl+l":
            self.start("")
            self.assertFalse(self.is_swallowed(key), key)
            self.tab.wait_for("!document.hasFocus()")  # the address bar has it
            xdotool("key", "Escape")
        self.start("")
        self.assertTrue(self.is_swallowed("F3"))
        self.assertFalse(self.is_swallowed("Tab"))

    def test_it_lends_those_that_are_bound(self):
        self.start(SLOW_MATCH + "&p1-up=F6")
        self.moves_up_with("F6")
        self.start(SLOW_MATCH + "&p2-action=Left%20Alt")
        self.moves_up_with("Alt_L", "w")

    def test_ctrl_in_an_address_gives_way_with_the_reason(self):
        self.start(SLOW_MATCH + "&p1-up=Left%20Ctrl&p1-action=W")
        self.wait_for_words("Ctrl+W closes the tab")
        self.moves_up_with("w")

    def test_a_key_that_cannot_be_bound_gets_the_reason(self):
        self.start("")
        self.open_bindings()
        for key, reason in ("Control_L", "Ctrl+W closes"), ("F12", "opens the developer tools"):
            self.bind(key)
            self.wait_for_words(reason)
        self.shoot("key-refused")
        self.assertEqual(self.settings(), "")
        self.bind("F6")
        self.wait_for_setting("p1-up = F6")

    def start_in_french(self):
        self.use_layout("fr")
        self.start("")
        self.tab.evaluate(NOTE_LABELS)
        self.open_bindings()

    def wait_for_french_labels(self):
        self.tab.wait_for(f"shown[{KEY_W}] == 'Z' && shown[{KEY_A}] == 'Q'")

    def test_labels_follow_the_layout(self):
        self.start_in_french()
        self.wait_for_french_labels()
        self.shoot("french-keys")

    def test_labels_follow_once_pressed_where_the_layout_is_not_told(self):
        self.before_the_page("delete Navigator.prototype.keyboard")
        self.start_in_french()
        self.assertEqual(self.tab.evaluate(f"shown[{KEY_W}]"), "")
        xdotool("key", AT_A, AT_W)
        self.wait_for_french_labels()
