"""The page's address: what is passed over, what is refused, and the way on from each end."""

import json
from urllib.parse import quote

from visitor import Visit

BRIEF = "headless&json&seconds=0.1&ball=800,100,1,0"


class Address(Visit):
    def distance(self, query):
        self.card_for(f"{BRIEF}&{query}")
        return json.loads(self.text("message"))["distance"]

    def play_on(self):
        self.tap_onward()
        self.wait_for_state("playing")
        return self.tab.evaluate("location.search")

    def test_other_sites_parameters_are_passed_over(self):
        for query in ("igsh=x&si=x&ref=x&ball-speed=2000&utm_source=a&=&%zz&" + "x" * 5000,
                      "from=timeline&via=a%20friend&ball-speed=2000&site=x",
                      "ball-speed=2000?si=x", "ref&amp;ball-speed=2000", "Ball-Speed%3D2e+3"):
            self.assertAlmostEqual(self.distance(query), 200, msg=query)

    def test_a_bare_or_empty_switch_is_on(self):
        for switch, on in ("version", True), ("version=", True), ("version=off", False):
            self.card_for(f"{BRIEF}&{switch}")
            self.assertEqual(self.text("message").startswith("pong "), on, switch)

    def test_a_bad_value_is_explained_and_the_rest_can_be_played(self):
        card = self.card_for("arena=hills&ball-speed=fast&si=x")
        self.assertIn("Ball speed: 'fast' is not a number", card)
        self.assertNotIn("--", card)
        self.shoot_card("bad-value")
        self.assertEqual(self.play_on(), "?arena=hills")

    def test_only_the_bad_part_is_dropped(self):
        for bad in ("arena=nowhere", "script=/none", "max-ball-speed=5", "ball-speed", "p1-up=F5",
                    "points=x", "matches=3", "proxy=x", "relay", "watch=x", "record=-",
                    "trace=/missing/trace", "script=/tmp", "ball=0,0,1,0"):
            with self.subTest(bad):
                card = self.card_for(f"points=3&{bad}&json")
                self.assertNotRegex(card, "--|No such file|Is a directory|pong:")
                self.assertEqual(self.play_on(), "?points=3&json")

    def test_of_two_parts_that_clash_one_is_dropped(self):
        self.assertNotIn("--", self.card_for("points=3&arena=beach&rules=smash"))
        self.assertEqual(self.play_on(), "?points=3&arena=beach")

    def test_a_version_that_another_site_adds_does_not_end_the_game(self):
        for query in "version=1", "version=2.1", "help=1":
            self.assertAlmostEqual(self.distance(f"ball-speed=2000&{query}"), 200, msg=query)

    def test_a_value_stays_text(self):
        self.assertIn("<b>탁구</b>", self.card_for("arena=" + quote("<b>탁구</b>")))
        self.assertIn("%zz", self.card_for("points=%zz"))

    def test_an_ended_game_offers_another(self):
        self.assertIn("has ended", self.card_for("play&p1=easy&p2=easy&seconds=0.1&json#top"))
        self.shoot_card("ended")
        self.assertEqual(self.play_on(), "?play&p1=easy&p2=easy")

    def test_a_player_that_a_page_cannot_have_is_no_dead_end(self):
        self.card_for("points=3&p1=stdin")
        self.assertEqual(self.browser.dialogs, [])
        self.assertEqual(self.play_on(), "?points=3")

    def test_a_failed_run_offers_another_by_keyboard(self):
        self.assertIn("had to stop\n", self.card_for("trace=/missing/trace"))
        self.assertIn("/missing/trace", self.text("reason"))
        self.tab.evaluate("window.left = true")
        self.tab.call("Input.dispatchKeyEvent", type="keyDown", key="Enter", code="Enter",
                      text="\r", windowsVirtualKeyCode=13)
        self.wait_for_state("playing")
