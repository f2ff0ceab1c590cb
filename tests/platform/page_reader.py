"""What a screen reader finds in Chromium's accessibility tree, and what it can do with it."""

from urllib.parse import quote

from chromium import wait_until
from visitor import PHONE, Visit, middle

RECORD_NEWS = """window.said = [];
    new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) =>
        target.ariaLive && addedNodes.forEach((line) => said.push(line.textContent))))
    .observe(document, { childList: true, subtree: true })"""


class Reader(Visit):
    def setUp(self):
        super().setUp()
        self.before_the_page(RECORD_NEWS)

    def tree(self):
        def flatten(node):
            found = {key: node.get(key, {}).get("value")
                     for key in ("role", "name", "description")}
            found.update({each["name"]: each["value"].get("value") for each in node["properties"]})
            return {**found, "id": node.get("backendDOMNodeId")}

        nodes = self.tab.call("Accessibility.getFullAXTree")["nodes"]
        return [flatten(node) for node in nodes if not node["ignored"]]

    def find(self, role, name):
        return wait_until(f"the {role} '{name}'", lambda: [
            node for node in self.tree() if (node["role"], node["name"]) == (role, name)])[0]

    def focused(self):
        return [node for node in self.tree() if node.get("focused")][-1]

    def on(self, node, function):
        """As a screen reader does: with no pointer, and no key."""
        element = self.tab.call("DOM.resolveNode", backendNodeId=node["id"])["object"]["objectId"]
        return self.tab.call("Runtime.callFunctionOn", objectId=element, returnByValue=True,
                             functionDeclaration=f"function () {{ {function} }}")["result"]

    def activate(self, name):
        self.button(name)
        self.on(self.find("button", name), "this.click()")
        self.some_frames()

    def said(self):
        return self.tab.evaluate("said.splice(0)")

    def wait_to_hear(self, words):
        self.wait_on_screen(words, lambda _: words in self.tab.evaluate("said.join(' ')"))

    def test_the_keys_move_the_focus_through_named_items(self):
        self.start("")
        self.find("application", "Pong")
        self.assertEqual([self.focused()[key] for key in ("role", "name")], ["button", "Play"])
        self.assertFalse([node for node in self.tree() if node["role"] == "Canvas"])
        self.assertEqual(self.said(), ["Pong."])
        self.press("ArrowUp", "ArrowRight")
        points = self.focused()
        self.assertEqual((points["role"], points["name"]), ("slider", "Points"))
        self.assertEqual(points["description"], "To 15, First to 15, with a lead of two")
        self.assertEqual(self.on(points, "return this.ariaValueText")["value"], "To 15")
        self.wait_for_screen("title", self.screen()["age"] + 4)
        self.assertEqual(self.said(), [])  # the demo has played on
        self.press("KeyM")
        self.assertEqual(self.said(), ["Sound off."])

    def test_a_match_is_heard_from_its_first_point_to_its_result(self):
        name = "<i>Ann&amp;"
        self.start(f"play&points=2&p1-name={quote(name)}&p2=hard&paddle-size=20&replays=off"
                   "&ball=60,60,-1,0&ball-speed=1500")
        self.wait_to_hear(f"{name} 0, Right 1. Match point: Right.")
        self.said()
        self.find("StaticText", f"{name} 0, Right 1")
        self.activate("Pause")
        self.activate("Leave the match")
        self.assertIn("Leave the match?", self.said()[-1])
        self.assertEqual(self.focused()["name"], "Keep playing")
        self.press("Enter")
        self.wait_to_hear(f"The computer wins. {name} 0, Right 2.")
        self.assertEqual(self.focused()["name"], "Rematch")

    def test_a_phone_can_be_explored_by_touch_and_fingers_still_reach_the_game(self):
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.tab.resize(*PHONE)
        self.start("")
        x, y = middle(self.button("Settings"))
        self.assertEqual(self.tab.evaluate(f"document.elementFromPoint({x}, {y}).ariaLabel"),
                         "Settings")
        self.on(self.find("slider", "Points"),
                "this.stepDown(); this.dispatchEvent(new Event('input'))")
        self.wait_for_setting("points = 7")
        self.tap_button("Points")
        self.wait_for_setting("points = 11")
        self.tap_button("Settings")
        self.find("heading", "Settings")
        self.activate("Back")
        self.wait_for_screen("title")

    def wish(self, **features):
        self.tab.call("Emulation.setEmulatedMedia", features=[
            {"name": name.replace("_", "-"), "value": value} for name, value in features.items()])
        self.some_frames()

    def test_the_system_sets_motion_and_contrast_until_the_player_does(self):
        self.tab.resize(960, 540)
        self.wish(prefers_reduced_motion="reduce")
        self.start("")
        self.activate("Settings")
        self.assertEqual(self.button("Reduced motion")["value"], "On")
        self.wish(prefers_reduced_motion="no-preference")
        self.assertEqual(self.button("Reduced motion")["value"], "Off")
        self.activate("Assists")
        for wish, value in (({"forced_colors": "active"}, "On"), ({}, "Off"),
                            ({"prefers_contrast": "more"}, "On")):
            self.wish(**wish)
            self.assertEqual(self.button("High contrast")["value"], value)
        self.assertEqual(self.settings(), "")
        self.click_button("High contrast")
        self.start("")
        self.activate("Settings")
        self.activate("Assists")
        self.assertEqual(self.button("High contrast")["value"], "Off")
